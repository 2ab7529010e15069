//! The `Pattern` line: what the failing inputs share, and the passing ones mostly lack.

use super::probes::{FEWEST_FAILURES, Probe, Probes};
use crate::format::{Board, features};
use crate::judging::{Judged, lines, words};
use crate::problems::LinkKind;
use crate::wording::printable;
use itertools::{Itertools, chain};

/// Fewer could all lack a feature by chance.
const FEWEST_PASSES: usize = 5;

/// Of the failure's own features. A large answer has too many words to try each.
const MOST_FEATURES: usize = 100;

pub fn find(probes: &Probes) -> Vec<String> {
    let counting = probes.stopped_at.map_or(String::new(), |time| {
        let seconds = (time.as_secs_f64() * 10.0).floor() / 10.0;
        format!(" A run of over {seconds:.1} s counted as a failure.")
    });
    let tried = 1 + probes.runs.len();
    let has_never_passed = !probes.has_gaps && !probes.tester.referee.history.borrow().has_passed;
    if has_never_passed && tried >= FEWEST_FAILURES {
        return vec![format!(
            "Pattern: it fails every input, all {tried} that were tried.{counting}"
        )];
    }
    let pattern = pattern(probes).map(|pattern| format!("Pattern: {pattern}.{counting}"));
    let official = probes.fails_official.then(|| "It fails the official sample too.".into());
    chain(pattern, official).collect()
}

fn pattern(probes: &Probes) -> Option<String> {
    let mut failures = vec![features(probes, &probes.failing_boards, probes.failure)];
    let mut passes = Vec::new();
    for Probe { boards, judged } in &probes.runs {
        let side = if judged.fault.is_some() { &mut failures } else { &mut passes };
        side.push(features(probes, boards, judged));
    }
    if failures.len() < FEWEST_FAILURES || passes.len() < FEWEST_PASSES {
        return None;
    }
    best_feature(&failures, &passes)
}

/// Each follows "have".
fn features(probes: &Probes, boards: &[Board], judged: &Judged) -> Vec<String> {
    let link = probes.tester.problem.model().and_then(|model| match model.facts().links {
        LinkKind::None => None,
        LinkKind::Slides => Some("a slide"),
        LinkKind::Portals => Some("a portal"),
    });
    let mut features = features::of_input(&probes.format, boards, link);
    // Every answer must be described in the same way, or one would seem to lack what it has.
    let is_a_line_a_board = |it: &Probe| lines(&it.judged.expected).count() == it.boards.len();
    if probes.runs.iter().all(is_a_line_a_board) {
        let answers = lines(&judged.expected);
        features.extend(answers.map(|line| format!("the answer {}", printable(line))));
    } else if probes.runs.iter().all(|probe| probe.judged.answer.is_some()) {
        let words = words(&judged.expected).unique();
        features.extend(words.map(|word| format!("{} in the answer", printable(word))));
    }
    features
}

/// Each list has the features of one input.
fn best_feature(failures: &[Vec<String>], passes: &[Vec<String>]) -> Option<String> {
    let own = failures[0].iter().take(MOST_FEATURES);
    let shared = own.filter(|feature| failures.iter().all(|it| it.contains(feature)));
    let counted =
        shared.map(|feature| (feature, passes.iter().filter(|it| it.contains(feature)).count()));
    let (feature, count) =
        counted.min_by_key(|&(_, count)| count).filter(|&(_, count)| 3 * count <= passes.len())?;
    let others = match (count, passes.len()) {
        (0, all) => format!("none of the {all} passes does"),
        (1, all) => format!("1 of the {all} passes does"),
        (count, all) => format!("{count} of the {all} passes do"),
    };
    Some(format!("all {} failures have {feature}; {others}", failures.len()))
}
