//! Counts how often each line of a C or C++ program runs on the failing input, with `gcov`.

use super::FailureContext;
use crate::judging::{
    DEFAULT_MEMORY, Exit, Limits, MOST_OUTPUT, Program, Runner, Source, find_installed,
};
use anyhow::Result;
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The program is stopped after each of these, in milliseconds. The two counts of a line show
/// whether it was still running.
const MOMENTS: [u32; 2] = [100, 300];

/// Only a guard, since the program stops itself.
const MOST_TIME: Duration = Duration::from_secs(1);

pub const LOOPS: [&str; 2] = ["while(", "for("];

/// A line of code, and how often it ran.
pub struct CountedLine {
    /// From 1.
    pub number: usize,
    pub code: String,
    pub count: u64,
    pub was_still_running: bool,
    /// Where a function begins on this line, how many of its calls returned, as a percentage.
    pub share_returned: Option<u32>,
}

pub enum Counts {
    Taken(Vec<CountedLine>),
    /// It is not a C or C++ source.
    OutOfReach,
    /// Why not, as the end of a sentence.
    Failed(&'static str),
}

const NO_GCOV: Counts = Counts::Failed("no gcov was found that matches this compiler");
const NOT_WRITTEN: Counts = Counts::Failed("it left no counts of its lines for gcov");

pub fn of(context: &FailureContext) -> Result<Counts> {
    let FailureContext { tester, solution, failure, .. } = *context;
    let runner = tester.referee.runner;
    let Some(source) = solution.c_source() else { return Ok(Counts::OutOfReach) };
    let Some(gcov) = gcov_for(source) else { return Ok(NO_GCOV) };
    let stopwatch = runner.folder().join("stopwatch.c");
    fs::write(&stopwatch, include_str!("stopwatch.c"))?;
    let stopwatch = stopwatch.to_string_lossy();
    let mut flags = vec!["-O0", "--coverage", &stopwatch];
    if cfg!(unix) {
        flags.push("-pthread");
    }
    let limits = Limits::new(MOST_TIME, solution.program.limits.memory + DEFAULT_MEMORY);
    let Some(program) = source.rebuild(runner, &source.text, &flags, limits)? else {
        return Ok(NOT_WRITTEN);
    };

    let mut reports = Vec::new();
    for moment in MOMENTS {
        let mut program = program.with_args(&solution.program.args);
        program.variables.push(("GRID_BFS_STOP_AFTER".into(), moment.to_string().into()));
        runner.run(&program, &failure.input, MOST_OUTPUT)?;
        let Some(data) = data_of(&program) else { return Ok(NOT_WRITTEN) };
        let Some(report) = report(runner, &gcov, &data, &source.copy)? else { return Ok(NO_GCOV) };
        let lines = parse(&report);
        // `gcov` reads a file that was never finished as all zeros.
        if lines.iter().all(|line| line.count == 0) {
            return Ok(NOT_WRITTEN);
        }
        reports.push(lines);
    }
    let (mut lines, earlier) = (reports.remove(1), reports.remove(0));
    for (line, earlier) in lines.iter_mut().zip(earlier) {
        // Stopping in the middle of a function can put a count out by one.
        line.was_still_running = line.count > earlier.count.saturating_add(2);
    }
    Ok(Counts::Taken(lines))
}

/// Each compiler has its own: `g++-13` has `gcov-13`, and `clang++-14` has `llvm-cov-14 gcov`.
fn gcov_for(source: &Source) -> Option<Program> {
    let compiler = Path::new(&source.compiler.path);
    let name = compiler.file_name()?.to_string_lossy();
    let installed = |tool: &str, compilers: [&str; 2]| {
        let own = compilers.iter().find(|it| name.contains(*it)).map(|it| name.replace(it, tool));
        let beside = own.and_then(|own| find_installed(compiler.with_file_name(own)));
        beside.or_else(|| find_installed(tool)).map(|path| Program::at(path, Limits::LOOSE))
    };
    if source.is_built_by_clang()
        && let Some(llvm_cov) = installed("llvm-cov", ["clang++", "clang"])
    {
        return Some(llvm_cov.with_args(["gcov"]));
    }
    // On macOS, this is clang's.
    installed("gcov", ["g++", "gcc"])
}

/// The file of counts that the program's last run left.
fn data_of(program: &Program) -> Option<PathBuf> {
    // Newer compilers put the executable's name first.
    let names = ["main-main.gcda", "main.gcda"].into_iter();
    names.map(|name| Path::new(&program.path).with_file_name(name)).find(|path| path.exists())
}

/// What `gcov` makes of the `data` for the `file`. The counts are then cleared.
fn report(runner: &dyn Runner, gcov: &Program, data: &Path, file: &str) -> Result<Option<String>> {
    let folder = data.with_file_name("");
    let mut gcov = gcov.with_args(["-b", "-r"]).with_args([data]);
    gcov.folder = Some(folder.clone().into());
    let run = runner.run(&gcov, b"", MOST_OUTPUT)?;
    fs::remove_file(data)?;
    Ok(match fs::read(folder.join(format!("{file}.gcov"))) {
        Ok(report) if run.usage.exit == Exit::Status(0) => {
            Some(String::from_utf8_lossy(&report).into())
        }
        _ => None,
    })
}

/// A line of code reads `count:number:code`, and `function F called N returned P%` may precede it.
fn parse(report: &str) -> Vec<CountedLine> {
    let (mut lines, mut function) = (Vec::<CountedLine>::new(), None);
    for row in report.lines() {
        if let ["function", _, "called", calls, "returned", share, ..] =
            row.split(' ').collect_vec()[..]
        {
            function = calls.parse::<u64>().ok().zip(share.trim_end_matches('%').parse().ok());
        } else if let [count, number, code] = row.splitn(3, ':').map(str::trim).collect_vec()[..]
            && let Ok(number) = number.parse()
            // The lines of a template come again for each of its uses.
            && number > lines.last().map_or(0, |line| line.number)
        {
            let count = count.trim_end_matches('*').parse().unwrap_or(0);
            let mut line = CountedLine {
                number,
                code: code.into(),
                count,
                was_still_running: false,
                share_returned: None,
            };
            if let Some((calls, share)) = function.take() {
                line.share_returned = Some(share);
                // A loop that opens a function may be charged to the function's first line.
                if !line.has_any(&LOOPS) {
                    line.count = calls;
                }
            }
            lines.push(line);
        }
    }
    // These have no code of their own, and go round as often as the next line that has any.
    for at in 0..lines.len() {
        if lines[at].count == 0 && lines[at].has_any(&["while(1)", "while(true)", "for(;;)"]) {
            let body = lines[at + 1..].iter().find(|line| line.bare().len() > "{".len());
            lines[at].count = body.map_or(0, |line| line.count);
        }
    }
    lines
}

impl CountedLine {
    /// Without its comment and its blanks.
    pub fn bare(&self) -> String {
        self.code.split("//").next().unwrap_or_default().split_whitespace().collect()
    }

    pub fn has_any(&self, parts: &[&str]) -> bool {
        let bare = self.bare();
        parts.iter().any(|part| bare.contains(part))
    }
}
