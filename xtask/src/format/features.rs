//! Plain facts about an input, for saying what the failing ones have in common.

use super::{Board, Dimensions, Format, Point};
use itertools::Itertools;

/// Each follows "have". The likelier to be a cause come first. `link` is the problem's word for
/// a pair of tiles or of listed points, as in "a slide".
pub fn of_input(format: &Format, boards: &[Board], link: Option<&str>) -> Vec<String> {
    let of_boards = boards.iter().flat_map(|board| of_board(format, board, link));
    let mut features = of_boards.unique().collect_vec();
    if boards.len() > 1 {
        features.push("a second case".into());
    }
    features
}

fn of_board(format: &Format, board: &Board, link: Option<&str>) -> Vec<String> {
    let Dimensions { floors, rows, cols } = board.size;
    let shapes = [
        (rows == 1, "one row"),
        (cols == 1, "one column"),
        (rows == 1 || cols == 1, "one row or one column"),
        (rows > cols, "more rows than columns"),
        (rows < cols, "fewer rows than columns"),
        (rows != cols, "a board that is not square"),
        (floors > 1, "a second floor"),
    ];
    let shapes = shapes.into_iter().filter(|&(holds, _)| holds && format.has_sides());
    let mut features = shapes.map(|(_, feature)| feature.to_string()).collect_vec();

    let tile_counts = format.tile_counts(board);
    let present = format.tiles_where(|tile| tile_counts[usize::from(tile)] > 0);
    let single = format.points.iter().zip(&board.points).filter(|(name, _)| !name.is_listed());
    let mut places: Vec<(String, Point)> =
        single.map(|(name, at)| (name.text.clone(), at[0])).collect();
    for (grid, tile) in format.grid.iter().cartesian_product(present.iter()) {
        if format.is_paired(tile) {
            features.push(link.unwrap_or("a pair of tiles").into());
        } else if format.marks.has(tile) && tile_counts[usize::from(tile)] == 1 {
            places.push((grid.quoted(tile), board.cells_where(|it| it == tile)[0]));
        }
    }
    for length in format.lengths().into_iter().filter(|&length| board.numbers[length][0] > 0) {
        features
            .push(link.map_or(format!("{} above 0", format.numbers[length].text), String::from));
    }
    for ((first, here), (second, there)) in places.iter().tuple_combinations() {
        if here == there {
            features.push(format!("{first} and {second} on one cell"));
        }
    }
    let on_edge = places.iter().filter(|(_, at)| board.size.is_on_edge(*at));
    features.extend(on_edge.map(|(name, _)| format!("{name} on the edge")));
    if let Some(grid) = &format.grid {
        let unpaired = present.iter().filter(|&tile| !format.is_paired(tile));
        features.extend(unpaired.map(|tile| format!("the tile {}", grid.quoted(tile))));
    }
    features
}
