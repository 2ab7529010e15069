//! `cargo xtask bench`: the solutions against tuned C, as Markdown tables.

mod maze;
mod measure;
mod mistakes;
mod other_judges;
mod workloads;

use anyhow::Result;
use clap::Parser;
use itertools::Itertools;
use measure::{Bench, Disagreement, Figures};
use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode};
use sysinfo::{CpuRefreshKind, RefreshKind, System};
use workloads::Workload;
use xtask::{BenchArgs, MIB, Optimisation, Project, default_rustc, in_mib, supervise};

#[derive(Parser)]
struct Call {
    #[command(flatten)]
    args: BenchArgs,
}

/// How much of the benchmark is run.
#[derive(Clone, Copy)]
struct Extent {
    /// The large workloads get a `1 / shrink` of their input.
    shrink: usize,
    /// In each table.
    most_rows: usize,
}

impl Extent {
    const FULL: Extent = Extent { shrink: 1, most_rows: usize::MAX };
    /// Enough to test the benchmark itself.
    const SMALL: Extent = Extent { shrink: 400, most_rows: 1 };
}

fn main() -> ExitCode {
    // A runner starts a second copy of this program to watch what it runs.
    let is_supervisor = std::env::args_os().nth(1).is_some_and(|word| word == "supervise");
    let result = if is_supervisor { supervise() } else { run(Call::parse().args) };
    let Err(error) = result else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::from(if error.is::<Disagreement>() { 1 } else { 2 })
}

fn run(args: BenchArgs) -> Result<()> {
    let project = Project::find()?;
    if let Some(problems) = args.mistakes {
        let problems = problems.unwrap_or(project.root.join("bench/mistakes"));
        let report = mistakes::report(&project, &problems, args.small)?;
        return Ok(io::stdout().write_all(report.as_bytes())?);
    }
    let mut bench = Bench::new(
        &project,
        args.runs.map(usize::from),
        if args.small { Optimisation::Quick } else { Optimisation::Optimised },
    )?;
    let report = report(&mut bench, if args.small { Extent::SMALL } else { Extent::FULL });
    bench.progress.finish_and_clear();
    Ok(io::stdout().write_all(report?.as_bytes())?)
}

fn report(bench: &mut Bench, extent: Extent) -> Result<String> {
    let c_version = version(&bench.c_compiler);
    let tables = [
        against_c(bench, c_version.is_some(), extent)?,
        against_plain(bench, extent)?,
        unoptimised(bench, extent)?,
        awkward(bench, extent)?,
    ];
    let c_version = c_version
        .unwrap_or(format!("no C compiler ({:?}), so the C columns are skipped", bench.c_compiler));
    let rust_version = version(default_rustc()).unwrap_or_default();
    Ok(format!("{}; {rust_version}; {c_version}.\n\n{}", machine(), tables.join("\n")))
}

fn against_c(bench: &mut Bench, has_c: bool, extent: Extent) -> Result<String> {
    let empty = bench.rust("fn main() {}", bench.judges_build)?;
    let header = [
        "Workload",
        "Ours",
        "Bundle",
        "C",
        "Plain",
        "Empty",
        "Ours / C",
        "Bundle / C",
        "Ours / plain",
        "Bundle / ours",
        "Ours / empty",
        "Peak",
        "C's peak",
        "Bytes a cell",
    ];
    let mut rows = vec![header.map(String::from).to_vec()];
    let mut ratios = Vec::new();
    for workload in workloads::compared(extent.shrink).into_iter().take(extent.most_rows) {
        let (ours, bundle) = (
            bench.release(workload.problem)?,
            bench.bundle(&format!("src/bin/{}.rs", workload.problem), bench.judges_build)?,
        );
        let c = if has_c { bench.c(workload.problem)? } else { None };
        let plain = bench.plain(&format!("examples/{}.rs", workload.problem))?;
        let solvers = [&ours, &bundle, &plain].into_iter().chain(&c);
        let solvers: Vec<&Path> = solvers.map(AsRef::as_ref).collect();
        let figures = bench.measure(&workload, &solvers, Some(&empty))?;
        let [ours, bundle, plain, empty] = [0, 1, 2, solvers.len()].map(|at| figures[at]);
        let c = c.as_ref().map(|_| figures[3]);
        ratios.extend(c.map(|c| [ours.over(c), bundle.over(c)]));
        let of_c = |cell: &dyn Fn(Figures) -> String| c.map_or("".into(), cell);
        let above_allowance = ours.peak_memory.saturating_sub(4 * MIB);
        rows.push(vec![
            format!("`{}` {}", workload.problem, workload.title),
            time(ours),
            time(bundle),
            of_c(&time),
            time(plain),
            time(empty),
            of_c(&|c| format!("**{:.2}**", ours.over(c))),
            of_c(&|c| format!("{:.2}", bundle.over(c))),
            format!("{:.2}", ours.over(plain)),
            format!("{:.2}", bundle.over(ours)),
            format!("{:.2}", ours.over(empty)),
            in_mib(ours.peak_memory),
            of_c(&|c| in_mib(c.peak_memory)),
            format!("{:.1}", above_allowance as f64 / workload.cells as f64),
        ]);
    }
    let mut text = table(&rows)
        + "\nBytes a cell: the peak above 4 MiB, over the cells of the largest case.\n";
    if has_c {
        let [ours, bundle] = [0, 1].map(|at| {
            ratios.iter().map(|it| it[at]).product::<f64>().powf(1.0 / ratios.len() as f64)
        });
        text += &format!(
            "Geometric mean of ours / C: **{ours:.2}**, and of bundle / C: {bundle:.2}.\n"
        );
    }
    Ok(text)
}

fn against_plain(bench: &mut Bench, extent: Extent) -> Result<String> {
    let header = ["Another judge's problem", "Ours", "Plain `VecDeque`", "Ours / plain"];
    let mut rows = vec![header.map(String::from).to_vec()];
    for other in other_judges::PROBLEMS.iter().take(extent.most_rows) {
        let problem = other.name;
        let ours = bench.bundle(&format!("bench/other_judges/{problem}.rs"), bench.judges_build)?;
        let plain = bench.plain(&format!("bench/other_judges/plain_{problem}.rs"))?;
        let solvers = [ours.as_path(), plain.as_path()];
        for &(height, width) in other.largest {
            let [height, width] = [height, width].map(|side| side.div_ceil(extent.shrink.isqrt()));
            let input =
                (other.input)(&mut fastrand::Rng::with_seed(workloads::SEED), height, width);
            let workload = Workload {
                problem,
                title: format!("{height}×{width}"),
                input,
                cells: height * width,
            };
            let figures = bench.measure(&workload, &solvers, None)?;
            let ratio = format!("**{:.2}**", figures[0].over(figures[1]));
            rows.push(vec![
                format!("`{problem}` {}", workload.title),
                time(figures[0]),
                time(figures[1]),
                ratio,
            ]);
        }
    }
    Ok(table(&rows))
}

fn unoptimised(bench: &mut Bench, extent: Extent) -> Result<String> {
    let mut rows = vec![
        ["Judge's largest case", "Bundle without `-O`", "Of the 1 s limit"]
            .map(String::from)
            .to_vec(),
    ];
    for workload in workloads::judges_largest().into_iter().take(extent.most_rows) {
        let (ours, bundle) = (
            bench.release(workload.problem)?,
            bench.bundle(&format!("src/bin/{}.rs", workload.problem), Optimisation::Plain)?,
        );
        let bundle = bench.measure(&workload, &[&ours, &bundle], None)?[1];
        let share = format!("{:.1}%", 100.0 * bundle.median.as_secs_f64());
        rows.push(vec![format!("`{}` {}", workload.problem, workload.title), time(bundle), share]);
    }
    Ok(table(&rows))
}

/// Linear growth shows as a ratio of about 4.
fn awkward(bench: &mut Bench, extent: Extent) -> Result<String> {
    let header = ["Awkward shape", "Ours", "Peak", "Time / a quarter's", "Peak / a quarter's"];
    let mut rows = vec![header.map(String::from).to_vec()];
    let [wholes, quarters] = [extent.shrink, 4 * extent.shrink].map(workloads::awkward);
    for (whole, quarter) in wholes.iter().zip(quarters).take(extent.most_rows) {
        let ours = bench.release(whole.problem)?;
        let figures = bench.measure_on_each(&ours, &[whole, &quarter])?;
        let (large, small) = (figures[0], figures[1]);
        rows.push(vec![
            format!("`{}` {}", whole.problem, whole.title),
            time(large),
            in_mib(large.peak_memory),
            format!("{:.1}", large.over(small)),
            format!("{:.1}", large.peak_memory as f64 / small.peak_memory as f64),
        ]);
    }
    Ok(table(&rows))
}

/// The first row is the header. A column with nothing under it is left out.
fn table(rows: &[Vec<String>]) -> String {
    let columns = (0..rows[0].len())
        .filter(|&at| rows[1..].iter().any(|row| !row[at].is_empty()))
        .collect_vec();
    let mut lines = rows
        .iter()
        .map(|row| format!("| {} |\n", columns.iter().map(|&at| &row[at]).join(" | ")))
        .collect_vec();
    lines.insert(1, format!("|---|{}\n", "--:|".repeat(columns.len() - 1)));
    lines.concat()
}

fn time(figures: Figures) -> String {
    let millis = figures.median.as_secs_f64() * 1e3;
    format!("{millis:.*} ms", if millis < 20.0 { 2 } else { 0 })
}

fn version(compiler: impl AsRef<OsStr>) -> Option<String> {
    let output =
        Command::new(compiler).arg("--version").output().ok().filter(|it| it.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).lines().next()?.into())
}

fn machine() -> String {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let processor = system.cpus().first().map_or("Unknown processor", |cpu| cpu.brand());
    let system_name = System::long_os_version().unwrap_or(std::env::consts::OS.into());
    format!("{processor}, {} cores, {system_name}", system.cpus().len())
}
