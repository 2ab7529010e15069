//! Right programs pass, and a planted mistake is caught and shrunk.

use crate::fake::{Stop, Stress};
use crate::learners::learner;
use std::cell::Cell;
use std::time::Duration;

#[test]
fn a_planted_mistake_is_caught_and_shrunk_to_a_few_bytes() {
    let slips = [
        ("elixir", "depth_first", 20),
        ("elixir", "stale_steps", 25),
        ("knight", "leap_typed_twice", 8),
        ("knight", "swapped_sides_and_checks_indexes", 8),
        ("corn_maze", "optional_slides", 30),
        ("corn_maze", "marks_both_ends", 30),
        ("corn_maze", "twin_in_another_row", 30),
        ("portal_maze", "start_is_never_marked", 18),
        ("portal_maze", "walkable_entrance", 40),
        ("portal_maze", "free_portal", 30),
        ("wrap_maze", "signed_remainder", 20),
    ];
    for (problem, slip, most_bytes) in slips {
        let report = Stress::ours(problem).run(learner(problem, slip));
        let input = report.input.clone();
        report.expect(1, &[&format!("Input\n{input}"), "Expected\n", "Your output\n", "@ start"]);
        assert!(input.len() <= most_bytes, "{slip}:\n{input}");
        assert_ne!(learner(problem, slip)(&input), learner(problem, "none")(&input), "{slip}");
    }
}

#[test]
fn marking_on_the_pop_is_too_slow_in_an_open_room() {
    let report = Stress::ours("elixir").rounds(100).run(learner("elixir", "marks_on_pop"));
    let input = report.expect(1, &["TLE in round", "took over 1 s"]).without("Likely cause").input;
    // Only an open room has enough shortest routes, and a small one has too few.
    assert!(input.matches('.').count() > 50.max(input.matches('#').count()), "{input}");
}

#[test]
fn slides_that_are_never_marked_blow_up() {
    let program = learner("corn_maze", "on_pop_never_marks_slides");
    let sample = include_str!("../../../samples/corn_maze/slides_touching.in");
    assert_eq!(program(sample), Err(Stop::Hog));
    let report = Stress::ours("corn_maze").rounds(30).run(program);
    report.expect(1, &["MLE in round"]).without("Likely cause").without("not repeatable");
}

#[test]
fn a_program_that_blows_up_only_on_three_slides_or_more_is_caught() {
    // Shrinking would take minutes, so the program is mended as soon as it has failed.
    let slip = Cell::new("on_pop_frees_both_ends");
    let program =
        |input: &str| learner("corn_maze", slip.get())(input).inspect_err(|_| slip.set("none"));
    let input = Stress::ours("corn_maze").run(program).expect(1, &["MLE in round"]).input;
    assert!(input.matches(char::is_uppercase).count() >= 6, "{input}");
}

/// These programs drop a lone letter, and take the first of two portals at one entrance.
#[test]
fn only_corners_blame_a_program_for_what_the_statement_leaves_open() {
    for problem in ["corn_maze", "portal_maze"] {
        let stress = || Stress::ours(problem).rounds(200);
        stress().run(learner(problem, "none")).expect(0, &["No failure in 200 rounds"]);
        stress().corners().run(learner(problem, "none")).expect(1, &["WA in round", "It breaks: "]);
    }
}

#[test]
fn a_seed_repeats_a_run() {
    let report =
        |seed| Stress::ours("elixir").seed(seed).run(learner("elixir", "stale_steps")).text;
    assert_eq!(report(1), report(1));
    assert_ne!(report(1), report(2));
}

#[test]
fn a_stall_while_shrinking_does_not_change_the_kind_of_failure() {
    let runs = Cell::new(0);
    let stalls_on_its_third_run = |_: &str| match runs.replace(runs.get() + 1) {
        2 => Err(Stop::Spin),
        _ => Ok("wrong".into()),
    };
    Stress::ours("elixir")
        .run(stalls_on_its_third_run)
        .expect(1, &["WA in round 1,"])
        .without("TLE");
}

#[test]
fn sides_that_are_tied_shrink_together() {
    let ties = [("H = W", 40, "3 3\n"), ("W = 2*H", 80, "3 6\n"), ("H <= W", 40, "3 3\n")];
    for (tie, cols, smallest) in ties {
        let large = format!("40 {cols}\n{}", format!("{}\n", ".".repeat(cols)).repeat(40));
        let stress = Stress::written(&format!("H W\ngrid H W \".#\"\nwhere\n{tie}"));
        let crashes_from_3_rows = |input: &str| match input.lines().count() > 3 {
            true => Err(Stop::Crash),
            false => Ok(String::new()),
        };
        let input = stress.sample(&large, None).run(crashes_from_3_rows).expect(1, &[]).input;
        assert!(input.starts_with(smallest), "{tie}: {input}");
    }
}

#[test]
fn shrinking_stops_once_it_gains_little() {
    let (runs, walls) = (Cell::new(0), |input: &str| input.matches('#').count());
    let counts_to_5000 = |input: &str| {
        runs.set(runs.get() + 1);
        Ok(walls(input).min(5000).to_string())
    };
    let large = format!("200 200\n{}", format!("{}\n", "#.".repeat(100)).repeat(200));
    let stress = Stress::written("H W\ngrid H W \".#\"").sample(&large, None);
    let stress = stress.reference(|input| Ok(walls(input).to_string()));
    let report = stress.reference_time(Duration::from_millis(50)).run(counts_to_5000);
    assert!(walls(&report.expect(1, &["shrinking stopped early"]).input) < 5600);
    // A minute has room for over a thousand.
    assert!(runs.get() < 500, "{runs:?}");
}
