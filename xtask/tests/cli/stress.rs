//! `stress` passes right programs, and catches and shrinks known-wrong ones.

use crate::harness::{PROBLEMS, Run, helper, run, xtask};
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
    assert!(said.contains("took over 0.5 s") || said.contains("over 512 MiB"), "{said}");
    assert!(input.unwrap().contains("@"));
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
        ran.expect(1, &[]).stdout.replace(&format!("seed {seed}"), "")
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
