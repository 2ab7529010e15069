//! What there is to say of a failure. A cause is named only when an experiment confirms it, since a
//! wrong guess costs a learner an evening. Otherwise a line says only what was seen.

mod busy_lines;
mod coverage;
mod habits;
mod likely_cause;
mod output;
mod pattern;
mod sanitizer;
mod survey;

pub use output::{is_infinity, route_advice};

use super::referee::Referee;
use super::reference::{Reference, Reply};
use super::run::{Limits, Program};
use super::subject::Subject;
use super::verdict::{Judged, Verdict};
use crate::format::guess::guess;
use crate::format::{Case, Format};
use crate::problems::Inputs;
use crate::wording::text_of;
use anyhow::Result;
use busy_lines::Workload;
use console::style;
use itertools::chain;
use std::time::Duration;
use survey::Survey;

/// A failure, and the means to look into it.
pub struct Inquiry<'a> {
    pub referee: &'a Referee<'a>,
    pub subject: &'a Subject,
    pub failure: &'a Judged,
    /// Other runs that are already made, passed or failed.
    pub others: &'a [Judged],
    /// Where more inputs and their answers come from, if anywhere.
    pub supply: Option<(&'a Inputs, &'a Reference)>,
}

/// For experiments on other inputs than the one that failed.
struct Lab<'a> {
    referee: &'a Referee<'a>,
    program: &'a Program,
    failure: &'a Judged,
    /// Those in the failing input.
    cases: Vec<Case>,
    /// As loose as that input.
    inputs: Inputs,
    reference: &'a Reference,
}

impl Inquiry<'_> {
    /// A line for each thing that was shown. None hides another.
    pub fn hints(&self) -> Result<String> {
        let lab = self.lab()?;
        let survey = lab.as_ref().map(Survey::of).transpose()?.unwrap_or_default();
        let runs =
            Vec::from_iter(chain(self.others, survey.probes.iter().map(|(_, judged)| judged)));
        let finding = sanitizer::first_finding(self)?;
        let is_crash = self.failure.verdict() == Some(Verdict::RuntimeError)
            && !habits::only_status_is_wrong(self);

        let mut hints = habits::find(self)?;
        if self.failure.verdict().is_some_and(Verdict::is_blow_up) {
            hints.extend(self.explain_blow_up(lab.as_ref())?);
        } else if let Some(lab) = &lab {
            hints.extend(likely_cause::find(lab)?);
        }
        hints.extend(output::descriptions(self, lab.as_ref().map(|lab| lab.cases.len()), &runs));
        hints.extend(lab.iter().flat_map(|lab| pattern::find(lab, &survey)));
        match finding {
            Some(finding) if is_crash || hints.is_empty() => hints.insert(0, finding),
            Some(finding) => hints.push(format!("Also, {finding}")),
            None => {}
        }
        Ok(hints.into_iter().map(|hint| format!("{}\n", style(hint).yellow())).collect())
    }

    /// There is nothing to say unless the lines can be counted.
    fn explain_blow_up(&self, lab: Option<&Lab>) -> Result<Vec<String>> {
        let (Some(lines), Some(source)) = (coverage::count_lines(self)?, &self.subject.source)
        else {
            return Ok(Vec::new());
        };
        let input = text_of(&self.failure.input);
        let format = match lab {
            Some(lab) => Some(lab.inputs.format.clone()),
            None => guess(std::slice::from_ref(&input)).and_then(|it| Format::parse(&it.text).ok()),
        };
        let cases = format.filter(Format::has_board).and_then(|format| format.read(&input).ok());
        Ok(busy_lines::explain(&source.name, &lines, &Workload::of(&input, cases.as_deref())))
    }

    /// `None` unless the failing input can be read.
    fn lab(&self) -> Result<Option<Lab<'_>>> {
        let Inquiry { referee, subject, failure, .. } = *self;
        let Some((inputs, reference)) = self.supply else { return Ok(None) };
        let Ok(cases) = inputs.format.read(&text_of(&failure.input)) else { return Ok(None) };
        if let Some(model) = inputs.model
            && model.read(&failure.input).is_err()
        {
            return Ok(None);
        }
        let inputs = inputs.as_loose_as(&cases);
        Ok(Some(Lab { referee, program: &subject.program, failure, cases, inputs, reference }))
    }
}

impl Lab<'_> {
    /// The program's run on `cases`, for at most `time`. `None` if the reference does not answer them.
    fn try_on(&self, cases: &[Case], time: Duration) -> Result<Option<Judged>> {
        let input = self.inputs.format.write(cases);
        let Reply::Answer(answer) = self.reference.reply(
            self.referee.runner,
            &self.inputs.format,
            cases,
            &input,
            time.max(survey::MOST_TIME),
        )?
        else {
            return Ok(None);
        };
        let limits = Limits { time: time.min(self.program.limits.time), ..self.program.limits };
        self.referee
            .judge_once(&Program { limits, ..self.program.clone() }, input.as_bytes(), &answer)
            .map(Some)
    }
}
