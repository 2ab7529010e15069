//! Guesses a format from the samples. It errs towards narrow, since an illegal input would accuse falsely.

mod layouts;
mod promises;
mod reading;

use super::Format;
use itertools::Itertools;
use reading::Reading;

/// The text of a `format.txt` that every one of `samples` keeps, or `None` if no layout fits them.
pub fn guess(samples: &[String]) -> Option<String> {
    // Any one sample may have an empty list, which hides a line of the layout.
    let by_size = samples.iter().sorted_by_key(|sample| sample.len()).collect_vec();
    let tiles = reading::possible_tiles(samples);
    let layouts = by_size.iter().take(3).flat_map(|sample| layouts::of(sample));
    let mut readings =
        layouts.filter_map(|layout| Reading::of(layout, &tiles, &by_size)).collect_vec();
    readings.sort_by_cached_key(Reading::doubt);
    readings.iter().find_map(|reading| {
        let mut text = reading.text();
        let format = Format::parse(&text).ok()?;
        let cases = samples
            .iter()
            .map(|sample| format.read(sample))
            .flatten_ok()
            .try_collect::<_, Vec<_>, _>()
            .ok()?;
        for line in promises::kept_by(&format, &text, &cases) {
            text += &(line + "\n");
        }
        Some(text)
    })
}
