//! What a drawing of the graph says above itself.

use super::Style;
use crate::analysis::decider::cause;
use crate::layout::Selection;
use crate::text::{Caption, Count, InFull, Say, Standing};

pub(crate) fn title(style: Style<'_>) -> String {
    match style.title {
        Some(title) => title.into(),
        None => Caption::GraphTitle { name: style.name.into() }.say(style.lang),
    }
}

pub(crate) fn subtitle(selection: Selection<'_>, style: Style<'_>) -> String {
    let Style { limit, lang, .. } = style;
    let graph = selection.graph;
    let (states, verdict) = (Count::States(graph.len()), limit.verdict(graph.shortest()));
    match graph.shortest().map(Count::Moves) {
        _ if !selection.spoilers => states.say(lang),
        Some(moves) if limit.0.is_none() => Caption::SolvedWithoutLimit { states, moves }.say(lang),
        Some(moves) if !limit.allows(graph.shortest()) => {
            Caption::SolvedLate { states, moves, answer: style.question().number(graph.shortest()) }
                .say(lang)
        }
        Some(moves) => {
            Caption::Solved { states, moves, verdict: Standing(verdict, limit) }.say(lang)
        }
        None => match cause(graph) {
            Some(cause) => Caption::UnsolvedFor { states, cause: InFull(cause) }.say(lang),
            None => Caption::Unsolved { states }.say(lang),
        },
    }
}
