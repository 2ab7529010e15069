//! `stress` on our six, from end to end. The engine has tests of its own, on fake programs.

use crate::harness::{
    PROBLEMS, folder, helper, installed, learners, run, tool_if_installed, xtask,
};
use std::fs;

#[test]
fn a_slip_in_real_cpp_is_found_shrunk_saved_and_named() {
    let slips = [
        ("maze_path", "&a[i][j]", "&a[j][i]", "rows and columns are swapped"),
        ("portal_maze", "else for", "for", "an entrance can be walked across"),
        ("wrap_maze", "if (x < 0) x = n - 1;", "if (x < 0) continue;", "the top edge does not"),
    ];
    for (problem, right, wrong, cause) in slips {
        let Some(_) = tool_if_installed("g++") else { return };
        let files = folder(&[("my.cpp", learners(problem).replace(right, wrong).as_bytes())]);
        let words = format!("stress {problem} my.cpp --seed 1 --time-limit 60 --save small.in");
        let said = run(&mut installed(files.path(), &words), "");
        let input = fs::read_to_string(files.path().join("small.in")).unwrap();
        let (cause, shown) = (format!("Likely cause: {cause}"), format!("Input\n{input}"));
        said.expect(1, &["seed 1\nWA in round", &cause, &shown, "@ start"]);
        assert!(input.len() <= 50, "{input}");
    }
}

#[test]
fn our_binaries_agree_with_the_references() {
    for problem in PROBLEMS {
        for corners in ["", "--corners"] {
            let words = format!("stress {problem} --seed 1 --rounds 150 --time-limit 60 {corners}");
            run(&mut xtask(&words), "").expect(0, &["No failure in 150 rounds"]);
        }
    }
}

#[test]
fn a_report_ends_with_the_command_that_repeats_it() {
    let mut stress = xtask("stress elixir --time-limit 60 --");
    let said = run(stress.arg(helper("unruly")).args(["print", "a b"]), "").expect(1, &[]).stdout;
    let seed = said.lines().next().unwrap().strip_prefix("elixir, seed ").unwrap();
    let command = said.lines().last().unwrap().replace('"', "'");
    assert!(
        command
            .starts_with(&format!("cargo xtask stress --seed {seed} elixir --time-limit 60 -- "))
    );
    assert!(command.ends_with(" print 'a b'"), "{command}");
}
