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

const WORDS: [(&str, Purpose); 6] = [
    ("input", Purpose::Input),
    ("output", Purpose::Answer),
    ("answer", Purpose::Answer),
    ("in", Purpose::Input),
    ("out", Purpose::Answer),
    ("ans", Purpose::Answer),
];

/// Knows `1.in`, `1.in.txt` and `input1.txt`, and the like for answers, in any letter case.
pub fn classify(path: &Path) -> Option<Named> {
    if path.is_dir() {
        return None;
    }
    let name = path.file_name()?.to_string_lossy();
    let lower = name.to_ascii_lowercase();
    let bare = lower.strip_suffix(".txt").unwrap_or(&lower);
    let by_extension = WORDS.iter().find_map(|&(word, purpose)| {
        let case = &name[..bare.strip_suffix(word)?.strip_suffix('.')?.len()];
        let is_certain = word.len() <= 3 && name[case.len() + 1..] == *word;
        Some(Named { case: case.into(), purpose, is_certain, is_fallback: false })
    });
    by_extension.or_else(|| by_fallback(path)).or_else(|| {
        WORDS.iter().find_map(|&(word, purpose)| {
            let number = lower.strip_suffix(".txt")?.strip_prefix(word)?;
            let named = Named {
                case: format!("input{number}"),
                purpose,
                is_certain: false,
                is_fallback: false,
            };
            (!number.starts_with(char::is_alphabetic)).then_some(named)
        })
    })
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
