use crate::problems::model::{
    Comparison, Facts, Instance, LinkKind, Move, Moves, Point, Problem, Reached, Scope, shapes,
};
use anyhow::Result;
use fastrand::Rng;
use grid_bfs::grid::Size;
use grid_bfs::judge::Judge;
use grid_bfs::read::{Number, Position};
use itertools::{Itertools, iproduct};
use proconio::input;

pub struct Knight;

impl Problem for Knight {
    fn facts(&self) -> Facts {
        Facts {
            name: "knight",
            sides: 1..=400,
            most_cases: 1,
            memory_in_mib: Some(128),
            comparison: Comparison::Table,
            wall: "wall",
            goal: "square",
            links: LinkKind::None,
        }
    }

    fn read(&self, judge: &mut Judge, each: &mut dyn FnMut(Instance) -> Result<()>) -> Result<()> {
        input! {
            from &mut *judge,
            rows: with Number("the number of rows", 1..=5000),
            cols: with Number("the number of columns", 1..=5000),
            knight: with Position { of: "the knight", board: Size::new(rows, cols), from: 1 },
        }
        let mut instance = shapes::open(rows, cols);
        instance.start = knight.into();
        each(instance)
    }

    fn write(&self, cases: &[Instance]) -> String {
        let Instance { rows, cols, start, .. } = cases[0];
        format!("{rows} {cols} {} {}\n", start.row + 1, start.col + 1)
    }

    fn generate(&self, rng: &mut Rng, rows: usize, cols: usize, _: Scope) -> Instance {
        let mut instance = shapes::open(rows, cols);
        instance.start = match rng.u8(0..6) {
            0 => Point::default(),
            1 => instance.last_point(),
            _ => shapes::any_point(rng, &instance),
        };
        instance
    }

    fn allows(&self, _: &Instance, _: Scope) -> bool {
        true
    }

    fn moves<'a>(&self, instance: &'a Instance) -> Moves<'a> {
        // Worked out, not listed, so that no slip in a table can be shared with a solution.
        let leaps =
            iproduct!(-2..=2_isize, -2..=2).filter(|(down, right)| (down * right).abs() == 2);
        let leaps = leaps.collect_vec();
        Box::new(move |from| {
            let squares = leaps.iter().filter_map(|&leap| instance.offset(from, leap));
            squares.map(|to| Move::walk(from, to)).collect()
        })
    }

    fn answer(&self, instance: &Instance, reached: &Reached) -> String {
        let field = |square: Point| {
            let steps = reached.steps.get(square).map_or(-1, |steps| steps as isize);
            format!("{steps:<5}{}", if square.col + 1 == instance.cols { "\n" } else { "" })
        };
        instance.points().map(field).collect()
    }
}
