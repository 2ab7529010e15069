//! A crate grown as people grow theirs: its bundle means the same, or the refusal names the cause.

use crate::harness::{Run, Scratch, compile, run};
use std::process::Command;

/// With `main` as the problem `s`, `library` added to ours, and `manifest` to its dependencies.
fn grown(manifest: &str, library: &str, main: &str) -> Scratch {
    let scratch = Scratch::new();
    let end = "\n[dev-dependencies]";
    scratch.write(
        "Cargo.toml",
        scratch.read("Cargo.toml").replace(end, &format!("{manifest}\n{end}")),
    );
    scratch.write("src/lib.rs", scratch.read("src/lib.rs") + library);
    scratch.write("src/bin/table.txt", "1");
    scratch.write(
        "mine/Cargo.toml",
        "[package]\nname = \"mine\"\nversion = \"0.1.0\"\nedition = \"2021\"",
    );
    scratch.write("mine/src/lib.rs", "pub fn one() -> u8 { 1 }");
    let table = format!("{:?}", scratch.path("src/bin/table.txt"));
    scratch.write("src/bin/s.rs", main.replace("TABLE", &table));
    scratch
}

/// Bundles `main` with the tool's own check, for which it must print `answer`.
fn bundle(manifest: &str, library: &str, main: &str, answer: &str) -> Run {
    let scratch = grown(manifest, library, main);
    scratch.write("samples/s/1.in", "");
    scratch.write("samples/s/1.out", answer);
    scratch.xtask("bundle s")
}

/// Its pruned bundle compiles in every edition, and prints `answer`.
#[track_caller]
fn works(manifest: &str, library: &str, main: &str, answer: &str) -> Run {
    let scratch = grown(manifest, library, main);
    let bundled = scratch.xtask("bundle s --no-check").expect(0, &[]).without("mod judge");
    scratch.write("s.rs", &bundled.stdout);
    for edition in ["2015", "2018", "2024"] {
        let flags = ["--edition", edition, "--cap-lints=allow", "--emit=metadata"];
        compile("rustc", &scratch.path("s.rs"), &flags);
    }
    let program = compile("rustc", &scratch.path("s.rs"), &["--edition=2021", "--cap-lints=allow"]);
    assert_eq!(run(&mut Command::new(program), "").stdout, answer);
    bundled
}

#[test]
fn a_trait_that_is_used_and_never_named_stays() {
    for import in ["*", "NoCase", "NoCase as _"] {
        let library = format!(
            "pub mod ext {{
                pub trait NoCase {{ fn contains(&self, part: &str) -> bool; }}
                type Text = String;
                impl NoCase for Text {{ fn contains(&self, part: &str) -> bool {{ self.eq_ignore_ascii_case(part) }} }}
            }}
            pub mod text {{ use crate::ext::{import}; pub fn has_a(s: String) -> bool {{ s.contains(\"a\") }} }}"
        );
        works(
            "",
            &library,
            r#"fn main() { print!("{}", grid_bfs::text::has_a("A".into())) }"#,
            "true",
        );
    }
    let library = "pub mod h { use std::hash::{Hash, Hasher};
        pub fn f() -> bool { let mut s = std::collections::hash_map::DefaultHasher::new(); 1.hash(&mut s); s.finish() > 0 } }
        pub mod prelude { pub use itertools::Itertools as _; }";
    let main = r#"use grid_bfs::prelude::*; fn main() { print!("{} {}", grid_bfs::h::f(), (0..2).join("-")) }"#;
    works("", library, main, "true 0-1");
}

#[test]
fn a_method_that_only_a_macro_names_stays() {
    let library = "pub struct Heap(pub Vec<u8>);
        impl Heap { pub fn capacity(&self) -> usize { 7 } }
        impl std::ops::Deref for Heap { type Target = Vec<u8>; fn deref(&self) -> &Vec<u8> { &self.0 } }
        pub mod made { macro_rules! make { () => { pub fn one() -> u8 { 1 } } } make!(); }";
    let main = r#"macro_rules! call { ($on:expr, $name:ident) => { $on.$name() } }
        fn main() { print!("{} {}", call!(grid_bfs::Heap(vec![]), capacity), grid_bfs::made::one()) }"#;
    works("", library, main, "7 1");
}

#[test]
fn what_is_not_reached_brings_no_dependency() {
    let library = "pub mod random { pub trait Mix { fn mix(&mut self); }
        impl<T> Mix for [T] { fn mix(&mut self) { fastrand::shuffle(self) } } }";
    let main = r#"use std::cmp::*; use fastrand::Rng; fn main() { print!("{}", max(grid_bfs::grid::KNIGHT.len(), 2)) }"#;
    works("fastrand = \"2\"", library, main, "8");
}

#[test]
fn neither_side_starts_to_see_what_it_did_not() {
    let library = "pub struct Heap(pub Vec<u8>);
        impl Heap { pub(crate) fn len(&self) -> usize { 1 } }
        impl std::ops::Deref for Heap { type Target = [u8]; fn deref(&self) -> &[u8] { &self.0 } }
        pub mod math { pub(crate) fn max(a: u8, _: u8) -> u8 { a } pub fn one() -> u8 { max(vec![1][0], 2) } }
        pub mod util { pub mod itertools { pub fn join() -> u8 { 3 } } pub fn three() -> u8 { itertools::join() } }";
    let main = r#"use grid_bfs::math::*; use std::cmp::*;
        macro_rules! vec { ($item:expr) => { Vec::from([$item + 4]) } }
        fn main() { print!("{} {} {} {:?}", grid_bfs::Heap(Vec::new()).len(), max(one(), 2), grid_bfs::util::three(), vec![0]) }"#;
    works("", library, main, "0 2 3 [4]");
}

#[test]
fn features_and_cfg_mean_what_they_do_to_cargo() {
    let library =
        "#[cfg(debug_assertions)] #[macro_export] macro_rules! debug { () => { eprintln!() } }
        #[cfg(not(debug_assertions))] #[macro_export] macro_rules! debug { () => {} }
        pub mod macros { #[macro_export] macro_rules! two { () => { 2 } } pub use two; }
        #[cfg(not(feature = \"big\"))] pub const N: u32 = 10;
        #[cfg(feature = \"big\")] pub const N: u32 = 1000;
        extern crate alloc; pub mod a { pub fn f() -> usize { alloc::vec![1].len() } }";
    let main = r#"use grid_bfs::{debug, macros::two};
        #[cfg(feature = "local")] mod no_such_file;
        #[cfg(local)] mod nor_this;
        fn main() { debug!(); print!("{} {} {} {}", grid_bfs::N, cfg!(feature = "big"), two!(), grid_bfs::a::f()) }"#;
    let features = "[features]\ndefault = [\"most\"]\nmost = [\"big\"]\nbig = []\nlocal = []";
    works(features, library, main, "1000 true 2 1");
}

#[test]
fn what_a_submission_cannot_bring_along_is_named() {
    let print = |value| format!("fn main() {{ print!(\"{{}}\", {value}) }}");
    for value in ["include_str!(TABLE)", "include!(\"table.txt\")"] {
        bundle("", "", &print(value), "1")
            .expect(1, &["a judge lacks", "table.txt"])
            .without("--keep-crates");
    }
    bundle("", "", &print("env!(\"PATH\").len().min(1)"), "1").expect(1, &["the variable PATH"]);
    works("", "", &print("option_env!(\"LOCAL\").unwrap_or(\"1\")"), "1");
    let refused = bundle("mine = { path = \"mine\" }", "", &print("mine::one()"), "1");
    refused.expect(1, &["the crate `mine`"]).without("--keep-crates");
}

#[test]
fn a_fall_back_to_the_whole_library_is_said() {
    let library = "pub struct Mod(pub u8);
        fn _never_called() { impl std::ops::Not for Mod { type Output = u8; fn not(self) -> u8 { self.0 } } }";
    let main = r#"fn main() { print!("{}", !grid_bfs::Mod(1)) }"#;
    bundle("", library, main, "1").expect(0, &["note: the whole library is in the file"]);
}

#[test]
fn an_impl_stays_with_its_type_and_goes_with_it() {
    let library = r#"pub mod mine {
        use std::iter::Product;
        pub struct Mint(pub u64);
        impl Product for Mint { fn product<I: Iterator<Item = Mint>>(all: I) -> Mint { Mint(all.map(|it| it.0).product()) } }
        pub struct Max;
        pub struct Tree<Op>(pub Op, pub usize);
        impl Tree<Max> { pub fn new_max(n: usize) -> Self { Tree(Max, n) } }
        pub struct Out(pub String);
        mod flush {
            macro_rules! inner { ($t:ty) => { impl Drop for $t { fn drop(&mut self) { print!(" {}", self.0) } } } }
            macro_rules! outer { () => { inner!(super::Out); } }
            outer!();
        }
    }
    pub mod unrelated {
        pub struct Unrelated(pub u64);
        impl From<Unrelated> for u64 { fn from(it: Unrelated) -> u64 { it.0 } }
        macro_rules! ops { ($t:ty) => { impl std::ops::Add<$t> for Unrelated { type Output = u8; fn add(self, _: $t) -> u8 { 0 } } } }
        ops!(u32);
    }"#;
    let main = r#"use grid_bfs::mine::{Mint, Out, Tree}; use std::ops::Add;
        fn main() { let _out = Out("end".into()); print!("{}", (1..5).map(Mint).product::<Mint>().0.add(Tree::new_max(3).1 as u64)) }"#;
    works("", library, main, "27 end").without("Unrelated");
}

#[test]
fn macros_keep_their_meaning_on_both_sides() {
    let library = "pub const MOD: u64 = 7;
        #[macro_export] macro_rules! reduce { ($x:expr) => { $x % crate::MOD } }
        #[macro_export] macro_rules! twice { ($x:expr) => { 2 * $crate::reduce!($x) } }
        mod macros { macro_rules! pick { () => { 10 } } pub(crate) use pick; }
        pub mod a { use crate::macros::pick; pub fn f() -> u64 { twice!(pick!()) } }
        pub mod b { use crate::macros::*; use itertools::iproduct; pub fn f() -> usize { iproduct!(0..pick!(), 0..2).count() } }";
    let main = r#"use grid_bfs::twice; const MOD: u64 = 100;
        macro_rules! pick { () => { 20 } }
        macro_rules! iproduct { () => { 5 } }
        /// Try `{ shuffle(x) }` too.
        #[proconio::fastout]
        fn main() {
            use fastrand::shuffle;
            macro_rules! print { ($($t:tt)*) => { eprint!($($t)*) } }
            print!("debug");
            println!("{} {} {} {}", twice!(pick!()), grid_bfs::a::f(), grid_bfs::b::f(), iproduct!());
        }"#;
    // Before 2018, a macro cannot be imported by its path.
    let bundled = bundle("fastrand = \"2\"", library, main, "40 6 20 5");
    bundled.expect(0, &["1 sample passed in Rust 2018, 2021, 2024"]).without("mod grid {");
}

#[test]
fn an_import_that_cannot_be_dropped_safely_is_named() {
    let library = "pub mod prelude { pub fn max(_: Vec<i64>) -> Option<i64> { Some(0) } }";
    let main = r#"use grid_bfs::prelude::*; use itertools::max; fn main() { print!("{}", max(vec![-2]).unwrap()) }"#;
    bundle("", library, main, "-2").expect(1, &["no stand-in for `itertools::max`"]);
    let glob = bundle("fastrand = \"2\"", "", "use fastrand::*; fn main() {}", "");
    glob.expect(1, &["if `use fastrand::*;` is not used, delete that line"]);
}

#[test]
fn a_failed_sample_is_laid_at_the_solutions_door_or_the_bundles() {
    let main = r#"fn main() { print!("{}", module_path!()) }"#;
    bundle("", "", main, "s")
        .expect(1, &["The bundle differs from the solution"])
        .without("--checker");
    let phrases = ["the solution is wrong", "--checker", "--no-check"];
    bundle("", "", "fn main() {}", "1").expect(1, &phrases).without("differs");
}

#[test]
fn a_file_that_would_be_too_large_loses_only_the_librarys_comments() {
    let library =
        format!("pub fn one() -> u8 {{\n{}    1\n}}", "    // A long story.\n\n".repeat(3000));
    let main = "// Mine.\nfn main() {\n\n    print!(\"{}\", grid_bfs::one()) // Too.\n}\n";
    let bundled = works("", &library, main, "1")
        .expect(0, &["comments, indentation and empty lines are left out"]);
    assert!(bundled.stdout.starts_with(main) && bundled.stdout.len() < 1000);
}
