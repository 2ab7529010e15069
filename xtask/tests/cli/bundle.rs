//! The bundles of the project's own solutions.

use crate::harness::{PROBLEMS, Run, Scratch, binary, compile, compilers, run, xtask};
use std::fs;
use std::process::Command;

/// Each sample, and the official one in forms that reach the decoder, a warning and the errors.
fn inputs(scratch: &Scratch, problem: &str) -> Vec<Vec<u8>> {
    let files = fs::read_dir(scratch.path("samples").join(problem)).unwrap();
    let paths = files.map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension() == Some("in".as_ref()));
    let mut inputs: Vec<_> = paths.map(|path| fs::read(path).unwrap()).collect();
    let text = scratch.read(&format!("samples/{problem}/statement.in"));
    inputs.push(format!("\u{feff}{text}\u{3000}extra").into());
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..25 {
        let mut damaged = text.clone().into_bytes();
        damaged[rng.usize(..text.len())] = *rng.choice(b"09-@*=W \n\xff").unwrap();
        inputs.push(damaged);
    }
    inputs.push(text.as_bytes()[..text.len() / 2].into());
    inputs
}

/// What cargo's binary does on each of its `inputs`.
fn runs_of_binary(scratch: &Scratch, problem: &str) -> Vec<(Vec<u8>, Run)> {
    let binary = binary(problem);
    inputs(scratch, problem)
        .into_iter()
        .map(|input| (input.clone(), run(&mut Command::new(&binary), input)))
        .collect()
}

#[test]
fn each_is_small_behaves_as_its_binary_and_has_no_warning() {
    let scratch = Scratch::new();
    // The next test has those in between.
    let mut oldest_and_newest = compilers();
    oldest_and_newest.drain(1..(oldest_and_newest.len() - 1).max(1));
    for problem in PROBLEMS {
        let bundle = scratch.xtask(&format!("bundle {problem} --no-check")).expect(0, &[]);
        assert_eq!(bundle.stderr.lines().count(), 1);
        let source = bundle.stdout;
        assert!(source.len() <= 50_000, "{problem} is {} bytes", source.len());
        let added = source.strip_prefix(&scratch.read(&format!("src/bin/{problem}.rs")));
        let added = added.expect("the solution comes first, as written");
        let pointer = "is `fn search`, at the top of `mod bfs`";
        for kept in ["(MIT licence)", pointer, "// Test for the goal.", "/// A number of moves."] {
            assert!(added.contains(kept), "{problem} lacks {kept:?}");
        }
        assert!(!added.contains("```") && !added.contains('\t'));
        assert!(!added.contains("Regions") && !added.contains("Routes"));
        assert_eq!(added.contains("mod itertools"), source.contains("use itertools"));

        scratch.write("bundle.rs", &source);
        for (rustc, editions) in &oldest_and_newest {
            for edition in editions {
                compile(
                    rustc,
                    &scratch.path("bundle.rs"),
                    &["--edition", edition, "--emit=metadata"],
                );
            }
        }
        let program = compile("rustc", &scratch.path("bundle.rs"), &[]);
        for (input, expected) in runs_of_binary(&scratch, problem) {
            assert_eq!(run(&mut Command::new(&program), input), expected, "{problem}");
        }
    }
}

/// The six go into one bundle here, so that each compiler generates the library's code once an edition.
#[test]
fn all_behave_as_their_binaries_on_every_compiler() {
    let (scratch, mut all, mut calls) = (Scratch::new(), String::new(), String::new());
    for problem in PROBLEMS {
        let source =
            scratch.read(&format!("src/bin/{problem}.rs")).replace("fn main", "pub fn main");
        all += &format!("mod {problem} {{\n{source}}}\n");
        calls += &format!("{problem:?} => {problem}::main(),");
    }
    scratch.write(
        "src/bin/all.rs",
        format!(
            "{all}fn main() {{ match &*std::env::args().nth(1).unwrap() {{ {calls} _ => () }} }}"
        ),
    );
    scratch.xtask("bundle all --no-check -o bundle.rs").expect(0, &[]);
    let runs = PROBLEMS.map(|problem| (problem, runs_of_binary(&scratch, problem)));
    for (rustc, editions) in compilers() {
        let plain = editions.iter().map(|&edition| vec!["--edition", edition]);
        for flags in plain.chain([vec!["-O", "--edition", editions[editions.len() - 1]]]) {
            let program = compile(&rustc, &scratch.path("bundle.rs"), &flags);
            for (problem, runs) in &runs {
                for (input, expected) in runs {
                    let found = run(Command::new(&program).arg(problem), input);
                    assert_eq!(&found, expected, "{problem}, {rustc:?} {flags:?}");
                }
            }
        }
    }
}

/// None of the six asks these two questions.
#[test]
fn regions_and_routes_work_on_every_compiler() {
    let scratch = Scratch::new();
    let source = r#"use grid_bfs::grid::{Bfs, Grid, FOUR_WAY};
        fn main() {
            let maze = Grid::from_rows(vec![vec![0, 0, 1, 0]]);
            let (first, second) = (maze.size().cell(0, 0), maze.size().cell(0, 1));
            let regions = Bfs::in_maze(&maze, 1).regions(|at, next| next.step(at, FOUR_WAY));
            let routes = Bfs::in_maze(&maze, 1).routes([first], |at, next| next.step(at, FOUR_WAY));
            print!("{} {:?} {:?} ", regions.count(), regions.sizes(), regions.of(second));
            print!("{:?} {:?}", routes.before(second), routes.to(second));
        }"#;
    scratch.write("src/bin/both.rs", source);
    scratch.xtask("bundle both --no-check -o bundle.rs").expect(0, &[]);
    for (rustc, editions) in compilers() {
        for edition in [editions[0], editions[editions.len() - 1]] {
            let program = compile(&rustc, &scratch.path("bundle.rs"), &["--edition", edition]);
            let said = run(&mut Command::new(program), "").stdout;
            assert_eq!(said, "2 [2, 1] Some(0) Some((0, 0)) Some([(0, 0), (0, 1)])");
        }
    }
}

#[test]
fn keep_crates_leaves_the_real_crates_in() {
    let bundle = run(&mut xtask("bundle maze_path --keep-crates"), "").expect(0, &["passed"]);
    assert!(
        bundle.stdout.contains("mod grid_bfs") && bundle.stdout.contains("use proconio::source")
    );
    assert!(!bundle.stdout.contains("mod proconio") && !bundle.stdout.contains("mod itertools"));
}

#[cfg(unix)]
#[test]
fn keep_crates_builds_the_crates_once() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = Scratch::new();
    scratch.write("src/bin/once.rs", "fn main() { proconio::input! { _n: u8 } }");
    scratch.write("spy", "#!/bin/sh\necho \"$@\" >>\"$0.log\"\nexec \"$@\"\n");
    fs::set_permissions(scratch.path("spy"), fs::Permissions::from_mode(0o755)).unwrap();
    scratch.xtask("bundle once --keep-crates").expect(0, &[]);
    let mut again = xtask("bundle once --keep-crates");
    run(scratch.within(&mut again).env("RUSTC_WRAPPER", scratch.path("spy")), "").expect(0, &[]);
    let built = scratch.read("spy.log");
    assert!(built.contains("--crate-name submission") && !built.contains("--crate-name proconio"));
    assert!(scratch.path("target/keep-crates/release").is_dir());
}

#[test]
fn a_problem_may_be_named_by_the_path_of_its_source() {
    let bundle = |name| run(xtask("bundle --no-check").arg(name), "");
    assert_eq!(bundle("./src/bin/knight.rs").expect(0, &[]), bundle("knight"));
    bundle("examples/knight.rs").expect(2, &["submitted as it stands"]);
    run(&mut xtask("judge src/bin/knight.rs --time-limit 60"), "").expect(0, &["AC   statement"]);
}

#[test]
fn a_wrong_call_has_status_2() {
    run(&mut xtask("bundle ../knight"), "").expect(2, &["no problem \"../knight\"", "elixir, "]);
    run(&mut xtask("bundle knight --rustc no-such-rustc"), "").expect(2, &["cannot start"]);
    run(&mut xtask("bundle"), "").expect(2, &["Usage: cargo xtask bundle"]);
}

#[test]
fn the_chosen_compiler_does_the_checking() {
    let scratch = Scratch::new();
    scratch.write("src/bin/once.rs", "fn main() { print!(\"{}\", grid_bfs::grid::KNIGHT.len()) }");
    for (rustc, editions) in compilers() {
        let summary = format!("in Rust {}\n", editions.join(", "));
        run(scratch.within(xtask("bundle once --rustc").arg(rustc)), "").expect(0, &[&summary]);
    }
}

#[test]
fn a_file_over_a_judges_limit_gets_a_warning_that_names_the_judge() {
    let scratch = Scratch::new();
    scratch.write("src/bin/long.rs", format!("fn main() {{}} // {}", "x".repeat(60_000)));
    let said = scratch.xtask("bundle long").expect(0, &["warning: the file is over Luogu's"]);
    assert!(!said.stderr.contains("Codeforces"));
}

#[test]
fn the_check_has_a_judges_stack() {
    let scratch = Scratch::new();
    let source = "use std::hint::black_box;
        fn deep(n: u32) -> u32 { let a = black_box([1; 256]); if n == 0 { 0 } else { deep(n - 1) + black_box(&a)[0] } }
        fn main() { println!(\"{}\", deep(20_000)) }";
    scratch.write("src/bin/deep.rs", source);
    scratch.write("samples/deep/1.in", "");
    scratch.write("samples/deep/1.out", "20000");
    scratch.xtask("bundle deep").expect(0, &["1 sample passed in Rust 2015, 2018, 2021, 2024"]);
}
