//! The record of what was really tried, taken from the inputs, and where it falls short of the statement.

use super::candidate::Candidate;
use super::outcome::{Outcome, Rejection};
use super::plan::Plan;
use super::sources::schedule::extremes_left_out;
use crate::format::make::{Extremes, Reachable, caps};
use crate::format::measure::{self, Measure, Unit};
use crate::format::{Format, Span};
use crate::judging::run::{Bytes, Usage};
use crate::wording::{shown, with_commas};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

/// So many inputs of up to so many bytes are kept, for the checked build to run.
const MOST_SMALL_INPUTS: usize = 1000;
const MOST_BYTES_OF_A_SMALL_INPUT: usize = 10_000;

const TOO_FEW_ROUNDS: &str = "there were too few rounds";

/// What became of an input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Checked,
    /// It was run with no answer.
    Unchecked,
    /// An `assert` ended the reference, or it crashed though the input is tiny.
    Refused,
    Hang,
    IllegalAnswer,
}

/// The inputs of one fate.
#[derive(Default)]
struct InputGroup {
    inputs: usize,
    /// The values that each measure took.
    spans: Vec<Option<Span>>,
}

/// An input that was run, with how far it went in one measure, its size, and the memory that it took.
type Witness = ((i128, usize, Bytes), Rc<[u8]>);

pub struct Coverage {
    /// With none, only the inputs' bytes are measured.
    format: Option<Format>,
    measures: Vec<Measure>,
    groups: BTreeMap<Fate, InputGroup>,
    bytes: Option<Span>,
    pub longest_time: Duration,
    pub most_memory: Bytes,
    /// For each measure, and last for the size alone, the input that went furthest.
    witnesses: Vec<Option<Witness>>,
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
        Coverage {
            format: format.cloned(),
            witnesses: vec![None; measures.len() + 1],
            measures,
            groups: BTreeMap::new(),
            bytes: None,
            longest_time: Duration::ZERO,
            most_memory: 0,
            small_inputs: Vec::new(),
            first_rejection: None,
        }
    }

    pub fn count(&self, fate: Fate) -> usize {
        self.groups.get(&fate).map_or(0, |group| group.inputs)
    }

    pub fn count_run(&self) -> usize {
        self.count(Fate::Checked) + self.count(Fate::Unchecked)
    }

    pub fn add(&mut self, candidate: &Candidate, outcome: &Outcome) {
        let spans = match (&self.format, &candidate.boards) {
            (Some(format), Some(boards)) => measure::spans_in(format, &self.measures, boards),
            _ => Vec::new(),
        };
        let (fate, waste) = match outcome {
            Outcome::Passed(judged) | Outcome::Failed(judged, _) => {
                self.note_run(candidate, &spans, &judged.run.usage);
                (if judged.answer.is_some() { Fate::Checked } else { Fate::Unchecked }, None)
            }
            Outcome::Rejected(Rejection::Refused(how)) => {
                (Fate::Refused, Some(format!("the reference failed on it: {how}")))
            }
            Outcome::Rejected(Rejection::Hang(how)) => {
                (Fate::Hang, Some(format!("the reference {how}")))
            }
            Outcome::Rejected(Rejection::IllegalAnswer(promise)) => {
                (Fate::IllegalAnswer, Some(format!("its answer breaks `{promise}`")))
            }
            Outcome::Rejected(Rejection::InDoubt) => return,
        };
        if self.first_rejection.is_none() {
            self.first_rejection = waste.map(|why| format!("{why}\n{}", shown(&candidate.input)));
        }
        let group = self.groups.entry(fate).or_default();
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
        for (place, witness) in self.witnesses.iter_mut().enumerate() {
            let most = spans.get(place).copied().flatten().map_or(i128::MIN, |span| span.most);
            let rank = (most, candidate.size(), usage.peak_memory);
            if witness.as_ref().is_none_or(|(best, _)| *best < rank) {
                *witness = Some((rank, input.clone()));
            }
        }
    }

    /// In the order in which they were run.
    pub fn small_inputs(&self) -> impl Iterator<Item = &[u8]> {
        self.small_inputs.iter().map(|input| &input[..]).unique()
    }

    /// For each measure, the input that went furthest in it. The largest comes first.
    pub fn largest_inputs(&self) -> impl Iterator<Item = &[u8]> {
        self.witnesses.iter().rev().flatten().map(|(_, input)| &input[..]).unique()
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
        for (place, reach) in extremes.reaches(&self.measures).iter().enumerate() {
            let (Some(reach), Some(run)) = (reach, self.span_run(place)) else { continue };
            for end in [End::Least, End::Most] {
                let is_stated =
                    matches!(end, End::Least) || reach.by_statement.most < i64::MAX.into();
                if is_stated && self.matters(place, end) && end.is_past(reach.by_statement, run) {
                    let reason = self.reason(place, end, reach, run).unwrap_or(otherwise.into());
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
            if let (Some(checked), Some(run)) =
                (self.span(Fate::Checked, place), self.span_run(place))
                && self.matters(place, end)
                && end.is_past(run, checked)
            {
                beyond.push(self.beyond(place, end, checked));
            }
        }
        in_a_row(beyond, "or")
    }

    fn reason(&self, place: usize, end: End, reach: &Reachable, run: Span) -> Option<String> {
        let went_further = |fate| self.span(fate, place).is_some_and(|span| end.is_past(span, run));
        if went_further(Fate::Refused) {
            Some("the reference refused those that were made".into())
        } else if went_further(Fate::Hang) {
            Some("the reference hung on those that were made".into())
        } else if went_further(Fate::IllegalAnswer) {
            Some("their answers broke the promise on the answer".into())
        } else if !end.is_past(reach.within_caps, run) {
            Some(format!("an input is capped at {}", caps()))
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

    fn span(&self, fate: Fate, place: usize) -> Option<Span> {
        self.groups.get(&fate)?.spans[place]
    }

    fn span_run(&self, place: usize) -> Option<Span> {
        joined(self.span(Fate::Checked, place), self.span(Fate::Unchecked, place))
    }
}

impl End {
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
