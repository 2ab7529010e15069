//! Decides which problem a command is about, and which format, settings and cases it has.
//!
//! A command calls [`find`] once, and looks for nothing itself. Finding runs no program and prints
//! nothing: whatever the user should know is in [`Setup::notes`]. Read `name`, then `folders`, then
//! `nearby_cases`.

mod case_files;
mod folders;
mod name;
mod nearby_cases;
pub mod problem_file;
mod settings;

pub use name::problem_called;
pub use settings::{Settings, time_limit_of};

use crate::problems::{Model, Problem};
use crate::project::Project;
use anyhow::Result;
use cases::{Answers, Case, FORMAT_FILE, Note, PROBLEM_FILE, parent_of, shortened};
use itertools::{Itertools, chain};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// What the command line says.
#[derive(Default)]
pub struct CommandLine {
    pub task: Task,
    /// The two words of `[PROBLEM] [FILE]`. Where there is only the first, it may be the file.
    pub problem: Option<OsString>,
    pub file: Option<OsString>,
    /// What follows `--`.
    pub command: Vec<OsString>,
    pub cases_path: Option<PathBuf>,
    pub format: Option<PathBuf>,
    pub flags: Settings,
}

/// Only what a task uses is read, so a fault in any other file does not stop it.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Task {
    /// It uses no format, and every case needs an answer or a reference. `bundle` judges too.
    #[default]
    Judge,
    Stress,
    /// It uses no settings, and its file is an input.
    Show,
}

/// All that the command line and the folders say about a problem.
#[derive(Default)]
pub struct Setup {
    pub name: Option<String>,
    /// If it is one of our six, even under a format of the user's.
    pub model: Option<&'static dyn Model>,
    /// The `[FILE]` of the command line.
    pub file: Option<OsString>,
    /// The project's `samples/NAME`, or the folder that the user named, or else the current one.
    pub folder: PathBuf,
    /// What is known of the format without a guess.
    pub problem: Problem,
    pub settings: Settings,
    /// For one of our six, and without `--cases`: those that come with the project or the tool.
    pub our_cases: Vec<Case>,
    /// All the others.
    pub cases: Vec<Case>,
    pub notes: Vec<Note>,
}

/// `here` is the current folder.
pub fn find(command_line: CommandLine, here: &Path, project: Option<&Project>) -> Result<Setup> {
    let mut setup = name::look_up(&command_line, here, project)?;
    let words =
        chain(&setup.file, &command_line.command).map(|word| typed_in(here, word)).collect_vec();
    let (cases_path, program) = match command_line.task {
        Task::Show => (words.first().cloned(), Vec::new()),
        Task::Judge | Task::Stress => {
            (command_line.cases_path.map(|path| typed_in(here, path)), words)
        }
    };
    let nearest = |name, setup: &mut Setup| {
        folders::nearest(name, setup, cases_path.as_deref(), &program, here)
    };

    if let Some(path) = command_line.format {
        setup.problem = Problem::written_in(&typed_in(here, path))?;
    } else if let Some(model) = setup.model {
        setup.problem = Problem::ours(model)?;
    } else if command_line.task != Task::Judge
        && let Some(path) = nearest(FORMAT_FILE, &mut setup)?
    {
        setup.problem = Problem::written_in(&path)?;
    }
    if command_line.task == Task::Show {
        // The cases beside the input serve only to guess its format.
        if let Problem::Unknown = setup.problem {
            let beside = cases_path.as_deref().map_or(setup.folder.as_path(), parent_of);
            setup.cases = case_files::answered_in(beside);
        }
        return Ok(setup);
    }

    setup.settings = command_line.flags;
    if let Some(path) = nearest(PROBLEM_FILE, &mut setup)? {
        setup.settings.complete_from(problem_file::settings_in(&path)?, &path);
    }
    let can_answer =
        setup.settings.reference.is_some() || setup.model.is_some() && cases_path.is_some();
    let needs_answers = command_line.task == Task::Judge && !can_answer;
    let answers = if needs_answers { Answers::Required } else { Answers::Optional };
    match cases_path {
        Some(path) => setup.cases = case_files::named(&path, answers, &mut setup.notes)?,
        None => {
            let is_in_project = project.is_some() && setup.name.is_some();
            nearby_cases::add_cases(&mut setup, is_in_project, &program, here, answers)?;
        }
    }
    Ok(setup)
}

/// Where a path that was typed in the folder `here` leads.
fn typed_in(here: &Path, path: impl AsRef<Path>) -> PathBuf {
    shortened(&here.join(path)).into()
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other || same_file::is_same_file(one, other).unwrap_or(false)
}
