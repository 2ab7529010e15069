//! Runs the program on a few hundred more small inputs, for the `Pattern` line.

use super::Lab;
use crate::format::Case;
use crate::judging::run::Excess;
use crate::judging::verdict::{Judged, Verdict};
use anyhow::Result;
use fastrand::Rng;
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// It goes on to the larger number only while it has too few failures to say anything.
const USUAL_RUNS: usize = 200;
const MOST_RUNS: usize = 600;
pub const FEWEST_FAILURES: usize = 8;

/// For the whole survey, and the least and the most for one run, whatever the time limit.
const TIME_IN_ALL: Duration = Duration::from_secs(3);
const LEAST_TIME: Duration = Duration::from_millis(100);
pub const MOST_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Survey {
    pub probes: Vec<(Vec<Case>, Judged)>,
    /// Whether it fails a model's official sample, if that is not the failure itself.
    pub fails_official: bool,
    /// Where runs were stopped before the time limit, and counted as failures.
    pub stopped_at: Option<Duration>,
    /// Whether some runs were stopped, and left out.
    pub has_gaps: bool,
    /// Whether the time ran out before the usual number of runs.
    pub was_cut_short: bool,
}

impl Survey {
    pub fn of(lab: &Lab) -> Result<Survey> {
        let (mut survey, began) = (Survey::default(), Instant::now());
        let (format, limit) = (&lab.inputs.format, lab.program.limits.time);
        let is_about_time = lab.failure.verdict().is_some_and(Verdict::is_blow_up);
        let mut usual = if is_about_time { Duration::ZERO } else { lab.failure.run.usage.time };
        if let Some(model) = lab.inputs.model
            && let Some(judged) =
                lab.try_on(&format.read(model.facts().official_input)?, MOST_TIME / 2)?
            && (judged.verdict() != Some(Verdict::TimeLimit) || limit <= MOST_TIME / 2)
        {
            usual = usual.max(judged.run.usage.time);
            survey.fails_official = judged.fault.is_some() && judged.input != lab.failure.input;
        }

        let (rng, mut seen) = (&mut Rng::with_seed(1), HashSet::from([format.write(&lab.cases)]));
        let mut failures = 1;
        for _ in 0..2 * MOST_RUNS {
            let runs = survey.probes.len() + 1;
            if began.elapsed() > TIME_IN_ALL {
                survey.was_cut_short = runs < USUAL_RUNS;
                break;
            } else if runs >= if failures < FEWEST_FAILURES { MOST_RUNS } else { USUAL_RUNS } {
                break;
            }
            let Ok(mut cases) = lab.inputs.make_small(rng) else { break };
            // With several cases, nearly every input would have every feature.
            let fewer =
                &mut cases[..if rng.u8(0..3) == 0 { 2 } else { 1 }.min(cases.len())].to_vec();
            format.recount(fewer);
            if fewer.len() < cases.len() && format.allows_input(fewer) {
                cases.clone_from(fewer);
            }
            let time = (5 * usual).clamp(LEAST_TIME, MOST_TIME);
            if !seen.insert(format.write(&cases)) {
                continue;
            }
            let Some(judged) = lab.try_on(&cases, time)? else { continue };
            if judged.verdict() == Some(Verdict::TimeLimit) && time < limit {
                // On the clock, it may be the machine that is slow.
                if !is_about_time || judged.run.usage.excess == Some(Excess::Clock) {
                    survey.has_gaps = true;
                    continue;
                }
                survey.stopped_at =
                    Some(survey.stopped_at.map_or(time, |earlier| earlier.min(time)));
            } else if judged.fault.is_none() {
                usual = usual.max(judged.run.usage.time);
            }
            failures += usize::from(judged.fault.is_some());
            survey.probes.push((cases, judged));
        }
        Ok(survey)
    }
}
