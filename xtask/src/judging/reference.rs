//! Where right answers come from: a problem's model, or a program of the user's.

use super::run::{Limits, MIB, Program, Runner};
use super::subject::{self, Role};
use super::verdict::{Verdict, abnormal_end};
use crate::cases::lines;
use crate::format::{Case, Format};
use crate::problems::model::Model;
use crate::wording::{last_lines, shown, text_of};
use anyhow::{Result, bail};
use std::time::Duration;

pub const NEVER_PRINTS: &str =
    "the reference printed nothing on any input; it must print its answer to stdout";

pub enum Reference {
    Model(&'static dyn Model),
    Program(Box<Program>),
}

pub enum Reply {
    Answer(Vec<u8>),
    /// The input is illegal: an `assert` ended the reference, or its answer breaks a promise.
    Refused(String),
    /// It ran out of time or memory.
    Overwhelmed(String),
}

impl Reference {
    /// The program that `--reference` named, or else the problem's model.
    pub fn chosen(
        named: Option<&str>,
        model: Option<&'static dyn Model>,
        runner: &dyn Runner,
    ) -> Result<Option<Reference>> {
        let Some(named) = named else { return Ok(model.map(Reference::Model)) };
        Ok(Some(Reference::Program(subject::helper(named, Role::Reference, runner)?.into())))
    }

    /// For an input that the tool made. `input` is the text of `cases`.
    pub fn reply(
        &self,
        runner: &dyn Runner,
        format: &Format,
        cases: &[Case],
        input: &str,
        time: Duration,
    ) -> Result<Reply> {
        match self {
            Reference::Model(model) => Ok(Reply::Answer(model.answers(cases).into())),
            Reference::Program(program) => {
                let limits = Limits { time, ..program.limits };
                let program = Program { limits, ..(**program).clone() };
                Ok(match reply_of(runner, &program, input.as_bytes())? {
                    Reply::Answer(answer) => {
                        match format.broken_by_answer(cases, &text_of(&answer)) {
                            Some(promise) => {
                                Reply::Refused(format!("its answer breaks `{}`", promise.text))
                            }
                            None => Reply::Answer(answer),
                        }
                    }
                    Reply::Refused(how) => {
                        Reply::Refused(format!("the reference failed on it: {how}"))
                    }
                    overwhelmed => overwhelmed,
                })
            }
        }
    }

    /// For an input of the user's, which is called `name`. A failure is an error that shows it.
    pub fn answer(&self, runner: &dyn Runner, name: &str, input: &[u8]) -> Result<Vec<u8>> {
        let fault = match self {
            Reference::Model(model) => match model.read(input) {
                Ok(cases) => return Ok(model.answers(&cases).into()),
                Err(fault) => {
                    bail!("{name} has no answer from our reference, which cannot read it: {fault}")
                }
            },
            Reference::Program(program) => match reply_of(runner, program, input)? {
                Reply::Answer(answer) => return Ok(answer),
                Reply::Refused(fault) | Reply::Overwhelmed(fault) => fault,
            },
        };
        bail!("the reference failed on {name}: {fault}\n{}", shown(input))
    }
}

fn reply_of(runner: &dyn Runner, program: &Program, input: &[u8]) -> Result<Reply> {
    let run = runner.run(program, input, 256 * MIB)?;
    let Some(fault) = abnormal_end(program.limits, &run) else {
        return Ok(Reply::Answer(run.stdout));
    };
    let text = format!("{}\n{}", fault.text, last_lines(&run.stderr, 10)).trim_end().into();
    Ok(if Verdict::is_blow_up(fault.verdict) {
        Reply::Overwhelmed(text)
    } else {
        Reply::Refused(text)
    })
}

pub fn is_blank(answer: &[u8]) -> bool {
    lines(answer).next().is_none()
}
