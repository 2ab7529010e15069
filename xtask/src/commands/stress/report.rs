//! What `stress` says of a failure.

use super::doubt::Doubt;
use super::plan::Plan;
use super::tester::Failure;
use crate::draw::{Picture, terminal};
use crate::format::{Case, Point};
use crate::invocation::tool_name;
use crate::judging::evidence;
use crate::judging::verdict::Verdict;
use crate::problems::Inputs;
use crate::wording::{counted, text_of};
use console::style;

/// With the lines before and after, that is 100.
const MOST_LINES: usize = 92;

/// A larger picture says nothing of why a program is slow.
const MOST_CELLS_OF_A_SLOW_BOARD: usize = 100;

pub fn of(failure: &Failure, plan: &Plan, doubt: Option<Doubt>, hints: &str) -> String {
    let Failure { judged, history, .. } = failure;
    let Some(fault) = &judged.fault else { return String::new() };
    let verdict = style(fault.verdict).red();
    let mut text = if failure.is_official || doubt.is_none() && !plan.is_guessed() {
        format!("{verdict} {history}\n")
    } else {
        let how = match fault.verdict {
            Verdict::WrongAnswer => String::new(),
            _ => format!(" (yours gets {verdict})"),
        };
        let mut text = format!("The programs differ{how} {history}\n");
        if plan.is_guessed() {
            text += "The format is only a guess: does the statement allow this input?\n";
        }
        text + &doubt.map(Doubt::question).unwrap_or_default()
    };
    let read = plan
        .inputs
        .as_ref()
        .and_then(|inputs| Some((inputs, inputs.format.read(&text_of(&judged.input)).ok()?)));
    let broken =
        read.iter().flat_map(|(inputs, cases)| inputs.format.breaches(cases)).collect::<Vec<_>>();
    if !broken.is_empty() {
        text += &format!(
            "This input is beyond the {}. It breaks: {}.\n",
            if plan.is_guessed() { "guess" } else { "statement" },
            broken.join("; ")
        );
    }
    text += &format!("{hints}{}\n", fault.text);
    if fault.verdict.is_blow_up()
        && plan.inputs.as_ref().is_none_or(|inputs| inputs.model.is_none())
    {
        text += "If the problem allows more, give --time-limit or --memory-limit.\n";
    }
    if !failure.is_repeatable {
        text +=
            "The program is not repeatable: run again on one input, it did not fail as before.\n";
    }
    text += &evidence::sections(judged);

    let Some((inputs, cases)) = read else { return text };
    let cells = cases.iter().map(|case| case.size.cells()).fold(0, usize::saturating_add);
    if fault.verdict.is_blow_up() && cells > MOST_CELLS_OF_A_SLOW_BOARD {
        let (cells, tool) = (counted(cells, "cell"), tool_name());
        return text
            + &format!("\nThe input has {cells}. To draw it, --save it for `{tool} show`.\n");
    }
    let wrong_square = fault.difference.as_ref().and_then(|it| it.square);
    for (case, number) in cases.iter().zip(1..) {
        let room = MOST_LINES.saturating_sub(text.lines().count());
        let drawn = String::from_iter(
            pictures(inputs, case, number, wrong_square)
                .iter()
                .map(|it| format!("\n{}", terminal::text(it))),
        );
        if drawn.lines().count() > room {
            return text + &format!("\nTo draw it, --save the input for `{} show`.\n", tool_name());
        }
        text += &drawn;
    }
    text
}

fn pictures(
    inputs: &Inputs,
    case: &Case,
    number: usize,
    wrong_square: Option<Point>,
) -> Vec<Picture> {
    let Inputs { format, model, .. } = inputs;
    let Some(model) = *model else { return Picture::of_case(format, case, number) };
    let mut maze = model.maze(case);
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
    vec![picture]
}
