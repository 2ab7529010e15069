//! The samples as a source of inputs. They also test the format and the reference.

use super::Source;
use crate::format::{Board, Promise};
use crate::stress::Plan;
use crate::stress::progress::Progress;
use crate::stress::reference::{Reference, check_agreement};
use crate::stress::trial::{Candidate, Standing, Trial};
use crate::wording::text_of;
use anyhow::{Result, ensure};
use cases::{Sample, shortened, with_line_ends};
use itertools::Itertools;

pub struct Samples<'a> {
    /// The smallest first, each with its name.
    all: Vec<(Candidate, String)>,
    tried: usize,
    progress: &'a Progress,
}

impl<'a> Samples<'a> {
    /// The reference goes through them all first: nothing that a wrong one says can be believed.
    ///
    /// The `trial` learns from them what a legal input and its answer look like.
    pub fn vetted(
        trial: &mut Trial,
        samples: &[Sample],
        plan: &Plan,
        progress: &'a Progress,
    ) -> Result<Self> {
        // An input with no answer may be one that an earlier run saved, unless the guess came from it.
        let has_no_answers = samples.iter().all(|sample| sample.answer.is_none());
        let trusts_all = plan.are_samples_named || trial.problem.is_guessed() && has_no_answers;
        let mut all = Vec::new();
        for (sample, boards) in those_that_fit(trial, samples, plan, progress)? {
            let name = format!("the case {:?}", sample.name);
            // Line ends are made LF, as in the rounds: CRLF has a trial of its own.
            let input = with_line_ends(&sample.input, b"\n");
            let standing =
                if sample.answer.is_some() { Standing::Official } else { Standing::Unproven };
            let mut candidate = Candidate { input, boards, answer: None, standing };
            progress.say(format!("the reference, on {name}"));
            candidate.answer = checked_answer(trial, sample, &name, &candidate, progress)?;
            if let (Some(format), Some(boards), Some(answer)) =
                (trial.problem.format(), &candidate.boards, &candidate.answer)
            {
                if let Some(Promise { text, line, .. }) =
                    format.broken_by_answer(boards, &text_of(answer))
                {
                    let breach = format!(
                        "the answer to {name} breaks the promise `{text}` on line {line} of the format"
                    );
                    ensure!(sample.answer.is_none(), breach);
                    progress.print(&format!("note: {breach}, so it was left out"));
                    continue;
                }
                if sample.answer.is_some() || trusts_all {
                    trial.familiar.learn_answer(answer);
                    if trial.problem.is_guessed() {
                        trial.familiar.learn_sides(boards);
                    }
                }
            }
            all.push((candidate, name));
        }
        Ok(Samples { all, tried: 0, progress })
    }

    pub fn candidates(&self) -> impl Iterator<Item = &Candidate> {
        self.all.iter().map(|(candidate, _)| candidate)
    }
}

impl Source for Samples<'_> {
    fn next(&mut self) -> Result<Option<(Candidate, String)>> {
        let Some((candidate, name)) = self.all.get(self.tried) else { return Ok(None) };
        self.tried += 1;
        self.progress.say(name.clone());
        Ok(Some((candidate.clone(), format!("on {name}, of {} bytes", candidate.input.len()))))
    }
}

/// A sample, with its boards if there is a format to read it by.
type ReadSample<'a> = (&'a Sample, Option<Vec<Board>>);

/// A sample with an answer is the judge's, so there the format is at fault. A lone input is only skipped.
fn those_that_fit<'a>(
    trial: &Trial,
    samples: &'a [Sample],
    plan: &Plan,
    progress: &Progress,
) -> Result<Vec<ReadSample<'a>>> {
    let mut fitting = Vec::new();
    for sample in samples.iter().sorted_by_key(|sample| sample.input.len()) {
        let name = match sample.files.first() {
            Some(file) => format!("the sample {}", shortened(file).display()),
            None => "the official sample".into(),
        };
        match trial.problem.checked(&name, &sample.input, plan.has_corners) {
            Ok(boards) => fitting.push((sample, boards)),
            Err(error) if sample.answer.is_none() && !plan.are_samples_named => {
                progress.print(&format!("note: {error}; it has no answer, and was left out"))
            }
            Err(error) => return Err(error),
        }
    }
    Ok(fitting)
}

/// The reference's answer, which must agree with the sample's own. Where it gives none, that own one.
fn checked_answer(
    trial: &Trial,
    sample: &Sample,
    name: &str,
    candidate: &Candidate,
    progress: &Progress,
) -> Result<Option<Vec<u8>>> {
    let Some(reply) = trial.reply_to_sample(candidate)? else { return Ok(sample.answer.clone()) };
    let own = reply.answer(name, &candidate.input)?;
    let agreement = check_agreement(trial.referee, sample, &candidate.input, &own);
    match (agreement, trial.reference, &sample.files[..]) {
        (Err(_), Some(Reference::Model(_)), [_, file]) => progress
            .print(&format!("warning: {file:?} disagrees with our reference, and is not used")),
        (agreement, ..) => agreement?,
    }
    Ok(Some(own))
}
