//! Parses the promises that bound numbers, such as `1 <= H, W <= 1000` and `sum of H*W <= 2e5`.

use super::tokens::{RELATIONS, Tokens};
use super::{Parser, Token};
use crate::format::{Bound, Factor, Product, Rule, Tiles};
use crate::wording::two_readings;
use anyhow::{Result, anyhow, bail, ensure};
use itertools::{Itertools, iproduct};

pub const ASSERT_IT: &str = "What the notation cannot say, assert in the reference";

/// Refuses what statements often say and the notation cannot, with the way to say it.
pub fn check_can_be_said(tokens: Tokens) -> Result<()> {
    for (at, (before, lexeme)) in tokens.rest.iter().tuple_windows().enumerate() {
        let follows_value = match &before.token {
            Token::Word(word) => word.starts_with(char::is_alphabetic),
            _ => true,
        };
        let is_subtracted = follows_value && matches!(lexeme.token, Token::Number(..0));
        let (found, advice) = if lexeme.is("!=") {
            (
                at + 1,
                "for two points, write `s, t differ`, and for numbers, `<` if their order is known",
            )
        } else if before.is_any(&["min", "max", "\\min", "\\max"]) && lexeme.is("(") {
            (at, "write `k <= n, m` for `k <= min(n, m)`, and `n, m <= 9` for `max(n, m) <= 9`")
        } else if lexeme.is_any(&["+", "-", "−", "/"]) || is_subtracted {
            (
                at + 1,
                "a bound only multiplies, so write `k < n` for `k <= n-1`, and `2*k <= n` for `k <= n/2`",
            )
        } else {
            continue;
        };
        bail!(
            "`{}` is not in the notation: {advice}. {ASSERT_IT}",
            tokens.part(found..found + 1).text()
        );
    }
    Ok(())
}

impl Parser<'_> {
    /// A chain such as `1 <= H, W <= 1000`.
    pub fn bounds(&mut self) -> Result<Vec<Rule>> {
        if self.tokens.has("sum of") {
            return self.sums();
        }
        let (mut rules, mut lefts) = (Vec::new(), self.link()?);
        while rules.is_empty() || self.tokens.peek().is_some() {
            let Some(&sign) = RELATIONS.iter().find(|sign| self.tokens.take(sign)) else {
                return Err(self.tokens.expected("a sign such as `<=`"));
            };
            let rights = self.link()?;
            for (left, right) in iproduct!(&lefts, &rights) {
                let gap = matches!(sign, "<" | ">").into();
                if !sign.starts_with('>') {
                    rules.push(self.rule(Bound { low: left.clone(), high: right.clone(), gap })?);
                }
                if !sign.starts_with('<') {
                    rules.push(self.rule(Bound { low: right.clone(), high: left.clone(), gap })?);
                }
            }
            lefts = rights;
        }
        Ok(rules)
    }

    fn rule(&self, bound: Bound) -> Result<Rule> {
        let is_one_list = bound.numbers().filter_map(|id| self.format.numbers[id].list).all_equal();
        ensure!(is_one_list, "expected the numbers of one bound to be from one list");
        let is_on_answer = bound.low.iter().chain(&bound.high).contains(&Factor::Answer);
        Ok(if is_on_answer { Rule::OnAnswer(bound) } else { Rule::AtMost(bound) })
    }

    /// What stands between two signs of a chain.
    fn link(&mut self) -> Result<Vec<Product>> {
        let products = self.listed(Self::product)?;
        for (one, next) in products.iter().tuple_windows() {
            if let ([Factor::Constant(one)], [Factor::Constant(next)]) = (&one[..], &next[..]) {
                let as_two =
                    format!("two bounds, `{one}` and `{next}`, with `;` between their promises");
                bail!(two_readings(&format!("one number, `{one}{next:03}`"), &as_two));
            }
        }
        Ok(products)
    }

    /// Such as `sum of H*W <= 2e5`, over all the boards of an input.
    fn sums(&mut self) -> Result<Vec<Rule>> {
        let form = || anyhow!("expected a sum with only an upper bound, as in `sum of n*m <= 2e5`");
        ensure!(self.tokens.take("sum of"), form());
        let products = self.listed(|parser| {
            parser.tokens.take("sum of");
            let has_brackets = parser.tokens.take("(");
            let product = parser.product()?;
            if has_brackets {
                parser.tokens.expect(")")?;
            }
            Ok(product)
        })?;
        let is_strict = self.tokens.take("<");
        ensure!(is_strict || self.tokens.take("<="), form());
        let mut most: i64 = 1;
        for factor in self.product()? {
            let Factor::Constant(factor) = factor else { return Err(form()) };
            most = most.saturating_mul(factor);
        }
        let most = most.saturating_sub(is_strict.into());

        let mut rules = Vec::new();
        for product in products {
            let in_one_board = Bound::at_most(product.clone(), most);
            let is_listed = in_one_board.numbers().any(|id| self.format.numbers[id].is_listed());
            ensure!(
                !is_listed && !product.contains(&Factor::Answer),
                "a sum goes over the cases, and not over a list or the answers. {ASSERT_IT}"
            );
            rules.extend([Rule::AtMost(in_one_board), Rule::Sum { product, most }]);
        }
        Ok(rules)
    }

    fn product(&mut self) -> Result<Product> {
        let mut factors = vec![self.factor()?];
        while self.tokens.take("*") {
            factors.push(self.factor()?);
        }
        Ok(factors)
    }

    fn factor(&mut self) -> Result<Factor> {
        if let Some(value) = self.tokens.take_number() {
            Ok(Factor::Constant(value))
        } else if let Some(id) = self.take_known_number() {
            Ok(Factor::Number(id))
        } else if self.tokens.take("answer") {
            Ok(Factor::Answer)
        } else if let Some(Token::Tiles { .. }) = self.tokens.peek() {
            self.tiles().map(|tiles| self.count(tiles))
        } else {
            let error =
                self.tokens.expected("a number, tiles, or the name of an integer in the layout");
            bail!("{error}. {ASSERT_IT}")
        }
    }

    /// The number of cells that hold `tiles`.
    pub fn count(&mut self, tiles: Tiles) -> Factor {
        let counted = &mut self.format.counted;
        if !counted.contains(&tiles) {
            counted.push(tiles.clone());
        }
        Factor::Count(counted.iter().position(|it| *it == tiles).unwrap_or_default())
    }
}
