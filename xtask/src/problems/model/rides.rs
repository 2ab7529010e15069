//! The ways that learners write a ride on a slide or a portal.
//!
//! With a wrong cost or mark, the answer depends on the order in the queue, so a change of rules
//! is not enough: this search runs as theirs does.

use super::{AROUND, LinkKind, Maze, Mistake, Model, Offset, PointMap, Prediction, walks};
use itertools::{Itertools, iproduct};
use std::collections::VecDeque;

#[derive(Clone, Copy)]
pub struct Ride {
    /// In steps, on top of the step onto the link.
    pub cost: usize,
    pub is_two_way: bool,
    pub marks_both_ends: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Timing {
    /// The far end is pushed instead of the near one.
    OnStep,
    /// The near end is popped, and the walk goes on from the far one.
    OnPop,
    /// The near end is popped, and the far one pushed.
    Requeued,
    /// As `OnPop`, with the nearest popped first.
    Exact,
}

/// The mistake with every timing of the ride and every order of the four directions.
pub fn variants(model: &'static dyn Model, explanation: &str, ride: Ride) -> Vec<Mistake> {
    let timings = [Timing::OnStep, Timing::OnPop, Timing::Requeued, Timing::Exact];
    let is_possible =
        |&timing: &Timing| timing != Timing::Requeued || model.facts().links == LinkKind::Portals;
    let variant = |(timing, order): (Timing, Vec<Offset>)| {
        Mistake::new(explanation, move |maze| match search(maze, ride, timing, &order) {
            Some(steps) => Prediction::Output(format!("{steps}\n")),
            None if model.facts().always_has_route => Prediction::Lost,
            None => Prediction::Output("die\n".into()),
        })
    };
    iproduct!(timings.into_iter().filter(is_possible), AROUND.into_iter().permutations(4))
        .map(variant)
        .collect()
}

fn search(maze: &Maze, ride: Ride, timing: Timing, order: &[Offset]) -> Option<usize> {
    let mut rides = Vec::new();
    if ride.is_two_way {
        rides.extend(maze.links.iter().map(|link| (link.to, link.from)));
    }
    rides.extend(maze.links.iter().map(|link| (link.from, link.to)));
    let far_ends = PointMap::of(maze, rides);
    let mut seen = PointMap::of(maze, [(maze.start, ())]);
    let mut mark = |at| seen.get(at).is_none().then(|| seen.set(at, ())).is_some();
    let mut queue = VecDeque::from([(maze.start, 0)]);
    while let Some((mut at, mut steps)) = queue.pop_front() {
        if let Some(far) = far_ends.get(at)
            && timing != Timing::OnStep
            && Some(at) != maze.goal
        {
            if timing == Timing::Requeued {
                queue.extend(mark(far).then_some((far, steps + ride.cost)));
                continue;
            }
            (at, steps) = (far, steps + if timing == Timing::OnPop { ride.cost } else { 0 });
            if ride.marks_both_ends {
                mark(far);
            }
        }
        if Some(at) == maze.goal {
            return Some(steps);
        }
        for onto in walks(maze, at, order).map(|step| step.to) {
            if !mark(onto) {
                continue;
            }
            queue.push_back(match (far_ends.get(onto), timing) {
                (Some(far), Timing::OnStep) => {
                    if ride.marks_both_ends {
                        mark(far);
                    }
                    (far, steps + 1 + ride.cost)
                }
                (Some(_), Timing::Exact) => (onto, steps + 1 + ride.cost),
                _ => (onto, steps + 1),
            });
        }
        if timing == Timing::Exact {
            queue.make_contiguous().sort_by_key(|&(_, steps)| steps);
        }
    }
    None
}
