//! The boards of a handout with their verdicts, as `Report` in `src/tools/studio/scripts/handout.js`.

use serde_json::{Value, json};
use tiltgraph::{Board, CheckedBoard, Fit, Histogram, Lang, Status, Style};

/// So many boards have a picture, and of the later ones as many again that are not right.
const MOST_PICTURED: usize = 200;
const USUAL_LIMIT: i64 = 10;
/// The sizes of the chart in a dialog, and on a phone.
const CHARTS: [&str; 2] = ["620x330", "320x340"];

pub fn report(boards: &[CheckedBoard]) -> Value {
    let mut faults = 0;
    let row = |(place, checked): (usize, &CheckedBoard)| {
        let is_faulty = checked.status() > Status::Right;
        faults += usize::from(is_faulty);
        row(checked, place < MOST_PICTURED || (is_faulty && faults <= MOST_PICTURED))
    };
    let rows = Vec::from_iter(boards.iter().enumerate().map(row));
    json!({ "boards": rows, "charts": charts(boards) })
}

fn row(checked: &CheckedBoard, is_pictured: bool) -> Value {
    let status = match checked.status() {
        Status::Unclaimed => "unclaimed",
        Status::Right => "right",
        Status::Wrong => "wrong",
        _ => "malformed",
    };
    let remarks =
        |lang| Vec::from_iter(checked.message(lang).into_iter().chain(checked.notes(lang)));
    json!({
        "text": checked.board().map(Board::to_string),
        // Only the problem with no limit has an answer past it.
        "limit": Some(USUAL_LIMIT).filter(|&limit| checked.answer() <= Some(limit)),
        "svg": checked.board().filter(|_| is_pictured).map(Board::page_svg),
        "line": checked.line(),
        "status": status,
        "claimed": checked.claimed(),
        "answer": checked.answer(),
        "remarks": { "en": remarks(Lang::En), "ko": remarks(Lang::Ko) },
    })
}

/// The histogram of answers in each language and size; `None` for fewer than two boards.
fn charts(boards: &[CheckedBoard]) -> Option<Value> {
    let solved = boards.iter().filter_map(|checked| checked.board()?.solve().ok());
    let answers = Vec::from_iter(solved.map(|tilts| tilts.map(|tilts| tilts.len() as u32)));
    let histogram: Histogram = answers.iter().copied().collect();
    let drawn = |lang| {
        let at = |size: Fit| histogram.svg(Style::default().lang(lang).fit(size));
        CHARTS.map(|size| size.parse().map(at).ok())
    };
    (answers.len() > 1).then(|| json!({ "en": drawn(Lang::En), "ko": drawn(Lang::Ko) }))
}
