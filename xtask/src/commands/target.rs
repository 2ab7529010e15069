//! Which problem a command is about, and where its cases and the files that describe it are.

use crate::commands::flags::SubjectFlags;
use crate::commands::settings::Settings;
use crate::commands::{belonging, problem_file};
use crate::invocation::from_here;
use crate::judging::case_files;
use crate::judging::source::Language;
use crate::problems::model::Model;
use crate::problems::{MODELS, Problem, model_of};
use crate::project::Project;
use anyhow::{Error, Result, bail};
use cases::{Answers, Sample, is_same_name, one_of_ours, parent_of, shortened};
use cases::{FORMAT_FILE, entries, find_in, with_other_tools_folders};
use itertools::Itertools;
use same_file::is_same_file;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub struct Target {
    pub name: Option<String>,
    pub model: Option<&'static dyn Model>,
    pub home: Home,
}

/// Where the cases are, unless `--cases` says.
#[derive(PartialEq)]
pub enum Home {
    /// The project's `samples/NAME`.
    Samples(PathBuf),
    /// A folder of the user's.
    Folder(PathBuf),
    /// Outside the checkout, a model brings its official sample.
    Official,
}

impl Target {
    /// `first` is the first word of `[PROBLEM] [FILE]`. If it turns out to be the file, it moves to `file`.
    pub fn of(
        project: Option<&Project>,
        first: Option<OsString>,
        file: &mut Option<OsString>,
    ) -> Result<Target> {
        let is_file = |word: &OsString| {
            let path = Path::new(word);
            path.is_file()
                || Language::of(path).is_some()
                || path.extension().is_some() && !path.is_dir()
        };
        let typed = first.as_ref().map(|word| word.to_string_lossy().into_owned());
        if let (None, Some(word)) = (project, &typed)
            && is_another_problem(word, word.as_ref())
        {
            return Ok(Target { home: Home::Folder(word.into()), name: typed, model: None });
        }
        let name = match typed.as_ref().map(|word| problem_called(word, project)) {
            Some(Ok(name)) => Some(name),
            Some(Err(_)) if file.is_none() && first.as_ref().is_some_and(is_file) => {
                *file = first;
                None
            }
            Some(Err(error)) if project.is_some() => return Err(error),
            Some(Err(_)) => typed,
            None => None,
        };
        let name = name.or_else(|| problem_here(project?));
        let model = name.as_deref().and_then(|name| model_for(name, project));
        let home = match (project, &name) {
            (Some(project), Some(name)) => Home::Samples(project.samples(name)),
            _ if model.is_some() => Home::Official,
            (_, Some(name)) if Path::new(name).is_dir() => Home::Folder(name.into()),
            _ => Home::Folder(".".into()),
        };
        Ok(Target { name, model, home })
    }

    /// Those at `given`, or else the problem's samples and those at hand. There may be none.
    pub fn samples(
        &self,
        given: Option<&Path>,
        answers: Answers,
        subject: &SubjectFlags,
    ) -> Result<Vec<Sample>> {
        if let Some(path) = given {
            return case_files::named(path, answers);
        }
        let mut samples = self.own_samples(answers)?;
        samples.extend(self.samples_at_hand(answers, subject)?);
        Ok(samples)
    }

    /// Those that come with the project, or with the tool.
    pub fn own_samples(&self, answers: Answers) -> Result<Vec<Sample>> {
        match &self.home {
            Home::Samples(folder) => case_files::samples(folder, answers),
            Home::Official => Ok(Vec::from_iter(self.official_sample())),
            Home::Folder(_) => Ok(Vec::new()),
        }
    }

    /// Those in the user's folder that are this problem's. Any other in the current folder gets a note.
    pub fn samples_at_hand(&self, answers: Answers, subject: &SubjectFlags) -> Result<Vec<Sample>> {
        let here = Path::new(".");
        let is_at_home = is_same_file(self.folder(), here).unwrap_or(false);
        if self.model.is_none() && !is_at_home {
            let why = format!("not in {}", from_here(self.folder()).display());
            belonging::note(&case_files::all_in(here), &why, answers);
        }
        match (&self.home, self.model) {
            (Home::Folder(folder), _) => {
                let samples = case_files::at_hand(folder, None, folder)?;
                let samples = belonging::of_program(samples, &subject.words(), answers);
                Ok(match answers {
                    Answers::Required => belonging::with_an_answer(samples, answers),
                    Answers::Optional => samples,
                })
            }
            (Home::Samples(_), _) if is_at_home => Ok(Vec::new()),
            (_, Some(model)) => {
                match case_files::at_hand(here, Some(model.facts().name), self.folder()) {
                    Ok(samples) => Ok(belonging::of_model(samples, model)),
                    // The files at fault may be another problem's.
                    Err(error) => {
                        eprintln!("note: the cases in this folder were not run: {error}");
                        Ok(Vec::new())
                    }
                }
            }
            (_, None) => Ok(Vec::new()),
        }
    }

    pub fn official_sample(&self) -> Option<Sample> {
        let model = self.model?;
        let input = model.facts().official_input;
        let cases = model.read(input.as_bytes()).ok()?;
        let answer = Some(model.answers(&cases).into());
        Some(Sample { name: "statement".into(), input: input.into(), answer, files: Vec::new() })
    }

    pub fn folder(&self) -> &Path {
        match &self.home {
            Home::Samples(folder) | Home::Folder(folder) => folder,
            Home::Official => Path::new("."),
        }
    }

    /// What is known without a guess.
    ///
    /// The format is `given`, or else a model's, or the `format.txt` beside `samples` or at home.
    pub fn problem(&self, given: Option<&Path>, samples: Option<&Path>) -> Result<Problem> {
        match (given, self.model) {
            (Some(path), _) => return Problem::written_in(shortened(path)),
            (None, Some(model)) => return Problem::ours(model),
            (None, None) => {}
        }
        match find_in(&self.folders(samples), FORMAT_FILE).map_err(Error::msg)? {
            Some(path) => Problem::written_in(&path),
            None => Ok(Problem::Unknown),
        }
    }

    /// What the problem's `problem.toml` says.
    pub fn stored_settings(&self, samples: Option<&Path>) -> Result<Settings> {
        problem_file::settings_in(&self.folders(samples))
    }

    /// Where the files that describe the problem may be: beside the `samples`, or else at home.
    fn folders(&self, samples: Option<&Path>) -> Vec<PathBuf> {
        let beside = samples.map(|path| if path.is_dir() { path } else { parent_of(path) });
        let mut folders = Vec::from_iter(beside.map(PathBuf::from));
        if self.home != Home::Official {
            folders.extend(with_other_tools_folders(self.folder()));
        }
        // One of our six may be tested anywhere, even in another problem's folder.
        if let Some(model) = self.model {
            let here = Path::new(".");
            let mut at_hand = entries(here).unwrap_or_default();
            at_hand.retain(|path| {
                one_of_ours(&shortened(path).to_string_lossy()) == Some(model.facts().name)
            });
            at_hand.push(here.into());
            for folder in at_hand.iter().filter(|folder| !holds_another_problem(folder, model)) {
                folders.extend(with_other_tools_folders(folder));
            }
        }
        folders
    }

    /// What to say when a name is none of ours and more is needed.
    pub fn unknown_name(&self, project: Option<&Project>) -> Option<anyhow::Error> {
        problem_called(self.name.as_ref()?, project).err()
    }
}

/// The model of the problem called `name`, which may be a judge's number for one of our six.
pub fn model_for(name: &str, project: Option<&Project>) -> Option<&'static dyn Model> {
    let ours = one_of_ours(name)?;
    if name != ours && project.is_some_and(|it| is_another_problem(name, &it.samples(name))) {
        return None;
    }
    model_of(ours)
}

/// Whether `name` is that of one of our six, but no case in `folder` is of that problem. If so, says so.
fn is_another_problem(name: &str, folder: &Path) -> bool {
    let Some(model) = one_of_ours(name).and_then(model_of) else { return false };
    let is_another = holds_another_problem(folder, model);
    if is_another {
        let ours = model.facts().name;
        eprintln!(
            "note: the cases in {folder:?} are not those of our {ours}, so it is taken as your own problem"
        );
    }
    is_another
}

fn holds_another_problem(folder: &Path, model: &dyn Model) -> bool {
    let samples = case_files::answered_in(folder);
    !samples.is_empty() && !samples.iter().any(|sample| model.agrees_with(sample))
}

/// The problem whose samples the current folder holds.
fn problem_here(project: &Project) -> Option<String> {
    let is_here = |name: &&String| is_same_file(project.samples(name), ".").unwrap_or(false);
    project.problems().map(|target| &target.name).find(is_here).cloned()
}

/// The name of the problem that the user calls `asked`: one of the project's, or one with a model.
pub fn problem_called(asked: &str, project: Option<&Project>) -> Result<String> {
    let own = project.iter().flat_map(|project| project.problems()).map(|it| it.name.as_str());
    let own = own.collect_vec();
    let exact = own.iter().find(|name| **name == asked);
    let alike = own.iter().find(|name| is_same_name(name, asked));
    let by_path = project.and_then(|it| Some(it.problem_at(asked.as_ref())?.name.as_str()));
    if let Some(name) = exact.or(alike).copied().or(one_of_ours(asked)).or(by_path) {
        return Ok(name.into());
    }
    let known =
        MODELS.iter().map(|model| model.facts().name).chain(own).sorted().dedup().join(", ");
    let others = if project.is_some() { "" } else { ", or a judge's number for one" };
    bail!("there is no problem {asked:?}; the problems are {known}{others}")
}
