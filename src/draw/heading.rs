//! What a drawing of the graph says above itself.

use super::Style;
use crate::analysis::{Cause, Relaxed};
use crate::explore::{Search, StateGraph};
use crate::layout::Selection;
use crate::text::{Caption, Count, Say, Standing};

/// The most states for which the cause is given, since finding it takes three more searches.
const MOST_EXPLAINED: usize = 5000;

pub(crate) fn title(style: Style<'_>) -> String {
    match style.title {
        Some(title) => title.into(),
        None => Caption::GraphTitle { name: style.name.into() }.say(style.lang),
    }
}

pub(crate) fn subtitle(selection: Selection<'_>, Style { limit, lang, .. }: Style<'_>) -> String {
    let graph = selection.graph;
    let (states, verdict) = (Count::States(graph.len()), limit.verdict(graph.shortest()));
    match graph.shortest().map(Count::Moves) {
        _ if !selection.spoilers => states.say(lang),
        Some(moves) if limit.0.is_none() => Caption::SolvedWithoutLimit { states, moves }.say(lang),
        Some(moves) => {
            Caption::Solved { states, moves, verdict: Standing(verdict, limit) }.say(lang)
        }
        None => match cause(graph) {
            Some(cause) => Caption::UnsolvedFor { states, cause }.say(lang),
            None => Caption::Unsolved { states }.say(lang),
        },
    }
}

fn cause(graph: &StateGraph) -> Option<Cause> {
    (graph.len() <= MOST_EXPLAINED)
        .then(|| Relaxed::of_graph(graph, &mut Search::default()).cause())?
}
