//! `stress` passes right programs, and catches and shrinks known-wrong ones.

use crate::harness::{PROBLEMS, Run, folder, helper, run, xtask};
use std::fs;
use std::process::Command;

/// The run, and the input it saved.
fn stress(problem: &str, bug: &str, options: &str) -> (Run, Option<String>) {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("small.in");
    let seconds = if bug == "mark_on_dequeue" { 0.5 } else { 60.0 };
    let mut stress = xtask(&format!("stress {problem} --seed 1 --time-limit {seconds} {options}"));
    stress.arg("--save").arg(&saved).arg("--").arg(helper("textbook")).args([problem, bug]);
    (run(&mut stress, ""), fs::read_to_string(saved).ok())
}

#[track_caller]
fn is_caught_and_shrunk(problem: &str, bug: &str, most_bytes: usize) {
    let (ran, input) = stress(problem, bug, "");
    let input = input.expect("a failing input is saved");
    ran.expect(
        1,
        &["seed 1\n", &format!("Input\n{input}"), "Expected\n", "Your output\n", "@ start"],
    );
    assert!(input.len() <= most_bytes, "{input}");
    let [wrong, right] =
        [bug, "none"].map(|bug| run(Command::new(helper("textbook")).args([problem, bug]), &input));
    assert_ne!(wrong, right.expect(0, &[]), "the saved input shows the bug");
}

#[test]
fn depth_first_search() {
    is_caught_and_shrunk("elixir", "depth_first", 20);
}

#[test]
fn a_mistyped_knight_offset() {
    is_caught_and_shrunk("knight", "mistyped_offset", 8);
}

#[test]
fn rows_and_columns_swapped() {
    is_caught_and_shrunk("knight", "swapped_sides", 8);
}

#[test]
fn state_left_from_the_previous_case() {
    is_caught_and_shrunk("elixir", "stale_state", 25);
}

#[test]
fn optional_slides() {
    is_caught_and_shrunk("corn_maze", "optional_slides", 30);
}

#[test]
fn both_ends_of_a_slide_marked_seen() {
    is_caught_and_shrunk("corn_maze", "both_ends_seen", 30);
}

#[test]
fn a_slide_within_one_row() {
    is_caught_and_shrunk("corn_maze", "twin_in_another_row", 30);
}

#[test]
fn start_equal_to_end() {
    is_caught_and_shrunk("portal_maze", "start_is_end", 18);
}

#[test]
fn an_entrance_that_can_be_walked_across() {
    is_caught_and_shrunk("portal_maze", "walkable_entrance", 40);
}

#[test]
fn a_free_portal() {
    is_caught_and_shrunk("portal_maze", "free_portal", 30);
}

#[test]
fn a_remainder_that_stays_negative() {
    is_caught_and_shrunk("wrap_maze", "signed_remainder", 20);
}

#[test]
fn marking_on_dequeue_is_too_slow_or_too_big() {
    let (ran, input) = stress("elixir", "mark_on_dequeue", "--rounds 100");
    let said = ran.expect(1, &[]).stdout;
    assert!(said.contains("took over 0.5 s") || said.contains("over 64 MiB"), "{said}");
    assert!(!said.contains("Likely cause"), "{said}");
    // Only an open room has enough shortest routes, and a small one has too few.
    let input = input.unwrap();
    assert!(input.matches('.').count() > 50.max(input.matches('#').count()), "{input}");
}

/// The textbook program drops a lone letter, and takes the first of two portals at one entrance.
#[test]
fn only_corners_blame_a_program_for_what_the_statement_leaves_open() {
    for problem in ["corn_maze", "portal_maze"] {
        let (ran, input) = stress(problem, "none", "--rounds 200");
        ran.expect(0, &["No failure in 200 rounds"]);
        assert_eq!(input, None);
        stress(problem, "none", "--corners").0.expect(1, &["WA in round"]);
    }
}

#[test]
fn a_seed_repeats_a_run() {
    let report = |seed| {
        let mut stress = xtask(&format!("stress elixir --seed {seed} --time-limit 60 --"));
        let ran = run(stress.arg(helper("textbook")).args(["elixir", "stale_state"]), "");
        let said = ran.expect(1, &[]).stdout;
        // The hints lie between these two parts, and count as many runs as fit in a time.
        let found = said.lines().find(|line| line.starts_with("WA in round")).unwrap();
        let (_, evidence) = said.split_once("\nInput\n").unwrap();
        format!("{found}\n{}", evidence.replace(&format!("seed {seed}"), ""))
    };
    assert_eq!(report(1), report(1));
    assert_ne!(report(1), report(2));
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
fn slides_that_are_never_marked_blow_up() {
    let mut judge = xtask("judge corn_maze --time-limit 60 --memory-limit 16 --");
    let ran = run(judge.arg(helper("textbook")).args(["corn_maze", "unmarked_slides"]), "");
    ran.expect(1, &["MLE  slides_touching"]);
    let mut stress =
        xtask("stress corn_maze --seed 1 --rounds 30 --time-limit 60 --memory-limit 8 --");
    let ran = run(stress.arg(helper("textbook")).args(["corn_maze", "unmarked_slides"]), "");
    ran.expect(1, &["MLE in round"]).without("Likely cause").without("not repeatable");
}

#[test]
fn a_stall_while_shrinking_does_not_change_the_kind_of_failure() {
    let notes = folder(&[]);
    let mut stress = xtask("stress elixir --seed 1 --time-limit 0.5 --");
    stress.arg(helper("unruly")).arg("wrong_twice_then_stall").arg(notes.path().join("tally"));
    run(&mut stress, "").expect(1, &["WA in round 1,"]).without("TLE");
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
