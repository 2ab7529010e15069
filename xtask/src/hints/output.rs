//! Says how an output is wrong where that is plain, such as in its spacing alone.

use super::FailureContext;
use crate::judging::{Judged, Verdict, differ_only_in_spacing, lines, route_advice};
use crate::wording::{counted, quoted};
use cases::is_blank;
use itertools::{Itertools, chain};
use std::collections::HashSet;

/// `boards` is how many the failing input has, if that is known. `runs` are on other inputs.
pub fn descriptions(
    context: &FailureContext,
    boards: Option<usize>,
    runs: &[&Judged],
) -> Vec<String> {
    let Judged { answer, expected, output, .. } = context.failure;
    if context.failure.verdict() != Some(Verdict::WrongAnswer) || answer.is_none() {
        return Vec::new();
    }
    if is_blank(expected.as_bytes()) {
        return vec!["The answer is empty. If it should not be, the program may be right.".into()];
    }
    let all = chain([context.failure], runs.iter().copied()).collect_vec();
    let shape = match differ_only_in_spacing(expected, output) {
        // Only its bytes differ, or a checker refuses it for some other reason.
        true if lines(expected).eq(lines(output)) => None,
        true => Some("The output is right but for its spacing.".into()),
        false if lines(&expected.to_lowercase()).eq(lines(&output.to_lowercase())) => {
            Some("Only the letter case differs.".into())
        }
        false => other_text(&all).or_else(|| more_lines(expected, output, boards)),
    };
    let constant = context.tester.referee.history.borrow().only_output().map(|output| {
        let output = if output.is_empty() { "nothing".into() } else { quoted(output) };
        format!("It prints the same output for every input that it finished: {output}.")
    });
    chain!(constant, shape, route_advice(context.tester.referee, expected, output)).collect()
}

/// Numbers and words, and each other sign by itself.
fn atoms(line: &str) -> Vec<&str> {
    let is_part = |c: char| c.is_alphanumeric() || c == '-';
    let pieces = line.split_inclusive(|c| !is_part(c)).flat_map(|piece| {
        let (word, sign) = piece.split_at(piece.trim_end_matches(|c| !is_part(c)).len());
        [word, sign.trim()]
    });
    pieces.filter(|atom| !atom.is_empty()).collect()
}

/// A line's atoms, with every number made alike.
fn kind<'a>(atoms: &[&'a str]) -> Vec<&'a str> {
    atoms.iter().map(|&atom| if atom.parse::<i64>().is_ok() { "0" } else { atom }).collect()
}

/// The first of `runs` is the failure. A prompt is unlike any answer, and shows on other inputs too.
fn other_text(runs: &[&Judged]) -> Option<String> {
    let answers = runs.iter().flat_map(|judged| lines(&judged.expected).take(100));
    let kinds: HashSet<_> = answers.map(|line| kind(&atoms(line))).collect();
    let extra = first_extra(runs[0], &kinds)?;
    let is_explained =
        |judged: &&&Judged| judged.fault.is_none() || first_extra(judged, &kinds).is_some();
    // Those that are wrong besides cannot show it, but most must be explained.
    let is_general = 2 * runs.iter().filter(is_explained).count() > runs.len();
    is_general.then(|| {
        format!("The right answer is there, with other text around it, as in {}. A judge wants no prompt or debugging text.", quoted(extra))
    })
}

/// The first line with text beyond the answer, if the answer is all there and that text is not of its `kinds`.
fn first_extra<'a>(judged: &'a Judged, kinds: &HashSet<Vec<&str>>) -> Option<&'a str> {
    let (mut wanted, mut first) =
        (lines(&judged.expected).map(atoms).filter(|it| !it.is_empty()).peekable(), None);
    for line in lines(&judged.output) {
        let found = atoms(line);
        if found.is_empty() || wanted.next_if_eq(&found).is_some() {
            continue;
        }
        let is_foreign = |atom: &&str| kinds.iter().all(|known| !known.contains(&kind(&[atom])[0]));
        let holds = |answer: &Vec<&str>| {
            found.windows(answer.len()).contains(&&answer[..]) && found.iter().any(is_foreign)
        };
        if wanted.next_if(holds).is_none() && kinds.contains(&kind(&found)) {
            return None;
        }
        first.get_or_insert(line);
    }
    if wanted.next().is_none() { first } else { None }
}

fn more_lines(expected: &str, output: &str, boards: Option<usize>) -> Option<String> {
    let (wanted, printed) = (lines(expected).count(), lines(output).count());
    let mut text = match boards {
        _ if printed <= wanted => return None,
        Some(boards) if boards == wanted => {
            format!("It printed {printed} lines for {}", counted(boards, "case"))
        }
        _ => format!("It printed {}, and the answer has {wanted}", counted(printed, "line")),
    };
    let is_right_without = |dropped: usize| {
        let others = lines(output).enumerate().filter(|&(index, _)| index != dropped);
        others.map(|(_, line)| line).eq(lines(expected))
    };
    let twice = lines(output).tuple_windows().position(|(line, next)| line == next);
    if let Some(twice) = twice.filter(|&twice| is_right_without(twice)) {
        text += &format!(": line {} repeats line {}", twice + 2, twice + 1);
    }
    Some(text + ".")
}
