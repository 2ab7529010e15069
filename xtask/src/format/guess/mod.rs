//! Guesses a format from the samples. It errs towards narrow, since an illegal input would accuse falsely.
//!
//! Each of the `layouts` that fits gets its `tiles` and `points`, which makes an `interpretation`. The
//! likeliest gets its `promises`.

mod interpretation;
mod layouts;
mod points;
mod promises;
mod roles;
mod tiles;
mod writing;

use super::notation::{self, BLANK};
use super::{Amount, Board, Format, Repeat, read, write};
use interpretation::Interpretation;
use itertools::{EitherOrBoth, Itertools, chain};
use layouts::{Layout, Part, Side};
use tiles::PossibleTiles;

/// Layouts are taken from this many samples, since any one may have an empty list that hides a line.
const SAMPLES_FOR_LAYOUTS: usize = 3;

/// In lines. So long a sample does not fit one board by accident, and the thousands of ways to cut
/// it into several would each take a reading of it all.
const LONG_SAMPLE: usize = 2000;

#[derive(Clone)]
pub struct Guess {
    /// That of a `format.txt`.
    pub text: String,
    /// The same for the user to finish, with blanks for its bounds and its promises as comments.
    pub draft: String,
    /// How many it rests on.
    pub samples: usize,
}

/// A format that every one of `samples` keeps, or `None` if no layout fits them.
pub fn guess(samples: &[String]) -> Option<Guess> {
    let possible_tiles = PossibleTiles::of(samples);
    // A wrong layout fails soonest on the smallest.
    let samples = samples.iter().map(String::as_str).sorted_by_key(|it| it.len()).collect_vec();
    let mut interpretations = Vec::new();
    for sample in samples.iter().take(SAMPLES_FOR_LAYOUTS) {
        let is_long = sample.lines().count() > LONG_SAMPLE;
        // Those of a single board come first.
        for layout in layouts::of(sample) {
            if is_long && layout.repeat != Repeat::Once && has_single_board(&interpretations) {
                break;
            }
            interpretations.extend(interpreted(layout, &possible_tiles, &samples));
        }
    }
    interpretations.sort_by_cached_key(Interpretation::unlikeliness);
    interpretations.into_iter().find_map(|interpretation| completed(interpretation, &samples))
}

fn completed(mut interpretation: Interpretation, samples: &[&str]) -> Option<Guess> {
    // Only now are the points known, and the tile that they stand on.
    let (format, inputs) = read_all(&writing::text(&interpretation), samples)?;
    let boards = inputs.concat();
    interpretation.tiles =
        tiles::seen_in(&format, &boards, tiles::under_the_ends(&format, &boards));
    let (format, inputs) = read_all(&writing::text(&interpretation), samples)?;
    let (layout, boards) = (writing::text(&interpretation), inputs.concat());
    let (bounds, promises) = promises::kept_by(&format, &boards);
    let text = format!("{layout}{}\n", chain(&bounds, &promises).join("\n"));
    let draft = layout + &to_finish(&format, &boards, &promises);
    Some(Guess { text, draft, samples: samples.len() })
}

/// The lines of a draft that follow its layout. The samples cannot show what the statement promises.
fn to_finish(format: &Format, boards: &[Board], promises: &[String]) -> String {
    let mut text = String::new();
    for name in &format.numbers {
        text += &format!("{BLANK} <= {} <= {BLANK}\n", name.text);
    }
    if let Some([_, rows @ Amount::Number(_), cols]) = format.sides
        && rows != cols
        && boards.iter().all(|board| board.size.rows == board.size.cols)
    {
        text += "# Every sample is square, so check that H counts the rows and W the columns.\n";
    }
    if !promises.is_empty() {
        text += "# Every sample keeps these. Remove the # from each that the statement promises:\n";
    }
    text.extend(promises.iter().map(|promise| format!("# {promise}\n")));
    text
}

fn has_single_board(interpretations: &[Interpretation]) -> bool {
    interpretations.iter().any(|interpretation| interpretation.layout.repeat == Repeat::Once)
}

/// `None` unless the layout reads each sample and writes it back as it was.
fn interpreted(
    layout: Layout,
    possible_tiles: &PossibleTiles,
    samples: &[&str],
) -> Option<Interpretation> {
    let tiles = match layout.grid() {
        Some((_, true)) => possible_tiles.words.clone(),
        Some((_, false)) => possible_tiles.characters.clone(),
        // With neither a grid nor a list, a layout would fit any row of numbers.
        None if layout.lengths().next().is_none() && !may_have_bare_board(&layout) => return None,
        None => String::new(),
    };
    let mut interpretation = Interpretation::new(layout, tiles);
    let (format, inputs) = read_all(&writing::text(&interpretation), samples)?;
    if !writes_back(&format, samples, &inputs) {
        return None;
    }
    interpretation.blanks = format.blanks.clone();
    let boards = inputs.concat();
    interpretation.count_idle_lists(&boards);
    interpretation.tiles = tiles::seen_in(&format, &boards, None);

    let has_bare_board = may_have_bare_board(&interpretation.layout);
    if has_bare_board {
        interpretation.sides = vec![Side::Field(0), Side::Field(1)];
    }
    interpretation.points = points::likeliest(&interpretation, &boards);
    // Only a point on it shows that there is a board.
    if has_bare_board && interpretation.points.fields.is_empty() {
        interpretation.sides.clear();
    }
    let has_list = interpretation.layout.lengths().next().is_some();
    (has_list || !interpretation.sides.is_empty()).then_some(interpretation)
}

/// Whether the first two numbers could be the sides of a board that has no grid.
fn may_have_bare_board(layout: &Layout) -> bool {
    layout.grid().is_none()
        && matches!(layout.parts[0], Part::Integers(2..))
        && layout.lengths().all(|field| field > 1)
}

/// The format with this `text`, and the boards of each sample.
fn read_all(text: &str, samples: &[&str]) -> Option<(Format, Vec<Vec<Board>>)> {
    let mut format = notation::parse(text).ok()?;
    let inputs = read::adopting_spacing(&mut format, samples).into_iter().try_collect().ok()?;
    Some((format, inputs))
}

/// A row such as `010` can be read as a number, but is not written back as it was.
fn writes_back(format: &Format, samples: &[&str], inputs: &[Vec<Board>]) -> bool {
    for (sample, boards) in samples.iter().zip(inputs) {
        let text = write::input(format, boards);
        for pair in sample.trim().lines().zip_longest(text.trim().lines()) {
            let EitherOrBoth::Both(old, new) = pair else { return false };
            if old != new && !old.split_whitespace().eq(new.split_whitespace()) {
                return false;
            }
        }
    }
    true
}
