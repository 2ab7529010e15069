//! Which of the cases at hand are this problem's, where a folder may hold several problems.

use crate::invocation::quoted;
use crate::judging::source::Language;
use crate::problems::model::Model;
use cases::{Answers, Sample, entries, parent_of, shortened};
use itertools::Itertools;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Those with whose answer our reference agrees.
pub fn of_model(samples: Vec<Sample>, model: &dyn Model) -> Vec<Sample> {
    // Under `--cases` our reference answers an input. Here, only an answer shows whose it is.
    let answers = Answers::Optional;
    let (ours, others): (Vec<_>, Vec<_>) =
        with_an_answer(samples, answers).into_iter().partition(|it| model.agrees_with(it));
    let name = model.facts().name;
    note(&others, &format!("our reference for {name} does not agree with the answer"), answers);
    ours
}

/// The others get a [`note`].
pub fn with_an_answer(samples: Vec<Sample>, answers: Answers) -> Vec<Sample> {
    let (answered, others): (Vec<_>, Vec<_>) =
        samples.into_iter().partition(|it| it.answer.is_some());
    note(&others, "no answer", answers);
    answered
}

/// Where several source files have cases, those of the one among a program's `words`, and any of none.
///
/// competitest.nvim keeps a whole contest in one folder, with `a_input0.txt` beside `a.py`.
pub fn of_program(samples: Vec<Sample>, words: &[OsString], answers: Answers) -> Vec<Sample> {
    let words = words.iter().map(Path::new).collect_vec();
    let is_source = |file: &PathBuf| {
        let is_like_ours = words.iter().any(|word| word.extension() == file.extension());
        (Language::of(file).is_some() || is_like_ours) && file.is_file()
    };
    let mut sources = HashMap::new();
    for folder in samples.iter().map(|sample| parent_of(&sample.files[0])).unique() {
        let files = entries(folder).unwrap_or_default();
        sources.insert(folder, files.into_iter().filter(is_source).collect_vec());
    }
    let owner = |sample: &Sample| {
        let (stem, _) = sample.name.rsplit_once("_input")?;
        let beside = &sources[parent_of(&sample.files[0])];
        beside.iter().any(|source| has_stem(source, stem)).then(|| stem.to_string())
    };
    let owners = samples.iter().map(owner).collect_vec();
    if owners.iter().flatten().all_equal() {
        return samples;
    }
    let (mut ours, mut others) = (Vec::new(), Vec::new());
    for (sample, owner) in samples.into_iter().zip(owners) {
        let is_ours = owner.is_none_or(|stem| words.iter().any(|word| has_stem(word, &stem)));
        if is_ours { ours.push(sample) } else { others.push(sample) }
    }
    note(&others, "named for another source file", answers);
    ours
}

fn has_stem(file: &Path, stem: &str) -> bool {
    file.file_stem().is_some_and(|own| own.eq_ignore_ascii_case(stem))
}

/// Says how to run those that are `left_out`. `answers` is what `--cases` would ask of them.
pub fn note(left_out: &[Sample], why: &str, answers: Answers) {
    let files = left_out.iter().map(|sample| shortened(&sample.files[0])).collect_vec();
    let mut flags = match files[..] {
        [] => return,
        [file] => format!("--cases {}", quoted(&file.to_string_lossy())),
        _ => "--cases FILE".into(),
    };
    if answers == Answers::Required && left_out.iter().any(|sample| sample.answer.is_none()) {
        flags += " --reference PROGRAM";
    }
    let files = files.iter().map(|file| format!("{file:?}")).join(", ");
    eprintln!("note: {files}: {why}, so run only with {flags}");
}
