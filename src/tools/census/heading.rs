//! What stands above a census, in its tables and on its chart.

use crate::analysis::Histogram;
use crate::generate::random::WallCount;
use crate::puzzle::Size;
use crate::text::{Count, messages};

messages! {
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
