//! The library's charts, of counts that no search would give.

use tiltgraph::{Histogram, Reason, Reasons, Style};

#[test]
fn an_answer_of_any_length_is_charted() {
    for lengths in [&[u32::MAX][..], &[3, u32::MAX], &[u32::MAX / 2, u32::MAX]] {
        let histogram: Histogram = lengths.iter().copied().map(Some).collect();
        let reasons: Reasons = lengths.iter().map(|&moves| (moves, Reason::Bends)).collect();
        for limit in [Some(10), Some(u32::MAX), None] {
            let style = Style::default().limit(limit);
            for svg in [histogram.svg(style), reasons.svg(style)] {
                assert!(svg.contains(&format!("{} board", lengths.len())), "{svg}");
                assert!(svg.len() < 20_000);
            }
        }
    }
}
