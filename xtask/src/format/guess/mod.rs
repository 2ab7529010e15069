//! Guesses a format from the samples. It errs towards narrow, since an illegal input would accuse falsely.

mod layouts;
mod points;
mod promises;
mod reading;
mod tiles;
mod writing;

use super::{Case, Format};
use itertools::{EitherOrBoth, Itertools};
use layouts::{Layout, Part, Side};
use reading::Reading;
use tiles::Candidates;

/// Layouts are taken from this many samples, since any one may have an empty list that hides a line.
const SAMPLES_FOR_LAYOUTS: usize = 3;

/// The text of a `format.txt` that every one of `samples` keeps, or `None` if no layout fits them.
pub fn guess(samples: &[String]) -> Option<String> {
    let candidates = Candidates::of(samples);
    // A wrong layout fails soonest on the smallest.
    let samples = samples.iter().map(String::as_str).sorted_by_key(|it| it.len()).collect_vec();
    let mut readings = Vec::new();
    for layout in samples.iter().take(SAMPLES_FOR_LAYOUTS).flat_map(|sample| layouts::of(sample)) {
        readings.extend(reading_of(layout, &candidates, &samples));
    }
    readings.sort_by_cached_key(Reading::oddness);
    for reading in readings {
        let layout = reading.text();
        if let Some((format, inputs)) = read_all(&layout, &samples) {
            let promises = promises::kept_by(&format, &inputs.concat());
            return Some(layout + &promises.iter().map(|line| format!("{line}\n")).join(""));
        }
    }
    None
}

/// `None` unless the layout reads each sample and writes it back as it was.
fn reading_of(layout: Layout, candidates: &Candidates, samples: &[&str]) -> Option<Reading> {
    let tiles = match layout.grid() {
        Some((_, true)) => candidates.integers.clone(),
        Some((_, false)) => candidates.characters.clone(),
        // With neither a grid nor a list, a layout would fit any row of numbers.
        None if layout.lengths().next().is_none() && !may_have_bare_board(&layout) => return None,
        None => String::new(),
    };
    let mut reading = Reading::new(layout, tiles);
    let (mut format, inputs) = read_all(&reading.text(), samples)?;
    if !writes_back(&format, samples, &inputs) {
        format.grid.as_mut()?.has_blank_after_floor = true;
        reading.has_blank_after_floor = true;
        if !writes_back(&format, samples, &inputs) {
            return None;
        }
    }
    let cases = inputs.concat();
    reading.count_idle_lists(&cases);
    reading.tiles = tiles::seen_in(&format, &cases);

    let has_bare_board = may_have_bare_board(&reading.layout);
    if has_bare_board {
        reading.sides = vec![Side::Field(0), Side::Field(1)];
    }
    reading.points = points::likeliest(&reading, &cases);
    // Only a point on it shows that there is a board.
    if has_bare_board && reading.points.fields.is_empty() {
        reading.sides.clear();
    }
    let has_list = reading.layout.lengths().next().is_some();
    (has_list || !reading.sides.is_empty()).then_some(reading)
}

/// Whether the first two numbers could be the sides of a board that has no grid.
fn may_have_bare_board(layout: &Layout) -> bool {
    layout.grid().is_none()
        && matches!(layout.parts[0], Part::Integers(2..))
        && layout.lengths().all(|field| field > 1)
}

/// The format with this `text`, and the cases of each sample.
fn read_all(text: &str, samples: &[&str]) -> Option<(Format, Vec<Vec<Case>>)> {
    let format = Format::parse(text).ok()?;
    let inputs = samples.iter().map(|sample| format.read(sample)).try_collect().ok()?;
    Some((format, inputs))
}

/// A row such as `010` can be read as a number, but is not written back as it was.
fn writes_back(format: &Format, samples: &[&str], inputs: &[Vec<Case>]) -> bool {
    for (sample, cases) in samples.iter().zip(inputs) {
        let text = format.write(cases);
        for pair in sample.trim().lines().zip_longest(text.trim().lines()) {
            let EitherOrBoth::Both(old, new) = pair else { return false };
            if old != new && !old.split_whitespace().eq(new.split_whitespace()) {
                return false;
            }
        }
    }
    true
}
