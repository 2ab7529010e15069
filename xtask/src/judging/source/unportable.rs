//! Finds the lines of C or C++ that work at home, and may not on a judge.

use super::Source;
use crate::judging::run::Runner;
use anyhow::Result;

/// Put in a source along with a line's number, to see whether the preprocessor keeps that line.
const LINE_MARK: &str = "grid_bfs_line_";

/// A judge's macros in place of this system's, so that what stands under `#ifdef _WIN32` is left out.
const AS_ON_LINUX: [&str; 4] = ["-undef", "-D__linux__", "-D__unix__", "-D__GNUC__=15"];

struct Unportable {
    /// One of these is in the line, once that is in lower case and has no blanks.
    signs: &'static [&'static str],
    /// The part of the line that must reach the compiler, and so be in no comment.
    word: &'static str,
    warning: &'static str,
}

const UNPORTABLE: [Unportable; 5] = [
    Unportable {
        signs: &["gccoptimize", "__attribute", "[["],
        word: "optimize",
        warning: "#pragma GCC optimize, and the attribute of that name, do not compile on Luogu",
    },
    Unportable {
        signs: &["system(\"pause"],
        word: "system",
        warning: "remove system(\"pause\"), which is a runtime error on some judges",
    },
    Unportable {
        signs: &["i64d", "i64u"],
        word: "I64",
        warning: "write %lld for %I64d, and %llu for %I64u, which go wrong on a Linux judge such as Luogu",
    },
    Unportable {
        signs: &["#include<windows.h>", "#include\"windows.h\""],
        word: "include",
        warning: "remove <windows.h>, which does not compile on a Linux judge such as Luogu",
    },
    Unportable {
        signs: &["#include<conio.h>", "#include\"conio.h\""],
        word: "include",
        warning: "remove <conio.h>, which does not compile on a Linux judge such as Luogu",
    },
];

/// A warning for each kind, with its first line that a judge would compile.
pub fn warnings(source: &Source, runner: &dyn Runner) -> Result<Vec<String>> {
    let mut warnings = Vec::new();
    for unportable in &UNPORTABLE {
        let marked = unportable.marked_in(&source.text);
        if !marked.contains(LINE_MARK) {
            continue;
        }
        let kept = source.preprocessed(runner, &marked, &AS_ON_LINUX)?.unwrap_or_default();
        if let Some((number, _)) = kept.split(LINE_MARK).nth(1).and_then(|it| it.split_once('_')) {
            warnings.push(format!("{}:{number}: {}", source.name, unportable.warning));
        }
    }
    Ok(warnings)
}

impl Unportable {
    fn marked_in(&self, text: &str) -> String {
        let mut marked = String::new();
        for (line, number) in text.lines().zip(1..) {
            let bare = String::from_iter(line.split_whitespace()).to_lowercase();
            // This system's headers would not take another's macros, so an `#include` becomes plain text.
            let line = match bare.starts_with("#include") {
                true => line.replacen('#', "", 1),
                false => line.into(),
            };
            match self.signs.iter().any(|sign| bare.contains(sign)) {
                true => marked += &line.replace(self.word, &format!("{LINE_MARK}{number}_")),
                false => marked += &line,
            }
            marked.push('\n');
        }
        marked
    }
}
