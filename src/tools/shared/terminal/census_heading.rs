//! What stands above a census, in its tables and on its chart.

use crate::analysis::Histogram;
use crate::puzzle::Size;
use crate::text::{Count, messages};

messages! {
    enum Heading {
        Exact { size: Size, boards: Count } =>
            "Census of {size}: {boards}", "{size} 전수 조사: {boards}";
        Estimated { size: Size, boards: Count } =>
            "Estimate for {size}, from {boards} drawn uniformly",
            "{size} 추정치: 고르게 뽑은 {boards} 기준";
    }
}

impl Heading {
    pub fn new(size: Size, histogram: &Histogram, is_estimate: bool) -> Self {
        let boards = Count::Boards(histogram.boards());
        if is_estimate { Self::Estimated { size, boards } } else { Self::Exact { size, boards } }
    }
}
