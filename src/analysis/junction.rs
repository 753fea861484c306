//! On a board where red cannot line up with the hole, the place that decides.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::free_routes::FreeRoutes;
use crate::explore::StateGraph;
use crate::puzzle::{Cell, Tilt};

/// The cell nearest the hole, in straight runs, among those that red rolls over.
#[derive(Debug, Clone)]
pub(crate) struct Junction {
    pub cell: Cell,
    /// A shortest play whose last tilt takes red over it.
    pub route: Vec<Tilt>,
}

/// Finds the junction; `None` if red rests as near to the hole as it ever rolls.
pub(super) fn junction(graph: &StateGraph) -> Option<Junction> {
    let (board, mut tried) = (graph.board(), FxHashSet::default());
    let from_hole = FreeRoutes::from(board.hole(), board.layout());
    let moves = graph.ids().flat_map(|id| graph.moves(id).map(move |(tilt, to)| (id, tilt, to)));
    let passes =
        moves.filter(|&(id, _, to)| tried.insert((graph.state(id).red, graph.state(to).red)));
    let passed = passes.flat_map(|(id, tilt, to)| {
        let (from, to) = (graph.state(id).red, graph.state(to).red);
        board
            .layout()
            .ray(from, tilt)
            .take(from.distance(to).saturating_sub(1))
            .map(move |cell| (cell, id, tilt))
    });
    let (cell, id, tilt) = passed.min_by_key(|&(cell, ..)| from_hole.runs_to(cell))?;
    let is_nearer = |id| from_hole.runs_to(cell) < from_hole.runs_to(graph.state(id).red);
    let back = std::iter::successors(Some((id, tilt)), |&(id, _)| graph.parent(id));
    let route = back.map(|(_, tilt)| tilt).collect_vec().into_iter().rev().collect();
    graph.ids().all(is_nearer).then_some(Junction { cell, route })
}
