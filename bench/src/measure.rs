//! Builds the programs, and measures them as whole processes.

use crate::other_judges::without_route;
use crate::workloads::Workload;
use anyhow::{Context, Result, anyhow, bail, ensure};
use indicatif::ProgressBar;
use std::collections::HashMap;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use xtask::{
    Bytes, Contents, DEFAULT_MEMORY, Executable, Limits, Optimisation, Program, Project, Runner,
    Rustc, Supervised, assemble, by_line, default_rustc, output_of,
};

/// Without `--runs`, a workload is repeated for about this long, within these counts.
const TIME_A_WORKLOAD: Duration = Duration::from_secs(20);
const FEWEST_RUNS: usize = 15;
const MOST_RUNS: usize = 501;

pub const FOR_ANY_JUDGE: Contents = Contents { stand_ins: true, only_what_is_used: true };

#[derive(Clone, Copy)]
pub struct Figures {
    pub median: Duration,
    pub peak_memory: Bytes,
}

impl Figures {
    pub fn over(self, other: Figures) -> f64 {
        self.median.div_duration_f64(other.median)
    }
}

/// Two programs gave different answers to one workload.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Disagreement(String);

pub struct Bench<'a> {
    project: &'a Project,
    runs: Option<usize>,
    /// How a judge builds, unless the figures do not matter.
    pub judges_build: Optimisation,
    runner: Supervised,
    /// By source and build. Several workloads share each.
    built: HashMap<(String, Optimisation), Executable>,
    pub c_compiler: OsString,
    pub progress: ProgressBar,
}

impl<'a> Bench<'a> {
    pub fn new(
        project: &'a Project,
        runs: Option<usize>,
        judges_build: Optimisation,
    ) -> Result<Self> {
        let c_compiler = std::env::var_os("CC").unwrap_or("gcc".into());
        let progress = ProgressBar::new_spinner();
        let runner = Supervised::start()?;
        Ok(Bench {
            project,
            runs,
            judges_build,
            runner,
            built: HashMap::new(),
            c_compiler,
            progress,
        })
    }

    pub fn release(&self, problem: &str) -> Result<PathBuf> {
        self.progress.set_message(format!("building {problem}"));
        self.project
            .build(problem, DEFAULT_MEMORY)?
            .with_context(|| format!("{problem} does not compile"))
    }

    /// `main` is a path in the project.
    pub fn bundle(&mut self, main: &str, build: Optimisation) -> Result<PathBuf> {
        self.progress.set_message(format!("building {main}"));
        let source = assemble(self.project, &self.project.root.join(main), FOR_ANY_JUDGE)?;
        self.rust(&source, build)
    }

    /// A solution that needs no bundling. `main` is a path in the project.
    pub fn plain(&mut self, main: &str) -> Result<PathBuf> {
        self.rust(&fs::read_to_string(self.project.root.join(main))?, self.judges_build)
    }

    /// As bare `rustc` builds it.
    pub fn rust(&mut self, source: &str, build: Optimisation) -> Result<PathBuf> {
        let key = (source.to_string(), build);
        if let Some(executable) = self.built.get(&key) {
            return Ok(executable.path.clone());
        }
        let compiled = Rustc { path: default_rustc(), stack: DEFAULT_MEMORY }
            .compile(source, "2021", build)?;
        let executable = compiled.map_err(|rejection| anyhow!(rejection.text))?;
        let path = executable.path.clone();
        self.built.insert(key, executable);
        Ok(path)
    }

    /// `None` if the problem has no peer.
    pub fn c(&self, problem: &str) -> Result<Option<PathBuf>> {
        let source = self.project.root.join("bench/peers").join(problem).with_extension("c");
        if !source.exists() {
            return Ok(None);
        }
        let path = self.runner.folder().join(problem).with_extension(EXE_EXTENSION);
        let output =
            Command::new(&self.c_compiler).arg("-O3").arg(&source).arg("-o").arg(&path).output()?;
        ensure!(output.status.success(), "{source:?}: {}", String::from_utf8_lossy(&output.stderr));
        Ok(Some(path))
    }

    /// Figures for the `solvers`, which must agree, and then for the `floor`, which prints nothing.
    pub fn measure(
        &self,
        workload: &Workload,
        solvers: &[&Path],
        floor: Option<&Path>,
    ) -> Result<Vec<Figures>> {
        let programs = solvers.iter().copied().chain(floor);
        let peaks = self.peaks(workload, solvers, floor)?;
        self.timed(&Vec::from_iter(programs.map(|program| (program, workload))), peaks)
    }

    /// Figures for one program on each of the `workloads`, which take turns as programs do.
    pub fn measure_on_each(&self, program: &Path, workloads: &[&Workload]) -> Result<Vec<Figures>> {
        let mut peaks = Vec::new();
        for workload in workloads {
            peaks.extend(self.peaks(workload, &[program], None)?);
        }
        self.timed(&Vec::from_iter(workloads.iter().map(|&workload| (program, workload))), peaks)
    }

    /// Runs each program once, and checks that the `solvers` agree.
    fn peaks(
        &self,
        workload: &Workload,
        solvers: &[&Path],
        floor: Option<&Path>,
    ) -> Result<Vec<Bytes>> {
        let title = format!("{} {}", workload.problem, workload.title);
        self.progress.set_message(format!("timing {title}"));
        let programs: Vec<&Path> = solvers.iter().copied().chain(floor).collect();
        let (mut peaks, mut answer) = (Vec::new(), None);
        for (index, path) in programs.iter().enumerate() {
            let run = output_of(
                &self.runner,
                &Program::at(path, Limits::LOOSE),
                workload.input.as_bytes(),
            )
            .map_err(|error| Disagreement(format!("{path:?} fails on {title}: {error}")))?;
            peaks.push(run.usage.peak_memory);
            let output = String::from_utf8_lossy(&run.stdout);
            let output = without_route(&output);
            let difference = by_line(answer.get_or_insert_with(|| output.to_string()), output);
            if let (Some(difference), true) = (difference, index < solvers.len()) {
                bail!(Disagreement(format!(
                    "{path:?} and {:?} differ on {title}: {}",
                    solvers[0], difference.text
                )));
            }
        }
        Ok(peaks)
    }

    /// Each program is started directly: the supervisor's overhead would pull every ratio towards 1.
    fn timed(&self, entrants: &[(&Path, &Workload)], peaks: Vec<Bytes>) -> Result<Vec<Figures>> {
        let input_file = |index: usize| self.runner.folder().join(format!("input-{index}"));
        for (index, (_, workload)) in entrants.iter().enumerate() {
            fs::write(input_file(index), &workload.input)?;
        }
        let mut times = vec![Vec::new(); entrants.len()];
        let mut order = Vec::from_iter(0..entrants.len());
        let (began, mut rng) = (Instant::now(), fastrand::Rng::with_seed(1));
        for round in 0..self.runs.unwrap_or(MOST_RUNS) {
            if self.runs.is_none() && round >= FEWEST_RUNS && began.elapsed() > TIME_A_WORKLOAD {
                break;
            }
            // A program runs faster or slower for what ran just before it.
            rng.shuffle(&mut order);
            for &index in &order {
                let (program, _) = entrants[index];
                let mut command = Command::new(program);
                command.stdin(File::open(input_file(index))?).stdout(Stdio::null());
                let started = Instant::now();
                let status = command.status()?;
                times[index].push(started.elapsed());
                ensure!(status.success(), "{program:?} ended with {status}");
            }
            self.progress.tick();
        }
        let mut figures = Vec::new();
        for (mut times, peak_memory) in times.into_iter().zip(peaks) {
            times.sort();
            figures.push(Figures { median: times[times.len() / 2], peak_memory });
        }
        Ok(figures)
    }
}
