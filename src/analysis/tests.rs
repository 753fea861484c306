use itertools::Itertools;
use petgraph::algo::has_path_connecting;
use petgraph::graph::NodeIndex;
use petgraph::visit::NodeFiltered;
use proptest::prelude::*;

use super::{Explanation, Fact};
use crate::explore::{DEFAULT_MAX_STATES, StateGraph};
use crate::puzzle::{Board, Cell, Limit, Problem, Tilt, plain};
use crate::testing::{board, boards, seeded};
use crate::text::{Lang, explanation};

fn explain(board: &Board) -> (StateGraph, Explanation) {
    let graph = StateGraph::explore(board, DEFAULT_MAX_STATES).unwrap();
    let why = Explanation::new(&graph);
    (graph, why)
}

/// The cells that a sentence names.
fn cells_in(sentence: &str) -> Vec<Cell> {
    let cell = |inside: &str| {
        let (row, column) = inside.split_once(')')?.0.split_once(", ")?;
        Some(Cell { row: row.parse().ok()?, column: column.parse().ok()? })
    };
    sentence.split('(').filter_map(cell).collect()
}

/// Where a lone marble ends, by the plain rules.
fn alone(board: &Board, red: Cell, tilt: Tilt) -> Cell {
    let mut cell = red;
    while cell != board.hole() && !board.layout().is_wall(cell.neighbour(tilt)) {
        cell = cell.neighbour(tilt);
    }
    cell
}

/// Checks a fact against the plain rules, and returns the cells that its sentences may name.
fn check(fact: &Fact, board: &Board, states: &StateGraph) -> Vec<Cell> {
    let solution = states.solution().unwrap_or_default();
    let after = |route: &[Tilt]| {
        route.iter().fold(board.start(), |state, &tilt| plain::roll(board.layout(), state, tilt).to)
    };
    let leads_in =
        |&cell: &Cell| Tilt::ALL.iter().any(|&tilt| alone(board, cell, tilt) == board.hole());
    let sees = |from: Cell, to: Cell| {
        Tilt::ALL.iter().any(|&tilt| board.layout().ray(from, tilt).contains(&to))
    };
    match fact {
        Fact::Bends { turns } => {
            let way = [board.start().red].into_iter().chain(turns.clone()).chain([board.hole()]);
            assert!(way.tuple_windows().all(|(from, to)| sees(from, to)));
            turns.clone()
        }
        &Fact::Overshoot { turn, tilt, stop, .. } => {
            assert!(alone(board, turn, tilt) == stop && stop != turn);
            vec![turn, stop]
        }
        &Fact::Brake { step, roll, moves, .. } => {
            let (before, tilt) = (after(&solution[..step - 1]), solution[step - 1]);
            assert_eq!(
                (roll.from, roll.to, roll.tilt, moves),
                (before, after(&solution[..step]), tilt, solution.len())
            );
            assert_eq!(alone(board, before.red, tilt), roll.to.blue);
            assert_eq!(roll.to.red.neighbour(tilt), roll.to.blue);
            assert!(board.layout().ray(before.red, tilt).contains(&before.blue));
            vec![roll.to.red, roll.to.blue]
        }
        Fact::Swap(swap) => {
            let (before, after) = (after(&solution[..swap.from]), after(&solution[..swap.to]));
            assert_eq!((before.red, before.blue), (after.blue, after.red));
            Vec::new()
        }
        Fact::Obstacle { route, step, roll, .. } => {
            let lone = |route: &[Tilt]| {
                route.iter().fold(board.start().red, |red, &tilt| alone(board, red, tilt))
            };
            assert_eq!((lone(route), after(&route[..*step]).red), (board.hole(), roll.to.red));
            assert_ne!(lone(&route[..*step]), roll.to.red);
            vec![roll.to.red]
        }
        Fact::Hazard { route, play, is_tempting } => {
            let reds = (0..=route.len()).map(|step| after(&route[..step]).red).collect_vec();
            assert!(solution.is_empty() || route.len() < solution.len());
            assert_eq!(
                [reds[route.len()], after(&route[..play.rolls.len()]).blue],
                [board.hole(); 2]
            );
            assert!(!is_tempting || reds.iter().tuple_windows().all(|(from, to)| from != to));
            Vec::new()
        }
        Fact::WalledOff { region } => {
            let is_closed = |cell: &Cell| {
                Tilt::ALL
                    .map(|tilt| cell.neighbour(tilt))
                    .iter()
                    .all(|next| board.layout().is_wall(*next) || region.contains(next))
            };
            assert!(region.iter().all(is_closed) && !region.contains(&board.hole()));
            Vec::new()
        }
        Fact::Confined { rests } => {
            assert_eq!(
                *rests,
                states.ids().map(|id| states.state(id).red).sorted().dedup().collect_vec()
            );
            assert!(!rests.iter().any(leads_in));
            Vec::new()
        }
        Fact::LeadIn { stretches } => {
            let floor = board.size().interior().filter(|&cell| board.layout().is_floor(cell));
            assert_eq!(
                stretches.concat().into_iter().sorted().collect_vec(),
                floor.filter(leads_in).collect_vec()
            );
            stretches.concat()
        }
    }
}

#[test]
fn walls_that_plug_one_corridor_are_one_suggestion() {
    let board = board("########/#R....O#/#####B##/########");
    let told = explanation(&board, &explain(&board).1, Problem::Fewest.into(), Lang::En);
    assert_eq!(
        told.wall_changes[0],
        "A new wall at any of 4 neighbouring cells, such as (1, 2) or (1, 5), makes it unsolvable."
    );
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_cell_and_step_that_the_story_names_is_true(board in boards(8)) {
        let (states, why) = explain(&board);
        let facts = why.story(&board, Limit::USUAL);
        let may_name = facts.iter().flat_map(|fact| check(fact, &board, &states)).collect_vec();
        for lang in Lang::ALL {
            let story = explanation(&board, &why, Problem::Fewest.into(), lang).story;
            prop_assert!(!story.is_empty());
            prop_assert!(cells_in(&story.concat()).iter().all(|cell| may_name.contains(cell)));
        }
        let unlimited = explanation(&board, &why, Problem::Unlimited.into(), Lang::En);
        let said = format!("{unlimited:?}");
        prop_assert!(!said.contains("limit"));
    }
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
