use itertools::Itertools;
use petgraph::Direction;
use petgraph::algo::dijkstra;
use petgraph::graph::NodeIndex;
use petgraph::visit::{
    EdgeRef, IntoEdgeReferences, IntoEdgesDirected, IntoNodeReferences, NodeRef, Reversed,
};
use proptest::prelude::*;

use super::{Bounds, DEFAULT_MAX_STATES, Node, Search, StateGraph};
use crate::puzzle::{Board, Limit, Outcome, Playthrough, Rules, Tilt, plain};
use crate::testing::{board, boards, seeded};

fn explore(board: &Board) -> StateGraph {
    StateGraph::explore(board, DEFAULT_MAX_STATES).unwrap()
}

fn sorted<E: EdgeRef<NodeId = NodeIndex, Weight = Tilt>>(
    edges: impl Iterator<Item = E>,
) -> Vec<(NodeIndex, NodeIndex, Tilt)> {
    edges.map(|edge| (edge.source(), edge.target(), *edge.weight())).sorted().collect()
}

#[test]
fn blue_loses_whenever_it_falls() {
    for (rows, outcome) in [
        ("#BOR#", Outcome::Win),
        ("#ORB#", Outcome::Loss),
        ("#OBR#", Outcome::Loss),
        ("#RBO#", Outcome::Still),
    ] {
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
                let edge = graph.edges(node).find(|edge| *edge.weight() == tilt);
                let outcome = match edge.map(|edge| graph[edge.target()]) {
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
        let from_start = dijkstra(&states, states.start(), None, |_| 1);
        let to_win = dijkstra(Reversed(&states), states.win(), None, |_| 1);
        for node in states.graph().node_indices() {
            prop_assert_eq!(states.depth(node), from_start.get(&node).copied());
            prop_assert_eq!(states.tilts_to_win(node), to_win.get(&node).copied());
        }
    }

    #[test]
    fn the_visit_traits_show_the_graph_that_the_copy_holds(board in boards(10)) {
        let states = explore(&board);
        let copy = states.graph();
        prop_assert_eq!(sorted(states.edge_references()), sorted(copy.edge_references()));
        prop_assert_eq!(states.node_references().count(), copy.node_count());
        for node in states.node_references() {
            prop_assert_eq!(*node.weight(), copy[node.id()]);
            for way in [Direction::Outgoing, Direction::Incoming] {
                let ours = sorted(states.edges_directed(node.id(), way));
                prop_assert_eq!(ours, sorted(copy.edges_directed(node.id(), way)));
            }
        }
    }

    #[test]
    fn figures_survive_all_eight_symmetries(board in boards(10)) {
        let figures = |board: &Board| {
            let states = explore(board);
            (states.shortest(), states.shortest_count(), states.len(), states.dead_states())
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

proptest! {
    #![proptest_config(seeded(2000))]

    /// Sides run past 10, where the search for small boards hands over.
    #[test]
    fn solving_agrees_with_the_plain_rules_and_gives_up_where_the_general_search_does(
        board in boards(12),
        limit in prop::option::of(0..12_u32),
        max_states in prop_oneof![Just(usize::MAX), 0..60_usize],
    ) {
        let (bounds, rules) = (Bounds { limit: Limit(limit), max_states }, Rules::new(board.layout()));
        let solved = Search::default().solve(&board, bounds);
        let tilt = |from, tilt| rules.tilt(from, tilt);
        prop_assert_eq!(&solved, &Search::default().first_win(rules.area(), board.start_pair(), bounds, tilt));
        if let Ok(solution) = solved {
            prop_assert_eq!(solution.map(|tilts| tilts.len() as u32), plain::shortest(&board, bounds.limit.most()));
        }
    }
}
