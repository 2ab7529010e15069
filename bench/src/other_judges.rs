//! Inputs for the problems in `bench/other_judges`, which have no model.

use fastrand::Rng;
use itertools::Itertools;

pub struct OtherProblem {
    pub name: &'static str,
    /// Rows and columns of its largest inputs.
    pub largest: &'static [(usize, usize)],
    pub input: fn(&mut Rng, rows: usize, cols: usize) -> String,
}

pub const PROBLEMS: [OtherProblem; 8] = [
    OtherProblem { name: "abc176d", largest: &[(1000, 1000)], input: warps },
    OtherProblem { name: "cses_monsters", largest: &[(1000, 1000)], input: monsters },
    OtherProblem { name: "p1141", largest: &[(1000, 1000)], input: chessboard },
    OtherProblem { name: "boj7576", largest: &[(1000, 1000)], input: tomatoes },
    OtherProblem { name: "p2895", largest: &[(301, 301)], input: meteors },
    OtherProblem { name: "cf1613e", largest: &[(1, 1_000_000), (1_000_000, 1)], input: robot },
    OtherProblem { name: "abc334e", largest: &[(1000, 1000)], input: two_colours },
    OtherProblem { name: "abc405d", largest: &[(1000, 1000)], input: exits },
];

/// A route may be any of several, so only what comes before it must agree.
pub fn without_route(output: &str) -> &str {
    if output.starts_with("YES") {
        output.trim_end_matches(['U', 'L', 'R', 'D', '\n'])
    } else {
        output
    }
}

fn scattered(rng: &mut Rng, rows: usize, cols: usize, wall_chance: f64) -> Vec<Vec<char>> {
    let mut tile = || if rng.f64() < wall_chance { '#' } else { '.' };
    (0..rows).map(|_| (0..cols).map(|_| tile()).collect()).collect()
}

fn text(maze: &[Vec<char>]) -> String {
    maze.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
}

fn warps(rng: &mut Rng, rows: usize, cols: usize) -> String {
    let mut maze = scattered(rng, rows, cols, 0.55);
    (maze[0][0], maze[rows - 1][cols - 1]) = ('.', '.');
    format!("{rows} {cols}\n1 1\n{rows} {cols}\n{}", text(&maze))
}

/// The monsters keep to one corner, so that there is a long race to the far edges.
fn monsters(rng: &mut Rng, rows: usize, cols: usize) -> String {
    let mut maze = scattered(rng, rows, cols, 0.25);
    (0..3).for_each(|_| maze[rng.usize(..=rows / 4)][rng.usize(..=cols / 4)] = 'M');
    maze[rows / 2][cols / 2] = 'A';
    format!("{rows} {cols}\n{}", text(&maze))
}

/// With a tenth of it flipped, and a query for every ten cells.
fn chessboard(rng: &mut Rng, side: usize, _: usize) -> String {
    let mut tile = |sum: usize| if sum.is_multiple_of(2) == (rng.f64() < 0.1) { '0' } else { '1' };
    let maze = (0..side).map(|row| (0..side).map(|col| tile(row + col)).collect()).collect_vec();
    let count = (side * side / 10).max(3);
    let queries = (0..count).map(|_| format!("{} {}\n", rng.usize(1..=side), rng.usize(1..=side)));
    format!("{side} {count}\n{}{}", text(&maze), String::from_iter(queries))
}

fn tomatoes(rng: &mut Rng, rows: usize, cols: usize) -> String {
    let mut tray = scattered(rng, rows, cols, 0.1);
    (0..3).for_each(|_| tray[rng.usize(..rows)][rng.usize(..cols)] = '1');
    let line = |row: &Vec<char>| row.iter().join(" ").replace('.', "0").replace('#', "-1") + "\n";
    format!("{cols} {rows}\n{}", tray.iter().map(line).join(""))
}

/// 50,000 at full size. None lands so soon that it cuts off the corner.
fn meteors(rng: &mut Rng, rows: usize, cols: usize) -> String {
    let count = (rows * cols).min(50_000);
    let meteor =
        |_| format!("{} {} {}\n", rng.usize(..rows), rng.usize(..cols), rng.usize(3..=1000));
    format!("{count}\n{}", (0..count).map(meteor).join(""))
}

/// A thin board has no walls, since one would end the search.
fn robot(rng: &mut Rng, rows: usize, cols: usize) -> String {
    let mut maze = scattered(rng, rows, cols, if rows.min(cols) > 1 { 0.3 } else { 0.0 });
    maze[rng.usize(..rows)][rng.usize(..cols)] = 'L';
    format!("1\n{rows} {cols}\n{}", text(&maze))
}

/// At least one cell is red, as the statement promises.
fn two_colours(rng: &mut Rng, rows: usize, cols: usize) -> String {
    let mut tiles = scattered(rng, rows, cols, 0.5);
    tiles[0][0] = '.';
    format!("{rows} {cols}\n{}", text(&tiles))
}

fn exits(rng: &mut Rng, rows: usize, cols: usize) -> String {
    let mut maze = scattered(rng, rows, cols, 0.25);
    (0..10).for_each(|_| maze[rng.usize(..rows)][rng.usize(..cols)] = 'E');
    format!("{rows} {cols}\n{}", text(&maze))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs::{self, File};
    use std::process::Command;
    use xtask::{Optimisation, Project, Rustc, assemble, default_rustc};

    /// Whether the letters lead `A` over the floor to the edge, always ahead of every monster.
    fn is_an_escape(input: &str, letters: &str) -> bool {
        let mut maze = input.lines().skip(1).map(|row| row.chars().collect_vec()).collect_vec();
        let (rows, cols) = (maze.len(), maze[0].len());
        let cells = (0..rows).cartesian_product(0..cols).collect_vec();
        let &(mut at) = cells.iter().find(|&&(row, col)| maze[row][col] == 'A').unwrap();
        letters.chars().all(|letter| {
            let monsters = cells.iter().filter(|&&(row, col)| maze[row][col] == 'M').collect_vec();
            for (&(row, col), monster) in cells.iter().cartesian_product(monsters) {
                if row.abs_diff(monster.0) + col.abs_diff(monster.1) == 1 && maze[row][col] != '#' {
                    maze[row][col] = 'M';
                }
            }
            at = match letter {
                'U' => (at.0 - 1, at.1),
                'D' => (at.0 + 1, at.1),
                'L' => (at.0, at.1 - 1),
                _ => (at.0, at.1 + 1),
            };
            maze[at.0][at.1] == '.'
        }) && ([0, rows - 1].contains(&at.0) || [0, cols - 1].contains(&at.1))
    }

    #[test]
    fn each_solution_agrees_with_its_plain_solution_on_small_inputs() {
        let (project, file) = (Project::find().unwrap(), tempfile::NamedTempFile::new().unwrap());
        let rustc = Rustc { path: default_rustc(), stack: 8 << 20 };
        for OtherProblem { name, input, .. } in PROBLEMS {
            let path = |kind| project.root.join(format!("bench/other_judges/{kind}{name}.rs"));
            let ours = assemble(&project, &path(""), crate::measure::FOR_ANY_JUDGE).unwrap();
            let programs = [ours, fs::read_to_string(path("plain_")).unwrap()].map(|source| {
                rustc.compile(&source, "2021", Optimisation::Plain).unwrap().ok().expect(name)
            });
            let rng = &mut Rng::with_seed(1);
            for _ in 0..100 {
                let (rows, cols) = (rng.usize(1..10), rng.usize(1..10));
                let input = input(rng, rows, cols);
                fs::write(&file, &input).unwrap();
                let [ours, plain] = programs.each_ref().map(|program| {
                    let ran = Command::new(&program.path)
                        .stdin(File::open(&file).unwrap())
                        .output()
                        .unwrap();
                    assert!(ran.status.success(), "{name} on\n{input}");
                    String::from_utf8(ran.stdout).unwrap()
                });
                if name == "cses_monsters" {
                    assert_eq!(without_route(&ours), without_route(&plain), "{input}");
                    assert!(ours.lines().nth(2).is_none_or(|route| is_an_escape(&input, route)));
                } else {
                    assert_eq!(ours, plain, "{name} on\n{input}");
                }
            }
        }
    }
}
