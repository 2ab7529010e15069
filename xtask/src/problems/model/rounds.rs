//! What each round of `stress` tries: tiny boards first, the judge's largest last.

use super::{Instance, Problem, Scope};
use fastrand::Rng;

/// From this side up, the way from a knot to the goal is long enough to fill any memory.
const SMALLEST_KNOT: usize = 16;

/// One case from the rounds in which mistakes are usually found.
pub fn small_case(problem: &'static dyn Problem, rng: &mut Rng, scope: Scope) -> Instance {
    let round = rng.u64(20..74);
    cases(problem, rng, round, 100, scope).swap_remove(0)
}

/// `round` counts from 0.
pub fn cases(
    problem: &'static dyn Problem,
    rng: &mut Rng,
    round: u64,
    rounds: u64,
    scope: Scope,
) -> Vec<Instance> {
    let progress = round as f64 / (rounds - 1).max(1) as f64;
    let facts = problem.facts();
    let (least, most) = facts.sides.into_inner();
    // Nearly every mistake shows on a board under 10, where a round is cheap and shrinks well.
    let side = match progress {
        ..0.7 => least as f64 + 2.0 + progress * 8.0,
        ..0.9 => 10.0 + (progress - 0.7) * 100.0,
        _ => 30.0 * (most as f64 / 30.0).max(1.0).powf((progress - 0.9) * 12.0),
    };
    let side = (side as usize).clamp(least, most);
    if (side >= SMALLEST_KNOT && round.is_multiple_of(4) && progress < 0.9)
        && let Some(knot) = problem.knot(rng, side, side)
        && problem.is_valid(&knot, scope)
    {
        return vec![knot];
    }
    let count = match rng.u8(0..20) {
        0 if side <= 20 && progress > 0.3 => facts.most_cases,
        0..10 => rng.usize(2..=4).min(facts.most_cases),
        _ => 1,
    };
    let case = |_| loop {
        let (long, short) =
            (rng.usize(side.div_ceil(2).max(least)..=side), rng.usize(least..=side));
        let thin = (least + rng.usize(0..2)).min(side);
        let (rows, cols) = match rng.u8(0..10) {
            _ if progress == 1.0 => (side, side),
            0 => (thin, side),
            1 => (side, thin),
            2..5 => (side, side),
            5..8 => (short, long),
            _ => (long, short),
        };
        let instance = problem.generate(rng, rows, cols, scope);
        if problem.is_valid(&instance, scope) {
            break instance;
        }
    };
    (0..count).map(case).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::model::solve;
    use crate::problems::model_of;
    use itertools::{Itertools, iproduct};

    fn instances(name: &str, scope: Scope) -> Vec<Instance> {
        let mut rng = Rng::with_seed(1);
        (0..200)
            .flat_map(|round| cases(model_of(name).unwrap(), &mut rng, round, 200, scope))
            .collect()
    }

    #[test]
    fn corn_keeps_its_promises_unless_corners_are_asked_for() {
        let model = model_of("corn_maze").unwrap();
        let broken_promises = |instance: &Instance| {
            let text = model.write(std::slice::from_ref(instance));
            let rows = text.lines().skip(1).collect_vec();
            let sides = rows.iter().flat_map(|row| [&row[..1], &row[row.len() - 1..]]).join("");
            let border = [rows[0], rows[rows.len() - 1], &sides].concat();
            let is_lone = |letter| text.matches(letter).count() == 1;
            [
                border.replace('#', "") != "=",
                ('A'..='Z').any(is_lone),
                solve(model, instance).route.is_none(),
            ]
        };
        let [usual, corners] =
            [Scope::Statement, Scope::Corners].map(|scope| instances("corn_maze", scope));
        assert!(usual.iter().all(|instance| broken_promises(instance) == [false; 3]));
        assert!(
            (0..3).all(|promise| corners.iter().any(|instance| broken_promises(instance)[promise]))
        );
        assert!(usual.iter().any(|instance| instance.links.len() == 26));
        assert!(usual.iter().any(|instance| (instance.rows, instance.cols) == (300, 300)));
    }

    #[test]
    fn every_seed_has_a_knot_of_links_and_then_a_long_way() {
        for (name, seed) in iproduct!(["corn_maze", "portal_maze"], 0..10) {
            let (model, rng) = (model_of(name).unwrap(), &mut Rng::with_seed(seed));
            let is_knot = |case: &Instance| {
                let ends = case.links.iter().flat_map(|link| [link.from, link.to]).collect_vec();
                ends.len() == 4
                    && ends.iter().all(|end| end.row < 3 && end.col < 3)
                    && solve(model, case).route.is_some_and(|route| route.len() > 60)
            };
            let mut late =
                (380..420).flat_map(|round| cases(model, rng, round, 500, Scope::Statement));
            assert!(late.any(|case| is_knot(&case)), "{name}, seed {seed}");
        }
    }

    #[test]
    fn portals_avoid_the_open_rules_unless_corners_are_asked_for() {
        let open_rules = |instance: &Instance| {
            let entrances = instance.links.iter().map(|portal| portal.from).collect_vec();
            [
                entrances.contains(&instance.start),
                entrances.contains(&instance.goal.unwrap()),
                instance.links.iter().any(|portal| entrances.contains(&portal.to)),
                !entrances.iter().all_unique(),
            ]
        };
        assert!(
            instances("portal_maze", Scope::Statement)
                .iter()
                .all(|instance| open_rules(instance) == [false; 4])
        );
        let corners = instances("portal_maze", Scope::Corners);
        assert!((0..4).all(|rule| corners.iter().any(|instance| open_rules(instance)[rule])));
    }
}
