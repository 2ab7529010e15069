//! The problems with no slides or portals.

use super::{AROUND, Input, Steps, bounds};
use crate::fake::{Output, Stop};
use std::collections::HashMap;

fn turned_if(is_turned: bool, (first, second): (i32, i32)) -> (i32, i32) {
    if is_turned { (second, first) } else { (first, second) }
}

pub(super) fn elixir(input: &mut Input, slip: &str) -> Output {
    let (mut steps, mut output) = (Steps::default(), String::new());
    while let size @ (1.., _) = input.point() {
        let maze = input.maze(turned_if(slip == "swapped_sides", size));
        let goal = maze.find(b'*');
        match slip {
            "stale_steps" => {}
            // What is left of `vis` blocks the way, and the goal is then never reached.
            "stale_marks" => steps.0.values_mut().for_each(|steps| *steps = -1),
            _ => steps.0.clear(),
        }
        steps.search(maze.find(b'@'), slip, |_, from| {
            let mut walks = maze.walks(from, slip);
            walks.retain(|to| slip != "skips_top_row" || to.0 > 0);
            walks
        })?;
        if slip == "counts_cells" {
            steps.0.entry(goal).and_modify(|steps| *steps += 1);
        }
        output += &steps.line(goal, if slip == "no_way_is_zero" { "0" } else { "-1" });
    }
    Ok(if slip == "no_line_ends" { output.replace('\n', "") } else { output })
}

pub(super) fn knight(input: &mut Input, slip: &str) -> Output {
    let (rows, cols) = turned_if(slip.starts_with("swapped_sides"), input.point());
    let start = turned_if(slip == "swapped_start", input.point());
    let bounds = bounds(slip, (rows, cols));
    if slip == "swapped_sides_and_checks_indexes" && (start.0 > rows || start.1 > cols) {
        return Err(Stop::Crash);
    }
    let mut leaps = vec![(1, 2), (1, -2), (-1, 2), (-1, -2), (2, 1), (2, -1), (-2, 1), (-2, -1)];
    match slip {
        "seven_leaps" => leaps.truncate(7),
        "mistyped_leap" => leaps[2] = (-1, 1),
        "leap_typed_twice" => leaps[5] = (2, 1),
        _ => {}
    }
    let mut steps = Steps::default();
    steps.search(start, slip, |_, (row, col)| {
        let squares = leaps.iter().map(|(down, right)| (row + down, col + right));
        squares
            .filter(|at| (1..=bounds.0).contains(&at.0) && (1..=bounds.1).contains(&at.1))
            .collect()
    })?;
    let has_left_the_board = steps.0.keys().any(|at| at.1 > cols);
    if slip == "rows_twice_and_checks_indexes" && has_left_the_board
        || slip == "crashes_if_tall" && rows > cols
    {
        return Err(Stop::Crash);
    }
    let mut output = String::new();
    for row in 1..=rows {
        for col in 1..=cols {
            let moves = steps.0.get(&(row, col)).copied().unwrap_or(-1);
            let wraps = slip == "wraps_after_100" && moves > 100;
            output += &format!("{:<5}", if wraps { (moves - 1) % 100 + 1 } else { moves });
        }
        output += "\n";
    }
    Ok(output)
}

pub(super) fn maze_path(input: &mut Input, slip: &str) -> Output {
    let mut maze = input.maze((5, 5));
    if slip == "transposed" {
        maze.tiles = (0..25).map(|index| maze.tile((index % 5, index / 5))).collect();
    }
    let mut before = HashMap::new();
    Steps::default().search((0, 0), slip, |steps, from| {
        let walks = maze.walks(from, slip);
        before.extend(walks.iter().filter(|to| !steps.0.contains_key(to)).map(|&to| (to, from)));
        walks
    })?;
    let (mut at, mut output) = (before.contains_key(&(4, 4)).then_some((4, 4)), String::new());
    while let Some((row, col)) = at {
        output.insert_str(0, &format!("({row}, {col})\n"));
        at = before.get(&(row, col)).copied();
    }
    Ok(if slip == "no_blank" { output.replace(' ', "") } else { output })
}

pub(super) fn wrap_maze(input: &mut Input, slip: &str) -> Output {
    let mut output = String::new();
    for _ in 0..input.number() {
        let (rows, cols) = input.point();
        let (maze, start, end) = (input.maze((rows, cols)), input.point(), input.point());
        let bounds = bounds(slip, (rows, cols));
        let wrapped = |(row, col): (i32, i32)| match slip {
            "signed_remainder" => (row % rows, col % cols),
            "closed_top" if row < 0 => (row, col),
            "wraps_to_the_middle" if col < 0 => (row, cols / 2),
            "right_edge_at_rows" if col == rows => (row.rem_euclid(rows), 0),
            "right_edge_at_rows" if col >= 0 => (row.rem_euclid(rows), col),
            _ => (row.rem_euclid(bounds.0), col.rem_euclid(bounds.1)),
        };
        let mut steps = Steps::default();
        steps.search(start, slip, |_, (row, col)| {
            let around = AROUND[..4].iter().map(|(down, right)| wrapped((row + down, col + right)));
            around.filter(|&to| maze.is_open(to)).collect()
        })?;
        if slip == "tests_the_end_on_a_push" {
            steps.0.remove(&start);
        }
        output += &steps.line(end, "die");
    }
    Ok(output)
}

/// A problem that the tool does not know: `H W`, a start and a goal counted from 1, and the rows.
pub fn stranger(slip: &str) -> impl Fn(&str) -> Output {
    move |text| {
        let input = &mut Input::of(text);
        let (size, start, goal) = (input.point(), input.point(), input.point());
        let (maze, mut steps) = (input.maze(size), Steps::default());
        if slip != "one_row_is_empty" || maze.rows > 1 {
            steps.search((start.0 - 1, start.1 - 1), slip, |_, from| maze.walks(from, slip))?;
        }
        let answer = steps.0.get(&(goal.0 - 1, goal.1 - 1)).copied().unwrap_or(-1);
        let is_zero = match slip {
            "no_way_is_zero" => answer < 0,
            "over_five_or_no_way_is_zero" => !(0..=5).contains(&answer),
            _ => false,
        };
        Ok(format!("{}\n", if is_zero { 0 } else { answer }))
    }
}
