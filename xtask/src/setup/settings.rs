//! The limits and the helpers of one problem, whether flags give them or its `problem.toml` does.

use crate::judging::{Bytes, Checker, DEFAULT_MEMORY, Helper, Limits, MIB, Referee, Role, Runner};
use crate::problems::Model;
use anyhow::Result;
use cases::Comparison;
use std::path::Path;
use std::time::Duration;

const DEFAULT_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Settings {
    pub time_limit: Option<Duration>,
    pub memory_in_mib: Option<u32>,
    /// A checker or a validator.
    pub checker: Option<Helper>,
    pub reference: Option<Helper>,
    /// Whether `problem.toml` names a reference, though a flag may name another.
    pub has_stored_reference: bool,
    /// A whole line that says what was taken from `problem.toml`, or nothing.
    pub taken: String,
}

impl Settings {
    /// Takes what is missing from those `stored` in `file`.
    pub(super) fn complete_from(&mut self, stored: Settings, file: &Path) {
        self.has_stored_reference = stored.reference.is_some();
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
        if !taken.is_empty() {
            self.taken = format!("From {}: {}.\n", file.display(), taken.join(", "));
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
