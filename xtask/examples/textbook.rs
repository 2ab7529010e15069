//! `textbook PROBLEM BUG`: the solution a student would write, with the named mistake in it.

use std::collections::{HashSet, VecDeque};
use std::io::Read;

type Point = (i32, i32);

const AROUND: [Point; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn has(bug: &str) -> bool {
    std::env::args().nth(2).unwrap() == bug
}

struct Input(VecDeque<String>);

impl Input {
    fn number(&mut self) -> i32 {
        self.0.pop_front().unwrap().parse().unwrap()
    }

    fn point(&mut self) -> Point {
        (self.number(), self.number())
    }

    fn maze(&mut self, rows: i32) -> Maze {
        Maze(self.0.drain(..rows as usize).map(String::into_bytes).collect())
    }
}

struct Maze(Vec<Vec<u8>>);

impl Maze {
    fn tile(&self, (row, col): Point) -> u8 {
        *self.0.get(row as usize).and_then(|tiles| tiles.get(col as usize)).unwrap_or(&b'#')
    }

    fn find(&self, tile: u8) -> impl Iterator<Item = Point> + '_ {
        let rows = self.0.iter().zip(0..);
        rows.flat_map(move |(tiles, row)| {
            (0..tiles.len() as i32)
                .map(move |col| (row, col))
                .filter(move |&at| self.tile(at) == tile)
        })
    }

    fn walks(&self, (row, col): Point) -> Vec<Point> {
        let around = AROUND.iter().map(|(down, right)| (row + down, col + right));
        around.filter(|&to| !b"#1".contains(&self.tile(to))).collect()
    }
}

/// The steps to each cell, or -1.
struct Steps(Vec<Vec<i32>>);

impl Steps {
    fn new((rows, cols): Point) -> Steps {
        Steps(vec![vec![-1; cols as usize]; rows as usize])
    }

    fn at(&mut self, (row, col): Point) -> &mut i32 {
        &mut self.0[row as usize][col as usize]
    }

    fn search(&mut self, start: Point, mut moves: impl FnMut(&mut Steps, Point) -> Vec<Point>) {
        let (depth_first, marks_late) = (has("depth_first"), has("mark_on_dequeue"));
        let mut queue = VecDeque::from([(start, 0)]);
        *self.at(start) = if has("start_is_end") { -1 } else { 0 };
        while let Some((from, steps)) =
            if depth_first { queue.pop_back() } else { queue.pop_front() }
        {
            if marks_late {
                *self.at(from) = steps;
            }
            for to in moves(self, from) {
                if *self.at(to) < 0 {
                    *self.at(to) = if marks_late { -1 } else { steps + 1 };
                    queue.push_back((to, steps + 1));
                }
            }
        }
    }
}

fn elixir(input: &mut Input) {
    let mut steps = Steps::new((20, 20));
    while let (rows @ 1.., _) = input.point() {
        let maze = input.maze(rows);
        if !has("stale_state") {
            steps = Steps::new((20, 20));
        }
        steps.search(maze.find(b'@').next().unwrap(), |_, from| maze.walks(from));
        println!("{}", steps.at(maze.find(b'*').next().unwrap()));
    }
}

fn knight(input: &mut Input) {
    let ((rows, cols), (row, col)) = (input.point(), input.point());
    let (rows, cols) = if has("swapped_sides") { (cols, rows) } else { (rows, cols) };
    let last = if has("mistyped_offset") { (2, 1) } else { (2, -1) };
    let leaps = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, 1), last];
    let mut steps = Steps::new((rows, cols));
    steps.search((row - 1, col - 1), |_, (row, col)| {
        let squares = leaps.iter().map(|(down, right)| (row + down, col + right));
        squares.filter(|(row, col)| (0..rows).contains(row) && (0..cols).contains(col)).collect()
    });
    for row in steps.0 {
        println!("{}", row.iter().map(i32::to_string).collect::<Vec<_>>().join(" "));
    }
}

/// Marks every cell but the ends of links, which it takes whenever it meets them.
fn never_marking_links(
    start: Point,
    goal: Point,
    is_link: impl Fn(Point) -> bool,
    moves: impl Fn(Point) -> Vec<Point>,
) -> i32 {
    let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 0)]));
    while let Some((from, steps)) = queue.pop_front() {
        if from == goal {
            return steps;
        }
        let unseen = moves(from).into_iter().filter(|&to| is_link(to) || seen.insert(to));
        queue.extend(unseen.map(|to| (to, steps + 1)));
    }
    -1
}

fn corn_maze(input: &mut Input) {
    let size = input.point();
    let maze = input.maze(size.0);
    let (is_optional, marks_both, same_row) =
        (has("optional_slides"), has("both_ends_seen"), has("twin_in_another_row"));
    let twin = |end: Point| {
        let is_twin = |&other: &Point| if same_row { other.0 != end.0 } else { other != end };
        maze.tile(end).is_ascii_uppercase().then(|| maze.find(maze.tile(end)).find(is_twin))?
    };
    if has("unmarked_slides") {
        let [start, exit] = [b'@', b'='].map(|tile| maze.find(tile).next().unwrap());
        let moves = |from| maze.walks(from).into_iter().map(|to| twin(to).unwrap_or(to)).collect();
        let is_end = |at| maze.tile(at).is_ascii_uppercase();
        return println!("{}", never_marking_links(start, exit, is_end, moves));
    }
    let mut steps = Steps::new(size);
    steps.search(maze.find(b'@').next().unwrap(), |steps, from| {
        let mut moves = Vec::new();
        for onto in maze.walks(from) {
            if marks_both && twin(onto).is_some() && *steps.at(onto) < 0 {
                *steps.at(onto) = 0;
            }
            moves.extend(is_optional.then_some(onto));
            // A letter with no twin cannot be in the judge's data, so this program may be wrong there.
            moves.extend(if maze.tile(onto).is_ascii_uppercase() {
                twin(onto)
            } else {
                Some(onto)
            });
        }
        moves
    });
    println!("{}", steps.at(maze.find(b'=').next().unwrap()));
}

fn portal_maze(input: &mut Input) {
    let (is_free, is_walkable) = (has("free_portal"), has("walkable_entrance"));
    for _ in 0..input.number() {
        let size = input.point();
        let maze = input.maze(size.0);
        let portals: Vec<_> = (0..input.number()).map(|_| (input.point(), input.point())).collect();
        // The first of two portals with one entrance: the statement does not say.
        let exit = |from| portals.iter().find(|portal| portal.0 == from).map(|portal| portal.1);
        let mut steps = Steps::new(size);
        steps.search(input.point(), |_, from| match exit(from) {
            Some(to) if is_walkable => [maze.walks(from), vec![to]].concat(),
            Some(to) => vec![to],
            None if is_free => {
                maze.walks(from).into_iter().map(|to| exit(to).unwrap_or(to)).collect()
            }
            None => maze.walks(from),
        });
        print_or_die(*steps.at(input.point()));
    }
}

fn wrap_maze(input: &mut Input) {
    let wrap = if has("signed_remainder") { |at, side| at % side } else { i32::rem_euclid };
    for _ in 0..input.number() {
        let (rows, cols) = input.point();
        let (maze, mut steps) = (input.maze(rows), Steps::new((rows, cols)));
        steps.search(input.point(), |_, (row, col)| {
            let around =
                AROUND.map(|(down, right)| (wrap(row + down, rows), wrap(col + right, cols)));
            around.into_iter().filter(|&to| maze.tile(to) == b'0').collect()
        });
        print_or_die(*steps.at(input.point()));
    }
}

/// A problem that the tools do not know: `H W`, a start and a goal counted from 1, and the rows.
fn stranger(input: &mut Input) {
    let (size, start, goal) = (input.point(), input.point(), input.point());
    let maze = input.maze(size.0);
    assert!(!has("insists_on_two_rows") || size.0 > 1);
    assert!(!has("insists_on_three_by_four") || size == (3, 4));
    assert!(!has("insists_on_the_sample") || maze.0.concat() == b".###..###...");
    while has("slow_on_large") && size.0 * size.1 > 100 {
        std::hint::spin_loop();
    }
    let (rows, mut steps) =
        (if has("one_row_is_empty") && size.0 == 1 { 0 } else { size.0 }, Steps::new(size));
    steps.search((start.0 - 1, start.1 - 1), |_, from| {
        maze.walks(from).into_iter().filter(|to| to.0 < rows).collect()
    });
    let answer = *steps.at((goal.0 - 1, goal.1 - 1));
    let is_zero = has("no_way_is_zero") && answer < 0
        || has("over_five_or_no_way_is_zero") && !(0..=5).contains(&answer);
    println!("{}", if is_zero { 0 } else { answer });
}

fn print_or_die(steps: i32) {
    println!("{}", if steps < 0 { "die".into() } else { steps.to_string() });
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let input = &mut Input(text.split_whitespace().map(String::from).collect());
    match std::env::args().nth(1).unwrap().as_str() {
        "elixir" => elixir(input),
        "knight" => knight(input),
        "corn_maze" => corn_maze(input),
        "wrap_maze" => wrap_maze(input),
        "stranger" => stranger(input),
        _ => portal_maze(input),
    }
}
