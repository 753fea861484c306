use petgraph::algo::has_path_connecting;
use petgraph::graph::NodeIndex;
use petgraph::visit::NodeFiltered;
use proptest::prelude::*;

use super::Explanation;
use crate::explore::{DEFAULT_MAX_STATES, StateGraph};
use crate::puzzle::{Board, plain};
use crate::testing::{boards, seeded};

fn explain(board: &Board) -> (StateGraph, Explanation) {
    let graph = StateGraph::explore(board, DEFAULT_MAX_STATES).unwrap();
    let why = Explanation::new(&graph);
    (graph, why)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn easier_rules_never_take_longer(board in boards(10)) {
        let relaxed = explain(&board).1.relaxed;
        let figures = [relaxed.free_stop, relaxed.red_alone(), relaxed.blue_harmless(), relaxed.shortest()];
        let [free_stop, red_alone, blue_harmless, shortest] = figures.map(|moves| moves.unwrap_or(u32::MAX));
        prop_assert!(free_stop <= blue_harmless && blue_harmless <= shortest && free_stop <= red_alone);
    }

    #[test]
    fn the_bottlenecks_are_the_states_without_which_there_is_no_win(board in boards(8)) {
        let (states, why) = explain(&board);
        let wins_without = |id: u32| {
            let rest = NodeFiltered::from_fn(states.graph(), |node: NodeIndex| node.index() != id as usize);
            has_path_connecting(&rest, states.start(), states.win(), None)
        };
        let needed = states.ids().skip(1).filter(|&id| states.shortest().is_some() && !wins_without(id));
        prop_assert_eq!(why.bottlenecks, Some(needed.collect()));
    }

    #[test]
    fn the_wall_changes_are_those_that_change_the_answer(board in boards(8)) {
        let (states, why) = explain(&board);
        let changed = board.size().interior().filter_map(|cell| Some((cell, plain::shortest(&board.flipped(cell).ok()?, u32::MAX))));
        let expected: Vec<_> = changed.filter(|&(_, shortest)| shortest != states.shortest()).collect();
        let listed: Vec<_> = why.what_if.unwrap().iter().map(|change| (change.cell, change.shortest)).collect();
        prop_assert_eq!(listed, expected);
    }
}
