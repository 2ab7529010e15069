//! The benchmark's inputs, from a fixed seed.

use crate::maze::MazeText;
use fastrand::Rng;
use itertools::Itertools;

pub const SEED: u64 = 1;

pub struct Workload {
    pub problem: &'static str,
    pub title: String,
    pub input: String,
    /// Of the largest board.
    pub cells: usize,
}

/// Those that are compared with C, then `maze_path`.
///
/// `corn_maze` has 26 slides and runs corner to corner, `portal_maze` has 100 portals a board, and the
/// knight starts at the top left.
pub fn compared(shrink: usize) -> Vec<Workload> {
    let rng = &mut Rng::with_seed(SEED);
    let side = |full: usize| full / shrink.isqrt();
    vec![
        knight("400×400", 400),
        corn_maze("300×300", rng, 300),
        elixir(
            "2,000 of 20×20",
            &(0..2000 / shrink).map(|_| MazeText::scattered(rng, 20, 0)).collect_vec(),
        ),
        portal_maze(
            "100 of 100×100",
            &(0..100 / shrink).map(|_| MazeText::scattered(rng, 100, 100)).collect_vec(),
        ),
        knight("4000×4000", side(4000)),
        corn_maze("3000×3000", rng, side(3000)),
        maze_path(),
    ]
}

/// One board of each judge's largest size, with the goal far from the start.
pub fn judges_largest() -> Vec<Workload> {
    let rng = &mut Rng::with_seed(SEED);
    vec![
        knight("400×400", 400),
        corn_maze("300×300", rng, 300),
        elixir("20×20", &[MazeText::open(20, 20)]),
        portal_maze("100×100", &[MazeText::crossing(rng, 100, 100)]),
        maze_path(),
    ]
}

/// Shapes that hurt a careless BFS, at full size or with a `1 / shrink` of the input.
pub fn awkward(shrink: usize) -> Vec<Workload> {
    let rng = &mut Rng::with_seed(SEED);
    let side = |full: usize| full / shrink.isqrt();
    let mut tiny_boards = vec![MazeText::open(side(3000), side(3000))];
    tiny_boards.resize(1 + 100_000 / shrink, MazeText::open(1, 2));
    vec![
        elixir("one corridor, 3001×3000", &[MazeText::corridor(side(3000) + 1, side(3000))]),
        elixir("1,000 of 1×5000", &vec![MazeText::open(1, 5000 / shrink); 1000]),
        elixir("3000×3000, then 100,000 of 1×2", &tiny_boards),
        portal_maze(
            "2000×2000, a million portals",
            &[MazeText::crossing(rng, side(2000), 1_000_000 / shrink)],
        ),
    ]
}

fn of_mazes(problem: &'static str, title: &str, boards: &[MazeText], input: String) -> Workload {
    let cells = boards.iter().map(|maze| maze.size.cells()).max().unwrap_or(0);
    Workload { problem, title: title.into(), input, cells }
}

fn knight(title: &str, side: usize) -> Workload {
    Workload {
        problem: "knight",
        title: title.into(),
        input: format!("{side} {side} 1 1\n"),
        cells: side * side,
    }
}

fn maze_path() -> Workload {
    let input = include_str!("../../samples/maze_path/statement.in").into();
    Workload { problem: "maze_path", title: "5×5".into(), input, cells: 25 }
}

fn elixir(title: &str, boards: &[MazeText]) -> Workload {
    of_mazes("elixir", title, boards, boards.iter().map(MazeText::for_elixir).join("") + "0 0\n")
}

fn portal_maze(title: &str, boards: &[MazeText]) -> Workload {
    let input =
        format!("{}\n{}", boards.len(), boards.iter().map(MazeText::for_portal_maze).join(""));
    of_mazes("portal_maze", title, boards, input)
}

fn corn_maze(title: &str, rng: &mut Rng, side: usize) -> Workload {
    loop {
        let maze = MazeText::crossing(rng, side, 26);
        if maze.has_no_overlap() {
            return of_mazes("corn_maze", title, std::slice::from_ref(&maze), maze.for_corn_maze());
        }
    }
}
