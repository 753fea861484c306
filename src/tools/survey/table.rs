//! A survey for the terminal.

use itertools::Itertools;

use super::words::Surveyed;
use super::{Listed, reasons};
use crate::analysis::{Histogram, Reason, Reasons};
use crate::puzzle::{Limit, Question};
use crate::text::{Caption, Count, Lang, Say, Standing, grouped};
use crate::tools::shared::terminal::Table;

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
            Standing(digest.verdict, question.limit).say(lang),
            digest.say(lang),
        ]);
    }
    let mut text = table.text();
    if let Some(more @ 1..) = listed.len().checked_sub(MOST_PRINTED_ROWS) {
        text += &(Surveyed::MoreRows { boards: Count::Boards(more as u64) }.say(lang) + "\n");
    }
    if listed.len() > 1 {
        let mut counts = question.limit.verdicts().map(|verdict| {
            format!(
                "{} {}",
                Standing(verdict, question.limit).say(lang),
                grouped(histogram.count(question.limit, verdict))
            )
        });
        text +=
            &format!("\n{}: {}", Count::Boards(histogram.boards()).say(lang), counts.join(", "));
        let reasons = reasons(listed.iter().map(|listed| listed.digest));
        text += &format!("\n{}", reasons_table(&reasons, question.limit, lang));
    }
    text
}

/// A row for each reason, and a column for the boards below the limit, at it and over it.
fn reasons_table(reasons: &Reasons, limit: Limit, lang: Lang) -> String {
    let verdicts: Vec<_> =
        limit.verdicts().filter(|&verdict| verdict != limit.verdict(None)).collect();
    let mut table = Table::default();
    let headings = verdicts.iter().map(|&verdict| Standing(verdict, limit).say(lang));
    table.push([Surveyed::LeadingReason.say(lang)].into_iter().chain(headings));
    for (index, reason) in Reason::ALL.into_iter().enumerate() {
        let count = |&verdict| {
            let lengths = reasons
                .by_moves
                .iter()
                .filter(|&(&moves, _)| limit.verdict(Some(moves)) == verdict);
            grouped(lengths.map(|(_, counts)| counts[index]).sum())
        };
        table.push([reason.say(lang)].into_iter().chain(verdicts.iter().map(count)));
    }
    format!("\n{}", table.text())
}
