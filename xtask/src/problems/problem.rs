//! What is known of the problem that a command is about.

use super::model::Model;
use crate::format::guess::{Guess, guess};
use crate::format::{Board, Format, Promise, check, notation, read, write};
use crate::wording::text_of;
use anyhow::{Context, Result, anyhow, bail};
use cases::decoded;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub enum Problem {
    /// One of the six.
    Ours(&'static dyn Model, Format),
    /// The user wrote its format in this file.
    Written(Format, PathBuf),
    Guessed(Format, Guess),
    #[default]
    Unknown,
}

impl Problem {
    pub fn ours(model: &'static dyn Model) -> Result<Problem> {
        Ok(Problem::Ours(model, model.format()?))
    }

    pub fn written_in(path: &Path) -> Result<Problem> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {path:?}"))?;
        let format = notation::parse(&decoded(&bytes).0)
            .map_err(|error| anyhow!("{}, {error}", path.display()))?;
        Ok(Problem::Written(format, path.into()))
    }

    /// `None` if no layout fits all of the inputs.
    pub fn guessed_from(inputs: &[String]) -> Option<Problem> {
        let guess = guess(inputs)?;
        Some(Problem::Guessed(notation::parse(&guess.text).ok()?, guess))
    }

    pub fn format(&self) -> Option<&Format> {
        match self {
            Problem::Ours(_, format)
            | Problem::Written(format, _)
            | Problem::Guessed(format, _) => Some(format),
            Problem::Unknown => None,
        }
    }

    pub fn model(&self) -> Option<&'static dyn Model> {
        if let Problem::Ours(model, _) = self { Some(*model) } else { None }
    }

    pub fn format_file(&self) -> Option<&Path> {
        if let Problem::Written(_, path) = self { Some(path) } else { None }
    }

    pub fn is_guessed(&self) -> bool {
        matches!(self, Problem::Guessed(..))
    }

    /// The boards of an input, which may be beyond the statement.
    pub fn read(&self, input: &[u8]) -> Result<Vec<Board>> {
        match self {
            Problem::Ours(model, _) => model.read(input),
            _ => read::boards(self.format().context("its format is not known")?, &text_of(input)),
        }
    }

    /// Whether `input` keeps every promise in the statement, and is laid out as the judge's are.
    pub fn is_legal(&self, input: &[u8]) -> bool {
        let (Some(format), text) = (self.format(), text_of(input)) else { return false };
        let Ok(boards) = read::boards(format, &text) else { return false };
        let is_as_written =
            write::input(format, &boards).split_whitespace().eq(text.split_whitespace());
        is_as_written && check::allows_input(format, &boards)
    }

    /// Reads an input of the user's, which is called `name`, and holds it to their format.
    ///
    /// `None` if there is no format.
    pub fn checked(
        &self,
        name: &str,
        input: &[u8],
        has_corners: bool,
    ) -> Result<Option<Vec<Board>>> {
        let (format, file) = match self {
            Problem::Unknown => return Ok(None),
            Problem::Ours(_, format) => (format, "our format".into()),
            Problem::Written(format, path) => (format, path.display().to_string()),
            Problem::Guessed(format, _) => (format, "the guess".into()),
        };
        let boards = self
            .read(input)
            .map_err(|error| anyhow!("{name} does not fit the layout in {file}: {error}"))?;
        // A case for one of our six may come from a mirror, with other limits.
        if has_corners || self.model().is_some() {
            return Ok(Some(boards));
        }
        let breaks = |what: &str, Promise { text, line, .. }: &Promise| {
            anyhow!("{what} breaks the promise `{text}` on line {line} of {file}")
        };
        for (board, number) in boards.iter().zip(1..) {
            match check::broken_by(format, board).next() {
                Some(promise) if boards.len() == 1 => bail!(breaks(name, promise)),
                Some(promise) => bail!(breaks(&format!("case {number} of {name}"), promise)),
                None => {}
            }
        }
        if let Some(promise) = check::broken_sums(format, &boards).next() {
            bail!(breaks(name, promise));
        }
        Ok(Some(boards))
    }
}
