//! A survey for the terminal.

use super::Listed;
use super::words::Surveyed;
use crate::analysis::Histogram;
use crate::puzzle::{Question, Verdict};
use crate::terminal::Table;
use crate::text::{Caption, Count, Lang, Say, grouped};

const MOST_PRINTED_ROWS: usize = 40;

pub(crate) fn table(
    listed: &[Listed<'_>],
    histogram: &Histogram,
    question: Question,
    lang: Lang,
) -> String {
    let mut table = Table::default();
    table.push([
        Surveyed::Board.say(lang),
        Surveyed::Size.say(lang),
        Caption::States.say(lang),
        Surveyed::Shortest.say(lang),
        Surveyed::Answer.say(lang),
        Surveyed::Verdict.say(lang),
        Surveyed::Why.say(lang),
    ]);
    for Listed { name, board, digest } in listed.iter().take(MOST_PRINTED_ROWS) {
        table.push([
            name.to_string(),
            board.size().to_string(),
            grouped(digest.states as u64),
            digest.shortest.map_or("-".into(), |moves| moves.to_string()),
            question.number(digest.shortest).to_string(),
            digest.verdict.say(lang),
            digest.say(lang),
        ]);
    }
    let mut text = table.text();
    if let Some(more @ 1..) = listed.len().checked_sub(MOST_PRINTED_ROWS) {
        text += &(Surveyed::MoreRows { boards: Count::Boards(more as u64) }.say(lang) + "\n");
    }
    if listed.len() > 1 {
        let counts = Verdict::ALL.map(|verdict| {
            format!("{} {}", verdict.say(lang), grouped(histogram.count(question.limit, verdict)))
        });
        text +=
            &format!("\n{}: {}", Count::Boards(histogram.boards()).say(lang), counts.join(", "));
    }
    text
}
