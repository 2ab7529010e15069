//! Where right answers come from: a problem's model, or a program of the user's.

use super::outcome::{Cause, Rejection};
use crate::format::Board;
use crate::judging::{Helper, Limits, MIB, Program, Referee, Runner, abnormal_end, route_advice};
use crate::problems::Model;
use crate::wording::{counted, last_lines, shown, text_of};
use anyhow::{Context, Result, anyhow, bail, ensure};
use cases::{Case, is_blank, shortened, tidied, with_line_ends};
use itertools::Itertools;
use std::time::Duration;

pub const NEVER_PRINTS: &str =
    "the reference printed nothing on any input; it must print its answer to stdout";

/// A reference may be a brute force, so it gets at least this long on any input.
pub const LEAST_TIME: Duration = Duration::from_secs(2);

/// After so many, it is not asked to confirm the answer to a larger case.
const MOST_TIME_OUTS: usize = 3;

/// C, C++, Python, Java and Rust all say this of one.
const FAILED_ASSERT: &str = "assertion";

pub enum Reference {
    Model(&'static dyn Model),
    Program(Box<Program>),
}

/// An answer, or why the reference gave none.
pub type Reply = Result<Vec<u8>, Rejection>;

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

    /// Gives an answer to each of the `cases` that has none, and checks those of the others.
    ///
    /// An answer file that a wrong program wrote would pass that program, and fail the mended one.
    pub fn check_and_complete(
        &self,
        referee: &Referee,
        cases: &mut [Case],
        time_limit: Duration,
    ) -> Result<()> {
        let is_ours = matches!(self, Reference::Model(_));
        let is_needed = cases.iter().any(|case| case.answer.is_none());
        let (mut unchecked, mut time_outs, mut has_printed) = (cases.len(), 0, false);
        for case in cases.iter_mut().sorted_by_key(|case| case.input.len()) {
            let input = &with_line_ends(&case.input, b"\n");
            let time = match case.answer {
                None => Limits::LOOSE.time,
                Some(_) if time_outs == MOST_TIME_OUTS => continue,
                Some(_) => time_limit.max(LEAST_TIME),
            };
            let reply = self.reply(referee.runner, input, None, time)?;
            if let (Some(_), Err(rejection)) = (&case.answer, &reply) {
                time_outs += usize::from(rejection.cause == Cause::OverLimit);
                continue;
            }
            let own = insist_on(reply, &format!("the case {:?}", case.name), input)?;
            match check_agreement(referee, case, input, &own) {
                // A mirror of one of our six may have other rules.
                Err(error) if is_ours => eprintln!(
                    "warning: the file is used as it is, though {}",
                    error.to_string().lines().next().unwrap_or_default()
                ),
                agreement => agreement?,
            }
            has_printed |= !is_blank(&own);
            unchecked -= 1;
            case.answer.get_or_insert(own);
        }
        ensure!(is_ours || has_printed || !is_needed, NEVER_PRINTS);
        if unchecked > 0 && !is_ours {
            let files = counted(unchecked, "answer file");
            eprintln!("note: the reference crashed or was too slow to check {files}");
        }
        Ok(())
    }

    /// `boards` are those of the `input`, if it has been read.
    pub fn reply(
        &self,
        runner: &dyn Runner,
        input: &[u8],
        boards: Option<&[Board]>,
        time: Duration,
    ) -> Result<Reply> {
        let program = match (self, boards) {
            (Reference::Program(program), _) => program,
            (Reference::Model(model), Some(boards)) => {
                return Ok(Ok(model.answers(boards).into()));
            }
            (Reference::Model(model), None) => {
                return Ok(match model.read(input) {
                    Ok(boards) => Ok(model.answers(&boards).into()),
                    Err(fault) => Err(Rejection::new(Cause::Refused, fault.to_string())),
                });
            }
        };
        let limits = Limits { time, ..program.limits };
        let run = runner.run(&Program { limits, ..(**program).clone() }, input, 256 * MIB)?;
        let Some(fault) = abnormal_end(limits, &run) else { return Ok(Ok(run.stdout)) };
        let cause = if fault.verdict.is_tle_or_mle() {
            Cause::OverLimit
        } else if run.stderr.to_lowercase().contains(FAILED_ASSERT) {
            Cause::Refused
        } else {
            Cause::Crashed
        };
        let how = format!("{}\n{}", fault.text, last_lines(&run.stderr, 10));
        Ok(Err(Rejection::new(cause, how.trim_end())))
    }
}

/// The answer in a `reply` to the case called `name`, or else an error that shows its `input`.
pub fn insist_on(reply: Reply, name: &str, input: &[u8]) -> Result<Vec<u8>> {
    reply.map_err(|it| anyhow!("the reference failed on {name}: {}\n{}", it.detail, shown(input)))
}

/// Fails if the reference's `own` answer to a case is not right by the case's.
///
/// `input` is the case's, as the reference got it.
pub fn check_agreement(referee: &Referee, case: &Case, input: &[u8], own: &[u8]) -> Result<()> {
    let Some(answer) = &case.answer else { return Ok(()) };
    let file = match &case.files[..] {
        [_, file] => format!("{:?}", shortened(file)),
        _ => format!("the answer to the case {:?}", case.name),
    };
    let context = || format!("cannot compare the reference with {file}");
    let (fault, _) = referee.check(input, answer, own).with_context(context)?;
    let Some(fault) = fault else { return Ok(()) };
    let advice = if is_blank(own) {
        "It printed nothing; it must print its answer to stdout.".into()
    } else {
        route_advice(referee, &text_of(&tidied(answer)), &text_of(own))
            .unwrap_or("Either it is wrong, or that answer is some program's own output.".into())
    };
    bail!("the reference disagrees with {file}: {}\n{advice}\n{}", fault.text, shown(input))
}
