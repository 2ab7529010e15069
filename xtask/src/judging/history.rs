//! What all the runs so far have shown, so that no report says what one of them contradicts.

use super::compare::lines;
use super::verdict::{Judged, Verdict};
use itertools::Itertools;

/// Fewer runs could print the same by chance.
const FEWEST_RUNS: usize = 3;

#[derive(Default)]
pub struct RunHistory {
    pub has_passed: bool,
    runs: usize,
    /// Those of the first run.
    first_output: String,
    first_answer: String,
    have_outputs_varied: bool,
    have_answers_varied: bool,
}

impl RunHistory {
    pub fn add(&mut self, judged: &Judged) {
        self.has_passed |= judged.fault.is_none();
        // A run that was stopped shows nothing of what the program would have printed.
        let was_stopped = judged.verdict().is_some_and(Verdict::is_tle_or_mle);
        if was_stopped || judged.answer.is_none() || self.have_outputs_varied {
            return;
        }
        self.runs += 1;
        let (output, answer) = (without_repeats(&judged.output), without_repeats(&judged.expected));
        if self.runs == 1 {
            (self.first_output, self.first_answer) = (output.clone(), answer.clone());
        }
        let has_finished = matches!(judged.verdict(), None | Some(Verdict::WrongAnswer));
        self.have_outputs_varied = !has_finished || output != self.first_output;
        self.have_answers_varied |= answer != self.first_answer;
    }

    /// What the program printed, if that was always the same while the answers were not.
    pub fn only_output(&self) -> Option<&str> {
        let is_constant =
            !self.have_outputs_varied && self.have_answers_varied && self.runs >= FEWEST_RUNS;
        is_constant.then_some(&self.first_output)
    }
}

/// One line that comes for each of several cases counts as the same output as that line alone.
fn without_repeats(text: &str) -> String {
    lines(text).all_equal_value().map_or_else(|_| lines(text).join("\n"), String::from)
}
