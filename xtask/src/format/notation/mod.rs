//! Parses a `format.txt`, as docs/any-problem.md defines it. Users store that file, so what is accepted
//! stays accepted.
//!
//! Read `tokens`, then `layout`, `promises` and `bounds`. The rest turn a statement's spellings into those.

mod bounds;
mod bullets;
mod commas;
mod layout;
mod names;
mod numbers;
mod promises;
mod prose;
mod tile_sets;
mod tokens;

use super::{Amount, Format, NumberId, Repeat};
use anyhow::{Result, anyhow, bail, ensure};
use bullets::Bullets;
use tokens::{Token, Tokens, lexemes_of};

const KEYWORDS: [&str; 15] = [
    "board",
    "border",
    "cases",
    "connected",
    "differ",
    "first",
    "grid",
    "last",
    "lines",
    "on",
    "one",
    "pairs",
    "route",
    "times",
    "where",
];

/// What a draft has in place of a bound.
pub const BLANK: &str = "?";

/// Reads one line of the layout, or one promise, into the format.
struct Parser<'a> {
    format: &'a mut Format,
    tokens: Tokens<'a>,
}

/// An error begins with the line at fault.
pub fn parse(text: &str) -> Result<Format> {
    let (mut format, mut is_past_where) = (Format::default(), false);
    // Where each point was named, for what can only be checked at the end.
    let (mut point_lines, mut last) = (Vec::new(), 1);
    let mut bullets = Bullets::default();
    let lines = text.lines().flat_map(|line| line.trim().split('\r')).map(str::trim).zip(1..);
    for (line, number) in lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')) {
        let parsed = lexemes_of(line).and_then(|lexemes| {
            let mut tokens = bullets.strip(&format, Tokens { line, rest: &lexemes }, number)?;
            ensure!(
                !tokens.has(BLANK),
                "the draft's blank is still there: put the statement's bound in place of each `{BLANK}`"
            );
            if !is_past_where && tokens.take("where") {
                tokens.take(":");
                is_past_where = true;
            }
            if is_past_where {
                return promises::add_promises(&mut format, tokens, number);
            }
            let mut parser = Parser { format: &mut format, tokens };
            parser.layout_line()?;
            parser.tokens.expect_end()
        });
        parsed.map_err(|error| anyhow!("line {number}: {error}"))?;
        point_lines.resize(format.points.len(), number);
        last = number;
    }
    bullets.check_are_sure()?;
    ensure!(
        !format.lines.is_empty(),
        "line {last}: expected a layout, such as `H W` and then `grid H W \".#\"`"
    );
    if let Some(line) = point_lines.first() {
        check_points(&format).map_err(|error| anyhow!("line {line}: {error}"))?;
    }
    promises::check_promises(&mut format)?;
    Ok(format)
}

fn check_points(format: &Format) -> Result<()> {
    ensure!(
        format.origin.is_some(),
        "a format with points must say how they count: expected `points from 0` or `points from 1` after `where`"
    );
    match format.sides {
        None => {
            bail!("points need a board: expected a grid, or `board ROWS COLS` after `where`")
        }
        Some([Amount::Fixed(1), ..]) => Ok(()),
        Some(_) => bail!(
            "a point cannot say which floor it is on: expected tiles to mark places on floors"
        ),
    }
}

impl Parser<'_> {
    fn take_known_number(&mut self) -> Option<NumberId> {
        self.tokens.take_as(|token| match token {
            Token::Word(word) => self.format.number_named(word),
            _ => None,
        })
    }

    /// A side or the length of a list.
    fn amount(&mut self) -> Result<Amount> {
        if let Some(value) = self.tokens.take_number() {
            let value = usize::try_from(value).ok().filter(|&value| value > 0);
            return value
                .map(Amount::Fixed)
                .ok_or(anyhow!("expected a side or a count of 1 or more"));
        }
        let Some(id) = self.take_known_number() else {
            return Err(self.tokens.expected("a number, or the name of one from an earlier line"));
        };
        let name = &self.format.numbers[id];
        ensure!(
            !name.is_listed() && self.format.repeat != Repeat::Counted(id),
            "{} cannot be a side or a count: expected a number that each case gives once",
            name.text
        );
        Ok(Amount::Number(id))
    }
}
