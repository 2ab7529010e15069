//! Tells a dash that marks an item of a list from a minus sign, after which some pages put a blank.

use super::names::with_layouts_names;
use super::tokens::{Lexeme, Token, Tokens};
use crate::format::Format;
use crate::wording::two_readings;
use anyhow::{Result, bail};

#[derive(Default)]
pub struct Bullets {
    /// Whether some dash could be nothing else. Then they are all bullets.
    are_sure: bool,
    /// The number and the item of the first line whose dash could be either.
    first_in_doubt: Option<(usize, String)>,
}

impl Bullets {
    /// The line with this `number`, without its bullet.
    pub fn strip<'a>(
        &mut self,
        format: &Format,
        tokens: Tokens<'a>,
        number: usize,
    ) -> Result<Tokens<'a>> {
        let [mark, first, .., last] = tokens.rest else { return Ok(tokens) };
        let item = tokens.part(1..tokens.rest.len());
        if !mark.is("-") {
            return Ok(if mark.is_any(&["*", "•"]) { item } else { tokens });
        }
        let is_blank_between = tokens.line[mark.bytes.end..first.bytes.start].trim().is_empty();
        let is_size = |bounded: &Lexeme| {
            matches!(bounded.token, Token::Tiles { .. })
                || bounded.number_in(format).is_some_and(|id| format.is_structural(id))
        };
        let bounds_a_size = with_layouts_names(format, item.rest)?.get(2).is_some_and(is_size);
        match first.token {
            // As in `- 100 <= x <= 100`, which would make no sense as an item.
            Token::Number(_) if first.token == last.token => bail!(bullet_or_minus(&item.text())),
            Token::Number(1..) if is_blank_between && !bounds_a_size => {
                self.first_in_doubt.get_or_insert((number, item.text()));
            }
            Token::Number(0) if is_blank_between => {}
            _ => self.are_sure = true,
        }
        Ok(item)
    }

    /// For the end of the file.
    pub fn check_are_sure(self) -> Result<()> {
        match self.first_in_doubt {
            Some((number, item)) if !self.are_sure => {
                bail!("line {number}: {}", bullet_or_minus(&item))
            }
            _ => Ok(()),
        }
    }
}

fn bullet_or_minus(item: &str) -> anyhow::Error {
    two_readings(&format!("`-{item}`"), &format!("`{item}`"))
}
