//! Free moves, `step_if` and layers together, against Dijkstra's search on seeded random boards.

use fastrand::Rng;
use grid_bfs::grid::{Bfs, Cell, Grid, Layer, Next, Offset, Size, State, Steps};
use itertools::{iproduct, Itertools};
use pathfinding::prelude::dijkstra_all;
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::hash::Hash;

/// A state in plain numbers: row, column and layer.
type Plain = (i32, i32, Layer);

/// One kind of move: to the next layer or not, by `offsets`, where the two heights allow it.
struct Rule {
    changes_layer: bool,
    offsets: [Offset; 3],
    most_climb: i8,
}

struct World {
    /// 0 is a wall.
    heights: Grid<i8>,
    layers: usize,
    /// The free one, then the one that costs a step.
    rules: [Rule; 2],
    starts: Vec<Plain>,
    goal: Plain,
}

impl World {
    fn random(rng: &mut Rng, layers: usize) -> World {
        let (rows, cols) = (rng.i32(1..9), rng.i32(1..9));
        let mut anywhere = || (rng.i32(0..rows), rng.i32(0..cols), rng.usize(..layers));
        let (starts, goal) = (vec![anywhere(), anywhere()], anywhere());
        let heights = Grid::from_fn(Size::new(rows as usize, cols as usize), |_| rng.i8(0..6));
        let rules = [(); 2].map(|_| Rule {
            changes_layer: rng.bool(),
            offsets: [(); 3].map(|_| (rng.i32(-2..=2), rng.i32(-2..=2))),
            most_climb: rng.i8(0..5),
        });
        World { heights, layers, rules, starts, goal }
    }

    fn height(&self, (row, col, _): Plain) -> i8 {
        let tiles = self.heights.rows().nth(row as usize);
        tiles.and_then(|tiles| tiles.get(col as usize)).copied().unwrap_or(0)
    }

    fn layer_after(&self, rule: &Rule, layer: Layer) -> Layer {
        (layer + usize::from(rule.changes_layer)) % self.layers
    }

    fn successors(&self, from: Plain) -> Vec<(Plain, Steps)> {
        let moves = self.rules.iter().zip(0..).flat_map(|(rule, cost)| {
            let layer = self.layer_after(rule, from.2);
            let targets = rule.offsets.map(|(down, right)| (from.0 + down, from.1 + right, layer));
            let heights = 1..=self.height(from) + rule.most_climb;
            targets
                .into_iter()
                .filter(move |&to| heights.contains(&self.height(to)))
                .map(move |to| (to, cost))
        });
        moves.collect()
    }

    /// `None` is a root joined to every start at no cost.
    fn reference(&self) -> HashMap<Plain, Steps> {
        let reached = dijkstra_all(&None, |from: &Option<Plain>| {
            let starts = self.starts.iter().filter(|&&it| self.height(it) > 0).map(|&it| (it, 0));
            let moves = from.map_or(starts.collect(), |from| self.successors(from));
            moves.into_iter().map(|(to, cost)| (Some(to), cost))
        });
        reached.into_iter().map(|(to, (_, steps))| (to.unwrap(), steps)).collect()
    }

    /// Asks every question that both kinds of state have.
    fn check<S: State + Debug + Eq + Hash>(
        &self,
        bfs: impl Fn() -> Bfs<S>,
        state: impl Fn(Plain) -> S,
        plain: impl Fn(S) -> Plain,
    ) {
        let expected = self.reference();
        let allowed = RefCell::new(HashSet::new());
        let apply = |rule: &Rule, from: S, next: &mut Next<S>| {
            let (row, col, layer) = plain(from);
            assert_eq!(next.steps_so_far(), expected[&(row, col, layer)]);
            next.step_if(state((row, col, self.layer_after(rule, layer))), rule.offsets, |to| {
                assert!(!allowed.borrow().contains(&to), "asked about {to:?}, which is seen");
                let climb = self.height(plain(to)) - self.height(plain(from));
                climb <= rule.most_climb && allowed.borrow_mut().insert(to)
            });
        };
        let bfs = || {
            allowed.take();
            bfs().with_free_moves(|from, next| apply(&self.rules[0], from, next))
        };
        let moves = |from, next: &mut Next<S>| apply(&self.rules[1], from, next);
        let starts = || self.starts.iter().map(|&start| state(start));
        let (is_goal, nearest) = (|it| plain(it) == self.goal, expected.get(&self.goal).copied());

        let mut visits = Vec::new();
        bfs().explore(starts(), moves, |it, steps| visits.push((plain(it), steps)));
        assert!(visits.windows(2).all(|pair| pair[0].1 <= pair[1].1), "nearest first");
        assert_eq!((visits.len(), HashMap::from_iter(visits)), (expected.len(), expected.clone()));

        assert_eq!(bfs().distance(starts(), moves, is_goal), nearest);

        let cost_of = |route: Vec<S>, end: Plain| -> Steps {
            let route = route.into_iter().map(&plain).collect_vec();
            assert!(self.starts.contains(&route[0]) && route.last() == Some(&end));
            let legs = route.iter().tuple_windows().map(|(&from, &to)| {
                let ways = self.successors(from).into_iter().filter(|way| way.0 == to);
                ways.map(|(_, cost)| cost).min().expect("a legal move")
            });
            legs.sum()
        };
        let route = bfs().route(starts(), moves, is_goal);
        assert_eq!(route.map(|route| cost_of(route, self.goal)), nearest);

        let routes = bfs().routes(starts(), moves);
        for (cell, layer) in iproduct!(self.heights.size().cells(), 0..self.layers) {
            let end = (cell.row() as i32, cell.col() as i32, layer);
            let route = routes.to(state(end));
            assert_eq!(routes.before(state(end)), route.iter().flatten().rev().nth(1).copied());
            assert_eq!(route.map(|route| cost_of(route, end)), expected.get(&end).copied());
        }
    }

    fn cell(&self, (row, col, _): Plain) -> Cell {
        self.heights.size().cell(row as usize, col as usize)
    }
}

fn plain((cell, layer): (Cell, Layer)) -> Plain {
    (cell.row() as i32, cell.col() as i32, layer)
}

#[test]
fn on_cells() {
    for seed in 0..500 {
        println!("seed {seed}");
        let world = World::random(&mut Rng::with_seed(seed), 1);
        let bfs = || Bfs::in_maze(&world.heights, 0);
        world.check(bfs, |it| world.cell(it), |cell| plain((cell, 0)));

        let [free, paid] = [0, 1].map(|cost| {
            let (heights, rule) = (&world.heights, &world.rules[cost]);
            move |from, next: &mut Next| {
                next.step_if(from, rule.offsets, |to| {
                    heights[to] - heights[from] <= rule.most_climb
                })
            }
        });
        let (starts, expected) = (world.starts.iter().map(|&it| world.cell(it)), world.reference());
        let steps = |cell| expected.get(&plain((cell, 0))).copied().unwrap_or(Steps::MAX);
        let found = bfs().with_free_moves(free).distances(starts, paid, Steps::MAX);
        assert_eq!(found, Grid::from_fn(world.heights.size(), steps));
    }
}

#[test]
fn on_layers() {
    for (seed, layers) in iproduct!(0..200, 1..4) {
        println!("seed {seed}, {layers} layers");
        let world = World::random(&mut Rng::with_seed(seed), layers);
        let bfs = || Bfs::in_maze(&world.heights, 0).with_layers(layers);
        world.check(bfs, |it| (world.cell(it), it.2), plain);
    }
}
