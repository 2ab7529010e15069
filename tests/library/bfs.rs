//! The search against an independent one, on seeded random boards.

use fastrand::Rng;
use grid_bfs::grid::{Bfs, Cell, Grid, Next, Offset, Size, Steps, EIGHT_WAY, FOUR_WAY, KNIGHT};
use itertools::{iproduct, Itertools};
use pathfinding::prelude::dijkstra_all;
use std::collections::HashMap;

type Point = (i32, i32);

/// Walls, one-way jumps and starts, kept as plain coordinates for the reference.
struct World<const N: usize> {
    maze: Grid<bool>,
    floor: Vec<Point>,
    offsets: [Offset; N],
    jumps: Vec<(Point, Point)>,
    starts: Vec<Point>,
}

fn point(cell: Cell) -> Point {
    (cell.row() as i32, cell.col() as i32)
}

impl<const N: usize> World<N> {
    fn random(rng: &mut Rng, offsets: [Offset; N]) -> Self {
        let (rows, cols) = (rng.i32(1..14), rng.i32(1..14));
        let wall_chance = rng.f32() / 2.0;
        let floor = iproduct!(0..rows, 0..cols).filter(|_| rng.f32() > wall_chance).collect_vec();
        let (jumps, starts) = (rng.usize(0..5), rng.usize(0..4));
        let mut anywhere = || (rng.i32(0..rows), rng.i32(0..cols));
        let jumps = (0..jumps).map(|_| (anywhere(), anywhere())).collect();
        let starts = (0..starts).map(|_| anywhere()).collect();
        let mut maze = Grid::new(Size::new(rows as usize, cols as usize), true);
        for cell in maze.size().cells() {
            maze[cell] = !floor.contains(&point(cell));
        }
        World { maze, floor, offsets, jumps, starts }
    }

    fn cell(&self, (row, col): Point) -> Cell {
        self.maze.size().cell(row as usize, col as usize)
    }

    fn moves(&self, from: Cell, next: &mut Next) {
        next.step(from, self.offsets);
        for jump in self.jumps.iter().filter(|jump| jump.0 == point(from)) {
            next.jump(self.cell(jump.1));
        }
    }

    fn successors(&self, from: Point) -> Vec<Point> {
        let steps = self.offsets.iter().map(|(down, right)| (from.0 + down, from.1 + right));
        let jumps = self.jumps.iter().filter(|jump| jump.0 == from).map(|jump| jump.1);
        steps.chain(jumps).filter(|to| self.floor.contains(to)).collect()
    }

    /// `None` is a root joined to every start at no cost.
    fn reference(&self) -> HashMap<Point, Steps> {
        let reached = dijkstra_all(&None, |from: &Option<Point>| match *from {
            None => {
                let starts = self.starts.iter().filter(|start| self.floor.contains(start));
                starts.map(|&start| (Some(start), 0)).collect_vec()
            }
            Some(from) => self.successors(from).into_iter().map(|to| (Some(to), 1)).collect(),
        });
        reached.into_iter().map(|(to, (_, steps))| (to.unwrap(), steps)).collect()
    }

    fn check(&self, rng: &mut Rng) {
        let expected = self.reference();
        let bfs = || Bfs::in_maze(&self.maze, true);
        let starts = || self.starts.iter().map(|&start| self.cell(start));
        let moves = |from, next: &mut Next| self.moves(from, next);

        let distances = bfs().distances(starts(), moves, Steps::MAX);
        for cell in self.maze.size().cells() {
            assert_eq!(distances[cell], *expected.get(&point(cell)).unwrap_or(&Steps::MAX));
        }

        let mut visits = Vec::new();
        bfs().explore(starts(), moves, |cell, steps| visits.push((point(cell), steps)));
        assert!(visits.windows(2).all(|pair| pair[0].1 <= pair[1].1), "nearest first");
        assert_eq!(visits.len(), expected.len(), "each state once");

        let goals = rng.choose_multiple(self.maze.size().cells().map(point), 2);
        let is_goal = |cell| goals.contains(&point(cell));
        let nearest = goals.iter().filter_map(|goal| expected.get(goal)).min().copied();
        assert_eq!(bfs().distance(starts(), moves, is_goal), nearest);

        let route = bfs().route(starts(), moves, is_goal);
        assert_eq!(route.as_ref().map(|route| route.len() as Steps - 1), nearest);
        if let Some(route) = route {
            assert!(is_goal(route[route.len() - 1]));
            self.check_is_legal(&route);
        }

        let routes = bfs().routes(starts(), moves);
        for cell in self.maze.size().cells() {
            let route = routes.to(cell).unwrap_or_default();
            assert_eq!(
                route.len() as Steps,
                expected.get(&point(cell)).map_or(0, |steps| steps + 1)
            );
            assert_eq!(routes.before(cell), route.iter().rev().nth(1).copied());
            if let Some(&end) = route.last() {
                assert_eq!(end, cell);
                self.check_is_legal(&route);
            }
        }
    }

    fn check_is_legal(&self, route: &[Cell]) {
        assert!(self.starts.contains(&point(route[0])), "{route:?}");
        for (&from, &to) in route.iter().tuple_windows() {
            assert!(self.successors(point(from)).contains(&point(to)), "{route:?}");
        }
    }
}

fn agrees_with_reference<const N: usize>(offsets: impl Fn(&mut Rng) -> [Offset; N]) {
    for seed in 0..300 {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let offsets = offsets(&mut rng);
        World::random(&mut rng, offsets).check(&mut rng);
    }
}

#[test]
fn the_ready_made_moves_agree_with_the_reference() {
    agrees_with_reference(|_| FOUR_WAY);
    agrees_with_reference(|_| EIGHT_WAY);
    agrees_with_reference(|_| KNIGHT);
}

#[test]
fn one_way_moves_agree_with_the_reference() {
    agrees_with_reference(|rng| [(); 6].map(|_| (rng.i32(-2..=2), rng.i32(-2..=2))));
    agrees_with_reference(|rng| [(); 3].map(|_| (rng.i32(-2..=2), rng.i32(-2..=2))));
}

#[test]
fn long_moves_agree_with_the_reference() {
    agrees_with_reference(|rng| [(); 3].map(|_| (rng.i32(-3..=3), rng.i32(-3..=3))));
    agrees_with_reference(|rng| [(); 8].map(|_| (rng.i32(-15..=15), rng.i32(-15..=15))));
}

#[test]
fn a_wide_search_gives_every_cell_its_distance() {
    let board = Size::new(300, 400);
    let moves = |cell, next: &mut Next| next.step(cell, FOUR_WAY);
    let steps = Bfs::on_board(board).distances([board.cell(150, 200)], moves, usize::MAX);
    let expected = |cell: Cell| cell.row().abs_diff(150) + cell.col().abs_diff(200);
    assert!(board.cells().all(|cell| steps[cell] == expected(cell)));
}

#[test]
fn a_long_step_stays_on_its_layer() {
    let (board, mut reached) = (Size::new(1, 8), Vec::new());
    Bfs::on_board(board).with_layers(3).explore(
        [(board.cell(0, 0), 1)],
        |state, next| next.step(state, [(0, 3), (5, 0), (-5, 0)]),
        |(cell, layer), _| reached.push((cell.col(), layer)),
    );
    assert_eq!(reached, [(0, 1), (3, 1), (6, 1)]);
}

#[test]
fn plus_stops_at_every_edge_and_wrapping_plus_goes_round() {
    let board = Size::new(3, 4);
    for (cell, down, right) in iproduct!(board.cells().collect_vec(), -9..=9, -9..=9) {
        let (row, col) = (point(cell).0 + down, point(cell).1 + right);
        let expected = ((0..3).contains(&row) && (0..4).contains(&col)).then_some((row, col));
        assert_eq!(cell.plus((down, right)).map(point), expected);
        assert!(cell.plus((down, right)).iter().all(|&to| cell.offset_to(to) == (down, right)));
        assert_eq!(point(cell.wrapping_plus((down, right))), ((row + 12) % 3, (col + 12) % 4));
    }
}

#[test]
fn the_tables_hold_each_of_their_moves_once() {
    let with_lengths = |squared: &[i32]| {
        iproduct!(-2..=2, -2..=2).filter(|(r, c)| squared.contains(&(r * r + c * c))).collect_vec()
    };
    assert_eq!(FOUR_WAY.into_iter().sorted().collect_vec(), with_lengths(&[1]));
    assert_eq!(EIGHT_WAY.into_iter().sorted().collect_vec(), with_lengths(&[1, 2]));
    assert_eq!(KNIGHT.into_iter().sorted().collect_vec(), with_lengths(&[5]));
}

#[test]
fn each_layer_has_the_walls_and_its_own_seen_cells() {
    let size = Size::new(1, 5);
    let mut maze = Grid::new(size, '.');
    maze[size.cell(0, 1)] = '#';
    let route = Bfs::in_maze(&maze, '#').with_layers(3).route(
        [(size.cell(0, 0), 0)],
        |(cell, layer), next| next.step((cell, (layer + 1) % 3), [(0, 1), (0, 2), (0, -2)]),
        |state| state == (size.cell(0, 0), 2),
    );
    let expected = [(0, 0), (2, 1), (0, 2)].map(|(col, layer)| (size.cell(0, col), layer));
    assert_eq!(route.unwrap(), expected);

    let mut reached = Vec::new();
    let mut layered = Bfs::in_maze(&maze, '#').with_layers(3);
    let moves = |state, next: &mut Next<_>| next.step(state, FOUR_WAY);
    layered.explore([(size.cell(0, 2), 1)], moves, |(cell, layer), _| {
        reached.push((cell.col(), layer))
    });
    assert_eq!(reached, [(2, 1), (3, 1), (4, 1)]);
}

#[test]
fn exploring_from_every_cell_expands_each_once() {
    let board = Size::new(60, 60);
    let (mut bfs, mut expanded, mut regions) = (Bfs::on_board(board), 0, 0);
    for start in board.cells() {
        let along_the_row = |cell, next: &mut Next| {
            expanded += 1;
            next.step(cell, [(0, 1)]);
        };
        bfs.explore([start], along_the_row, |_, steps| regions += u32::from(steps == 0));
    }
    assert_eq!((regions, expanded), (60, 60 * 60));
}

#[test]
fn explore_visits_a_whole_level_before_it_expands_any_of_it() {
    let (board, events) = (Size::new(1, 5), std::cell::RefCell::new(Vec::new()));
    let note = |event: &str, cell: Cell| events.borrow_mut().push(format!("{event}{}", cell.col()));
    let moves = |cell, next: &mut Next| {
        note("expand ", cell);
        next.step(cell, FOUR_WAY);
    };
    Bfs::on_board(board).explore([board.cell(0, 1)], moves, |cell, _| note("visit ", cell));
    let expected = "visit 1, expand 1, visit 0, visit 2, expand 0, expand 2, visit 3, expand 3";
    assert_eq!(events.borrow()[..8].join(", "), expected);
}

#[test]
fn step_if_takes_the_longest_moves_there_are() {
    let board = Size::new(1, 61);
    let leaps = [(0, 30), (i32::MAX, 0), (0, i32::MIN)];
    let moves = |cell, next: &mut Next| next.step_if(cell, leaps, |to| to.col() < 60);
    let steps = Bfs::on_board(board).distances([board.cell(0, 0)], moves, -1);
    assert_eq!(steps.cells_where(|&steps| steps > 0), [board.cell(0, 30)]);
}

#[test]
fn the_search_stops_at_the_goal() {
    let board = Size::new(1, 100);
    let mut expanded = 0;
    let moves = |cell, next: &mut Next| {
        expanded += 1;
        next.step(cell, FOUR_WAY);
    };
    Bfs::on_board(board).distance([board.cell(0, 0)], moves, |cell| cell.col() == 3);
    assert_eq!(expanded, 3);
}

#[test]
fn neighbours_are_those_on_the_board_and_cells_sort_row_by_row() {
    let board = Size::new(3, 4);
    for cell in board.cells() {
        let expected = board.cells().filter(|&to| EIGHT_WAY.contains(&cell.offset_to(to)));
        assert_eq!(cell.neighbours(EIGHT_WAY).collect_vec(), expected.collect_vec());
    }
    assert!(board.cells().tuple_windows().all(|(a, b)| a < b && point(a) < point(b)));
}

#[test]
fn from_fn_asks_once_a_cell_in_order_and_grids_compare_by_their_cells() {
    let (board, mut asked) = (Size::new(2, 3), Vec::new());
    let grid = Grid::from_fn(board, |cell| {
        asked.push(cell);
        asked.len()
    });
    assert_eq!(asked, board.cells().collect_vec());
    let mut other = Grid::new(board, 0);
    board.cells().zip(1..).for_each(|(cell, number)| other[cell] = number);
    assert_eq!(grid, other);
    other[board.cell(1, 2)] = 0;
    assert_ne!(grid, other);
    assert_ne!(Grid::new(Size::new(0, 1), 0), Grid::new(Size::new(0, 2), 0));
}

#[test]
fn from_rows_keeps_each_value_and_find_gives_the_first_cell() {
    let grid = Grid::from_rows(vec![vec![7, 1, 2], vec![2, 7, 3]]);
    let size = Size::new(2, 3);
    assert_eq!(grid.size(), size);
    assert!(grid.rows().eq([[7, 1, 2], [2, 7, 3]]));
    // The border holds 7 too, and is no cell.
    assert_eq!(grid.find(7), Some(size.cell(0, 0)));
    assert_eq!(grid.find(2), Some(size.cell(0, 2)));
    assert_eq!(grid.find(3), Some(size.cell(1, 2)));
    assert_eq!(grid.find(4), None);
}
