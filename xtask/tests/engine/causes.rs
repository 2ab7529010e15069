//! A report says only what was shown: what the failures share, and a cause that is confirmed.

use crate::fake::{Report, Stress};
use crate::learners::learner;

const SWAPPED: Option<&str> = Some("rows and columns are swapped");
const ROWS_TWICE: Option<&str> = Some("a column is checked against the number of rows");
const COLS_TWICE: Option<&str> = Some("a row is checked against the number of columns");

fn failure(problem: &str, slip: &str) -> Report {
    Stress::ours(problem).run(learner(problem, slip)).expect(1, &["Your output"])
}

/// Each slip comes with the cause to name, if any.
#[track_caller]
fn only_a_confirmed_cause_is_named(problem: &str, slips: &[(&str, Option<&str>)]) {
    Stress::ours(problem).rounds(100).run(learner(problem, "none")).expect(0, &["No failure"]);
    for &(slip, cause) in slips {
        let said = failure(problem, slip).text;
        assert!(said.lines().count() <= 94, "{slip}:\n{said}");
        let named = said.lines().take(3).find(|line| line.starts_with("Likely cause: "));
        let is_right = match cause {
            Some(cause) => named.is_some_and(|line| line.contains(cause)),
            None => !said.contains("Likely cause") && !said.contains("right answer is there"),
        };
        assert!(is_right, "{slip}:\n{said}");
    }
}

#[test]
fn in_knight() {
    let slips = [
        ("seven_leaps", Some("(-2, -1), 2 up and 1 left, is missing")),
        ("mistyped_leap", Some("(-1, 2), 1 up and 2 right, is mistyped as (-1, 1)")),
        ("swapped_sides", SWAPPED),
        ("swapped_start", SWAPPED),
        ("swapped_bounds", SWAPPED),
        ("rows_twice", ROWS_TWICE),
        ("rows_twice_and_checks_indexes", ROWS_TWICE),
        ("cols_twice", COLS_TWICE),
        ("crashes_if_tall", None),
    ];
    only_a_confirmed_cause_is_named("knight", &slips);
}

#[test]
fn none_for_a_slip_that_only_a_large_board_shows() {
    failure("knight", "wraps_after_100").without("Likely cause");
}

#[test]
fn in_elixir() {
    let slips = [
        ("swapped_sides", SWAPPED),
        ("only_right_and_down", Some("only right and down")),
        ("diagonals", Some("diagonally")),
        ("swapped_bounds", SWAPPED),
        ("rows_twice", ROWS_TWICE),
        ("counts_cells", Some("counts the cells")),
        ("stale_marks", Some("each case passes alone")),
        ("depth_first", None),
        ("no_way_is_zero", None),
        ("skips_top_row", None),
        ("no_line_ends", None),
    ];
    only_a_confirmed_cause_is_named("elixir", &slips);
}

#[test]
fn in_maze_path() {
    let slips = [
        ("transposed", SWAPPED),
        ("only_right_and_down", Some("only right and down")),
        ("diagonals", Some("diagonally")),
        ("no_blank", None),
    ];
    only_a_confirmed_cause_is_named("maze_path", &slips);
}

#[test]
fn in_corn_maze() {
    let slips = [
        ("on_pop_optional_slides", Some("slides are taken as optional, but")),
        ("on_pop_slide_costs_a_step", Some("costing a step")),
        ("on_pop_marks_both_ends", Some("both ends")),
        ("twin_in_another_row_and_column", None),
        ("cols_twice", COLS_TWICE),
        ("forgets_a", None),
    ];
    only_a_confirmed_cause_is_named("corn_maze", &slips);
}

#[test]
fn in_portal_maze() {
    let slips = [
        ("walkable_entrance", Some("walked across")),
        ("on_pop_free_portal", Some("taken as free")),
        ("two_way", Some("two-way")),
        ("rows_twice", ROWS_TWICE),
        ("capital_die", None),
    ];
    only_a_confirmed_cause_is_named("portal_maze", &slips);
}

#[test]
fn in_wrap_maze() {
    let slips = [
        ("tests_the_end_on_a_push", Some("start may equal the end")),
        ("closed_top", Some("the top edge does not")),
        ("cols_twice", COLS_TWICE),
        ("right_edge_at_rows", ROWS_TWICE),
        ("wraps_to_the_middle", None),
    ];
    only_a_confirmed_cause_is_named("wrap_maze", &slips);
}

#[test]
fn what_the_failures_share_is_said_with_its_counts() {
    failure("wrap_maze", "start_is_never_marked")
        .expect(1, &["failures have start and end on one cell; none of the"]);
    failure("portal_maze", "free_portal").expect(1, &["It fails the official sample too."]);
    failure("elixir", "stale_steps").expect(1, &["failures have a second case; "]);
}

#[test]
fn a_pattern_needs_several_passes_that_truly_lack_it() {
    let right_only_if = |is_right: fn(&str) -> bool| {
        let program = |input: &str| match is_right(input) {
            true => learner("knight", "none")(input),
            false => Ok("wrong".into()),
        };
        Stress::ours("knight").run(program).expect(1, &[])
    };
    right_only_if(|input| input.starts_with("1 1 ")).without("Pattern");
    // Every answer has a 0, even one of a single line.
    right_only_if(|input| input.starts_with("1 ")).without("0 in the answer");
    right_only_if(|_| false).expect(1, &["it fails every input"]).without("official sample");
}

#[test]
fn every_failure_must_have_the_pattern_and_at_most_a_third_of_the_passes() {
    let wrong_if = |is_wrong: fn(&[usize]) -> bool| {
        let program = |input: &str| {
            let numbers = Vec::from_iter(input.split_whitespace().map(|it| it.parse().unwrap()));
            if is_wrong(&numbers) { Ok("wrong".into()) } else { learner("knight", "none")(input) }
        };
        Stress::ours("knight").run(program).expect(1, &[])
    };
    wrong_if(|it| it[0] > it[1]).expect(1, &["have more rows than columns; none of the"]);
    wrong_if(|it| it[0] > it[1] && it[3] % 2 == 1).expect(1, &["than columns; ", " passes do."]);
    wrong_if(|it| it[0] > it[1] || it[1] == 7).without("more rows than columns");
    wrong_if(|it| it[0] != it[1] && it[3] == 2).without("not square");
}

#[test]
fn a_knights_report_counts_from_1_throughout() {
    let phrases =
        ["the first wrong square is (", "route, from 1: ", "numbers: steps from the start"];
    failure("knight", "leap_typed_twice").expect(1, &phrases).without("(0, ");
}

#[test]
fn one_output_for_every_input_is_named_and_a_pass_is_not_forgotten() {
    Stress::ours("elixir")
        .run(|_| Ok("-1".into()))
        .expect(1, &["the same output for every input that it finished: \"-1\"."]);
    Stress::ours("knight")
        .sample("3 3 1 1", None)
        .run(|_| Ok("0 3 2 3 -1 1 2 1 4".into()))
        .expect(1, &[])
        .without("fails every input");
    failure("elixir", "depth_first").without("same output");
}
