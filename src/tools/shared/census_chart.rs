//! The chart of a census, which `census` draws fresh and `chart` from stored JSON.

use serde::Deserialize;

use crate::analysis::Histogram;
use crate::draw::bars::{Chart, Scale};
use crate::draw::{Drawn, Style, chart};
use crate::generate::random::WallCount;
use crate::puzzle::Size;
use crate::text::{Count, Say, messages};

messages! {
    /// What stands above a census, in its tables and on its chart.
    enum Heading {
        Exact { size: Size, boards: Count } =>
            "Census of {size}: {boards}", "{size} 전수 조사: {boards}";
        Estimated { size: Size, boards: Count } =>
            "Estimate for {size}, from {boards} drawn uniformly",
            "{size} 추정치: 고르게 뽑은 {boards} 기준";
        WithWalls { size: Size, walls: String, boards: Count } =>
            "Estimate for {size} with {walls} walls, from {boards} drawn uniformly at each count",
            "벽이 {walls}개인 {size} 추정치: 벽 개수마다 고르게 뽑은 {boards} 기준";
    }
}

impl Heading {
    pub fn new(
        size: Size,
        histogram: &Histogram,
        is_estimate: bool,
        walls: Option<WallCount>,
    ) -> Self {
        let boards = Count::Boards(histogram.boards());
        match walls {
            Some(WallCount { least, most }) => {
                let walls =
                    if least == most { least.to_string() } else { format!("{least}–{most}") };
                Self::WithWalls { size, walls, boards }
            }
            None if is_estimate => Self::Estimated { size, boards },
            None => Self::Exact { size, boards },
        }
    }
}

/// A census spans many powers of ten, so its counts are drawn on a logarithmic scale.
pub(crate) fn draw(heading: &Heading, histogram: &Histogram, style: Style<'_>) -> Drawn {
    let caption = heading.say(style.lang);
    let y_title = style.lang.pick("boards (logarithmic)", "보드 수 (로그 눈금)").into();
    Chart { caption, y_title, scale: Scale::Logarithmic, ..chart::answers(histogram, style) }
        .draw(style)
}

/// `None` unless `json` is the result of a whole census.
pub(crate) fn draw_stored(json: &str, style: Style<'_>) -> Option<Drawn> {
    let stored: Stored = serde_json::from_str(json).ok()?;
    let histogram = stored.histogram()?;
    let walls = stored.sample.and_then(|sample| sample.walls);
    let walls = walls.map(|(least, most)| WallCount { least, most });
    let heading = Heading::new(stored.size.parse().ok()?, &histogram, stored.estimate, walls);
    Some(draw(&heading, &histogram, style))
}

/// The fields of `census --json` that a chart needs.
#[derive(Debug, Deserialize)]
struct Stored {
    size: String,
    estimate: bool,
    unsolvable: u64,
    boards_by_moves: Vec<u64>,
    sample: Option<StoredSample>,
}

#[derive(Debug, Deserialize)]
struct StoredSample {
    walls: Option<(u32, u32)>,
}

impl Stored {
    /// The counts as a histogram; `None` if no census could have counted them.
    fn histogram(&self) -> Option<Histogram> {
        const MOST_MOVES: usize = 10_000;
        let by_moves = &self.boards_by_moves;
        let total =
            by_moves.iter().try_fold(self.unsolvable, |sum, &boards| sum.checked_add(boards))?;
        let none_starts_won = by_moves.first() == Some(&0);
        let is_in_range = by_moves.len() < MOST_MOVES && total < i64::MAX as u64;
        (none_starts_won && is_in_range).then(|| Histogram::new(by_moves.clone(), self.unsolvable))
    }
}
