//! A source file in place of a command: built once, as a judge builds it, in a scratch folder.
//!
//! Read `language`, then `standards`, which calls `compile`. `advice` says why a judge may refuse a
//! source, and `checks` has the checked build. The rest are each one language's or one system's.

pub mod advice;
mod binary;
mod checks;
mod compile;
mod java;
mod language;
mod standards;
mod strictness;
mod unportable;
mod windows;

pub use checks::{Checks, Finding};
pub use language::{Language, Toolchain};
pub use standards::{CompileError, build};

use super::run::{Limits, Program, Runner};
use anyhow::{Context, Result};
use binary::Binary;
use cases::decoded;
use language::Standard;
use std::fs;
use std::path::{Path, PathBuf};
use strictness::Strictness;

/// Makes a local variable of C or C++ start as a value that is far from any index or count.
pub const FILL_WITH_PATTERN: &str = "-ftrivial-auto-var-init=pattern";

/// What a source may use besides itself.
#[derive(Clone, Copy, PartialEq)]
pub enum NearbyFiles {
    /// As on a judge.
    Hidden,
    /// Such as a checker's `testlib.h`.
    Visible,
}

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    /// What the user calls it.
    pub name: String,
    pub text: String,
    /// What its compiler calls it. Some trip over spaces or Chinese in a name.
    pub copy: String,
    /// The user's folder, and the one that it is built and run in.
    home: PathBuf,
    folder: PathBuf,
    nearby_files: NearbyFiles,
    binary: Option<Binary>,
    pub compiler: Program,
    /// The one that compiles it, unless the user chose.
    standard: Option<Standard>,
    /// The judge's default, if that does not compile it.
    refusing_standard: Option<Standard>,
    main_class: Option<String>,
    strictness: Strictness,
    macros: Macros,
}

/// Those that a compiler of C or C++ defines by itself. They say what it is, and what it builds for.
#[derive(Clone, Default)]
struct Macros(String);

impl Macros {
    fn value_of(&self, name: &str) -> Option<&str> {
        let start = format!("#define {name} ");
        self.0.lines().find_map(|line| line.strip_prefix(&start))
    }
}

impl Source {
    /// Copies the file into `folder`, which is new.
    pub fn new(
        path: &Path,
        language: &'static Language,
        nearby_files: NearbyFiles,
        folder: PathBuf,
    ) -> Result<Source> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {path:?}"))?;
        // Editors on a Chinese Windows save as GBK. Pasted into a judge's page, that becomes UTF-8.
        let (text, _) = decoded(&bytes);
        let names_its_encoding =
            language.toolchain == Toolchain::Python && declares_other_than_utf8(&text);

        let stem = if language.toolchain == Toolchain::Javac { "Main" } else { "main" };
        let mut copy = format!("{stem}.{}", language.extensions[0]);
        fs::create_dir(&folder)?;
        fs::write(folder.join(&copy), if names_its_encoding { &bytes } else { text.as_bytes() })?;
        let mut name = path.file_name().unwrap_or_default().to_string_lossy().into();
        let binary = if language.toolchain == Toolchain::Rustc { Binary::at(path)? } else { None };
        if let Some(Binary { file, .. }) = &binary {
            (name, copy) = (file.clone(), file.clone());
        }
        let home = std::path::absolute(path)?.with_file_name("");
        let compiler = windows::with_its_dlls(language.compiler()?);
        Ok(Source {
            language,
            name,
            text,
            copy,
            home,
            folder,
            nearby_files,
            binary,
            compiler,
            standard: None,
            refusing_standard: None,
            main_class: None,
            strictness: Strictness::default(),
            macros: Macros::default(),
        })
    }

    pub fn is_built_by_clang(&self) -> bool {
        self.macros.value_of("__clang__").is_some()
    }

    /// `None` if the compiler cannot make that build.
    pub fn build_checked(
        &self,
        runner: &dyn Runner,
        checks: &Checks,
        limits: Limits,
    ) -> Result<Option<Program>> {
        if let Some(binary) = &self.binary {
            return binary.build_with(checks.flags, limits);
        }
        let mut flags = checks.flags.to_vec();
        // Otherwise what an unset variable leads to would change from run to run.
        if self.language.toolchain == Toolchain::Gcc
            && self.takes_flag(runner, FILL_WITH_PATTERN)?
        {
            flags.push(FILL_WITH_PATTERN);
        }
        self.rebuild(runner, &self.text, &flags, limits)
    }

    /// Builds `text` in its place, for an experiment. `None` if that does not compile.
    pub fn rebuild(
        &self,
        runner: &dyn Runner,
        text: &str,
        flags: &[&str],
        limits: Limits,
    ) -> Result<Option<Program>> {
        let folder = tempfile::tempdir_in(runner.folder())?.keep();
        fs::write(folder.join(&self.copy), text)?;
        Ok(Source { folder, ..self.clone() }.compile(runner, flags, limits)?.ok())
    }
}

/// Python takes a file's encoding from a comment such as `# coding: gbk`, on one of its first two lines.
fn declares_other_than_utf8(text: &str) -> bool {
    let comments = text.lines().take(2).filter(|line| line.trim_start().starts_with('#'));
    let afters = comments.flat_map(|comment| comment.split("coding").skip(1));
    let mut names = afters.filter_map(|after| Some(after.strip_prefix([':', '='])?.trim_start()));
    let name = names.find(|name| name.starts_with(|c: char| c.is_ascii_alphanumeric()));
    name.is_some_and(|name| !name.to_lowercase().starts_with("utf"))
}
