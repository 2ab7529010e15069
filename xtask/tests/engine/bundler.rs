//! The bundler's steps, on a library called `lib` and a solution of a few lines.

use serde_json::json;
use std::fs;
use xtask::{Contents, Project, assemble};

/// The crate also depends on `fastrand`, which a judge lacks.
fn assembled(solution: &str, library: &str, only_what_is_used: bool) -> String {
    let folder = tempfile::tempdir().unwrap();
    let [main, lib] = ["main.rs", "lib.rs"].map(|name| folder.path().join(name));
    fs::write(&main, solution).and(fs::write(&lib, library)).unwrap();
    let package = json!({
        "name": "lib", "version": "0.1.0", "id": "lib", "features": {}, "manifest_path": "Cargo.toml",
        "targets": [{"name": "lib", "kind": ["lib"], "src_path": lib}],
        "dependencies": [{
            "name": "fastrand", "req": "2", "kind": null, "optional": false,
            "uses_default_features": true, "features": [],
        }],
    });
    let package = serde_json::from_value(package).unwrap();
    let project = Project { root: folder.path().into(), package, build_folder: "target".into() };
    assemble(&project, &main, Contents { stand_ins: true, only_what_is_used }).unwrap()
}

fn pruned(solution: &str, library: &str) -> String {
    assembled(solution, library, true)
}

/// The whole `library`, as the module that it becomes.
fn as_module(solution: &str, library: &str) -> String {
    let bundle = assembled(solution, library, false);
    let (_, module) = bundle.split_once("mod lib {\n").unwrap();
    module.split_once("} // mod lib").unwrap().0.trim_end().into()
}

/// Of `names`, those that are left in the library.
fn kept(call: &str, library: &str, names: &[&'static str]) -> Vec<&'static str> {
    let bundle = pruned(&format!("fn main() {{ {call} }}"), library);
    names.iter().copied().filter(|name| bundle.contains(name)).collect()
}

#[test]
fn an_item_stays_if_kept_code_names_it() {
    let library =
        "pub fn first() { second() }\nfn second() {}\npub fn third() { fourth() }\nfn fourth() {}";
    let names = ["fn first", "fn second", "fn third", "fn fourth"];
    assert_eq!(kept("lib::first()", library, &names), names[..2]);
    assert!(!pruned("fn main() {}", library).contains("mod lib"));
}

#[test]
fn an_impl_goes_only_with_its_type_and_a_method_when_it_is_not_called() {
    let library = "pub struct Used;\npub struct Idle;
        impl Used {\npub fn called(&self) {}\npub fn spare(&self) {}\n}
        impl Drop for Used { fn drop(&mut self) {} }
        impl Drop for Idle { fn drop(&mut self) {} }";
    let names = ["fn called", "Drop for Used", "fn spare", "Idle"];
    assert_eq!(kept("lib::Used.called()", library, &names), names[..2]);
}

#[test]
fn a_trait_that_is_never_named_stays_for_a_method_that_is_called() {
    let library =
        "pub mod ext {\npub trait Twice { fn twice(self); }\npub trait Other { fn other(self); }\n}
        pub mod user {\nuse crate::ext::{Other, Twice};\npub fn go() { 1.twice() }\n}";
    assert_eq!(kept("lib::user::go()", library, &["trait Twice", "Other"]), ["trait Twice"]);
}

#[test]
fn the_solution_loses_only_unused_imports_that_a_judge_lacks() {
    let solution = "use fastrand::{Rng, shuffle};\nuse std::cmp::max;\nfn main() { shuffle() }";
    let left = pruned(solution, "");
    assert!(left.contains("shuffle}") || left.contains("::shuffle;"), "{left}");
    assert!(left.contains("use std::cmp::max;") && !left.contains("Rng"), "{left}");
}

#[test]
fn a_solution_reaches_a_crate_through_the_root_only_where_it_must() {
    let changes = [
        ("use lib::f;", "use lib::f;"),
        ("use ::lib::f;", "use crate::lib::f;"),
        ("mod a { use lib::f; }", "mod a { use crate::lib::f; }"),
        ("mod a { mod lib {} use lib::f; }", "mod a { mod lib {} use lib::f; }"),
        ("use proconio;", "use proconio as _;"),
        ("extern crate lib as mine;", "use crate::lib as mine;"),
    ];
    for (before, after) in changes {
        let main = "\nfn main() { f(); proconio::g(); mine::f() }";
        let bundle = assembled(&format!("{before}{main}"), "pub fn f() {}", false);
        assert_eq!(bundle.lines().next(), Some(after));
    }
}

#[test]
fn a_librarys_root_becomes_its_module() {
    let before = "pub(crate) fn f() { crate::g(); proconio::h() }";
    let after = "pub(in crate::lib) fn f() { crate::lib::g(); crate::proconio::h() }";
    assert_eq!(as_module("", before), after);
}

#[test]
fn an_exported_macro_is_renamed_and_its_plain_crate_stays_the_callers() {
    let before = "#[macro_export] macro_rules! m { () => { $crate::A + crate::B } }";
    let after = [
        "#[macro_export] macro_rules! __lib_m { () => { $crate::lib::A + crate::B } }",
        "#[macro_export] macro_rules! __lib_m_in_library { () => { $crate::lib::A + $crate::lib::B } }",
        "pub use crate::__lib_m as m;",
        "pub use crate::__lib_m_in_library as m_in_library;",
    ];
    assert_eq!(as_module("", before), after.join("\n"));
}

#[test]
fn a_solutions_macro_does_not_take_the_place_of_the_one_that_a_library_calls() {
    let solution = "macro_rules! vec { () => {} } mod a { macro_rules! todo { () => {} } }";
    let module = as_module(solution, "fn f() { vec![todo!()] }");
    assert_eq!(module, "fn f() { std::vec![todo!()] }");
}

#[test]
fn compacting_keeps_the_code_and_its_strings() {
    let text = "//! 迷\n\n/// Doc.\nfn f<'a>(x: &'a u8) { // Why.\n\n    g(\"\n  // no\", 1/* a */-*x);\n}\n";
    let too_long = "// Padding.\n".repeat(5000);
    assert_eq!(as_module(&too_long, text), "fn f<'a>(x: &'a u8) {\ng(\"\n  // no\", 1 -*x);\n}");
}

#[test]
fn comments_and_the_first_line_of_each_doc_stay() {
    let text = "//! 迷\n//! More.\n/// One.\n///\n/// Two.\n#[doc(hidden)]\nfn f() {} // Why.\n/// Next.\nfn g() {}\n";
    assert_eq!(as_module("", text), "//! 迷\n/// One.\nfn f() {} // Why.\n/// Next.\nfn g() {}");
}

#[test]
fn code_is_tidied_and_its_strings_are_not() {
    let text = "\nmod a {\n\n\tconst S: &str = \"\n\n\n\tx\";\n\n\n\t// Why.\n\n}\n";
    let tidy = "mod a {\n    const S: &str = \"\n\n\n\tx\";\n\n    // Why.\n}";
    assert_eq!(as_module("", text), tidy);
}
