//! Every way to read one sample as a layout.

use itertools::{Itertools, iproduct};

/// Past these, a reading is more likely an accident than a statement's.
const MOST_LINES: usize = 7;
const MOST_ON_A_LINE: usize = 8;
const MOST_READINGS: usize = 2000;

/// A place among the integers of a case's layout, in the order that they are read.
pub type Slot = usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Fixed(usize),
    Slot(Slot),
}

#[derive(Clone)]
pub enum Part {
    /// A line of this many.
    Integers(usize),
    List {
        length: Slot,
        width: usize,
        is_one_line: bool,
    },
    /// Two sides, or three with floors.
    Grid {
        sides: Vec<Side>,
        is_numeric: bool,
    },
}

#[derive(Clone)]
pub struct Layout {
    /// The format's first line, if there are several cases.
    pub cases: Option<String>,
    pub parts: Vec<Part>,
}

impl Part {
    /// How many slots it takes.
    pub fn width(&self) -> usize {
        match *self {
            Part::Integers(width) | Part::List { width, .. } => width,
            Part::Grid { .. } => 0,
        }
    }
}

struct SampleLine<'a> {
    text: &'a str,
    integers: Option<Vec<i64>>,
}

struct LayoutFinder<'a> {
    lines: &'a [SampleLine<'a>],
    layout: Layout,
    /// The slots that could be a side or a length, with their values.
    amounts: Vec<(Slot, usize)>,
    found: &'a mut Vec<Layout>,
}

/// Those that fit the first case of `sample`. Only reading it all shows which fit the rest.
pub fn of(sample: &str) -> Vec<Layout> {
    let lines = sample.lines().map(str::trim).filter(|line| !line.is_empty());
    let integers = |text: &str| text.split_whitespace().map(|word| word.parse().ok()).collect();
    let lines = lines.map(|text| SampleLine { text, integers: integers(text) }).collect_vec();
    let mut starts = vec![(None, &lines[..])];
    if let [SampleLine { integers: Some(first), .. }, rest @ ..] = &lines[..]
        && first.len() == 1
    {
        starts.push((Some("T cases:".into()), rest));
    }
    if let [rest @ .., SampleLine { integers: Some(last), .. }] = &lines[..]
        && last.iter().all(|&value| value <= 0)
    {
        starts.push((Some(format!("cases until {}:", last.iter().join(" "))), rest));
    }
    starts.push((Some("cases until the end:".into()), &lines));
    let of_start = |(cases, lines)| {
        let (layout, mut found) = (Layout { cases, parts: Vec::new() }, Vec::new());
        LayoutFinder { lines, layout, amounts: Vec::new(), found: &mut found }.go_on(0, &mut 0);
        found
    };
    starts.into_iter().flat_map(of_start).collect()
}

impl LayoutFinder<'_> {
    /// From the line at `at`. `steps` bounds the work on a sample that many readings fit.
    fn go_on(&mut self, at: usize, steps: &mut usize) {
        let Layout { cases, parts } = &self.layout;
        if !parts.is_empty() && (cases.is_some() || at == self.lines.len()) {
            self.found.push(self.layout.clone());
        }
        *steps += 1;
        if at == self.lines.len() || parts.len() == MOST_LINES || *steps > MOST_READINGS {
            return;
        }
        let (slots, known) = (parts.iter().map(Part::width).sum::<Slot>(), self.amounts.len());
        let rest = &self.lines[at..];
        for (part, length) in [self.grids(rest), self.lists(rest)].concat() {
            self.try_part(part, at + length, steps);
        }
        if let Some(values) = rest[0].integers.as_ref().filter(|it| it.len() <= MOST_ON_A_LINE) {
            let amounts =
                (slots..).zip(values).filter_map(|(slot, &it)| Some((slot, it.try_into().ok()?)));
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
        let has_grid = self.layout.parts.iter().any(|part| matches!(part, Part::Grid { .. }));
        for is_numeric in [false, true].into_iter().filter(|_| !has_grid) {
            let width = |line: &SampleLine| match is_numeric {
                true => line.integers.as_ref().map(Vec::len),
                false => {
                    (!line.text.contains(char::is_whitespace)).then(|| line.text.chars().count())
                }
            };
            let Some(cols) = width(&lines[0]) else { continue };
            let most_rows = lines.iter().take_while(|line| width(line) == Some(cols)).count();
            let mut add =
                |sides: Vec<Side>, rows| grids.push((Part::Grid { sides, is_numeric }, rows));
            let amounts = self.amounts.iter().copied().filter(|&(_, value)| value > 0);
            for ((rows, height), (across, _)) in
                iproduct!(amounts.clone(), amounts.clone().filter(|it| it.1 == cols))
            {
                if height <= most_rows {
                    add(vec![Side::Slot(rows), Side::Slot(across)], height);
                }
                for (floors, count) in
                    amounts.clone().filter(|it| ![rows, across].contains(&it.0) || rows == across)
                {
                    if count.saturating_mul(height) <= most_rows {
                        add([floors, rows, across].map(Side::Slot).into(), count * height);
                    }
                }
            }
            // With no header, the size is taken as fixed.
            if self.layout.parts.is_empty()
                && self.layout.cases.is_none()
                && most_rows.min(cols) > 2
            {
                add(vec![Side::Fixed(most_rows), Side::Fixed(cols)], most_rows);
            }
        }
        grids
    }

    /// Each with the number of lines that it takes.
    fn lists(&self, lines: &[SampleLine]) -> Vec<(Part, usize)> {
        let count_on = |line: &SampleLine| line.integers.as_ref().map(Vec::len);
        let Some(count) = count_on(&lines[0]) else { return Vec::new() };
        let alike = lines.iter().take_while(|line| count_on(line) == Some(count)).count();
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
