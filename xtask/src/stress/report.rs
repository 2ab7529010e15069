//! What `stress` says of a pass or a failure.

use super::candidate::MadeBy;
use super::doubt::Doubt;
use super::outcome::Failure;
use super::plan::Plan;
use super::search::SearchResult;
use super::tester::Tester;
use crate::draw::{Picture, terminal};
use crate::format::{Board, Format, Point, cells_in, check};
use crate::invocation::tool_name;
use crate::judging::{Fault, MIB, Verdict, evidence, in_mib};
use crate::problems::{Model, Problem};
use crate::wording::counted;
use anyhow::{Result, ensure};
use console::style;
use itertools::Itertools;

/// With the lines before and after, that is 100.
const MOST_LINES: usize = 90;

/// A larger picture says nothing of why a program is slow.
const MOST_CELLS_OF_A_SLOW_BOARD: usize = 100;

/// Whole lines. People read "No failure" as "right", so it says what was covered.
///
/// A guess has small boards and may promise too much, so finding nothing under one is an error.
pub fn of_pass(tester: &Tester, plan: &Plan, result: &SearchResult) -> Result<String> {
    let coverage = &result.coverage;
    ensure!(
        !tester.problem.is_guessed(),
        "nothing failed, but the format is only a guess, so this is no pass. Finish the draft above.\n{}",
        coverage.tried().trim_end()
    );
    let cases = match result.cases.answered {
        0 => String::new(),
        count => format!(", nor on {}", counted(count, "case")),
    };
    let rounds = counted(result.rounds.answered + result.rounds.unanswered, "round");
    let mut text = format!("No failure in {rounds}{cases}.\n");
    text += &coverage.tried();
    let limits = tester.program.limits;
    text += &format!(
        "Longest time: {} ms of {} ms. Most memory: {} of {} MiB.\n",
        coverage.longest_time.as_millis(),
        limits.time.as_millis(),
        in_mib(coverage.most_memory),
        limits.memory / MIB
    );
    text += &coverage.shortfalls(plan);
    text += &unchecked(tester, result);
    if let Some(why) = &coverage.first_rejection {
        let inputs = counted(coverage.rejected.values().map(|group| group.inputs).sum(), "input");
        let why = why.lines().next().unwrap_or_default();
        text += &format!("Thrown away: {inputs}. The first: {why}\n");
    }
    Ok(text)
}

/// A whole line, if some inputs had no answer.
fn unchecked(tester: &Tester, result: &SearchResult) -> String {
    let only = match tester.referee.has_checker() {
        true => {
            "only for RE, TLE, MLE, OLE and the checker, which may take a route that is legal and not the shortest"
        }
        false => "only for RE, TLE, MLE and OLE",
    };
    let counts = [(result.rounds.unanswered, "round"), (result.cases.unanswered, "case")];
    let counts = counts.into_iter().filter(|&(count, _)| count > 0);
    let inputs = counts.map(|(count, noun)| counted(count, noun)).join(" and ");
    if inputs.is_empty() {
        return String::new();
    } else if tester.reference.is_none() {
        return format!(
            "No answer was compared in {inputs}, since there is no --reference: they were run {only}.\n"
        );
    }
    let crash = tester.observed.first_crash.get();
    let how = if crash.is_some() { "crashed or was too slow on" } else { "was too slow for" };
    let mut text = format!("The reference {how} {inputs}, run {only}.");
    let beyond = result.coverage.unchecked();
    if !beyond.is_empty() {
        text += &format!(" No answer was checked with {beyond}.");
    }
    if let Some(crash) = crash {
        // Rust puts a note after its message.
        text += &format!("\nIts first crash: {}", crash.lines().tail(2).map(str::trim).join(" "));
    }
    text + "\n"
}

/// Whole lines, as the `hints` are.
pub fn of_failure(tester: &Tester, failure: &Failure, hints: &str) -> String {
    let problem = tester.problem;
    let Some(fault) = &failure.judged.fault else { return String::new() };
    let read = problem.format().zip(failure.candidate.boards.as_deref());
    let mut text = headline(problem, failure, fault.verdict);
    let broken_texts =
        read.map_or(Vec::new(), |(format, boards)| check::broken_texts(format, boards)).join("; ");
    if !broken_texts.is_empty() {
        let what = if problem.is_guessed() { "guess" } else { "statement" };
        text += &format!("This input is beyond the {what}. It breaks: {broken_texts}.\n");
    }
    text += &format!("{hints}{}\n", fault.text);
    if fault.verdict.is_tle_or_mle() && problem.model().is_none() {
        text += "If the problem allows more, give --time-limit or --memory-limit, or set them in problem.toml.\n";
    }
    if !failure.is_repeatable {
        text +=
            "The program is not repeatable: run again on one input, it did not fail as before.\n";
    }
    text += &evidence::sections(&failure.judged);
    if let Some((format, boards)) = read {
        let room = MOST_LINES.saturating_sub(text.lines().count());
        text += &drawing(problem, format, boards, fault, room);
    }
    // A doubt has said what to do, and an input that breaks a promise is known to be ruled out.
    let is_open = failure.candidate.made_by != MadeBy::Judge && broken_texts.is_empty();
    let has_advice = failure.doubt.is_some_and(|doubt| doubt != Doubt::Unanswered);
    if let Some(file) = problem.format_file().filter(|_| is_open && !has_advice) {
        let or_assert =
            if tester.reference.is_some() { ", or an `assert` to the reference" } else { "" };
        let file = file.display();
        text += &format!(
            "\nIf the statement rules this input out, add that promise to {file}{or_assert}.\n"
        );
    }
    text
}

/// A verdict, or only a question where the statement may rule the input out.
fn headline(problem: &Problem, failure: &Failure, verdict: Verdict) -> String {
    let Failure { candidate, doubt, where_found, .. } = failure;
    let red = style(verdict).red();
    if candidate.made_by == MadeBy::Judge || doubt.is_none() && !problem.is_guessed() {
        return format!("{red} {where_found}\n");
    }
    let mut text = match verdict {
        _ if failure.judged.answer.is_none() => format!("Your program gets {red} {where_found}\n"),
        Verdict::WrongAnswer => format!("The programs differ {where_found}\n"),
        _ => format!("The programs differ (yours gets {red}) {where_found}\n"),
    };
    if problem.is_guessed() {
        text += "The format is only a guess: does the statement allow this input?\n";
    }
    text + &doubt.map(Doubt::question).unwrap_or_default()
}

/// As many of the boards as fit in `room` lines.
fn drawing(
    problem: &Problem,
    format: &Format,
    boards: &[Board],
    fault: &Fault,
    room: usize,
) -> String {
    let (cells, tool) = (cells_in(boards), tool_name());
    if fault.verdict.is_tle_or_mle() && cells > MOST_CELLS_OF_A_SLOW_BOARD {
        let cells = counted(cells, "cell");
        return format!("\nThe input has {cells}. To draw it, --save it for `{tool} show`.\n");
    }
    let wrong_square = fault.difference.as_ref().and_then(|it| it.square);
    let mut text = String::new();
    for (board, number) in boards.iter().zip(1..) {
        let pictures = match problem.model() {
            Some(model) => vec![search_picture(model, format, board, number, wrong_square)],
            None => Picture::of_board(format, board, number),
        };
        let drawn =
            String::from_iter(pictures.iter().map(|it| format!("\n{}", terminal::text(it))));
        if text.lines().count() + drawn.lines().count() > room {
            return text + &format!("\nTo draw it, --save the input for `{tool} show`.\n");
        }
        text += &drawn;
    }
    text
}

fn search_picture(
    model: &dyn Model,
    format: &Format,
    board: &Board,
    number: usize,
    wrong_square: Option<Point>,
) -> Picture {
    let mut maze = model.maze(board);
    maze.goal = wrong_square.or(maze.goal);
    let mut picture = Picture::of_search(model, format, &maze, number);
    if let (Some(square), Some(search)) = (wrong_square, &picture.search) {
        let truth = match search.steps.get(&square) {
            Some(&steps) => format!("is {} away", counted(steps, "move")),
            None => "cannot be reached".into(),
        };
        let (name, square) = (model.facts().name, square.counted_from(format.origin()));
        let board = format!("{}×{}", maze.rows, maze.cols);
        picture.title =
            format!("{name}, {board}: the first wrong square is {square}, which {truth}");
    }
    picture
}
