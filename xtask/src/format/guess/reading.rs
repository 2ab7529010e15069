//! A layout that fits every sample: which of its numbers are points, and how well it explains the rest.

use super::layouts::{Layout, Part, Side, Slot};
use crate::format::{Case, Dimensions, Format, Point};
use itertools::{Itertools, iproduct};

/// With more kinds of number, the grid is taken to allow all that lie between.
const MOST_LISTED: usize = 12;

pub struct Reading {
    layout: Layout,
    /// In the notation, as in `".#"`.
    tiles: String,
    /// The same as a grid's, or those of `board`.
    sides: Vec<Side>,
    has_blank_after_floor: bool,
    /// The first slot of each point.
    points: Vec<Slot>,
    origin: usize,
    is_col_first: bool,
    /// How many lists of one line have the same length in every case, as a plain line does.
    idle_lists: usize,
}

/// Every character and every integer in the samples, in the notation: a grid's tiles are among them.
pub fn possible_tiles(samples: &[String]) -> [String; 2] {
    let words = || samples.iter().flat_map(|sample| sample.split_whitespace());
    let mut is_seen = vec![false; char::MAX as usize + 1];
    samples.iter().flat_map(|sample| sample.chars()).for_each(|it| is_seen[it as usize] = true);
    let characters = is_seen.iter().positions(|&it| it).filter_map(|it| char::from_u32(it as u32));
    let characters = characters.filter(|it| !it.is_whitespace() && !it.is_control() && *it != '"');
    let integers = words().dedup().unique().filter(|word| word.parse::<i64>().is_ok());
    [
        written(characters.map(String::from).collect(), false),
        written(integers.map(String::from).collect(), true),
    ]
}

/// The first of `tiles` stays first.
pub fn written(mut tiles: Vec<String>, is_numeric: bool) -> String {
    if is_numeric {
        return format!("{{{}}}", tiles.join(" "));
    }
    // Between two others, a dash could be read as a range.
    if let Some(at) = tiles.iter().position(|tile| tile == "-").filter(|&at| at > 0) {
        tiles[at..].rotate_left(1);
    }
    format!("\"{}\"", tiles.concat())
}

impl Reading {
    /// `None` unless the layout reads each sample and writes it back as it was.
    pub fn of(
        layout: Layout,
        possible_tiles: &[String; 2],
        samples: &[&String],
    ) -> Option<Reading> {
        let grid = layout.parts.iter().find_map(|part| match part {
            Part::Grid { sides, is_numeric } => {
                Some((sides.clone(), possible_tiles[usize::from(*is_numeric)].clone()))
            }
            _ => None,
        });
        let (sides, tiles) = grid.unwrap_or_default();
        let mut reading = Reading {
            layout,
            tiles,
            sides,
            has_blank_after_floor: false,
            points: Vec::new(),
            origin: 1,
            is_col_first: false,
            idle_lists: 0,
        };
        let mut format = Format::parse(&reading.text()).ok()?;
        let inputs: Vec<_> = samples.iter().map(|sample| format.read(sample)).try_collect().ok()?;
        let writes_back = |format: &Format| {
            let is_same = |(sample, cases): (&&String, &Vec<Case>)| {
                let text = format.write(cases);
                let pairs =
                    sample.trim().lines().zip_longest(text.trim().lines()).map(|pair| pair.both());
                pairs.into_iter().all(|it| {
                    it.is_some_and(|(old, new)| {
                        old == new || old.split_whitespace().eq(new.split_whitespace())
                    })
                })
            };
            samples.iter().zip(&inputs).all(is_same)
        };
        if !writes_back(&format) {
            format.grid.as_mut()?.has_blank_after_floor = true;
            reading.has_blank_after_floor = writes_back(&format).then_some(true)?;
        }
        let cases = inputs.concat();
        let is_idle = |part: &&Part| matches!(**part, Part::List { length, is_one_line: true, .. } if cases.iter().map(|it| reading.values(it, length)).all_equal());
        reading.idle_lists = reading.layout.parts.iter().filter(is_idle).count();
        reading.find_points(&format, &cases);
        reading.keep_tiles_seen(&format, &cases);
        let has_list = reading.lengths().next().is_some();
        (has_list || !reading.sides.is_empty()).then_some(reading)
    }

    /// The plain tile first, and then the most common.
    fn keep_tiles_seen(&mut self, format: &Format, cases: &[Case]) {
        let Some(grid) = &format.grid else { return };
        let censuses = cases.iter().map(|case| case.census(format)).collect_vec();
        let counted = grid
            .tiles
            .iter()
            .enumerate()
            .map(|(at, tile)| (tile, censuses.iter().map(|it| it[at]).sum()));
        let seen = counted.filter(|&(_, count): &(_, usize)| count > 0);
        let seen = seen.sorted_by_key(|&(tile, count)| {
            (tile != ".", tile != "0", tile == "#", usize::MAX - count)
        });
        let mut tiles = seen.map(|(tile, _)| tile.clone()).collect_vec();
        if let Some((least, most)) =
            tiles.iter().filter_map(|tile| tile.parse::<i64>().ok()).minmax().into_option()
            && grid.is_numeric
            && tiles.len() > MOST_LISTED
            && most.abs_diff(least) <= 1000
        {
            tiles = vec![format!("{least}-{most}")];
        }
        self.tiles = written(tiles, grid.is_numeric);
    }

    /// In a case that was read before any slot was taken for a point.
    fn values<'a>(&self, case: &'a Case, slot: Slot) -> &'a [i64] {
        &case.numbers[slot + usize::from(self.layout.cases.as_deref() == Some("T cases:"))]
    }

    /// Two numbers side by side are a point if they fit the board in every case.
    fn find_points(&mut self, format: &Format, cases: &[Case]) {
        let is_bare = self.sides.is_empty();
        if is_bare
            && matches!(self.layout.parts[0], Part::Integers(2..))
            && self.lengths().all(|slot| slot > 1)
        {
            self.sides = vec![Side::Slot(0), Side::Slot(1)];
        }
        // `None` if it is off the board, and otherwise the tiles under it.
        let under = |slot: Slot, origin: usize, is_col_first: bool| {
            let of_case = |case: &Case| {
                let side = |slot| usize::try_from(self.values(case, slot)[0]).unwrap_or(0);
                let size = if is_bare { Dimensions::flat(side(0), side(1)) } else { case.size };
                let [rows, cols] = if is_col_first { [slot + 1, slot] } else { [slot, slot + 1] }
                    .map(|it| self.values(case, it));
                let within = |value: i64, side| {
                    usize::try_from(value).ok()?.checked_sub(origin).filter(|it| *it < side)
                };
                let tile = |(row, col)| {
                    let at = Point { row: within(row, size.rows)?, col: within(col, size.cols)? };
                    Some(format.grid.as_ref().map(|_| case.tile(at)))
                };
                rows.iter().copied().zip(cols.iter().copied()).map(tile).collect_vec()
            };
            cases.iter().flat_map(of_case).collect::<Option<Vec<_>>>()
        };
        let choices = iproduct!([false, true], [1, 0]).map(|(is_col_first, origin)| {
            let (mut points, mut on_one_tile) = (Vec::new(), 0);
            for slot in self.pairs().filter(|_| self.sides.len() == 2) {
                if points.last().is_none_or(|last| last + 1 < slot)
                    && let Some(tiles) = under(slot, origin, is_col_first)
                {
                    points.push(slot);
                    on_one_tile += usize::from(tiles.iter().all_equal());
                }
            }
            (on_one_tile, points, origin, is_col_first)
        });
        // A true point is usually on the same tile in every sample. Of equals, the first is the commonest.
        let best = choices
            .min_by_key(|(on_one_tile, points, ..)| (points.is_empty(), usize::MAX - on_one_tile));
        (_, self.points, self.origin, self.is_col_first) = best.unwrap_or_default();
        if is_bare && self.points.is_empty() {
            self.sides.clear();
        }
    }

    /// The slots that could begin a point: it and the next are on one line, and have no other use.
    fn pairs(&self) -> impl Iterator<Item = Slot> {
        let pairs =
            self.parts().flat_map(|(part, first)| (first..first + part.width()).tuple_windows());
        pairs.filter(|&(slot, next)| self.uses(slot) + self.uses(next) == 0).map(|(slot, _)| slot)
    }

    /// Each with its first slot.
    fn parts(&self) -> impl Iterator<Item = (&Part, Slot)> {
        self.layout
            .parts
            .iter()
            .scan(0, |next, part| Some((part, std::mem::replace(next, *next + part.width()))))
    }

    fn lengths(&self) -> impl Iterator<Item = Slot> {
        self.layout.parts.iter().filter_map(|part| {
            if let Part::List { length, .. } = part { Some(*length) } else { None }
        })
    }

    /// How many of the board and the lists the slot gives a size to.
    fn uses(&self, slot: Slot) -> usize {
        usize::from(self.sides.contains(&Side::Slot(slot)))
            + self.lengths().filter(|&it| it == slot).count()
    }

    /// Lower is likelier. A number that explains nothing counts against a reading, and one that
    /// explains two things counts more. Then come fewer lines, and sides in their order or its reverse.
    pub fn doubt(&self) -> impl Ord + use<> {
        let slots = 0..self.layout.parts.iter().map(Part::width).sum();
        let surplus: usize = slots
            .map(|slot| if self.uses(slot) == 0 { 1 } else { 2 * (self.uses(slot) - 1) })
            .sum();
        let lacks_grid = !self.layout.parts.iter().any(|part| matches!(part, Part::Grid { .. }));
        let is_fixed = matches!(self.sides.first(), Some(Side::Fixed(_)));
        let order = self
            .sides
            .iter()
            .map(|side| if let Side::Slot(slot) = side { *slot } else { 0 })
            .collect_vec();
        (
            surplus - 2 * self.points.len() + 2 * self.idle_lists + usize::from(is_fixed),
            lacks_grid,
            self.layout.parts.len(),
            order.len(),
            !order.is_sorted() && !order.iter().rev().is_sorted(),
            order,
        )
    }

    /// The layout in the notation, with the promises that reading needs.
    pub fn text(&self) -> String {
        let mut names = Vec::new();
        let [mut lengths, mut points, mut others] = ["K M Q", "s t u v w", "a b c d e f g h i j"]
            .map(|letters| {
                letters
                    .split(' ')
                    .map(String::from)
                    .chain((2..).map(move |number| format!("{}{number}", &letters[..1])))
            });
        for slot in 0..self.layout.parts.iter().map(Part::width).sum() {
            let axes =
                self.sides.iter().rev().positions(|side| *side == Side::Slot(slot)).collect_vec();
            let order = if self.is_col_first { "col row" } else { "row col" };
            names.push(match axes[..] {
                [axis] => Some(["W", "H", "L"][axis].into()),
                [_, ..] => Some("N".into()),
                [] if self.uses(slot) > 0 => lengths.next(),
                [] if self.points.contains(&slot) => {
                    points.next().map(|name| format!("{name}({order})"))
                }
                [] if self.points.contains(&slot.wrapping_sub(1)) => None,
                [] => others.next(),
            });
        }
        let named =
            |first: Slot, width: usize| names[first..first + width].iter().flatten().join(" ");
        let mut sides = self.sides.iter().map(|side| match *side {
            Side::Fixed(side) => side.to_string(),
            Side::Slot(slot) => named(slot, 1),
        });
        let sides = sides.join(" ");
        let mut lines = Vec::from_iter(self.layout.cases.clone());
        lines.extend(self.parts().map(|(part, first)| match *part {
            Part::Integers(width) => named(first, width),
            Part::List { length, width, is_one_line } => {
                format!(
                    "{} {}: {}",
                    named(length, 1),
                    if is_one_line { "times" } else { "lines" },
                    named(first, width)
                )
            }
            Part::Grid { .. } => {
                format!(
                    "grid {sides} {}{}",
                    self.tiles,
                    if self.has_blank_after_floor { " then blank" } else { "" }
                )
            }
        }));
        lines.push("where".into());
        lines
            .extend((self.tiles.is_empty() && !sides.is_empty()).then(|| format!("board {sides}")));
        lines.extend((!self.points.is_empty()).then(|| format!("points from {}", self.origin)));
        lines.join("\n") + "\n"
    }
}
