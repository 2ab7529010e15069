//! Where right answers come from: a problem's model, or a program of the user's.

use crate::format::Case;
use crate::judging::run::{Limits, MIB, Program, Runner};
use crate::judging::subject::Helper;
use crate::judging::verdict::abnormal_end;
use crate::problems::model::Model;
use crate::wording::{last_lines, shown};
use anyhow::{Result, bail, ensure};
use cases::{Sample, lines};
use std::time::Duration;

pub const NEVER_PRINTS: &str =
    "the reference printed nothing on any input; it must print its answer to stdout";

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

    /// Gives an answer to each of the `samples` that has none.
    pub fn answer_the_rest(&self, runner: &dyn Runner, samples: &mut [Sample]) -> Result<()> {
        let (mut was_asked, mut has_printed) = (false, false);
        for sample in samples.iter_mut().filter(|sample| sample.answer.is_none()) {
            let name = format!("the case {:?}", sample.name);
            let reply = self.reply(runner, &sample.input, None, Limits::LOOSE.time)?;
            let answer = reply.answer(&name, &sample.input)?;
            was_asked = true;
            has_printed |= !is_blank(&answer);
            sample.answer = Some(answer);
        }
        let is_silent = was_asked && !has_printed;
        ensure!(!is_silent || matches!(self, Reference::Model(_)), NEVER_PRINTS);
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

pub fn is_blank(answer: &[u8]) -> bool {
    lines(answer).next().is_none()
}
