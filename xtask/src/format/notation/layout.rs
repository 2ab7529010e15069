//! Parses the layout: the lines of a format before `where`.

use super::numbers::number_at;
use super::tile_sets::wide_range;
use super::{KEYWORDS, Parser, Token};
use crate::format::{Amount, GridLayout, Item, Line, Name, Repeat};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::iter;

fn grid_layout(tiles: Vec<String>, is_spaced: bool) -> Result<GridLayout> {
    let mut wide_ranges = Vec::new();
    for (symbol, tile) in tiles.iter().zip(0..) {
        let Some(range) = wide_range(symbol) else { continue };
        let begins_inside = |other: &&String| {
            *other != symbol && number_at(other).is_ok_and(|(first, _)| range.contains(&first))
        };
        if let Some(other) = tiles.iter().find(begins_inside) {
            bail!("expected each tile once, found {other} and the range {symbol}");
        }
        wide_ranges.push((tile, range));
    }
    Ok(GridLayout { tiles, is_spaced, wide_ranges })
}

impl Parser<'_> {
    pub fn layout_line(&mut self) -> Result<()> {
        let has = |word| self.tokens.has(word);
        let is_promise = self.tokens.has_relation()
            || ["one", "pairs", "on", "differ", "board", "border", "connected", "route"]
                .into_iter()
                .any(has)
            || has("points") && has("from");
        ensure!(!is_promise, "this is a promise: expected a line `where` before it");
        if self.takes_blank_line()? {
            return Ok(());
        } else if self.tokens.has("cases") {
            return self.boards();
        }
        let line = if self.tokens.take("grid") {
            self.grid()?
        } else if self.tokens.has("lines") || self.tokens.has("times") || self.tokens.has(":") {
            let count = self.amount()?;
            let is_one_line = self.tokens.take("times");
            if !is_one_line && !self.tokens.take("lines") {
                return Err(self.tokens.expected("`lines:` or `times:`"));
            }
            self.tokens.expect(":")?;
            Line::List { count, items: self.items(Some(count))?, is_one_line }
        } else {
            Line::Items(self.items(None)?)
        };
        self.format.lines.push(line);
        Ok(())
    }

    /// `blank line`, or `blank line between cases`. By itself, `blank` is a name like any other.
    fn takes_blank_line(&mut self) -> Result<bool> {
        let mut rest = self.tokens;
        if !rest.take("blank") || !rest.take("line") {
            return Ok(false);
        }
        if rest.take("between") {
            rest.expect("cases")?;
            self.format.blanks.between_boards = true;
        } else {
            self.format.blanks.before_lines.insert(self.format.lines.len());
        }
        self.tokens = rest;
        Ok(true)
    }

    fn boards(&mut self) -> Result<()> {
        let is_first = self.format.lines.is_empty() && !self.format.has_many_boards();
        ensure!(is_first, "expected `cases` only on the first line");
        self.format.repeat = if self.tokens.take("cases") {
            self.tokens.expect("until")?;
            let end = iter::from_fn(|| self.tokens.take_number()).join(" ");
            match end.is_empty() {
                false => Repeat::UntilLine(end),
                true if self.tokens.take("the") && self.tokens.take("end") => Repeat::UntilEnd,
                true => return Err(self.tokens.expected("`the end`, or numbers such as `0 0`")),
            }
        } else {
            let name = self.new_name(None)?;
            self.format.numbers.push(name);
            self.tokens.expect("cases")?;
            Repeat::Counted(0)
        };
        self.tokens.expect(":")
    }

    fn grid(&mut self) -> Result<Line> {
        ensure!(self.format.grid.is_none(), "expected only one grid; for more, use --generator");
        let mut sides = vec![self.amount()?, self.amount()?];
        let has_floors = match self.tokens.peek() {
            Some(Token::Word(word)) => self.format.number_named(word).is_some(),
            token => matches!(token, Some(Token::Number(_))),
        };
        match has_floors {
            true => sides.push(self.amount()?),
            false => sides.insert(0, Amount::Fixed(1)),
        }
        let tiles = self.tokens.take_as(|token| match token {
            Token::Tiles { tiles, is_spaced } => {
                Some((tiles.iter().unique().cloned().collect(), *is_spaced))
            }
            _ => None,
        });
        let (tiles, is_spaced) =
            tiles.ok_or_else(|| self.tokens.expected("the tiles, such as \".#\" or {0 1}"))?;
        self.format.blanks.after_floors = self.tokens.take("then");
        if self.format.blanks.after_floors {
            self.tokens.expect("blank")?;
        }
        self.format.sides = sides.try_into().ok();
        self.format.grid = Some(grid_layout(tiles, is_spaced)?);
        Ok(Line::Grid)
    }

    fn items(&mut self, list: Option<Amount>) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        while items.is_empty() || self.tokens.peek().is_some() {
            let name = self.new_name(list)?;
            if self.tokens.take("(") {
                let is_col_first = self.tokens.take("col");
                if !is_col_first && !self.tokens.take("row") {
                    return Err(self.tokens.expected("`row col` or `col row`"));
                }
                self.tokens.take(",");
                self.tokens.expect(if is_col_first { "row" } else { "col" })?;
                self.tokens.expect(")")?;
                items.push(Item::Point { id: self.format.points.len(), is_col_first });
                self.format.points.push(name);
            } else {
                items.push(Item::Number(self.format.numbers.len()));
                self.format.numbers.push(name);
            }
        }
        Ok(items)
    }

    fn new_name(&mut self, list: Option<Amount>) -> Result<Name> {
        let text = self.tokens.take_as(|token| match token {
            Token::Word(word)
                if word.starts_with(char::is_alphabetic) && !KEYWORDS.contains(&word.as_str()) =>
            {
                Some(word.clone())
            }
            _ => None,
        });
        let text = text.ok_or_else(|| self.tokens.expected("a name for an integer or a point"))?;
        let is_new =
            self.format.numbers.iter().chain(&self.format.points).all(|it| it.text != text);
        ensure!(
            is_new,
            "{text} is named twice: expected a new name, or a line such as `grid H W \".#\"` or `K lines: x y`"
        );
        Ok(Name { text, list })
    }
}
