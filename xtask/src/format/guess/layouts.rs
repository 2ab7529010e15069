//! Every way to read one sample as a layout.

use crate::format::Repeat;
use itertools::{Itertools, iproduct};

/// Past these, an interpretation is more likely an accident than a statement's.
const MOST_LINES: usize = 7;
const MOST_ON_A_LINE: usize = 8;
const MOST_LAYOUTS: usize = 2000;

/// A place among the integers of a board's layout, in the order that they are read.
pub type Field = usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Fixed(usize),
    Field(Field),
}

#[derive(Clone)]
pub enum Part {
    /// A line of this many.
    Integers(usize),
    List {
        length: Field,
        width: usize,
        is_one_line: bool,
    },
    /// Two sides, or three with floors.
    Grid {
        sides: Vec<Side>,
        is_spaced: bool,
    },
}

#[derive(Clone)]
pub struct Layout {
    pub(in crate::format) repeat: Repeat,
    pub parts: Vec<Part>,
}

impl Part {
    /// How many fields it takes.
    pub fn width(&self) -> usize {
        match *self {
            Part::Integers(width) | Part::List { width, .. } => width,
            Part::Grid { .. } => 0,
        }
    }
}

impl Layout {
    /// How many fields one board has.
    pub fn width(&self) -> usize {
        self.parts.iter().map(Part::width).sum()
    }

    /// Each with its first field.
    pub fn placed_parts(&self) -> Vec<(&Part, Field)> {
        let (mut placed, mut next) = (Vec::new(), 0);
        for part in &self.parts {
            placed.push((part, next));
            next += part.width();
        }
        placed
    }

    /// The fields that give the lengths of lists.
    pub fn lengths(&self) -> impl Iterator<Item = Field> {
        self.parts.iter().filter_map(|part| match *part {
            Part::List { length, .. } => Some(length),
            _ => None,
        })
    }

    /// The grid's sides, and whether there are blanks between its tiles.
    pub fn grid(&self) -> Option<(&[Side], bool)> {
        self.parts.iter().find_map(|part| match part {
            Part::Grid { sides, is_spaced } => Some((&sides[..], *is_spaced)),
            _ => None,
        })
    }
}

struct SampleLine {
    integers: Option<Vec<i64>>,
    /// How many tiles it has as a row without blanks, and as one with blanks, if it could be either.
    widths: [Option<usize>; 2],
    /// How many lines in a row, from this one on, have those same widths, and as many integers.
    alike_as_rows: [usize; 2],
    alike_as_entries: usize,
}

struct LayoutFinder<'a> {
    lines: &'a [SampleLine],
    layout: Layout,
    /// The fields that could be a side or a length, with their values.
    amounts: Vec<(Field, usize)>,
    found: &'a mut Vec<Layout>,
}

/// Those that fit the first board of `sample`. Only reading it all shows which fit the rest.
pub fn of(sample: &str) -> Vec<Layout> {
    let lines = lines_of(sample);
    let mut starts = vec![(Repeat::Once, &lines[..])];
    if let [SampleLine { integers: Some(first), .. }, rest @ ..] = &lines[..]
        && first.len() == 1
    {
        starts.push((Repeat::Counted(0), rest));
    }
    if let [rest @ .., SampleLine { integers: Some(last), .. }] = &lines[..]
        && last.iter().all(|&value| value <= 0)
    {
        starts.push((Repeat::UntilLine(last.iter().join(" ")), rest));
    }
    starts.push((Repeat::UntilEnd, &lines));
    let of_start = |(repeat, lines)| {
        let (layout, mut found) = (Layout { repeat, parts: Vec::new() }, Vec::new());
        LayoutFinder { lines, layout, amounts: Vec::new(), found: &mut found }.go_on(0, &mut 0);
        found
    };
    starts.into_iter().flat_map(of_start).collect()
}

/// Those that are not blank.
fn lines_of(sample: &str) -> Vec<SampleLine> {
    let mut lines: Vec<SampleLine> = Vec::new();
    for text in sample.lines().rev().map(str::trim).filter(|line| !line.is_empty()) {
        let words = text.split_whitespace().collect_vec();
        let integers: Option<Vec<i64>> = words.iter().map(|word| word.parse().ok()).collect();
        let is_tile = |word: &&str| word.chars().count() == 1 || word.parse::<i64>().is_ok();
        let as_one_word = (words.len() == 1).then(|| text.chars().count());
        let widths = [as_one_word, words.iter().all(is_tile).then_some(words.len())];
        let mut line = SampleLine { integers, widths, alike_as_rows: [1, 1], alike_as_entries: 1 };
        if let Some(next) = lines.last() {
            for kind in [0, 1].into_iter().filter(|&kind| next.widths[kind] == widths[kind]) {
                line.alike_as_rows[kind] += next.alike_as_rows[kind];
            }
            if next.integers.as_ref().map(Vec::len) == line.integers.as_ref().map(Vec::len) {
                line.alike_as_entries += next.alike_as_entries;
            }
        }
        lines.push(line);
    }
    lines.reverse();
    lines
}

impl LayoutFinder<'_> {
    /// From the line at `at`. `steps` bounds the work on a sample that many layouts fit.
    fn go_on(&mut self, at: usize, steps: &mut usize) {
        let Layout { repeat, parts } = &self.layout;
        if !parts.is_empty() && (*repeat != Repeat::Once || at == self.lines.len()) {
            self.found.push(self.layout.clone());
        }
        *steps += 1;
        if at == self.lines.len() || parts.len() == MOST_LINES || *steps > MOST_LAYOUTS {
            return;
        }
        let (fields, known) = (self.layout.width(), self.amounts.len());
        let rest = &self.lines[at..];
        for (part, length) in [self.grids(rest), self.lists(rest)].concat() {
            self.try_part(part, at + length, steps);
        }
        if let Some(values) = rest[0].integers.as_ref().filter(|it| it.len() <= MOST_ON_A_LINE) {
            let amounts = (fields..)
                .zip(values)
                .filter_map(|(field, &it)| Some((field, it.try_into().ok()?)));
            self.amounts.extend(amounts);
            self.try_part(Part::Integers(values.len()), at + 1, steps);
            self.amounts.truncate(known);
        }
    }

    fn try_part(&mut self, part: Part, next: usize, steps: &mut usize) {
        self.layout.parts.push(part);
        self.go_on(next, steps);
        self.layout.parts.pop();
    }

    /// Each with the number of lines that it takes.
    fn grids(&self, lines: &[SampleLine]) -> Vec<(Part, usize)> {
        let mut grids = Vec::new();
        if self.layout.grid().is_some() {
            return grids;
        }
        for is_spaced in [false, true] {
            let Some(cols) = lines[0].widths[usize::from(is_spaced)] else { continue };
            let most_rows = lines[0].alike_as_rows[usize::from(is_spaced)].min(lines.len());
            let mut add =
                |sides: Vec<Side>, rows| grids.push((Part::Grid { sides, is_spaced }, rows));
            let amounts = self.amounts.iter().copied().filter(|&(_, value)| value > 0);
            let widths = amounts.clone().filter(|&(_, value)| value == cols);
            for ((down, rows), (across, _)) in iproduct!(amounts.clone(), widths) {
                if rows <= most_rows {
                    add(vec![Side::Field(down), Side::Field(across)], rows);
                }
                for (deep, floors) in amounts.clone() {
                    // The floors have a number of their own, unless each floor is square.
                    let is_free = deep != down && deep != across || down == across;
                    if is_free && floors.saturating_mul(rows) <= most_rows {
                        add([deep, down, across].map(Side::Field).into(), floors * rows);
                    }
                }
            }
            // With no header, the size is taken as fixed.
            let has_no_header = self.layout.parts.is_empty() && self.layout.repeat == Repeat::Once;
            if has_no_header && most_rows.min(cols) > 2 {
                add(vec![Side::Fixed(most_rows), Side::Fixed(cols)], most_rows);
            }
        }
        grids
    }

    /// Each with the number of lines that it takes.
    fn lists(&self, lines: &[SampleLine]) -> Vec<(Part, usize)> {
        let Some(count) = lines[0].integers.as_ref().map(Vec::len) else { return Vec::new() };
        let alike = lines[0].alike_as_entries.min(lines.len());
        let mut lists = Vec::new();
        for &(length, entries) in self.amounts.iter().filter(|it| it.1 > 0) {
            if entries <= alike && count <= MOST_ON_A_LINE {
                lists.push((Part::List { length, width: count, is_one_line: false }, entries));
            }
            if count.is_multiple_of(entries) && count / entries <= MOST_ON_A_LINE {
                lists.push((Part::List { length, width: count / entries, is_one_line: true }, 1));
            }
        }
        lists
    }
}
