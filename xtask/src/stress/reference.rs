//! Where right answers come from: a problem's model, or a program of the user's.

use crate::format::Case;
use crate::judging::referee::Referee;
use crate::judging::route::route_advice;
use crate::judging::run::{Limits, MIB, Program, Runner};
use crate::judging::subject::Helper;
use crate::judging::verdict::abnormal_end;
use crate::problems::model::Model;
use crate::wording::{counted, last_lines, shown, text_of};
use anyhow::{Context, Result, bail, ensure};
use cases::{Sample, lines, shortened, tidied, with_line_ends};
use itertools::Itertools;
use std::time::Duration;

pub const NEVER_PRINTS: &str =
    "the reference printed nothing on any input; it must print its answer to stdout";

/// A reference may be a brute force, so it gets at least this long on any input.
pub const LEAST_TIME: Duration = Duration::from_secs(2);

/// After so many, it is not asked to confirm the answer to a larger sample.
const MOST_TIME_OUTS: usize = 3;

pub enum Reference {
    Model(&'static dyn Model),
    Program(Box<Program>),
}

pub enum Reply {
    Answer(Vec<u8>),
    /// It crashed, or an `assert` ended it, so the input is taken as illegal.
    Refused(String),
    /// It ran out of time or memory.
    Overwhelmed(String),
}

impl Reference {
    /// The program that the user named, or else the problem's model.
    pub fn chosen(
        named: Option<&Helper>,
        model: Option<&'static dyn Model>,
        runner: &dyn Runner,
    ) -> Result<Option<Reference>> {
        let Some(named) = named else { return Ok(model.map(Reference::Model)) };
        Ok(Some(Reference::Program(named.build(runner)?.into())))
    }

    /// Holds a program to the `samples` that have an answer, and gives one to each of the others.
    ///
    /// `time_limit` is the problem's.
    pub fn check_and_complete(
        &self,
        referee: &Referee,
        samples: &mut [Sample],
        time_limit: Duration,
    ) -> Result<()> {
        let is_program = matches!(self, Reference::Program(_));
        if is_program {
            self.check(referee, samples, time_limit.max(LEAST_TIME))?;
        }
        let (mut was_asked, mut has_printed) = (false, false);
        for sample in samples.iter_mut().filter(|sample| sample.answer.is_none()) {
            let name = format!("the case {:?}", sample.name);
            let reply = self.reply(referee.runner, &sample.input, None, Limits::LOOSE.time)?;
            let answer = reply.answer(&name, &sample.input)?;
            was_asked = true;
            has_printed |= !is_blank(&answer);
            sample.answer = Some(answer);
        }
        ensure!(!is_program || !was_asked || has_printed, NEVER_PRINTS);
        Ok(())
    }

    /// An answer file that a wrong program wrote would pass that program, and fail the mended one.
    fn check(&self, referee: &Referee, samples: &[Sample], time: Duration) -> Result<()> {
        let answered = samples.iter().filter(|sample| sample.answer.is_some());
        let (mut time_outs, mut unchecked) = (0, Vec::new());
        for sample in answered.sorted_by_key(|sample| sample.input.len()) {
            if time_outs < MOST_TIME_OUTS {
                let input = with_line_ends(&sample.input, b"\n");
                match self.reply(referee.runner, &input, None, time)? {
                    Reply::Answer(own) => {
                        check_agreement(referee, sample, &own)?;
                        continue;
                    }
                    Reply::Overwhelmed(_) => time_outs += 1,
                    Reply::Refused(_) => {}
                }
            }
            unchecked.push(&sample.name);
        }
        if let Some(first) = unchecked.first() {
            let cases = counted(unchecked.len(), "case");
            eprintln!(
                "note: the reference crashes or is too slow on {cases}, such as {first:?}, so the answer file is trusted there"
            );
        }
        Ok(())
    }

    /// `cases` are those of the `input`, if it has been read.
    pub fn reply(
        &self,
        runner: &dyn Runner,
        input: &[u8],
        cases: Option<&[Case]>,
        time: Duration,
    ) -> Result<Reply> {
        let program = match (self, cases) {
            (Reference::Program(program), _) => program,
            (Reference::Model(model), Some(cases)) => {
                return Ok(Reply::Answer(model.answers(cases).into()));
            }
            (Reference::Model(model), None) => {
                return Ok(match model.read(input) {
                    Ok(cases) => Reply::Answer(model.answers(&cases).into()),
                    Err(fault) => Reply::Refused(fault.to_string()),
                });
            }
        };
        let limits = Limits { time, ..program.limits };
        let run = runner.run(&Program { limits, ..(**program).clone() }, input, 256 * MIB)?;
        let Some(fault) = abnormal_end(limits, &run) else { return Ok(Reply::Answer(run.stdout)) };
        let how = format!("{}\n{}", fault.text, last_lines(&run.stderr, 10)).trim_end().into();
        Ok(if fault.verdict.is_blow_up() { Reply::Overwhelmed(how) } else { Reply::Refused(how) })
    }
}

impl Reply {
    /// To a sample, which is called `name`. A failure is an error that shows its `input`.
    pub fn answer(self, name: &str, input: &[u8]) -> Result<Vec<u8>> {
        match self {
            Reply::Answer(answer) => Ok(answer),
            Reply::Refused(how) | Reply::Overwhelmed(how) => {
                bail!("the reference failed on {name}: {how}\n{}", shown(input))
            }
        }
    }
}

/// Fails if the reference's `own` answer to a sample is not right by the sample's.
pub fn check_agreement(referee: &Referee, sample: &Sample, own: &[u8]) -> Result<()> {
    let Some(answer) = &sample.answer else { return Ok(()) };
    let file = match &sample.files[..] {
        [_, file] => format!("{:?}", shortened(file)),
        _ => format!("the answer to the case {:?}", sample.name),
    };
    let input = &with_line_ends(&sample.input, b"\n");
    let checked = referee.check(input, answer, own);
    let checked = checked.with_context(|| format!("cannot compare the reference with {file}"))?;
    let (Some(fault), _) = checked else { return Ok(()) };
    let advice = if is_blank(own) {
        "It printed nothing; it must print its answer to stdout.".into()
    } else {
        route_advice(referee, &text_of(&tidied(answer)), &text_of(own)).unwrap_or(
            "Either the reference is wrong, or that answer is only what some program printed."
                .into(),
        )
    };
    bail!("the reference disagrees with {file}: {}\n{advice}\n{}", fault.text, shown(input))
}

pub fn is_blank(answer: &[u8]) -> bool {
    lines(answer).next().is_none()
}
