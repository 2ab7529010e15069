//! `regions` against an independent search, on seeded random boards.

use fastrand::Rng;
use grid_bfs::grid::{Bfs, Cell, Grid, Offset, Regions, Size, EIGHT_WAY, FOUR_WAY, KNIGHT};
use itertools::{iproduct, Itertools};
use pathfinding::prelude::dijkstra_reach;

type Point = (i32, i32);

const WALL: u8 = 0;

/// Each region's points, the regions being in the order of their first points.
fn reference(tiles: &[Vec<u8>], offsets: &[Offset], joins: fn(u8, u8) -> bool) -> Vec<Vec<Point>> {
    let tile = |(row, col): Point| {
        tiles.get(row as usize).and_then(|it| it.get(col as usize)).copied().unwrap_or(WALL)
    };
    let successors = |&from: &Point| {
        let around = offsets.iter().map(move |(down, right)| (from.0 + down, from.1 + right));
        around.filter(move |&to| tile(to) != WALL && joins(tile(from), tile(to))).map(|to| (to, 1))
    };
    let mut regions = Vec::<Vec<Point>>::new();
    for first in iproduct!(0..tiles.len() as i32, 0..tiles[0].len() as i32) {
        if tile(first) != WALL && !regions.iter().any(|region| region.contains(&first)) {
            regions.push(dijkstra_reach(&first, successors).map(|it| it.node).collect());
        }
    }
    regions
}

fn check(board: Size, found: &Regions, expected: &[Vec<Point>]) {
    assert_eq!(found.count(), expected.len());
    assert_eq!(found.sizes(), expected.iter().map(Vec::len).collect_vec());
    for cell in board.cells() {
        let point = (cell.row() as i32, cell.col() as i32);
        assert_eq!(found.of(cell), expected.iter().position(|region| region.contains(&point)));
    }
}

fn agrees_with_reference<const N: usize>(offsets: [Offset; N]) {
    for seed in 0..200 {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let (rows, cols, colours) = (rng.usize(1..12), rng.usize(1..12), rng.u8(0..4));
        let mut row = || (0..cols).map(|_| rng.u8(..=colours)).collect_vec();
        let tiles = (0..rows).map(|_| row()).collect_vec();
        let map = Grid::from_rows(tiles.clone());

        let of_any_colour = Bfs::in_maze(&map, WALL).regions(|at, next| next.step(at, offsets));
        check(map.size(), &of_any_colour, &reference(&tiles, &offsets, |_, _| true));

        let of_one_colour = Bfs::in_maze(&map, WALL)
            .regions(|at, next| next.step_if(at, offsets, |to| map[to] == map[at]));
        check(map.size(), &of_one_colour, &reference(&tiles, &offsets, |from, to| from == to));
    }
}

#[test]
fn short_and_long_moves_agree_with_the_reference() {
    agrees_with_reference(FOUR_WAY);
    agrees_with_reference(EIGHT_WAY);
    agrees_with_reference(KNIGHT);
    agrees_with_reference([(0, 3), (0, -3), (4, 1), (-4, -1)]);
}

#[test]
fn each_cell_is_expanded_once_however_many_regions_there_are() {
    let (board, mut expanded) = (Size::new(300, 300), Vec::<Cell>::new());
    let regions = Bfs::on_board(board).regions(|cell, _| expanded.push(cell));
    assert!(expanded.into_iter().eq(board.cells()));
    assert_eq!(regions.of(board.cell(299, 299)), Some(89_999));
}

#[test]
fn a_board_with_no_cells_has_no_regions() {
    let regions = Bfs::on_board(Size::new(0, 3)).regions(|cell, next| next.step(cell, FOUR_WAY));
    assert_eq!(regions.count(), 0);
}
