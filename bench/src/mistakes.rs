//! How well `stress` finds planted mistakes in other judges' problems, and whether it blames right programs.

use anyhow::{Context, Result, bail, ensure};
use cases::FORMAT_FILE;
use itertools::Itertools;
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use xtask::{Project, cells_in, check, executable_in, notation, read};

const SEED: &str = "1";

/// The tool, and how long it looks.
struct Stress {
    tool: PathBuf,
    rounds: &'static str,
}

#[derive(Default)]
struct Score {
    right_pairs: usize,
    blamed: usize,
    /// A `right2` that is a brute force may truly be too slow for the largest rounds.
    too_slow: usize,
    /// Those that ended with too many inputs thrown away, or with nothing found under a guess.
    undecided: usize,
    mistakes: usize,
    /// Of the shrunk input, for each mistake that was caught on a legal one.
    cells: Vec<usize>,
}

enum StressResult {
    Nothing,
    Undecided,
    TooSlow,
    Fails(String),
}

/// One problem's programs, built, in a folder that has all its files but the format.
struct BuiltProblem {
    folder: PathBuf,
    format_file: PathBuf,
    programs: Vec<String>,
}

/// Each folder in `problems` has samples, a `format.txt`, two `right*.cpp` and some `wrong*.cpp`.
///
/// It may have a `problem.toml` that names a checker, and an `asserting.cpp`: a reference that asserts what the format cannot say.
pub fn report(project: &Project, problems: &Path, is_small: bool) -> Result<String> {
    let (profile, rounds) = if is_small { ("test", "40") } else { ("release", "500") };
    let mut cargo = project.cargo();
    cargo.args(["build", "--quiet", "--package", "xtask", "--message-format=json"]);
    cargo.args(["--profile", profile]).stderr(Stdio::inherit());
    let stress = Stress { tool: executable_in(&cargo.output()?.stdout)?, rounds };
    let (scratch, mut scores) = (tempfile::tempdir()?, [Score::default(), Score::default()]);
    for source in files_in(problems)? {
        let problem = BuiltProblem::build(&source, scratch.path())?;
        for (score, is_written) in scores.iter_mut().zip([true, false]) {
            problem.add_to(score, &stress, is_written)?;
        }
    }
    let mut rows = vec![
        [
            "The format",
            "Right pairs blamed",
            "Too slow",
            "No verdict",
            "Mistakes caught on a legal input",
            "Median cells, shrunk",
            "Most",
        ]
        .map(String::from)
        .to_vec(),
    ];
    for (mut score, title) in
        scores.into_iter().zip(["Written from the statement", "Guessed from the samples"])
    {
        score.cells.sort();
        let Score { right_pairs, blamed, too_slow, undecided, mistakes, cells } = score;
        let middle = cells.get(cells.len().saturating_sub(1) / 2).zip(cells.get(cells.len() / 2));
        rows.push(vec![
            title.into(),
            format!("{blamed} of {right_pairs}"),
            too_slow.to_string(),
            undecided.to_string(),
            format!("{} of {mistakes}", cells.len()),
            middle.map_or("".into(), |(low, high)| ((low + high) as f64 / 2.0).to_string()),
            cells.last().map_or("".into(), usize::to_string),
        ]);
    }
    Ok(crate::table(&rows))
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {folder:?}"))?;
    Ok(entries.flatten().map(|entry| entry.path()).sorted().collect())
}

impl BuiltProblem {
    fn build(source: &Path, scratch: &Path) -> Result<BuiltProblem> {
        let folder = scratch.join(source.file_name().unwrap_or_default());
        fs::create_dir(&folder)?;
        let mut programs = Vec::new();
        for file in files_in(source)? {
            if !file.ends_with(FORMAT_FILE) {
                fs::copy(&file, folder.join(file.file_name().unwrap_or_default()))?;
            }
            if file.extension() == Some("cpp".as_ref()) {
                let stem = file.file_stem().unwrap_or_default().to_string_lossy();
                let mut compiler = Command::new(std::env::var_os("CXX").unwrap_or("g++".into()));
                compiler.args(["-O2", "-w", "-std=c++17"]).arg(&file).arg("-o");
                compiler.arg(folder.join(&*stem).with_extension(EXE_EXTENSION));
                let status = compiler.status().context("cannot start the C++ compiler")?;
                ensure!(status.success(), "{file:?} does not compile");
                programs.push(stem.into());
            }
        }
        Ok(BuiltProblem {
            folder,
            format_file: std::path::absolute(source.join(FORMAT_FILE))?,
            programs,
        })
    }

    fn add_to(&self, score: &mut Score, stress: &Stress, is_written: bool) -> Result<()> {
        let named =
            |kind: &'static str| self.programs.iter().filter(move |name| name.starts_with(kind));
        let asserting = named("asserting").next().map(String::as_str);
        let tell = |what: &str, program: &str| {
            let kind = if is_written { "written" } else { "guessed" };
            let problem = self.folder.file_name().unwrap_or_default();
            eprintln!("{what} with the {kind} format: {problem:?} {program}");
        };
        for pair in named("right").permutations(2) {
            score.right_pairs += 1;
            let (count, what) =
                match self.result_of(stress, pair[0], asserting.unwrap_or(pair[1]), is_written)? {
                    StressResult::Nothing => continue,
                    StressResult::Undecided => (&mut score.undecided, "no verdict"),
                    StressResult::TooSlow => (&mut score.too_slow, "too slow"),
                    StressResult::Fails(_) => (&mut score.blamed, "blamed"),
                };
            *count += 1;
            tell(what, pair[0]);
        }
        let format = notation::parse(&fs::read_to_string(&self.format_file)?)?;
        for wrong in named("wrong") {
            score.mistakes += 1;
            let boards =
                match self.result_of(stress, wrong, asserting.unwrap_or("right"), is_written)? {
                    StressResult::Fails(input) => read::boards(&format, &input).ok(),
                    _ => None,
                };
            match boards.filter(|boards| check::allows_input(&format, boards)) {
                Some(boards) => score.cells.push(cells_in(&boards)),
                None => tell("missed", wrong),
            }
        }
        Ok(())
    }

    fn result_of(
        &self,
        Stress { tool, rounds }: &Stress,
        program: &str,
        reference: &str,
        is_written: bool,
    ) -> Result<StressResult> {
        // It has a folder of its own, since an earlier one may not fit this run's layout.
        let scratch = tempfile::tempdir()?;
        let saved = scratch.path().join("saved.in");
        let mut stress = Command::new(tool);
        stress.current_dir(&self.folder).args(["stress", "--seed", SEED, "--rounds", rounds]);
        stress.args(["--time-limit", "2", "--reference", reference]);
        stress.arg("--save").arg(&saved);
        if is_written {
            stress.arg("--format").arg(&self.format_file);
        }
        let output = stress.args(["--", program]).output()?;
        match output.status.code() {
            Some(0) => Ok(StressResult::Nothing),
            Some(1) if String::from_utf8_lossy(&output.stdout).contains("\nTLE in round") => {
                Ok(StressResult::TooSlow)
            }
            Some(2) if String::from_utf8_lossy(&output.stderr).contains("this is no pass") => {
                Ok(StressResult::Undecided)
            }
            Some(1) => Ok(StressResult::Fails(fs::read_to_string(saved)?)),
            _ => bail!("in {:?}: {}", self.folder, String::from_utf8_lossy(&output.stderr)),
        }
    }
}
