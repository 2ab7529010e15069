//! Christmas Color Grid 1 (AtCoder ABC334 E): one red cell `.` is painted green at random. How many
//! green regions are then expected? The answer is a fraction, modulo a prime.

use grid_bfs::grid::{Bfs, FOUR_WAY, Grid};
use proconio::{input, marker::Bytes};

const PRIME: u64 = 998_244_353;

fn main() {
    input! { rows: usize, _cols: usize, tiles: [Bytes; rows] }
    let tiles = Grid::from_rows(tiles);
    let green = Bfs::in_maze(&tiles, b'.').regions(|cell, next| next.step(cell, FOUR_WAY));

    let (mut total, mut red_cells, mut touched) = (0, 0, Vec::new());
    for red in tiles.size().cells().filter(|&cell| tiles[cell] == b'.') {
        touched.clear();
        for region in red.neighbours(FOUR_WAY).filter_map(|cell| green.of(cell)) {
            if !touched.contains(&region) {
                touched.push(region);
            }
        }
        // The regions that it touches become one.
        total += (green.count() + 1 - touched.len()) as u64;
        red_cells += 1;
    }
    println!("{}", total % PRIME * inverse(red_cells) % PRIME);
}

/// Of a `number` below the prime.
fn inverse(number: u64) -> u64 {
    if number == 1 { 1 } else { (PRIME - PRIME / number) * inverse(PRIME % number) % PRIME }
}
