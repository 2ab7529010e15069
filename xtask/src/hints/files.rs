//! Finds out whether a program reads or writes a file in place of stdin and stdout, in any language.

use super::Inquiry;
use crate::judging::run::Program;
use crate::judging::verdict::{Judged, Verdict};
use crate::wording::quoted;
use anyhow::Result;
use cases::{entries, is_blank};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// How the name of a file of input ends.
const ENDINGS: [&str; 4] = [".in", ".txt", ".inp", ".dat"];

/// Each name that is tried takes a run or two.
const MOST_NAMES: usize = 3;

pub const USE_THE_STREAMS: &str = "These tools use stdin and stdout, as most judges do.";

pub fn find(inquiry: &Inquiry) -> Result<Option<String>> {
    let fact = match file_written(inquiry)? {
        Some(name) => Some(format!("It printed nothing, and wrote the file {}.", quoted(&name))),
        None => file_read(inquiry)?.map(|name| format!("It reads the file {}.", quoted(name))),
    };
    Ok(fact.map(|fact| format!("{fact} {USE_THE_STREAMS}")))
}

fn file_written(inquiry: &Inquiry) -> Result<Option<String>> {
    if !is_blank(&inquiry.failure.run.stdout) {
        return Ok(None);
    }
    // A command must stay where its arguments name files.
    let is_here = inquiry.subject.program.is_in_current_folder();
    let folder = if is_here { ".".into() } else { empty_folder(inquiry)? };
    let before = files_in(&folder);
    run_in(inquiry, &folder)?;
    let written = files_in(&folder).into_iter().find(|file| !before.contains(file));
    Ok(written.and_then(|(path, _)| Some(path.file_name()?.to_string_lossy().into())))
}

/// Of those that its source or its errors name, one that changes what it does by holding the input.
fn file_read<'a>(inquiry: &Inquiry<'a>) -> Result<Option<&'a str>> {
    let Inquiry { subject, failure, .. } = *inquiry;
    if subject.program.is_in_current_folder() {
        // No file may be put in the user's folder, so only its own complaint can show it.
        let has_crashed = failure.verdict() == Some(Verdict::RuntimeError);
        return Ok(
            quoted_names(&failure.run.stderr).find(|it| has_crashed && !Path::new(it).exists())
        );
    }
    let texts = subject.source.iter().map(|source| &source.text).chain([&failure.run.stderr]);
    for name in texts.flat_map(|text| quoted_names(text)).unique().take(MOST_NAMES) {
        let with_the_file = || {
            let folder = empty_folder(inquiry)?;
            fs::write(folder.join(name), &failure.input)?;
            run_in(inquiry, &folder)
        };
        let judged = with_the_file()?;
        // A program that prints garbage behaves otherwise on every run.
        if !is_alike(&judged, failure) && is_alike(&judged, &with_the_file()?) {
            return Ok(Some(name));
        }
    }
    Ok(None)
}

/// Only plain names, which can lead to no other folder.
fn quoted_names(text: &str) -> impl Iterator<Item = &str> {
    let is_plain = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || "._-".contains(c));
    let has_ending = |name: &&str| {
        ENDINGS
            .iter()
            .any(|ending| name.to_lowercase().ends_with(ending) && name.len() > ending.len())
    };
    text.split(['"', '\'']).filter(is_plain).filter(has_ending)
}

fn is_alike(one: &Judged, other: &Judged) -> bool {
    let are_both_stopped = one.fails_like(other) && one.verdict().is_some_and(Verdict::is_blow_up);
    are_both_stopped || one.verdict() == other.verdict() && one.run.stdout == other.run.stdout
}

fn empty_folder(inquiry: &Inquiry) -> Result<PathBuf> {
    Ok(tempfile::tempdir_in(inquiry.trial.referee.runner.folder())?.keep())
}

fn run_in(inquiry: &Inquiry, folder: &Path) -> Result<Judged> {
    let Inquiry { trial, subject, failure, .. } = *inquiry;
    let program = Program { folder: Some(folder.into()), ..subject.program.clone() };
    trial.referee.judge_once(&program, &failure.input, failure.answer.as_deref())
}

/// Each with the time when it last changed.
fn files_in(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
    let with_time = |path: PathBuf| {
        let time = path.metadata().ok().filter(|it| it.is_file())?.modified().ok()?;
        Some((path, time))
    };
    entries(folder).unwrap_or_default().into_iter().filter_map(with_time).collect()
}
