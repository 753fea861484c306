//! The figures of a state graph, found without the graph.
//!
//! Links take most of a large graph's time and memory. Here a state is one bit, and a link is
//! worked out afresh wherever it is needed, in either direction.

mod backward;
mod forward;
mod pair_set;
mod rests;
mod routes;

use self::forward::Reached;
use self::rests::Rests;
use crate::analysis::Figures;
use crate::analysis::figures::Layer;
use crate::explore::{StateGraph, TooManyStates};
use crate::puzzle::Board;

/// Up to this area, a board's graph is so small that building it is quicker.
const LARGEST_LINKED_AREA: usize = 256;

/// What [`Figures::new`] gives for the board's graph.
pub(crate) fn figures(board: &Board, max_states: usize) -> Result<Figures, TooManyStates> {
    match board.size().area() {
        ..=LARGEST_LINKED_AREA => Ok(Figures::new(&StateGraph::explore(board, max_states)?)),
        _ => without_links(board, max_states),
    }
}

fn without_links(board: &Board, max_states: usize) -> Result<Figures, TooManyStates> {
    let rests = Rests::new(board);
    let Reached { layers, seen, wins, tilts } = forward::reach(&rests, max_states)?;
    let dead = backward::without_winnable(&rests, seen, wins);
    let count = |states: &[_]| Layer {
        states: states.len(),
        dead: states.iter().filter(|&&state| dead.contains(state)).count(),
    };
    let (solution, shortest_count) = routes::shortest(&rests, &layers);
    Ok(Figures { solution, shortest_count, layers: layers.iter().map(count).collect(), tilts })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::analysis::Figures;
    use crate::explore::StateGraph;
    use crate::testing::{boards, seeded};

    proptest! {
        #![proptest_config(seeded(600))]

        /// The graph's every edge is checked against the plain rules. Areas lie on both sides
        /// of the one at which the graph hands over.
        #[test]
        fn the_figures_are_those_of_the_graph(
            board in prop_oneof![4 => boards(8), 1 => boards(24)],
            max_states in prop_oneof![4 => Just(usize::MAX), 1 => 0..40_usize],
        ) {
            let of_graph = StateGraph::explore(&board, max_states).map(|graph| Figures::new(&graph));
            prop_assert_eq!(super::without_links(&board, max_states), of_graph);
        }
    }
}
