//! The problems with slides or portals. Learners take those either on a step or on a pop.

use super::{Input, MOST_POPS, Maze, Point, Steps};
use crate::fake::{Output, Stop};
use std::collections::{HashMap, HashSet, VecDeque};

pub(super) fn corn_maze(input: &mut Input, slip: &str) -> Output {
    let size = input.point();
    let maze = input.maze(size);
    let first_letter = if slip == "forgets_a" { b'B' } else { b'A' };
    let twin = |end: Point| {
        let is_twin = |other: &Point| match slip {
            "twin_in_another_row" => other.0 != end.0,
            "twin_in_another_row_and_column" => other.0 != end.0 && other.1 != end.1,
            _ => *other != end,
        };
        let letter = Some(maze.tile(end)).filter(|&tile| tile >= first_letter)?;
        maze.find_all(letter).find(is_twin)
    };
    if let Some(slip) = slip.strip_prefix("on_pop_") {
        return slides_on_a_pop(&maze, twin, slip);
    }
    let mut steps = Steps::default();
    steps.search(maze.find(b'@'), slip, |steps, from| {
        let mut moves = Vec::new();
        for onto in maze.walks(from, slip) {
            if slip == "marks_both_ends" && twin(onto).is_some() {
                steps.0.entry(onto).or_insert(0);
            } else if slip == "optional_slides" {
                moves.push(onto);
            }
            // A letter with no twin is not in the judge's data, so this program may be wrong there.
            moves.extend(if maze.tile(onto) >= first_letter { twin(onto) } else { Some(onto) });
        }
        moves
    })?;
    Ok(steps.line(maze.find(b'='), "-1"))
}

fn slides_on_a_pop(maze: &Maze, twin: impl Fn(Point) -> Option<Point>, slip: &str) -> Output {
    let start = maze.find(b'@');
    let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 0)]));
    for _ in 0..MOST_POPS {
        let Some((from, mut steps)) = queue.pop_front() else { return Ok(String::new()) };
        if maze.tile(from) == b'=' {
            return Ok(format!("{steps}\n"));
        } else if queue.len() > MOST_POPS / 10 {
            return Err(Stop::Hog);
        }
        let mut stands = vec![twin(from).unwrap_or(from)];
        match slip {
            _ if stands[0] == from => {}
            "optional_slides" => stands.push(from),
            "slide_costs_a_step" => steps += 1,
            "marks_both_ends" => _ = seen.insert(stands[0]),
            "frees_both_ends" => _ = (seen.remove(&from), seen.remove(&stands[0])),
            _ => {}
        }
        for to in stands.into_iter().flat_map(|at| maze.walks(at, slip)) {
            if seen.insert(to) || slip == "never_marks_slides" && twin(to).is_some() {
                queue.push_back((to, steps + 1));
            }
        }
    }
    Err(Stop::Hog)
}

pub(super) fn portal_maze(input: &mut Input, slip: &str) -> Output {
    let mut output = String::new();
    for _ in 0..input.number() {
        let size = input.point();
        let (maze, mut exits) = (input.maze(size), HashMap::new());
        for _ in 0..input.number() {
            let (entrance, exit) = (input.point(), input.point());
            if slip == "two_way" {
                exits.extend([(entrance, exit), (exit, entrance)]);
            }
            // Of two portals with one entrance it takes the first. The statement does not say.
            exits.entry(entrance).or_insert(exit);
        }
        let (start, end, mut steps) = (input.point(), input.point(), Steps::default());
        if slip == "on_pop_free_portal" {
            steps = free_portals_on_a_pop(&maze, &exits, start);
        } else {
            let exit_of = |at: Point| exits.get(&at).copied();
            steps.search(start, slip, |_, from| {
                let walks = maze.walks(from, slip).into_iter();
                match (exit_of(from), slip) {
                    (Some(exit), "walkable_entrance") => walks.chain([exit]).collect(),
                    (Some(exit), _) => vec![exit],
                    (None, "free_portal") => walks.map(|to| exit_of(to).unwrap_or(to)).collect(),
                    (None, _) => walks.collect(),
                }
            })?;
        }
        output += &steps.line(end, if slip == "capital_die" { "Die" } else { "die" });
    }
    Ok(output)
}

fn free_portals_on_a_pop(maze: &Maze, exits: &HashMap<Point, Point>, start: Point) -> Steps {
    let (mut steps, mut queue) = (HashMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(from) = queue.pop_front() {
        let (moves, next) = match exits.get(&from) {
            Some(&exit) => (vec![exit], steps[&from]),
            None => (maze.walks(from, "none"), steps[&from] + 1),
        };
        for to in moves {
            steps.entry(to).or_insert_with(|| {
                queue.push_back(to);
                next
            });
        }
    }
    Steps(steps)
}
