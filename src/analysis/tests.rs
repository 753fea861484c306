use itertools::Itertools;
use petgraph::algo::has_path_connecting;
use petgraph::graph::NodeIndex;
use petgraph::visit::NodeFiltered;
use proptest::prelude::*;

use super::{Chapter, ChapterKind, Explanation};
use crate::explore::{DEFAULT_MAX_STATES, StateGraph};
use crate::puzzle::{Board, Limit, plain};
use crate::testing::{boards, seeded, witnesses};

fn explain(board: &Board) -> (StateGraph, Explanation) {
    let graph = StateGraph::explore(board, DEFAULT_MAX_STATES).unwrap();
    let why = Explanation::new(&graph);
    (graph, why)
}

#[test]
fn chapters_and_legs_are_what_the_plain_rules_make_them() {
    for witness in witnesses() {
        let (chapters, legs) = (witness.why.chapters(), witness.why.legs());
        let all_moves = 1..=witness.solution.len();
        assert!(
            chapters.iter().flat_map(|chapter| chapter.from..=chapter.to).eq(all_moves.clone())
        );
        assert!(legs.iter().flat_map(|leg| leg.from..=leg.to).eq(all_moves));
        for leg in legs {
            assert_eq!((leg.red, leg.blue), witness.leg_needs(leg.from, leg.to));
            assert!(leg.blue.map_or(leg.to == witness.solution.len(), |blue| blue <= leg.moves()));
        }
        for &Chapter { kind, from, to } in chapters {
            let leg = legs.iter().find(|leg| leg.to >= to).unwrap();
            let is_stopped = |step| witness.is_braked(step);
            let needed = witness.alone_needs(witness.after(from - 1).red, witness.after(to).red);
            match kind {
                ChapterKind::Brake => assert!(from == leg.to && !leg.is_last() && is_stopped(to)),
                ChapterKind::Run => {
                    assert!(needed == Some(to + 1 - from) && !(from..=to).any(is_stopped))
                }
                ChapterKind::Setup => assert!(from == leg.from && to < leg.to),
            }
        }
    }
}

#[test]
fn the_wall_change_nearest_the_limit_comes_first() {
    let board: Board = include_str!("../../examples/boards/exactly-11.in").parse().unwrap();
    let crossings = explain(&board).1.crossings(&board, Limit::USUAL);
    assert_eq!(
        crossings.iter().map(|group| group[0].shortest.unwrap()).take(3).collect_vec(),
        [9, 7, 5]
    );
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
