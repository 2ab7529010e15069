//! Inputs and answers, as people name and save them. `cargo test`, `judge` and `bundle` share this.
//!
//! It lives here so that `cargo test` needs nothing from `xtask/`.

mod names;

use names::{classify, looks_like_a_case, Named, Side};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input: String,
    /// `None` only with [`Answers::Optional`].
    pub answer: Option<String>,
}

#[derive(Default)]
pub struct Cases {
    pub cases: Vec<Case>,
    /// One for each thing that looks like a case and was not read.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answers {
    Required,
    Optional,
}

/// A file that is one side of a case.
struct Half {
    path: PathBuf,
    named: Named,
}

/// The cases in a folder, or the one whose input is at `path`.
pub fn read(path: &Path, answers: Answers) -> Result<Cases, String> {
    if path.is_file() {
        return read_one(path, answers);
    }
    let (mut found, mut groups) = (Cases::default(), BTreeMap::<_, Vec<_>>::new());
    for path in entries(path)? {
        match classify(&path) {
            Some(named) => groups.entry(named.case.clone()).or_default().push(Half { path, named }),
            None if holds_cases(&path) => found.notes.push(format!(
                "{path:?} was not read: a case is NAME.in with NAME.out, directly in the folder"
            )),
            None => {}
        }
    }
    for halves in groups.values() {
        found.add(halves, answers)?;
    }
    // Judges number their files, and 2 belongs before 10.
    found.cases.sort_by_key(|case| {
        let stem = case.name.trim_end_matches(|c: char| c.is_ascii_digit());
        (stem.to_string(), case.name[stem.len()..].parse::<u64>().ok())
    });
    Ok(found)
}

fn read_one(input: &Path, answers: Answers) -> Result<Cases, String> {
    let case = input.file_name().unwrap_or_default().to_string_lossy().into();
    let case = classify(input).map_or(case, |named| named.case);
    let folder = input.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let beside = entries(folder)?.into_iter();
    let mut halves: Vec<_> = beside
        .filter_map(|path| Some(Half { named: classify(&path)?, path }))
        .filter(|half| half.named.case == case && half.named.side == Side::Answer)
        .collect();
    let named = Named { case, side: Side::Input, is_certain: true };
    halves.push(Half { path: input.into(), named });
    let mut found = Cases::default();
    found.add(&halves, answers)?;
    Ok(found)
}

impl Cases {
    fn add(&mut self, halves: &[Half], answers: Answers) -> Result<(), String> {
        let (input, answer) = (self.side(halves, Side::Input)?, self.side(halves, Side::Answer)?);
        let (lone, lack, extension) = match (input, answer) {
            (Some((half, _)), None) if answers == Answers::Required => (half, "answer", "out"),
            (Some((half, input)), answer) => {
                let answer = answer.map(|(_, answer)| answer);
                self.cases.push(Case { name: half.named.case.clone(), input, answer });
                return Ok(());
            }
            (None, Some((half, _))) if !half.path.ends_with("a.out") => (half, "input", "in"),
            (None, _) => return Ok(()),
        };
        let path = &lone.path;
        if lone.named.is_certain {
            return Err(format!(
                "{path:?} has no {lack}: add {:?}",
                path.with_extension(extension)
            ));
        }
        self.notes.push(format!("{path:?} was not read: it has no {lack}"));
        Ok(())
    }

    /// The text of one side. If it has several files, they must agree.
    fn side<'a>(
        &mut self,
        halves: &'a [Half],
        side: Side,
    ) -> Result<Option<(&'a Half, String)>, String> {
        let mut first: Option<(&Half, String)> = None;
        for half in halves.iter().filter(|half| half.named.side == side) {
            let path = &half.path;
            let bytes = fs::read(path).map_err(|error| format!("cannot read {path:?}: {error}"))?;
            let text = if side == Side::Input { text_of(&bytes) } else { answer_of(&bytes) };
            match &first {
                // Such as the `a.out` that a C compiler leaves behind.
                _ if side == Side::Answer && text.contains('\0') => {
                    if !path.ends_with("a.out") {
                        self.notes.push(format!("{path:?} was not read: it is not text"));
                    }
                }
                Some((other, known)) if !lines(known).eq(lines(&text)) => {
                    return Err(format!("{:?} and {path:?} differ: keep only one", other.path));
                }
                Some(_) => {}
                None => first = Some((half, text)),
            }
        }
        Ok(first)
    }
}

/// Sorted, and without the hidden ones.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let listing = fs::read_dir(folder).and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let mut entries = listing.map_err(|error| format!("cannot read {folder:?}: {error}"))?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    entries.sort_by_key(fs::DirEntry::file_name);
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}

fn holds_cases(path: &Path) -> bool {
    match entries(path) {
        // A link could lead round in a circle.
        Ok(inside) => path.is_symlink() || inside.iter().any(|path| holds_cases(path)),
        Err(_) => looks_like_a_case(path),
    }
}

/// What a judge would send: no byte-order mark, UTF-16 or final Ctrl-Z.
pub fn text_of(bytes: &[u8]) -> String {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    match text.trim_end().ends_with('\x1a') {
        true => text.trim_end().trim_end_matches('\x1a').into(),
        false => text.into(),
    }
}

/// An answer may have been typed or pasted, so any line ends and blanks before them will do.
pub fn answer_of(bytes: &[u8]) -> String {
    let text = text_of(bytes).replace("\r\n", "\n");
    text.trim_end().split(['\r', '\n']).flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// An output as a judge sees it: without ASCII blanks at the end of a line or of the whole.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_blank = |c: char| c.is_ascii_whitespace();
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    text.trim_end_matches(is_blank).lines().map(move |line| line.trim_end_matches(is_blank))
}
