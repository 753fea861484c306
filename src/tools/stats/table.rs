//! `stats --format csv`: one row a board.

use anyhow::Result;
use itertools::Itertools;

use super::headcount::figures;
use crate::analysis::chapters::chapters;
use crate::analysis::key_steps::longest_swap;
use crate::analysis::legs::legs;
use crate::analysis::{ChapterKind, Relaxed};
use crate::explore::Search;
use crate::export::Name;
use crate::export::verdict::answer;
use crate::puzzle::{Board, Limit, Playthrough, letters};

pub(crate) const COLUMNS: [&str; 21] = [
    "name",
    "rows",
    "columns",
    "walls",
    "verdict",
    "answer",
    "shortest",
    "solution",
    "states",
    "dead_states",
    "free_stop",
    "red_alone",
    "blue_harmless",
    "reason",
    "cause",
    "swap",
    "setup_moves",
    "board",
    "extra_moves",
    "shortest_count",
    "states_by_depth",
];

pub(crate) fn row(
    name: String,
    board: &Board,
    limit: Limit,
    max_states: usize,
    search: &mut Search,
) -> Result<[String; COLUMNS.len()]> {
    let (figures, relaxed) =
        (figures(board, max_states)?, Relaxed::new(board, search, max_states)?);
    let (size, shortest, solution) =
        (board.size(), figures.shortest(), figures.solution.as_deref());
    let rolls = Playthrough::new(board, solution.unwrap_or_default()).rolls;
    let chapters = chapters(board, &rolls);
    let setups = chapters.iter().filter(|chapter| chapter.kind == ChapterKind::Setup);
    let extra_moves: usize = legs(board, &rolls, &chapters).iter().map(|leg| leg.extra()).sum();
    Ok([
        name,
        size.rows.to_string(),
        size.columns.to_string(),
        board.walls().count().to_string(),
        limit.verdict(shortest).name().into(),
        answer(shortest, limit).to_string(),
        cell(shortest),
        cell(solution.map(letters)),
        figures.states().to_string(),
        figures.dead_states().to_string(),
        cell(relaxed.free_stop),
        cell(relaxed.red_alone()),
        cell(relaxed.blue_harmless()),
        cell(relaxed.main_reason(limit).map(Name::name)),
        cell(relaxed.cause().map(Name::name)),
        longest_swap(&rolls).is_some().to_string(),
        cell(solution.map(|_| setups.map(|setup| setup.to + 1 - setup.from).sum::<usize>())),
        board.rows().join("/"),
        cell(solution.map(|_| extra_moves)),
        figures.shortest_count.to_string(),
        figures.layers.iter().map(|layer| layer.states).join(" "),
    ])
}

/// A null is empty.
fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
