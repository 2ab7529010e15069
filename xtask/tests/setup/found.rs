//! Lays out a folder, and says in one line what `setup::find` finds there. It starts no process.

use cases::Note;
use itertools::{Itertools, chain};
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};
use xtask::{CommandLine, Helper, Project, Role, Task, find};

/// Such as `1 2, p/problem.toml, without b_1.in`: the cases, the files that describe the problem,
/// and those that are left out.
///
/// `files` are names with spaces between them. `command` may begin with `cd FOLDER`.
pub fn found(files: &str, command: &str) -> String {
    let temporary = tempfile::tempdir().unwrap();
    let root = &temporary.path().canonicalize().unwrap();
    for name in files.split(' ') {
        write(root, name);
    }
    let project = root.join("Cargo.toml").exists().then(|| project_at(root));
    let (here, words) = match &command.split(' ').collect_vec()[..] {
        ["cd", folder, words @ ..] => (root.join(folder), words.to_vec()),
        words => (root.clone(), words.to_vec()),
    };
    let setup = match find(command_line(&words), &here, project.as_ref()) {
        Ok(setup) => setup,
        Err(error) => return format!("error: {error:#}"),
    };
    let shown = |path: &Path| {
        let real = path.canonicalize().unwrap();
        real.strip_prefix(root).unwrap().iter().map(|it| it.to_string_lossy()).join("/")
    };
    let mut parts = vec![chain(&setup.our_cases, &setup.cases).map(|it| &it.name).join(" ")];
    parts.extend(setup.problem.format_file().map(shown));
    let checkers_folder = setup.settings.checker.and_then(|checker| checker.home);
    parts.extend(checkers_folder.map(|folder| shown(&folder.join("problem.toml"))));
    for note in &setup.notes {
        if let Note::LeftOut { files, .. } = note {
            parts.push(format!("without {}", files.iter().map(|file| shown(file)).join(" ")));
        }
    }
    parts.retain(|part| !part.is_empty());
    parts.join(", ")
}

/// `NAME.*` is a case, and `NAME.knight` one that our `knight` agrees with.
fn write(root: &Path, name: &str) {
    let path = root.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let case = |input, answer| {
        vec![(path.with_extension("in"), input), (path.with_extension("out"), answer)]
    };
    let files: Vec<(PathBuf, &str)> = match name.rsplit_once('.') {
        Some((_, "*")) => case("7", "7"),
        Some((_, "knight")) => case("1 1 1 1", "0"),
        // It names itself as the checker, so that the settings show where they are from.
        Some((_, "toml")) => vec![(path.clone(), "checker = 'problem.toml'")],
        _ if name.ends_with("format.txt") => vec![(path.clone(), "N")],
        _ => vec![(path.clone(), "7")],
    };
    for (path, text) in files {
        fs::write(path, text).unwrap();
    }
}

fn command_line(words: &[&str]) -> CommandLine {
    let task = match words[0] {
        "judge" => Task::Judge,
        "stress" => Task::Stress,
        _ => Task::Show,
    };
    let (mut command_line, mut words) =
        (CommandLine { task, ..CommandLine::default() }, words[1..].iter().copied());
    while let Some(word) = words.next() {
        match word {
            "--cases" => command_line.cases_path = words.next().map(PathBuf::from),
            "--format" => command_line.format = words.next().map(PathBuf::from),
            "--reference" => {
                command_line.flags.reference = Helper::from_flag(Role::Reference, words.next())
            }
            "--" => command_line.command = words.by_ref().map(Into::into).collect(),
            _ if command_line.problem.is_none() => command_line.problem = Some(word.into()),
            _ => command_line.file = Some(word.into()),
        }
    }
    command_line
}

/// As cargo would describe a checkout with these binaries.
fn project_at(root: &Path) -> Project {
    let targets = ["knight", "mine", "p1443"].map(|name| {
        json!({ "name": name, "kind": ["bin"], "src_path": root.join(format!("src/bin/{name}.rs")) })
    });
    let package = json!({
        "name": "grid-bfs", "version": "0.1.0", "id": "grid-bfs", "dependencies": [],
        "features": {}, "targets": targets, "manifest_path": root.join("Cargo.toml"),
    });
    let package = serde_json::from_value(package).unwrap();
    Project { root: root.into(), package, build_folder: root.join("target") }
}
