//! Inputs and answers, as people name and save them. This is no public API.
//!
//! `cargo test` and the tool share it. It is a crate of its own so that the first need not build the second.

mod beside;
mod comparison;
mod folders;
mod names;
mod note;
mod ours;
mod text;

pub use beside::{
    files_called, with_other_tools_folders, FORMAT_FILE, OTHER_TOOLS_FOLDERS, PROBLEM_FILE,
};
pub use comparison::{flaw_in_route, Comparison};
pub use folders::{case_files_in, entries, is_one_of_a_pair, parent_of, shortened, CaseFile};
pub use names::{is_archive, Purpose};
pub use note::Note;
pub use ours::{is_same_name, one_of_ours};
pub use text::{answer_for, decoded, is_blank, lines, plain, tidied, with_line_ends, words};

use folders::case_of;
use names::{classify, looks_like_a_case, Named};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use text::with_plain_spaces;

#[derive(Clone)]
pub struct Case {
    pub name: String,
    /// As a judge would send it.
    pub input: Vec<u8>,
    /// As it was saved. `None` only with [`Answers::Optional`].
    pub answer: Option<Vec<u8>>,
    /// The input's, and then the answer's.
    pub files: Vec<PathBuf>,
}

#[derive(Default)]
pub struct FoundCases {
    pub cases: Vec<Case>,
    /// One for each file that was mended, and each that looks like a case and was not read.
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answers {
    Required,
    Optional,
}

/// What becomes of a file that is plainly half of a case, and lacks the other half.
#[derive(Clone, Copy, PartialEq)]
pub enum LoneFiles {
    Refused,
    Noted,
}

/// The cases in a problem's folder. A subfolder gets a note.
pub fn read_samples(folder: &Path, answers: Answers) -> Result<FoundCases, String> {
    let mut found = read(folder, answers, LoneFiles::Refused)?;
    for path in entries(folder)? {
        if path.is_dir() && !is_one_of_a_pair(&path) {
            found.notes.push(Note::left_out(&path, "no case is read from a subfolder"));
        }
    }
    Ok(found)
}

/// The cases in a folder, with those of its `in/` and `out/`, or the one whose input is at `path`.
pub fn read(path: &Path, answers: Answers, lone_files: LoneFiles) -> Result<FoundCases, String> {
    if path.is_file() {
        return read_one(path, answers);
    }
    let (mut found, mut groups) = (FoundCases::default(), BTreeMap::<_, Vec<_>>::new());
    for file in case_files_in(path)? {
        groups.entry(file.named.case.clone()).or_default().push(file);
    }
    let others = if is_one_of_a_pair(path) { Vec::new() } else { entries(path)? };
    for path in others.into_iter().filter(|path| classify(path).is_none()) {
        if is_archive(&path) {
            found.notes.push(Note::left_out(&path, "it is an archive"));
        } else if !path.is_dir() && looks_like_a_case(&path) {
            found.notes.push(Note::left_out(&path, "a case is NAME.in with NAME.out"));
        }
    }
    for files in groups.values() {
        match found.add(files, answers, lone_files) {
            // An `a_out.txt` that differs from `a_ans.txt` may be any program's.
            Err(reason) if !files.iter().any(|file| file.named.is_certain) => {
                let files = files.iter().map(|file| file.path.clone()).collect();
                found.notes.push(Note::LeftOut { files, reason })
            }
            added => added?,
        }
    }
    // Judges number their files, and 2 belongs before 10.
    found.cases.sort_by_key(|case| {
        let stem = case.name.trim_end_matches(|c: char| c.is_ascii_digit());
        (stem.to_string(), case.name[stem.len()..].parse::<u64>().ok())
    });
    Ok(found)
}

fn read_one(input: &Path, answers: Answers) -> Result<FoundCases, String> {
    let (case, mut files) = case_of(input)?;
    files.retain(|file| file.named.purpose == Purpose::Answer);
    let named = Named { case, purpose: Purpose::Input, is_certain: true, is_fallback: false };
    files.push(CaseFile { path: input.into(), named });
    let mut found = FoundCases::default();
    found.add(&files, answers, LoneFiles::Refused)?;
    Ok(found)
}

/// The other half of the case that a file at `path` is part of, or would be.
pub fn other_half(path: &Path) -> Option<PathBuf> {
    let mut files = case_of(path).ok()?.1;
    // Some judges pair `1.out` with a `1.dat` or a `1.txt`.
    let is_data = matches!(path.extension(), Some(it) if it == "dat" || it == "txt");
    if is_data && classify(path).is_none() && !path.with_extension("in").exists() {
        files.extend(case_of(&path.with_extension("in")).ok()?.1);
    }
    let is_answer = matches!(classify(path), Some(named) if named.purpose == Purpose::Answer);
    let is_other = |file: &CaseFile| {
        let is_text = matches!(fs::read(&file.path), Ok(bytes) if !plain(&bytes).contains(&0));
        is_text
            && (file.named.purpose == Purpose::Answer
                || is_answer
                || is_one_of_a_pair(parent_of(path)))
    };
    files.into_iter().find(is_other).map(|file| file.path)
}

impl FoundCases {
    fn add(
        &mut self,
        files: &[CaseFile],
        answers: Answers,
        lone_files: LoneFiles,
    ) -> Result<(), String> {
        let (input, answer) =
            (self.file_for(files, Purpose::Input)?, self.file_for(files, Purpose::Answer)?);
        let (lone, lack, extension) = match (input, answer) {
            (Some((file, _)), None) if answers == Answers::Required => (file, "answer", "out"),
            (Some((file, input)), answer) => {
                let files = [file]
                    .into_iter()
                    .chain(answer.as_ref().map(|it| it.0))
                    .map(|it| it.path.clone())
                    .collect();
                let input = plain(&input);
                let input = with_plain_spaces(&input).unwrap_or(input);
                let answer = answer.map(|(_, answer)| answer);
                self.cases.push(Case { name: file.named.case.clone(), input, answer, files });
                return Ok(());
            }
            (None, Some((file, _))) if !file.path.ends_with("a.out") => (file, "input", "in"),
            (None, _) => return Ok(()),
        };
        let path = &lone.path;
        if lone.named.is_certain && lone_files == LoneFiles::Refused {
            return Err(format!(
                "{path:?} has no {lack}: add {:?}",
                path.with_extension(extension)
            ));
        }
        self.notes.push(Note::left_out(path, format!("it has no {lack}")));
        Ok(())
    }

    /// The bytes of one side. If it has several files, they must agree.
    fn file_for<'a>(
        &mut self,
        files: &'a [CaseFile],
        purpose: Purpose,
    ) -> Result<Option<(&'a CaseFile, Vec<u8>)>, String> {
        let mut first: Option<(&CaseFile, Vec<u8>)> = None;
        for file in files.iter().filter(|file| file.named.purpose == purpose) {
            let path = &file.path;
            let better =
                files.iter().find(|it| it.named.purpose == purpose && !it.named.is_fallback);
            if let (true, Some(better)) = (file.named.is_fallback, better) {
                self.notes.push(Note::hidden_by(path, &better.path));
                continue;
            }
            let bytes = fs::read(path).map_err(|error| format!("cannot read {path:?}: {error}"))?;
            // Such as the `a.out` that a C compiler leaves behind.
            if purpose == Purpose::Answer && plain(&bytes).contains(&0) {
                if !path.ends_with("a.out") {
                    self.notes.push(Note::left_out(path, "it is not text"));
                }
                continue;
            }
            if let Some(oddity) = oddity(&bytes, purpose) {
                self.notes.push(Note::Remark(format!("{:?} {oddity}", shortened(path))));
            }
            match &first {
                Some((other, known)) if !lines(&tidied(known)).eq(lines(&tidied(&bytes))) => {
                    return Err(format!("{:?} and {path:?} differ: keep only one", other.path));
                }
                Some(_) => {}
                None => first = Some((file, bytes)),
            }
        }
        Ok(first)
    }
}

/// What the user should know about how a file was saved.
fn oddity(saved: &[u8], purpose: Purpose) -> Option<String> {
    if with_plain_spaces(&plain(saved)).is_some() {
        let cause = "no-break or wide spaces, as text from a web page does";
        return Some(format!("has {cause}; they are read as plain ones"));
    } else if purpose == Purpose::Answer {
        return is_blank(&plain(saved))
            .then(|| "is empty, so only an empty output is right".into());
    }
    let (_, encoding) = decoded(saved);
    let note = format!("is in {}, not UTF-8, and a program gets those bytes", encoding.name());
    (encoding != encoding_rs::UTF_8).then_some(note)
}
