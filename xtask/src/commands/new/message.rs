//! A problem as Competitive Companion sends it.

use itertools::{Itertools, chain};
use serde::Deserialize;
use std::num::NonZeroUsize;

/// In characters.
const LONGEST_TITLE: usize = 300;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    name: String,
    url: String,
    /// In milliseconds and in MB.
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    pub tests: Vec<Test>,
    #[serde(default)]
    interactive: bool,
    input: Option<Stream>,
    output: Option<Stream>,
    pub batch: Option<Batch>,
}

#[derive(Deserialize)]
pub struct Test {
    pub input: String,
    pub output: String,
}

#[derive(Deserialize)]
struct Stream {
    #[serde(rename = "type")]
    kind: String,
}

/// The problems of one click.
#[derive(Clone, PartialEq, Deserialize)]
pub struct Batch {
    id: String,
    pub size: NonZeroUsize,
}

impl Message {
    pub fn title(&self) -> String {
        on_one_line(&self.name).chars().take(LONGEST_TITLE).collect()
    }

    pub fn address(&self) -> String {
        on_one_line(&self.url)
    }

    /// In seconds and in MiB, where the page gave ones that make sense.
    pub fn limits(&self) -> (Option<f64>, Option<u32>) {
        let seconds = self
            .time_limit
            .filter(|millis| (1.0..1e9).contains(millis))
            .map(|millis| millis / 1000.0);
        (seconds, self.memory_limit.filter(|mib| (1.0..1e9).contains(mib)).map(|mib| mib as u32))
    }

    /// Such as "2 s, 256 MB".
    pub fn limits_in_words(&self) -> String {
        let (seconds, mib) = self.limits();
        chain(seconds.map(|it| format!("{it} s")), mib.map(|it| format!("{it} MB"))).join(", ")
    }

    /// Why the tools cannot run it, if they cannot.
    pub fn obstacle(&self) -> Option<&'static str> {
        let is_file = |stream: &Stream| !stream.kind.starts_with("std");
        match self.interactive {
            true => Some("is interactive"),
            false => self
                .input
                .iter()
                .chain(&self.output)
                .any(is_file)
                .then_some("reads or writes a file"),
        }
    }
}

/// Nothing is left that could end a comment or steer a terminal. rustc also refuses marks of direction.
fn on_one_line(text: &str) -> String {
    let is_unsafe = |c: char| {
        c.is_control()
            || c.is_whitespace()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.split(is_unsafe).filter(|word| !word.is_empty()).join(" ")
}
