//! Runs the engine with closures in place of the program and the reference.

use anyhow::Result;
use cases::{Case, Comparison};
use std::cell::Cell;
use std::path::Path;
use std::time::Duration;
use tempfile::TempDir;
use xtask::{
    BuiltProgram, Bytes, CheckedBuild, DEFAULT_MEMORY, ExceededLimit, Exit, FailureContext, Limits,
    Plan, Problem, Program, Referee, Reference, Run, Runner, Tester, Usage, explain, model_of,
    notation, report, search,
};

const LIMITS: Limits = Limits::new(Duration::from_secs(1), DEFAULT_MEMORY);

/// What a run that ends by itself takes.
const MOMENT: Duration = Duration::from_millis(1);

/// How a fake program ends if it does not finish.
#[derive(Debug, PartialEq)]
pub enum Stop {
    Assert,
    Crash,
    Spin,
    Hog,
}

pub type Output = Result<String, Stop>;
type Fake<'a> = Box<dyn Fn(&str) -> Output + 'a>;

/// A run takes 1000 bytes of memory for each byte of input.
///
/// Its clock moves only as its programs run, so a busy machine changes nothing.
struct Fakes<'a> {
    program: Fake<'a>,
    reference: Option<Fake<'a>>,
    /// What each run of the reference takes, if it ends by itself.
    reference_time: Duration,
    clock: Cell<Duration>,
    folder: TempDir,
}

impl Runner for Fakes<'_> {
    fn run(&self, program: &Program, input: &[u8], _: Bytes) -> Result<Run> {
        let (fake, time) = match &self.reference {
            Some(reference) if program.path == "reference" => (reference, self.reference_time),
            _ => (&self.program, MOMENT),
        };
        let is_in_time = time <= program.limits.time;
        let output = if is_in_time { fake(str::from_utf8(input)?) } else { Err(Stop::Spin) };
        let (status, exceeded, time) = match output {
            Ok(_) => (0, None, time),
            Err(Stop::Assert | Stop::Crash) => (3, None, time),
            Err(Stop::Spin) => (9, Some(ExceededLimit::Time), program.limits.time),
            Err(Stop::Hog) => (9, Some(ExceededLimit::Memory), program.limits.time / 2),
        };
        self.clock.set(self.clock.get() + time);
        let usage = Usage {
            exit: Exit::Status(status),
            exceeded,
            time,
            peak_memory: input.len() as Bytes * 1000,
        };
        let stderr = if output == Err(Stop::Assert) { "AssertionError" } else { "" }.into();
        Ok(Run { usage, stdout: output.unwrap_or_default().into(), stderr })
    }

    fn folder(&self) -> &Path {
        self.folder.path()
    }

    fn clock(&self) -> Duration {
        self.clock.get()
    }
}

/// A run of `stress` that is being set up.
pub struct Stress<'a> {
    problem: Problem,
    plan: Plan,
    reference: Option<Fake<'a>>,
    reference_time: Duration,
}

/// What the command would print, and the status that it would end with.
pub struct Report {
    status: u8,
    pub text: String,
    /// The one that fails, or else empty.
    pub input: String,
}

impl<'a> Stress<'a> {
    fn of(problem: Problem) -> Self {
        let plan = Plan { seed: 1, rounds: 500, ..Plan::default() };
        Stress { problem, plan, reference: None, reference_time: MOMENT }
    }

    pub fn ours(name: &str) -> Self {
        Stress::of(Problem::ours(model_of(name).unwrap()).unwrap())
    }

    pub fn written(format: &str) -> Self {
        Stress::of(Problem::Written(notation::parse(format).unwrap(), "format.txt".into()))
    }

    pub fn guessed(input: &str, answer: &str) -> Self {
        Stress::of(Problem::guessed_from(&[input.into()]).unwrap()).sample(input, Some(answer))
    }

    /// Samples are named by their number, from 1.
    pub fn sample(mut self, input: &str, answer: Option<&str>) -> Self {
        let name = (self.plan.first.len() + 1).to_string();
        let answer = answer.map(Vec::from);
        self.plan.first.push(Case { name, input: input.into(), answer, files: Vec::new() });
        self
    }

    pub fn reference(self, reference: impl Fn(&str) -> Output + 'a) -> Self {
        Stress { reference: Some(Box::new(reference)), ..self }
    }

    pub fn reference_time(self, reference_time: Duration) -> Self {
        Stress { reference_time, ..self }
    }

    pub fn rounds(mut self, rounds: u64) -> Self {
        self.plan.rounds = rounds;
        self
    }

    pub fn seed(mut self, seed: u64) -> Self {
        self.plan.seed = seed;
        self
    }

    pub fn corners(mut self) -> Self {
        self.plan.has_corners = true;
        self
    }

    pub fn run(self, program: impl Fn(&str) -> Output + 'a) -> Report {
        let (program, clock) = (Box::new(program), Cell::default());
        let (reference, reference_time) = (self.reference, self.reference_time);
        let fakes =
            Fakes { program, reference, reference_time, clock, folder: TempDir::new().unwrap() };
        report_of(&self.problem, &self.plan, &fakes).unwrap_or_else(|error| Report {
            status: 2,
            text: format!("{error:#}"),
            input: String::new(),
        })
    }
}

fn report_of(problem: &Problem, plan: &Plan, fakes: &Fakes) -> Result<Report> {
    console::set_colors_enabled(false);
    let comparison = Comparison::of(problem.model().map_or("", |model| model.facts().name));
    let referee = &Referee::new(fakes, comparison, None);
    let solution = &BuiltProgram { program: Program::at("program", LIMITS), source: None };
    let reference = match problem.model() {
        Some(model) => Some(Reference::Model(model)),
        None if fakes.reference.is_none() => None,
        None => Some(Reference::Program(Program::at("reference", Limits::LOOSE).into())),
    };
    let tester = &mut Tester::new(problem, referee, &solution.program, reference.as_ref());
    let result = search(tester, plan)?;
    let Some(failure) = &result.failure else {
        let text = report::of_pass(tester, plan, &result)?;
        return Ok(Report { status: 0, text, input: String::new() });
    };
    let context =
        FailureContext { tester, solution, failure: &failure.judged, others: &result.passes };
    let hints = explain(&context, CheckedBuild::begin(solution))?;
    let input = String::from_utf8(failure.judged.input.clone())?;
    Ok(Report { status: 1, text: report::of_failure(tester, failure, &hints), input })
}

impl Report {
    #[track_caller]
    pub fn expect(self, status: u8, phrases: &[&str]) -> Report {
        let missing = phrases.iter().find(|phrase| !self.text.contains(**phrase));
        assert_eq!((self.status, missing), (status, None), "{}", self.text);
        self
    }

    #[track_caller]
    pub fn without(self, phrase: &str) -> Report {
        assert_eq!(self.text.find(phrase), None, "{phrase:?} is in:\n{}", self.text);
        self
    }
}
