//! The record of what was really tried, taken from the inputs, and where it falls short of the statement.

use super::candidate::Candidate;
use super::outcome::{Cause, Outcome, Rejection};
use super::plan::Plan;
use super::sources::extremes_left_out;
use crate::format::make::{Extremes, Reachable, caps_in_words};
use crate::format::measure::{self, Measure, Unit};
use crate::format::{Format, Span};
use crate::judging::{Bytes, Usage};
use crate::wording::{shown, with_commas};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

/// So many inputs of up to so many bytes are kept, for the checked build to run.
const MOST_SMALL_INPUTS: usize = 1000;
const MOST_BYTES_OF_A_SMALL_INPUT: usize = 10_000;

const TOO_FEW_ROUNDS: &str = "there were too few rounds";

#[derive(Clone, Copy, Default)]
pub struct RunCounts {
    pub answered: usize,
    pub unanswered: usize,
}

#[derive(Default)]
pub struct InputGroup {
    pub inputs: usize,
    /// The values that each measure took in them.
    spans: Vec<Option<Span>>,
}

/// The input that went furthest in one measure, kept for the checked build to run.
#[derive(Clone)]
struct Furthest {
    rank: Rank,
    input: Rc<[u8]>,
}

/// The first field counts most.
#[derive(Clone, PartialEq, PartialOrd)]
struct Rank {
    value: i128,
    size: usize,
    memory: Bytes,
}

#[derive(Default)]
pub struct Coverage {
    /// With none, only the inputs' bytes are measured.
    format: Option<Format>,
    measures: Vec<Measure>,
    /// Those that were run with an answer, and with none.
    answered: InputGroup,
    unanswered: InputGroup,
    pub rejected: BTreeMap<Cause, InputGroup>,
    bytes: Option<Span>,
    pub longest_time: Duration,
    pub most_memory: Bytes,
    /// One for each measure, and last one for the size alone.
    furthest: Vec<Option<Furthest>>,
    small_inputs: Vec<Rc<[u8]>>,
    /// Why the first input was thrown away, and that input.
    pub first_rejection: Option<String>,
}

#[derive(Clone, Copy)]
enum End {
    Least,
    Most,
}

impl Coverage {
    pub fn new(format: Option<&Format>) -> Coverage {
        let measures = format.map_or(Vec::new(), measure::all);
        let furthest = vec![None; measures.len() + 1];
        Coverage { format: format.cloned(), measures, furthest, ..Coverage::default() }
    }

    pub fn runs_since(&self, earlier: RunCounts) -> RunCounts {
        let answered = self.answered.inputs - earlier.answered;
        RunCounts { answered, unanswered: self.unanswered.inputs - earlier.unanswered }
    }

    pub fn add(&mut self, candidate: &Candidate, outcome: &Outcome) {
        let spans = match (&self.format, &candidate.boards) {
            (Some(format), Some(boards)) => measure::spans_in(format, &self.measures, boards),
            _ => Vec::new(),
        };
        let group = match outcome {
            Outcome::Passed(judged) | Outcome::Failed(judged, _) => {
                self.note_run(candidate, &spans, &judged.run.usage);
                if judged.answer.is_some() { &mut self.answered } else { &mut self.unanswered }
            }
            Outcome::Rejected(Rejection { cause, detail }) => {
                let why = match cause {
                    Cause::Refused | Cause::Crashed => {
                        format!("the reference failed on it: {detail}")
                    }
                    Cause::OverLimit => format!("the reference {detail}"),
                    Cause::IllegalAnswer => format!("its answer breaks `{detail}`"),
                    Cause::InDoubt => return,
                };
                self.first_rejection
                    .get_or_insert_with(|| format!("{why}\n{}", shown(&candidate.input)));
                self.rejected.entry(*cause).or_default()
            }
        };
        group.inputs += 1;
        group.spans.resize(self.measures.len(), None);
        for (so_far, span) in group.spans.iter_mut().zip(spans) {
            *so_far = joined(*so_far, span);
        }
    }

    fn note_run(&mut self, candidate: &Candidate, spans: &[Option<Span>], usage: &Usage) {
        self.longest_time = self.longest_time.max(usage.time);
        self.most_memory = self.most_memory.max(usage.peak_memory);
        self.bytes = joined(self.bytes, Some(Span::only(candidate.input.len() as i128)));
        let input = Rc::<[u8]>::from(&candidate.input[..]);
        if input.len() <= MOST_BYTES_OF_A_SMALL_INPUT && self.small_inputs.len() < MOST_SMALL_INPUTS
        {
            self.small_inputs.push(input.clone());
        }
        for (place, furthest) in self.furthest.iter_mut().enumerate() {
            let value = spans.get(place).copied().flatten().map_or(i128::MIN, |span| span.most);
            let rank = Rank { value, size: candidate.size(), memory: usage.peak_memory };
            if furthest.as_ref().is_none_or(|so_far| so_far.rank < rank) {
                *furthest = Some(Furthest { rank, input: input.clone() });
            }
        }
    }

    /// In the order in which they were run.
    pub fn small_inputs(&self) -> impl Iterator<Item = &[u8]> {
        self.small_inputs.iter().map(|input| &input[..]).unique()
    }

    /// For each measure, the input that went furthest in it. The largest comes first.
    pub fn largest_inputs(&self) -> impl Iterator<Item = &[u8]> {
        self.furthest.iter().rev().flatten().map(|furthest| &furthest.input[..]).unique()
    }

    /// A whole line, such as `Tried: H from 1 to 100, up to 500,000 cells and 20 cases.`
    pub fn tried(&self) -> String {
        let (mut parts, mut totals) = (Vec::new(), Vec::new());
        for (place, measure @ Measure { name, unit, .. }) in self.measures.iter().enumerate() {
            let Some(Span { least, most }) = self.span_run(place) else { continue };
            match unit {
                Unit::None if least == most => parts.push(format!("{name} = {most}")),
                Unit::None => parts.push(format!("{name} from {least} to {most}")),
                Unit::Name => totals.push(measure.amount(most)),
            }
        }
        if !totals.is_empty() {
            parts.push(format!("up to {}", in_a_row(totals, "and")));
        } else if let (true, Some(Span { least, most })) = (parts.is_empty(), self.bytes) {
            parts.push(format!("inputs of {least} to {} bytes", with_commas(most)));
        }
        format!("Tried: {}.\n", parts.join(", "))
    }

    /// A line for each reason that a stated bound was not reached.
    pub fn shortfalls(&self, plan: &Plan) -> String {
        // A generator may have a format that the tool could make no input for.
        let Some(Ok(extremes)) = self.format.as_ref().map(Extremes::of) else {
            return String::new();
        };
        let left_out = extremes_left_out(&extremes, plan.rounds);
        let mut by_reason = BTreeMap::<String, Vec<String>>::new();
        let otherwise = if plan.generator.is_some() {
            "the generator gave none"
        } else if left_out <= extremes.worst_boards {
            "no such input was found that keeps the other promises"
        } else {
            TOO_FEW_ROUNDS
        };
        if plan.generator.is_none() && left_out.min(extremes.worst_boards) > 0 {
            by_reason.insert(TOO_FEW_ROUNDS.into(), vec!["every worst shape".into()]);
        }
        for (place, reachable) in extremes.reachable(&self.measures).iter().enumerate() {
            let (Some(reachable), Some(run)) = (reachable, self.span_run(place)) else { continue };
            for end in [End::Least, End::Most] {
                let is_stated =
                    matches!(end, End::Least) || reachable.by_statement.most < i64::MAX.into();
                if is_stated && self.matters(place, end) && end.is_past(reachable.by_statement, run)
                {
                    let reason =
                        self.reason(place, end, reachable, run).unwrap_or(otherwise.into());
                    by_reason.entry(reason).or_default().push(self.beyond(place, end, run));
                }
            }
        }
        let line =
            |(reason, beyond)| format!("Not tried: {}, since {reason}.\n", in_a_row(beyond, "or"));
        by_reason.into_iter().map(line).collect()
    }

    /// Such as "H over 12 or over 144 cells": what was run, but never with an answer.
    pub fn unchecked(&self) -> String {
        let mut beyond = Vec::new();
        for (place, end) in (0..self.measures.len()).cartesian_product([End::Least, End::Most]) {
            if let (Some(checked), Some(run)) = (self.answered.span(place), self.span_run(place))
                && self.matters(place, end)
                && end.is_past(run, checked)
            {
                beyond.push(self.beyond(place, end, checked));
            }
        }
        in_a_row(beyond, "or")
    }

    /// Why the inputs that were `run` did not reach this `end` of the measure at this `place`.
    fn reason(&self, place: usize, end: End, reachable: &Reachable, run: Span) -> Option<String> {
        let went_further = |cause| {
            let span = self.rejected.get(&cause).and_then(|group| group.span(place));
            span.is_some_and(|span| end.is_past(span, run))
        };
        if went_further(Cause::Refused) {
            Some("the reference refused those that were made".into())
        } else if went_further(Cause::OverLimit) {
            Some("the reference hung on those that were made".into())
        } else if went_further(Cause::IllegalAnswer) {
            Some("their answers broke the promise on the answer".into())
        } else if !end.is_past(reachable.within_caps, run) {
            Some(format!("an input is capped at {}", caps_in_words()))
        } else {
            None
        }
    }

    fn matters(&self, place: usize, end: End) -> bool {
        matches!(end, End::Most) || self.measures[place].has_lower_end()
    }

    fn beyond(&self, place: usize, end: End, span: Span) -> String {
        let measure @ Measure { name, unit, .. } = &self.measures[place];
        match (unit, end) {
            (Unit::Name, _) => format!("over {}", measure.amount(span.most)),
            (Unit::None, End::Most) => format!("{name} over {}", span.most),
            (Unit::None, End::Least) => format!("{name} under {}", span.least),
        }
    }

    fn span_run(&self, place: usize) -> Option<Span> {
        joined(self.answered.span(place), self.unanswered.span(place))
    }
}

impl InputGroup {
    fn span(&self, place: usize) -> Option<Span> {
        *self.spans.get(place)?
    }
}

impl End {
    /// Whether `one` goes further than the `other` at this end.
    fn is_past(self, one: Span, other: Span) -> bool {
        match self {
            End::Least => one.least < other.least,
            End::Most => one.most > other.most,
        }
    }
}

fn joined(one: Option<Span>, other: Option<Span>) -> Option<Span> {
    one.into_iter().chain(other).reduce(Span::joined)
}

/// "a", "a or b", "a, b or c".
fn in_a_row(mut phrases: Vec<String>, word: &str) -> String {
    let last = phrases.pop().unwrap_or_default();
    if phrases.is_empty() { last } else { format!("{} {word} {last}", phrases.join(", ")) }
}
