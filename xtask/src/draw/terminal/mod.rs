//! A picture as text: its `tiles`, or the `wave` of its search. Colour only repeats what the characters say.

mod tiles;
mod wave;

use super::{MOST_CELLS, Picture};
use crate::format::Point;
use anyhow::Result;
use console::{Term, style};
use std::io::Write;
use std::time::Duration;
use wave::Canvas;

const WIDTH_OF_A_PIPE: usize = 120;

/// Of the points or links in a key.
const MOST_LISTED: usize = 30;

fn width() -> usize {
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    Term::stdout()
        .size_checked()
        .map(|(_, columns)| columns.into())
        .or(asked)
        .unwrap_or(WIDTH_OF_A_PIPE)
}

/// The finished picture, or a pointer to `--svg`.
pub fn text(picture: &Picture) -> String {
    if picture.size.cells() > MOST_CELLS {
        return format!("{}; too large to draw\n", picture.title);
    } else if picture.size.cols > width() {
        return format!(
            "{}; too wide for the terminal, but `show` draws it with --svg FILE\n",
            picture.title
        );
    }
    let body = match &picture.search {
        Some(search) => {
            let canvas = Canvas::new(picture, search);
            canvas.board(None) + &canvas.key()
        }
        None => tiles::board(picture) + &tiles::key(picture),
    };
    format!("{}\n{body}", style(&picture.title).bold())
}

/// Plays the wave, and leaves the screen as it was for the finished picture.
pub fn play(picture: &Picture) -> Result<()> {
    let mut terminal = Term::buffered_stdout();
    let fits =
        |(lines, _)| picture.size.rows + 3 <= usize::from(lines) && picture.size.cols <= width();
    let (Some(search), true) = (&picture.search, terminal.size_checked().is_some_and(fits)) else {
        eprintln!(
            "note: --animate needs a terminal that the board fits; with --svg it always works"
        );
        return Ok(());
    };
    let canvas = Canvas::new(picture, search);
    for level in 0..=search.most_steps {
        let frame = format!("step {level}\n{}", canvas.board(Some(level)));
        terminal.write_all(frame.as_bytes())?;
        terminal.flush()?;
        std::thread::sleep(Duration::from_secs_f64(search.seconds_a_level()));
        terminal.clear_last_lines(frame.lines().count())?;
    }
    Ok(terminal.flush()?)
}

/// Each row of the board as its `margin` and its cells.
fn rows(
    picture: &Picture,
    margin: impl Fn(usize) -> String,
    cell: impl Fn(Point) -> String,
) -> String {
    let row = |row| {
        margin(row)
            + &String::from_iter((0..picture.size.cols).map(|col| cell(Point { row, col })))
            + "\n"
    };
    (0..picture.size.rows).map(row).collect()
}
