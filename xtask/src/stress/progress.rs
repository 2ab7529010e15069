//! How far `stress` is: a bar in a terminal, and a line now and then in a pipe.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::cell::Cell;
use std::time::{Duration, Instant};

const BETWEEN_LINES: Duration = Duration::from_secs(5);

pub struct Progress {
    bar: ProgressBar,
    last_line: Cell<Instant>,
}

impl Progress {
    pub fn new(rounds: u64) -> Result<Progress> {
        let style = ProgressStyle::with_template("{bar:30} {msg}")?;
        let bar = ProgressBar::new(rounds).with_style(style).with_finish(ProgressFinish::AndClear);
        Ok(Progress { bar, last_line: Cell::new(Instant::now()) })
    }

    /// `round` counts from 0.
    pub fn begin_round(&self, round: u64) {
        self.bar.set_position(round + 1);
        self.say(format!("round {} of {}", round + 1, self.bar.length().unwrap_or_default()));
    }

    pub fn say(&self, doing: String) {
        if !self.bar.is_hidden() {
            self.bar.set_message(doing);
        } else if self.last_line.get().elapsed() > BETWEEN_LINES {
            self.last_line.set(Instant::now());
            eprintln!("{doing}");
        }
    }

    /// A line that stays.
    pub fn print(&self, line: &str) {
        self.bar.suspend(|| eprintln!("{line}"));
    }
}
