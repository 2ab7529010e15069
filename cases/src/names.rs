//! What a file's name says about the case it belongs to.

use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Input,
    Answer,
}

pub struct Named {
    /// The same for both sides.
    pub case: String,
    pub purpose: Purpose,
    /// Plain `.in`, `.out` or `.ans`. A stray `output.txt`, by contrast, may be any program's.
    pub is_certain: bool,
    /// Such as `.sol`, which may as well be a solution. It counts only if no other file does.
    pub is_fallback: bool,
}

/// What an input and an answer are called: in an extension, in a name, or as a folder.
const WORDS: [(&str, Purpose); 6] = [
    ("input", Purpose::Input),
    ("output", Purpose::Answer),
    ("answer", Purpose::Answer),
    ("in", Purpose::Input),
    ("out", Purpose::Answer),
    ("ans", Purpose::Answer),
];

pub fn purpose_of_word(word: &str) -> Option<Purpose> {
    WORDS.iter().find(|(known, _)| *known == word).map(|&(_, purpose)| purpose)
}

/// Letter case makes no difference.
pub fn classify(path: &Path) -> Option<Named> {
    if path.is_dir() {
        return None;
    }
    let name = path.file_name()?.to_string_lossy();
    by_extension(&name).or_else(|| by_fallback(path)).or_else(|| by_word_in_name(&name))
}

/// Knows `1.in` and `1.in.txt`.
fn by_extension(name: &str) -> Option<Named> {
    let lower = name.to_ascii_lowercase();
    let (stem, word) = lower.strip_suffix(".txt").unwrap_or(&lower).rsplit_once('.')?;
    let (case, extension) = (&name[..stem.len()], &name[stem.len() + 1..]);
    let is_certain = word.len() <= 3 && extension == word;
    Some(Named {
        case: case.into(),
        purpose: purpose_of_word(word)?,
        is_certain,
        is_fallback: false,
    })
}

/// Knows `input1.txt`, `in_1.txt`, `1_in.txt` and `a_input0.txt`.
fn by_word_in_name(name: &str) -> Option<Named> {
    let lower = name.to_ascii_lowercase();
    let stem = lower.strip_suffix(".txt")?;
    let named = |case, purpose| Named { case, purpose, is_certain: false, is_fallback: false };
    for (word, purpose) in WORDS {
        match stem.strip_prefix(word) {
            Some(number) if !number.starts_with(char::is_alphabetic) => {
                return Some(named(format!("input{number}"), purpose));
            }
            _ => {}
        }
    }
    let (source, rest) = stem.rsplit_once('_')?;
    let (word, number) =
        rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
    Some(named(format!("{source}_input{number}"), purpose_of_word(word)?))
}

/// Knows `1.sol`, and Polygon's `01` with `01.a`.
fn by_fallback(path: &Path) -> Option<Named> {
    let purpose = match path.extension().map(|it| it.to_ascii_lowercase()) {
        Some(extension) if extension == "sol" => Purpose::Answer,
        Some(extension) if extension == "a" && path.with_extension("").is_file() => Purpose::Answer,
        None if path.with_extension("a").is_file() => Purpose::Input,
        _ => return None,
    };
    let case = path.file_stem()?.to_string_lossy().into();
    Some(Named { case, purpose, is_certain: false, is_fallback: true })
}

pub fn is_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let archives = ["7z", "bz2", "gz", "kpp", "rar", "tar", "tgz", "xz", "zip", "zst"];
    path.is_file() && archives.iter().any(|archive| extension == *archive)
}

/// Such as `1.in.bak`, `test_input` or a lone `01`.
pub fn looks_like_a_case(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).collect();
    let is_numbered = matches!(words[..], [] | ["a" | "txt" | "dat"]);
    let is_code = matches!(words[..], [.., "c" | "cpp" | "java" | "py" | "rs" | "sh"]);
    name != "a.out"
        && !is_code
        && (is_numbered || WORDS.iter().any(|(word, _)| words.contains(word)))
}
