//! The solutions in `examples/`, which are submitted as they stand.

use crate::harness::{PROBLEMS, compile, compilers, folder, installed, root, run};
use std::fs;

#[test]
fn each_compiles_alone_without_a_warning_on_every_compiler_and_edition() {
    let mut sources = Vec::from(PROBLEMS.map(|problem| format!("examples/{problem}.rs")));
    sources.push("xtask/templates/plain.rs".into());
    let compilers = compilers();
    for source in sources {
        let alone = folder(&[("main.rs", &fs::read(root().join(source)).unwrap())]);
        for (rustc, editions) in &compilers {
            for edition in editions {
                let flags = ["--edition", edition, "--emit=metadata"];
                compile(rustc, &alone.path().join("main.rs"), &flags);
            }
        }
    }
}

#[test]
fn each_agrees_with_the_reference_even_beyond_the_statement() {
    for problem in PROBLEMS {
        let words = format!("stress {problem} --seed 1 --rounds 60 --corners --time-limit 60");
        let source = root().join(format!("examples/{problem}.rs"));
        run(installed(folder(&[]).path(), &words).arg(source), "")
            .expect(0, &["No failure"])
            .without("warning");
    }
}
