//! The chart of a census, fresh or stored.

use serde::Deserialize;

use crate::analysis::Histogram;
use crate::draw::bars::Chart;
use crate::draw::{Drawn, Style, chart};
use crate::puzzle::Size;
use crate::text::Say;
use crate::tools::shared::terminal::census_heading::Heading;

/// A census spans many powers of ten, so its counts are drawn on a logarithmic scale.
pub(super) fn draw(
    size: Size,
    histogram: &Histogram,
    is_estimate: bool,
    style: Style<'_>,
) -> Drawn {
    let caption = Heading::new(size, histogram, is_estimate).say(style.lang);
    let y_title = style.lang.pick("boards (logarithmic)", "보드 수 (로그 눈금)").into();
    Chart { caption, y_title, is_logarithmic: true, ..chart::answers(histogram, style) }.draw(style)
}

/// What the chart needs of `census --json`.
#[derive(Debug, Deserialize)]
struct Stored {
    size: String,
    estimate: bool,
    unsolvable: u64,
    boards_by_moves: Vec<u64>,
}

/// `None` unless `json` is the result of a whole census.
pub(super) fn draw_stored(json: &str, style: Style<'_>) -> Option<Drawn> {
    let Stored { size, estimate, unsolvable, boards_by_moves: by_moves } =
        serde_json::from_str(json).ok()?;
    let total = by_moves.iter().try_fold(unsolvable, |sum, &boards| sum.checked_add(boards))?;
    let is_sound =
        by_moves.first() == Some(&0) && by_moves.len() < 10_000 && total < i64::MAX as u64;
    let size = size.parse().ok().filter(|_| is_sound)?;
    Some(draw(size, &Histogram { by_moves, unsolvable }, estimate, style))
}
