//! Takes from a failing input whatever can go.

use crate::problems::model::{Instance, Point, Role};
use anyhow::Result;
use itertools::{Itertools, iproduct};
use std::iter::successors;
use std::ops::Range;

/// Up to this many cells, it is affordable to try changes that only pay in combination.
const SMALL_BOARD: usize = 100;

/// Each one makes a case smaller, emptier, or moves something up or left, so shrinking ends.
enum Cut {
    Lines {
        rows: Range<usize>,
        cols: Range<usize>,
    },
    Links(Range<usize>),
    Walls {
        rows: Range<usize>,
        cols: Range<usize>,
    },
    Move {
        role: Role,
        from: Point,
        to: Point,
    },
    /// Renames a slide.
    Letter {
        index: usize,
        to: char,
    },
}

enum Change {
    DropCases(Range<usize>),
    Cut { case: usize, cut: Cut },
}

/// What trying a smaller input showed.
pub enum Trial {
    StillFails,
    /// It passes, or is not a valid input.
    NoGood,
    OutOfTime,
}

/// Shrinks `cases` in place. Returns whether it went on until nothing more could go.
pub fn shrink(
    cases: &mut Vec<Instance>,
    mut try_out: impl FnMut(&[Instance]) -> Result<Trial>,
) -> Result<bool> {
    loop {
        let (mut list, mut next, mut has_shrunk) = (changes(cases), 0, false);
        while let Some(change) = list.get(next) {
            let smaller = apply(change, cases);
            match try_out(&smaller)? {
                Trial::StillFails => {
                    // A large board may have thousands of walls: go on with the next, not the start.
                    if !matches!(change, Change::Cut { cut: Cut::Walls { .. }, .. }) {
                        next = 0;
                    }
                    (*cases, has_shrunk) = (smaller, true);
                    list = changes(cases);
                }
                Trial::NoGood => next += 1,
                Trial::OutOfTime => return Ok(false),
            }
        }
        if !has_shrunk {
            return Ok(true);
        }
    }
}

/// The whole of `0..count`, then its halves, its quarters and so on down to single items.
fn pieces(count: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = successors(Some(count.max(1)), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| {
        (0..count).step_by(size).map(move |first| first..count.min(first + size))
    })
}

/// The pieces whose removal leaves something.
fn parts(count: usize) -> impl Iterator<Item = Range<usize>> {
    pieces(count).filter(move |piece| piece.len() < count)
}

fn changes(cases: &[Instance]) -> Vec<Change> {
    let drops = parts(cases.len()).map(Change::DropCases);
    let cuts = cases.iter().enumerate().flat_map(|(case, instance)| {
        cuts(instance).into_iter().map(move |cut| Change::Cut { case, cut })
    });
    drops.chain(cuts).collect()
}

fn cuts(instance: &Instance) -> Vec<Cut> {
    let &Instance { rows, cols, .. } = instance;
    let is_small = rows * cols <= SMALL_BOARD;
    let drop_rows = parts(rows).map(|rows| (rows, 0..0));
    let drop_cols = parts(cols).map(|cols| (0..0, cols));
    let mut lines = drop_rows.interleave(drop_cols).collect_vec();
    if is_small && rows > 1 && cols > 1 {
        lines.extend(iproduct!(0..rows, 0..cols).map(|(row, col)| (row..row + 1, col..col + 1)));
    }
    let mut cuts = lines.into_iter().map(|(rows, cols)| Cut::Lines { rows, cols }).collect_vec();
    cuts.extend(pieces(instance.links.len()).map(Cut::Links));

    // The second kind of band spares a border.
    let bands = pieces(rows).flat_map(|band| {
        [(band.clone(), 0..cols), (band.start.max(1)..band.end.min(rows - 1), 1..cols - 1)]
    });
    let singles = instance.points().map(|at| (at.row..at.row + 1, at.col..at.col + 1));
    let has_wall = |(rows, cols): &(Range<usize>, Range<usize>)| {
        iproduct!(rows.clone(), cols.clone()).any(|(row, col)| instance.is_wall(Point { row, col }))
    };
    cuts.extend(
        bands.chain(singles).filter(has_wall).map(|(rows, cols)| Cut::Walls { rows, cols }),
    );

    for (role, from) in instance.roles().filter(|_| is_small) {
        let is_goal = role == Role::Goal;
        let earlier = instance.points().take_while(|&to| to != from);
        cuts.extend(earlier.filter(|&to| !instance.is_wall(to) || is_goal).map(|to| Cut::Move {
            role,
            from,
            to,
        }));
    }
    for (index, (link, to)) in instance.links.iter().zip('A'..='Z').enumerate() {
        cuts.extend((link.letter > Some(to)).then_some(Cut::Letter { index, to }));
    }
    cuts
}

fn apply(change: &Change, cases: &[Instance]) -> Vec<Instance> {
    let mut cases = cases.to_vec();
    match change {
        Change::DropCases(dropped) => drop(cases.drain(dropped.clone())),
        Change::Cut { case, cut } => apply_cut(cut, &mut cases[*case]),
    }
    cases
}

fn apply_cut(cut: &Cut, instance: &mut Instance) {
    match cut {
        Cut::Lines { rows, cols } => *instance = without_lines(instance, rows, cols),
        Cut::Links(links) => drop(instance.links.drain(links.clone())),
        Cut::Walls { rows, cols } => {
            iproduct!(rows.clone(), cols.clone())
                .for_each(|(row, col)| instance.set_wall(Point { row, col }, false));
        }
        &Cut::Move { role, from, to } => {
            // Trading places with a wall lets an exit move along its border.
            instance.place(role, to);
            instance.set_wall(from, instance.is_wall(to));
        }
        &Cut::Letter { index, to } => instance.links[index].letter = Some(to),
    }
    instance.clear_named_points();
}

/// Whatever stood on a dropped line moves to the next one.
fn without_lines(instance: &Instance, rows: &Range<usize>, cols: &Range<usize>) -> Instance {
    let before = |at: usize, dropped: &Range<usize>| {
        if at < dropped.start { at } else { at + dropped.len() }
    };
    let after = |at: usize, dropped: &Range<usize>| {
        at - (at.clamp(dropped.start, dropped.end) - dropped.start)
    };
    let is_wall = |at: Point| {
        instance.is_wall(Point { row: before(at.row, rows), col: before(at.col, cols) })
    };
    let mut smaller =
        instance.with_walls(instance.rows - rows.len(), instance.cols - cols.len(), is_wall);
    let last = smaller.last_point();
    smaller.move_named_points(|at| Point {
        row: after(at.row, rows).min(last.row),
        col: after(at.col, cols).min(last.col),
    });
    smaller
}
