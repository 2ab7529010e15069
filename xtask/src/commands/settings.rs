//! The limits and the helpers of one problem, whether flags give them or its `problem.toml` does.

use crate::judging::checker::Checker;
use crate::judging::referee::Referee;
use crate::judging::run::{Bytes, DEFAULT_MEMORY, Limits, MIB, Runner};
use crate::judging::subject::{Helper, Role};
use crate::problems::model::Model;
use anyhow::Result;
use cases::{Comparison, Sample};
use std::path::PathBuf;
use std::time::Duration;

const DEFAULT_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Settings {
    pub time_limit: Option<Duration>,
    pub memory_in_mib: Option<u32>,
    /// A checker or a validator.
    pub checker: Option<Helper>,
    pub reference: Option<Helper>,
    /// The `problem.toml` that was read.
    pub file: Option<PathBuf>,
}

impl Settings {
    /// Takes what is missing from `stored`. Returns a whole line that says what it took, or nothing.
    pub fn complete_from(&mut self, stored: Settings) -> String {
        let mut taken = Vec::new();
        if let (None, Some(time)) = (self.time_limit, stored.time_limit) {
            taken.push(format!("time limit {} s", time.as_secs_f64()));
            self.time_limit = Some(time);
        }
        if let (None, Some(mib)) = (self.memory_in_mib, stored.memory_in_mib) {
            taken.push(format!("memory limit {mib} MiB"));
            self.memory_in_mib = Some(mib);
        }
        for (own, stored) in
            [(&mut self.checker, stored.checker), (&mut self.reference, stored.reference)]
        {
            if let (None, Some(helper)) = (&own, stored) {
                taken.push(helper.to_string());
                *own = Some(helper);
            }
        }
        self.file = stored.file;
        match &self.file {
            Some(file) if !taken.is_empty() => {
                format!("From {}: {}.\n", file.display(), taken.join(", "))
            }
            _ => String::new(),
        }
    }

    /// Where every sample has its answer, building the reference would only delay the run.
    pub fn drop_needless_reference(&mut self, samples: &[Sample]) {
        if samples.iter().all(|sample| sample.answer.is_some()) {
            self.reference = None;
        }
    }

    pub fn limits(&self, model: Option<&dyn Model>) -> Limits {
        let mib = self.memory_in_mib.or_else(|| model?.facts().memory_in_mib);
        let memory = mib.map_or(DEFAULT_MEMORY, |mib| Bytes::from(mib) * MIB);
        Limits::new(self.time_limit.unwrap_or(DEFAULT_TIME), memory)
    }

    pub fn referee<'a>(
        &self,
        model: Option<&dyn Model>,
        runner: &'a dyn Runner,
    ) -> Result<Referee<'a>> {
        let checker = match &self.checker {
            Some(helper) if helper.role == Role::Validator => {
                Some(Checker::Kattis(helper.build(runner)?))
            }
            Some(helper) => Some(Checker::Testlib(helper.build(runner)?)),
            None => None,
        };
        let comparison =
            model.map_or(Comparison::Lines, |model| Comparison::of(model.facts().name));
        Ok(Referee::new(runner, comparison, checker))
    }
}

pub fn time_limit_of(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero())
}
