//! Parses the promises: the lines of a format after `where`.

use super::bounds::{ASSERT_IT, check_can_be_said};
use super::commas::{promises_in, with_thousands_joined};
use super::prose::in_plain_notation;
use super::tokens::Tokens;
use super::{Parser, Token};
use crate::format::{
    Amount, Bound, Factor, Format, Place, Point, Promise, Ranges, Rule, Tile, Tiles, ranges,
};
use crate::wording::quoted;
use anyhow::{Context, Result, anyhow, bail, ensure};

/// Adds those on the line that has this `number`.
pub fn add_promises(format: &mut Format, tokens: Tokens, number: usize) -> Result<()> {
    check_can_be_said(tokens)?;
    let line = tokens.line;
    let lexemes = with_thousands_joined(line, &in_plain_notation(format, tokens.rest)?)?;
    for sentence in lexemes.split(|lexeme| lexeme.is(";")).filter(|it| !it.is_empty()) {
        for tokens in promises_in(format, Tokens { line, rest: sentence })? {
            let mut parser = Parser { format, tokens };
            let rules = parser.rules()?;
            parser.tokens.expect_end()?;
            for rule in rules {
                format.promises.push(Promise { text: tokens.text(), line: number, rule });
            }
        }
    }
    Ok(())
}

impl Parser<'_> {
    fn rules(&mut self) -> Result<Vec<Rule>> {
        let rule = if self.tokens.has_relation() {
            return self.bounds();
        } else if self.tokens.take("one") {
            let mut rules = Vec::new();
            for tile in self.listed(Self::tiles)?.iter().flat_map(Tiles::iter) {
                let count = vec![self.count(self.format.tiles_where(|it| it == tile))];
                let at_least = Bound::new(vec![Factor::Constant(1)], count.clone());
                rules.extend([at_least, Bound::at_most(count, 1)].map(Rule::AtMost));
            }
            return Ok(rules);
        } else if self.tokens.take("pairs") {
            return Ok(self.listed(Self::tiles)?.into_iter().map(Rule::Pairs).collect());
        } else if self.tokens.has("from") && self.tokens.take("points") {
            let origin = self.tokens.expect("from").map(|()| {
                self.tokens
                    .take_as(|token| [0, 1].into_iter().position(|it| *token == Token::Number(it)))
            });
            let origin = origin?.ok_or_else(|| self.tokens.expected("0 or 1"))?;
            ensure!(
                self.format.origin.replace(origin).is_none(),
                "expected `points from` only once"
            );
            return Ok(Vec::new());
        } else if self.tokens.take("board") {
            ensure!(
                !self.format.has_sides(),
                "expected `board` only once, and only where there is no grid"
            );
            self.format.sides = Some([Amount::Fixed(1), self.amount()?, self.amount()?]);
            return Ok(Vec::new());
        } else if self.tokens.take("border") {
            Rule::Border(self.tiles()?)
        } else if self.tokens.take("connected") {
            Rule::Connected(self.tiles()?)
        } else if self.tokens.take("route") {
            let from = self.tokens.expect("from").and_then(|()| self.place())?;
            let to = self.tokens.expect("to").and_then(|()| self.place())?;
            Rule::Route {
                from,
                to,
                avoiding: self.tokens.expect("avoiding").and_then(|()| self.tiles())?,
            }
        } else if self.tokens.has("on") || self.tokens.has("differ") {
            return self.whereabouts();
        } else {
            let error = self.tokens.expected(
                "a promise: bounds with <=, sum of, one, pairs, points from, board, on, differ, border, route or connected",
            );
            bail!("{error}. {ASSERT_IT}");
        };
        Ok(vec![rule])
    }

    fn whereabouts(&mut self) -> Result<Vec<Rule>> {
        let places = self.listed(Self::place)?;
        if self.tokens.take("differ") {
            return Ok(vec![Rule::Differ(places)]);
        } else if !self.tokens.take("on") {
            return Err(self.tokens.expected("a comma, `on` or `differ`"));
        } else if self.tokens.take("edge") {
            return Ok(places.into_iter().map(Rule::OnEdge).collect());
        }
        let tiles = self.tiles()?;
        Ok(places.into_iter().map(|place| Rule::On(place, tiles.clone())).collect())
    }

    fn place(&mut self) -> Result<Place> {
        let points = &self.format.points;
        let named = self
            .tokens
            .take_as(|token| points.iter().position(|it| *token == Token::Word(it.text.clone())));
        if let Some(id) = named {
            Ok(Place::Named(id))
        } else if self.tokens.take("first") {
            Ok(Place::Fixed(Point::default()))
        } else if self.tokens.take("last") {
            Ok(Place::Last)
        } else if self.tokens.take("(") {
            let [row, col] = [(); 2].map(|()| {
                let from_0 = self.tokens.take_number().and_then(|it| usize::try_from(it - 1).ok());
                self.tokens.take(",");
                from_0.context("expected a row and a column counted from 1, such as (2 2)")
            });
            let at = Point { row: row?, col: col? };
            self.tokens.expect(")").map(|()| Place::Fixed(at))
        } else if let Some(Token::Tiles { .. }) = self.tokens.peek() {
            self.tiles().map(Place::Tiles)
        } else {
            Err(self
                .tokens
                .expected("a point of the layout, a tile, `first`, `last` or a cell such as (2 2)"))
        }
    }

    pub fn tiles(&mut self) -> Result<Tiles> {
        let named = self.tokens.take_as(|token| match token {
            Token::Tiles { tiles, .. } => Some(tiles.clone()),
            _ => None,
        });
        let named = named.ok_or_else(|| self.tokens.expected("tiles, such as \".\" or {0 1}"))?;
        let grid = self
            .format
            .grid
            .as_ref()
            .context("this is about tiles: expected a grid in the layout")?;
        if let Some(unknown) = named.iter().find(|tile| !grid.tiles.contains(tile)) {
            let advice =
                "; to name part of a wide range, list that part by itself, as in {0 1-1e9}";
            let advice = if grid.wide_ranges.is_empty() { "" } else { advice };
            bail!("expected tiles that the grid's line lists, found {}{advice}", quoted(unknown));
        }
        Ok(self.format.tiles_where(|tile: Tile| named.contains(&grid.tiles[usize::from(tile)])))
    }

    /// One or more, with commas between.
    pub fn listed<T>(&mut self, one: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut all = vec![one(self)?];
        while self.tokens.take(",") {
            all.push(one(self)?);
        }
        Ok(all)
    }
}

pub(super) fn check_promises(format: &mut Format) -> Result<()> {
    ranges::derive(format).map_err(|Promise { line, text, .. }| {
        anyhow!(
            "line {line}: no input can keep `{text}` along with the layout and the other bounds"
        )
    })?;
    let ranges = Ranges::of(format);
    let is_sure_to_occur = |tiles: &Tiles| {
        let is_within = |set: &Tiles| set.iter().all(|tile| tiles.has(tile));
        format
            .counted
            .iter()
            .enumerate()
            .any(|(id, set)| is_within(set) && *ranges.of_count(id).start() > 0)
    };
    for Promise { line, rule, .. } in &format.promises {
        let Rule::Route { from, to, .. } = rule else { continue };
        let may_be_missing =
            |end: &Place| matches!(end, Place::Tiles(tiles) if !is_sure_to_occur(tiles));
        ensure!(
            !may_be_missing(from) && !may_be_missing(to),
            "line {line}: a tile can end a route only if it occurs: expected a promise such as `one \"S\"`"
        );
    }
    Ok(())
}
