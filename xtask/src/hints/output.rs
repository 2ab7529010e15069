//! Says how an output is wrong where that is plain, such as in its spacing alone.

use super::Inquiry;
use crate::judging::compare::{differ_only_in_spacing, lines, words};
use crate::judging::route::{first_jump, route_advice, route_in};
use crate::judging::verdict::{Judged, Verdict};
use crate::stress::doubt::is_infinity;
use crate::wording::{counted, quoted};
use cases::is_blank;
use itertools::{Itertools, chain};
use std::collections::HashSet;

/// Fewer wrong answers could all be too large by chance.
const FEWEST_WRONG: usize = 8;

/// `cases` is how many the failing input has, if that is known. `runs` are on other inputs.
pub fn descriptions(inquiry: &Inquiry, cases: Option<usize>, runs: &[&Judged]) -> Vec<String> {
    let Judged { answer, expected, output, .. } = inquiry.failure;
    if inquiry.failure.verdict() != Some(Verdict::WrongAnswer) || answer.is_none() {
        return Vec::new();
    }
    if is_blank(expected.as_bytes()) {
        return vec!["The answer is empty. If it should not be, the program may be right.".into()];
    }
    let all = chain([inquiry.failure], runs.iter().copied()).collect_vec();
    let shape = match differ_only_in_spacing(expected, output) {
        // Only its bytes differ, or a checker refuses it for some other reason.
        true if lines(expected).eq(lines(output)) => None,
        true => Some("The output is right but for its spacing.".into()),
        false if lines(&expected.to_lowercase()).eq(lines(&output.to_lowercase())) => {
            Some("Only the letter case differs.".into())
        }
        false => other_text(&all)
            .or_else(|| more_lines(expected, output, cases))
            .or_else(|| jump(expected, output)),
    };
    let constant = inquiry.trial.referee.record.borrow().only_output().map(|output| {
        let output = if output.is_empty() { "nothing".into() } else { quoted(output) };
        format!("It prints the same output for every input that it finished: {output}.")
    });
    let mut numbers = own_infinity(expected, output);
    if numbers.is_none() && constant.is_none() && !inquiry.trial.referee.has_checker() {
        numbers = lean(&all);
    }
    chain!(constant, shape, numbers, route_advice(inquiry.trial.referee, expected, output))
        .collect()
}

/// Where the first wrong number is one that stands for "not reached yet".
fn own_infinity(expected: &str, output: &str) -> Option<String> {
    let (right, found) =
        words(expected).zip(words(output)).find(|(right, found)| right != found)?;
    // The answer must be nothing like it, as when it says that there is no way.
    let is_far_off =
        right.parse::<u64>().ok().is_none_or(|right| right < found.parse().unwrap_or(0) / 1000);
    (is_infinity(found) && is_far_off).then(|| {
        format!(
            "Its {found} looks like its own infinity, printed where the answer is {}.",
            quoted(right)
        )
    })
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

fn more_lines(expected: &str, output: &str, cases: Option<usize>) -> Option<String> {
    let (wanted, printed) = (lines(expected).count(), lines(output).count());
    let mut text = match cases {
        _ if printed <= wanted => return None,
        Some(cases) if cases == wanted => {
            format!("It printed {printed} lines for {}", counted(cases, "case"))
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

fn jump(expected: &str, output: &str) -> Option<String> {
    let (right, found) = (route_in(expected)?, route_in(output)?);
    if right.len() != found.len() || right.len() <= 2 || first_jump(&right).is_some() {
        return None;
    }
    let at = first_jump(&found)?;
    Some(format!("The route has the right length, but it jumps between lines {at} and {}.", at + 1))
}

/// Whether every wrong number is off in the same direction.
fn lean(runs: &[&Judged]) -> Option<String> {
    let wrong =
        runs.iter().filter(|judged| judged.verdict() == Some(Verdict::WrongAnswer)).collect_vec();
    let mut excesses = Vec::new();
    for pair in wrong.iter().flat_map(|it| words(&it.expected).zip_longest(words(&it.output))) {
        let (right, found) = pair.both()?;
        if right != found {
            // -1 says that there is no way, and is neither larger nor smaller than a distance.
            let [right, found] =
                [right, found].map(|word| word.parse::<u64>().ok().map(i128::from));
            excesses.push(found? - right?);
        }
    }
    let (least, most) = excesses.into_iter().minmax().into_option()?;
    let by = if least == most { format!("{} ", least.abs()) } else { String::new() };
    let way = if least > 0 { "large" } else { "small" };
    (wrong.len() >= FEWEST_WRONG && (least > 0 || most < 0)).then(|| {
        format!("In all {} wrong answers, every wrong number is {by}too {way}.", wrong.len())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_infinity_is_named_only_where_the_answer_is_nothing_like_it() {
        for infinity in
            ["1061109567", "2147483647", "999999999", "1000000000", "4557430888798830399"]
        {
            assert!(own_infinity("0 -1", &format!("0 {infinity}")).unwrap().contains(infinity));
            assert!(own_infinity("die", infinity).is_some());
        }
        assert_eq!(
            [own_infinity("-1", "123456789"), own_infinity("1000001", "1000000")],
            [None, None]
        );
    }

    #[test]
    fn a_jump_is_named_only_in_a_route_of_the_right_length() {
        let right = "(0, 0)\n(0, 1)\n(1, 1)\n";
        assert!(jump(right, "(0, 0)\n(0, 1)\n(1, 0)\n").unwrap().ends_with("lines 2 and 3."));
        assert_eq!(jump(right, "(0, 0)\n(1, 0)\n(1, 1)\n"), None);
        assert_eq!(jump(right, "(0, 0)\n(1, 1)\n"), None);
        assert_eq!(jump("1 5\n7 2\n3 3\n", "1 5\n7 3\n3 3\n"), None);
    }
}
