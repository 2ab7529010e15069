//! The tools of grid-bfs, run as `cargo xtask` or, once installed, as `grid-bfs`.

fn main() -> std::process::ExitCode {
    xtask::main()
}
