use petgraph::algo::dijkstra;
use petgraph::visit::{EdgeRef, Reversed};
use proptest::prelude::*;

use super::{Bounds, DEFAULT_MAX_STATES, Node, Search, StateGraph};
use crate::analysis::Figures;
use crate::puzzle::{Board, Limit, Outcome, Playthrough, Tilt, plain};
use crate::testing::{board, boards, seeded};

fn explore(board: &Board) -> StateGraph {
    StateGraph::explore(board, DEFAULT_MAX_STATES).unwrap()
}

#[test]
fn blue_loses_whenever_it_falls() {
    for (rows, outcome) in
        [("#BOR#", Outcome::Win), ("#ORB#", Outcome::Loss), ("#OBR#", Outcome::Loss), ("#RBO#", Outcome::Still)]
    {
        let board = board(&format!("#####/{rows}/#####"));
        assert_eq!(board.tilt(board.start(), Tilt::Left), Some(outcome), "{rows}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Sides run past the size at which the table of visited states becomes a hash map.
    #[test]
    fn every_edge_is_what_the_plain_rules_give(board in boards(24)) {
        let states = explore(&board);
        let graph = states.graph();
        for node in graph.node_indices() {
            let Node::State(from) = graph[node] else { continue };
            for tilt in Tilt::ALL {
                let outcome = match graph.edges(node).find(|edge| *edge.weight() == tilt).map(|edge| graph[edge.target()]) {
                    Some(Node::State(to)) => Outcome::Move(to),
                    Some(Node::Win) => Outcome::Win,
                    Some(Node::Loss) => Outcome::Loss,
                    None => Outcome::Still,
                };
                prop_assert_eq!(board.tilt(from, tilt), Some(outcome));
            }
        }
    }

    #[test]
    fn distances_are_those_that_petgraph_finds(board in boards(10)) {
        let states = explore(&board);
        let from_start = dijkstra(states.graph(), states.start(), None, |_| 1);
        let to_win = dijkstra(Reversed(states.graph()), states.win(), None, |_| 1);
        for node in states.graph().node_indices() {
            prop_assert_eq!(states.depth(node), from_start.get(&node).copied());
            prop_assert_eq!(states.tilts_to_win(node), to_win.get(&node).copied());
        }
    }

    #[test]
    fn figures_survive_all_eight_symmetries(board in boards(10)) {
        let figures = |board: &Board| {
            let figures = Figures::new(&explore(board));
            (figures.shortest(), figures.shortest_count, figures.states(), figures.dead_states())
        };
        for image in board.orientations() {
            prop_assert_eq!(figures(&image), figures(&board));
        }
    }

    #[test]
    fn a_solution_is_shortest_and_replays_to_a_win(board in boards(10)) {
        let solution = board.solve().unwrap();
        prop_assert_eq!(&solution, &explore(&board).solution());
        prop_assert_eq!(solution.as_ref().map(|tilts| tilts.len() as u32), plain::shortest(&board, u32::MAX));
        prop_assert!(solution.is_none_or(|tilts| Playthrough::new(&board, &tilts).is_solution()));
    }

    #[test]
    fn a_reused_search_remembers_nothing(boards in prop::collection::vec(boards(24), 4), limit in 0..12_u32) {
        let (mut search, bounds) = (Search::default(), Bounds { limit: Limit(Some(limit)), max_states: usize::MAX });
        for board in boards {
            prop_assert_eq!(search.shortest(&board, bounds), Ok(plain::shortest(&board, limit)));
        }
    }
}
