//! A caller's mistake panics at the caller's line, in the problem's terms, with the values.

use grid_bfs::grid::{route_letters, Bfs, Grid, Size, FOUR_WAY};
use grid_bfs::judge::Judge;
use grid_bfs::read::Maze;
use proconio::read_value;
use std::cell::RefCell;
use std::panic::{self, Location, UnwindSafe};
use std::sync::Once;

thread_local!(static LAST_PANIC: RefCell<String> = RefCell::default());

#[track_caller]
fn panics<T>(message: &str, mistake: impl FnOnce() -> T + UnwindSafe) {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            LAST_PANIC.with(|last| last.replace(info.to_string()));
            usual(info);
        }));
    });
    assert!(panic::catch_unwind(mistake).is_err());
    let said = LAST_PANIC.with(RefCell::take);
    assert!(said.contains(Location::caller().file()) && said.ends_with(message), "{said}");
}

#[test]
fn a_cell_off_the_board() {
    panics("cell (2, 0) is off the 2×3 board", || Size::new(2, 3).cell(2, 0));
    let (board, stranger) = (Size::new(2, 3), Size::new(3, 2).cell(2, 1));
    let message = "cell (2, 1) is from another board: Size { rows: 3, cols: 2 }, not Size { rows: 2, cols: 3 }";
    panics(message, || Grid::new(board, 0)[stranger]);
    panics(message, || Grid::new(board, 0)[stranger] = 1);
    panics(message, || Bfs::on_board(board).explore([stranger], |_, _| (), |_, _| ()));
    panics(message, || Bfs::on_board(board).route([stranger], |_, _| (), |_| true));
    let routes = || Bfs::on_board(board).routes([], |_, _| ());
    panics(message, || Bfs::on_board(board).routes([stranger], |_, _| ()));
    panics(message, || routes().before(stranger));
    panics(message, || routes().to(stranger));
    panics(message, || Bfs::on_board(board).regions(|_, _| ()).of(stranger));
}

#[test]
fn a_layer_past_the_last() {
    let board = Size::new(2, 2);
    let (bfs, cell) = (move || Bfs::on_board(board).with_layers(2), board.cell(0, 0));
    let message = "layer 2 is out of range: the layers are 0..2";
    panics(message, || bfs().distance([(cell, 2)], |_, _| (), |_| true));
    panics(message, || bfs().distance([(cell, 0)], |_, next| next.jump((cell, 2)), |_| false));
}

#[test]
fn a_tile_that_is_not_ascii() {
    let (size, judge) = (Size::new(1, 1), || Judge::reading(".".as_bytes()));
    let message = "a maze's tiles must be ASCII, and '＃' is not";
    panics(message, || read_value!(from judge(), with Maze(size, ".＃")));
    panics(message, || read_value!(from judge(), with Maze(size, ".").marked([('＃', "start")])));
    panics(message, || read_value!(from judge(), with Maze(size, ".").marked([]).paired("＃")));
}

#[test]
fn rows_that_make_no_grid() {
    panics("there are no rows, and a grid needs row 0", || Grid::<u8>::from_rows(vec![]));
    panics("row 0 has no cells", || Grid::from_rows(vec![vec![], vec![1]]));
    panics("row 2 has length 1, but row 0 has 2", || {
        Grid::from_rows(vec![vec![1, 2], vec![3, 4], vec![5]])
    });
    panics("row 1 has length 2, but row 0 has 1", || Grid::from_rows(vec![vec![1], vec![2, 3]]));
}

#[test]
fn a_tile_that_is_a_blank() {
    let message = "a blank cannot be a tile: blanks separate the input's words";
    panics(
        message,
        || read_value!(from Judge::reading("#".as_bytes()), with Maze(Size::new(1, 1), " #")),
    );
}

#[test]
fn a_move_with_no_letter() {
    let size = Size::new(1, 3);
    let route = [(size.cell(0, 0), 1), (size.cell(0, 2), 0)];
    panics("the route moves by (0, 2), which has no letter", || {
        route_letters(&route, FOUR_WAY, "ULRD")
    });
}

#[test]
fn more_than_the_search_can_hold() {
    let board = Size::new(1, 200);
    let (bfs, start) = (move || Bfs::on_board(board), [board.cell(0, 0)]);
    panics("a 70000×70000 board is too large", || Size::new(70_000, 70_000));
    panics("too many layers: 9999999, and this board can have 4244038", || {
        bfs().with_layers(9_999_999)
    });
    panics("199 steps is too far for the type i8", || {
        bfs().distances(start, |cell, next| next.step(cell, FOUR_WAY), -1_i8)
    });
}
