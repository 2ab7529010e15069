//! The referee runs a program on one input, and gives the verdict.

use super::checker::{Checker, Ruling};
use super::compare::{self, Difference};
use super::crash;
use super::history::RunHistory;
use super::run::{Bytes, MIB, MOST_OUTPUT, Program, Runner};
use super::verdict::{Fault, Judged, Verdict, abnormal_end};
use crate::wording::{shown, text_of};
use anyhow::{Result, anyhow};
use cases::{Comparison, answer_for, tidied};
use std::cell::RefCell;
use std::sync::Once;

const NEEDS_MORE_STACK: &str = "it passes only with a larger stack than the JVM's default, which is all \
    that Luogu and Hydro give it. A Thread with its own stack size works on every judge: \
    new Thread(null, () -> solve(), \"\", 1 << 26).start()";

const NO_ANSWER: &str = "\nNo answer is known, so the checker got this output as the answer too.";

pub const DOUBT_OF_CHECKER: &str =
    "So either the checker is at fault, or the statement rules this input out.";

/// Runs programs, and knows what one problem accepts.
pub struct Referee<'a> {
    pub runner: &'a dyn Runner,
    comparison: Comparison,
    checker: Option<Checker>,
    pub history: RefCell<RunHistory>,
}

impl<'a> Referee<'a> {
    pub fn new(runner: &'a dyn Runner, comparison: Comparison, checker: Option<Checker>) -> Self {
        Referee { runner, comparison, checker, history: RefCell::default() }
    }

    /// A verdict that is fit to report.
    pub fn judge(&self, program: &Program, input: &[u8], answer: Option<&[u8]>) -> Result<Judged> {
        let mut judged = self.judge_once(program, input, answer)?;
        // A TLE may be the machine's stall, so it is believed only the second time.
        if judged.verdict() == Some(Verdict::TimeLimit) {
            judged = self.judge_once(program, input, answer)?;
        }
        self.look_into_crash(program, &mut judged)?;
        Ok(judged)
    }

    pub fn judge_once(
        &self,
        program: &Program,
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<Judged> {
        let Some(flag) = &program.java_stack_flag else {
            return self.judge_as_is(program, input, answer);
        };
        let mut as_on_luogu = program.clone();
        as_on_luogu.args.retain(|arg| arg != flag);
        let judged = self.judge_as_is(&as_on_luogu, input, answer)?;
        if judged.fault.is_none() || !judged.run.stderr.contains("StackOverflowError") {
            return Ok(judged);
        }
        let judged = self.judge_as_is(program, input, answer)?;
        if judged.fault.is_none() {
            static WARNING: Once = Once::new();
            WARNING.call_once(|| eprintln!("warning: {NEEDS_MORE_STACK}"));
        }
        Ok(judged)
    }

    fn judge_as_is(
        &self,
        program: &Program,
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<Judged> {
        let output_limit = answer.map_or(MOST_OUTPUT, |answer| 4 * answer.len() as Bytes + MIB);
        let run = self.runner.run(program, input, output_limit)?;
        let (fault, remark) = match (abnormal_end(program.limits, &run), answer) {
            (None, Some(answer)) => self.check(input, answer, &run.stdout)?,
            (None, None) => self.ask_checker(input, &run.stdout, None)?,
            (fault, _) => (fault, String::new()),
        };
        // Only a failure is shown, and tidying a large answer takes time.
        let expected = answer.map_or(String::new(), |answer| match fault {
            Some(_) => text_of(&tidied(&answer_for(&run.stdout, answer))),
            None => text_of(answer),
        });
        let judged = Judged {
            input: input.into(),
            answer: answer.map(Vec::from),
            expected,
            output: text_of(&run.stdout),
            run,
            remark,
            fault,
        };
        self.history.borrow_mut().add(&judged);
        Ok(judged)
    }

    /// Adds what there is to say of the stack, which may take another run.
    pub fn look_into_crash(&self, program: &Program, judged: &mut Judged) -> Result<()> {
        let Judged {
            fault: Some(Fault { verdict: Verdict::RuntimeError, text, .. }),
            input,
            run,
            ..
        } = judged
        else {
            return Ok(());
        };
        if let Some(overflow) = crash::shown_stack_overflow(self.runner, program, input, run)? {
            *text = overflow;
        }
        let may_be_the_stack =
            run.usage.exit == crash::SEGMENTATION_FAULT || crash::reports_stack_overflow(run);
        if let Some(shortfall) = crash::stack_shortfall(program.limits)
            && may_be_the_stack
        {
            *text += &format!("\n{shortfall}");
        }
        Ok(())
    }

    /// Whether one output of several may be right.
    pub fn has_checker(&self) -> bool {
        self.checker.is_some()
    }

    /// Whether only the answer's very lines are accepted.
    pub fn is_literal(&self) -> bool {
        self.comparison == Comparison::Lines && !self.has_checker()
    }

    /// By the problem's own comparison, whatever a checker would say.
    pub fn difference(&self, input: &[u8], answer: &[u8], output: &[u8]) -> Option<Difference> {
        compare::difference(self.comparison, input, answer, output)
    }

    /// What is wrong with `output`, or else what a checker said of it.
    pub fn check(
        &self,
        input: &[u8],
        answer: &[u8],
        output: &[u8],
    ) -> Result<(Option<Fault>, String)> {
        let answer = &answer_for(output, answer);
        if self.has_checker() {
            return self.ask_checker(input, output, Some(answer));
        }
        let (verdict, difference) = (Verdict::WrongAnswer, self.difference(input, answer, output));
        let fault =
            difference.map(|it| Fault { verdict, text: it.text.clone(), difference: Some(it) });
        Ok((fault, String::new()))
    }

    /// As [`check`](Self::check). With no `answer`, a checker can still refuse an illegal output.
    fn ask_checker(
        &self,
        input: &[u8],
        output: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<(Option<Fault>, String)> {
        let Some(checker) = &self.checker else { return Ok((None, String::new())) };
        let ruling = checker.rule(self.runner, input, output, answer.map(tidied).as_deref());
        let remark = if answer.is_none() { NO_ANSWER } else { "" };
        let with_input =
            |error| anyhow!("{}{remark}\n{}", format!("{error:#}").trim_end(), shown(input));
        let mut text = match ruling.map_err(with_input)? {
            Ruling::Accepted(said) => return Ok((None, said)),
            Ruling::Refused(said) => said.trim_end().to_string() + remark,
        };
        if answer.is_some_and(|answer| Comparison::Lines.accepts(input, answer, output)) {
            text += &format!("\nThe output is the answer itself. {DOUBT_OF_CHECKER}");
        }
        Ok((Some(Fault { verdict: Verdict::WrongAnswer, text, difference: None }), String::new()))
    }
}
