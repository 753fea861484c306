//! The chart of a census, fresh or stored.

use serde_json::Value;

use super::heading::Heading;
use super::json::CensusJson;
use super::report::CensusReport;
use crate::analysis::Histogram;
use crate::draw::bars::{Chart, Scale};
use crate::draw::{Drawn, Style, chart};
use crate::generate::random::WallCount;
use crate::text::Say;

impl CensusReport<'_> {
    pub fn chart(&self, style: Style<'_>) -> Drawn {
        draw(&self.heading(), self.histogram, style)
    }
}

/// The chart of a stored census; `None` unless `json` is the result of a whole one.
pub(crate) fn stored_chart(json: &str, style: Style<'_>) -> Option<Drawn> {
    let stored: CensusJson = serde_json::from_str(json).ok()?;
    let walls = serde_json::from_str::<Value>(json).ok()?.pointer("/sample/walls").cloned();
    let walls = walls
        .and_then(|ends| serde_json::from_value(ends).ok())
        .map(|(least, most)| WallCount { least, most });
    let histogram = stored.histogram()?;
    Some(draw(
        &Heading::new(stored.size()?, &histogram, stored.is_estimate(), walls),
        &histogram,
        style,
    ))
}

/// A census spans many powers of ten, so its counts are drawn on a logarithmic scale.
fn draw(heading: &Heading, histogram: &Histogram, style: Style<'_>) -> Drawn {
    let caption = heading.say(style.lang);
    let y_title = style.lang.pick("boards (logarithmic)", "보드 수 (로그 눈금)").into();
    Chart { caption, y_title, scale: Scale::Logarithmic, ..chart::answers(histogram, style) }
        .draw(style)
}
