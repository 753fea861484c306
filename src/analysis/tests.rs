use itertools::Itertools;
use petgraph::algo::has_path_connecting;
use petgraph::graph::NodeIndex;
use petgraph::visit::NodeFiltered;
use proptest::prelude::*;

use super::course::{Aim, Landmark, Setup};
use super::lone_routes::LoneRoutes;
use super::{Chapter, ChapterKind, Explanation, Fact, free_region};
use crate::draw::{Style, storyboard};
use crate::explore::{DEFAULT_MAX_STATES, StateGraph};
use crate::generate::Generator;
use crate::puzzle::{Board, Cell, Limit, Problem, Size, Tilt, plain};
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
        &Fact::Overshoot { ref turns, at, stop, alone: moves } => {
            let from = at.checked_sub(1).map_or(board.start().red, |before| turns[before]);
            let passes = |&tilt: &Tilt| {
                board.layout().ray(from, tilt).contains(&turns[at])
                    && alone(board, from, tilt) == stop
            };
            assert!(
                Tilt::ALL.iter().any(passes)
                    && stop != turns[at]
                    && moves as usize > turns.len() + 1
            );
            vec![turns[at]]
        }
        &Fact::Brake { step, .. } => {
            let (before, tilt, end) =
                (after(&solution[..step - 1]), solution[step - 1], after(&solution[..step]));
            assert_eq!([alone(board, before.red, tilt), end.red.neighbour(tilt)], [end.blue; 2]);
            Vec::new()
        }
        Fact::Obstacle { route, rolls, .. } => {
            let lone = |route: &[Tilt]| {
                route.iter().fold(board.start().red, |red, &tilt| alone(board, red, tilt))
            };
            let held = after(&route[..rolls.len()]).red;
            assert!(lone(route) == board.hole() && lone(&route[..rolls.len()]) != held);
            vec![held]
        }
        Fact::Hazard { route, play } => {
            assert!(solution.is_empty() || route.len() < solution.len());
            assert_eq!(
                [after(route).red, after(&route[..play.rolls.len()]).blue],
                [board.hole(); 2]
            );
            vec![after(&route[..play.rolls.len() - 1]).blue]
        }
        Fact::Junction(junction) => {
            let (&tilt, before) = junction.route.split_last().unwrap();
            let (from, to) = (after(before).red, after(&junction.route).red);
            assert!(
                board
                    .layout()
                    .ray(from, tilt)
                    .take_while(|&cell| cell != to)
                    .contains(&junction.cell)
            );
            assert!(states.ids().all(|id| states.state(id).red != junction.cell));
            vec![junction.cell]
        }
        Fact::WalledOff { region, wall } => {
            let is_closed = |cell: &Cell| {
                Tilt::ALL
                    .map(|tilt| cell.neighbour(tilt))
                    .iter()
                    .all(|next| board.layout().is_wall(*next) || region.contains(next))
            };
            assert!(region.iter().all(is_closed) && !region.contains(&board.hole()));
            let opens = |&wall: &Cell| {
                free_region(board.hole(), &board.layout().flipped(wall))
                    .contains(&board.start().red)
            };
            assert!(wall.iter().all(opens));
            wall.iter().copied().collect()
        }
        Fact::Confined { rests } => {
            assert_eq!(
                *rests,
                states.ids().map(|id| states.state(id).red).sorted().dedup().collect_vec()
            );
            assert!(!rests.iter().any(leads_in));
            Vec::new()
        }
    }
}

/// The fewest tilts that bring a lone red to `goal`, by the plain rules.
fn moves_alone(board: &Board, from: Cell, goal: Cell) -> Option<usize> {
    let onward = |cells: &Vec<Cell>| {
        let stops =
            cells.iter().cartesian_product(Tilt::ALL).map(|(&cell, tilt)| alone(board, cell, tilt));
        Some(stops.sorted().dedup().collect_vec())
    };
    std::iter::successors(Some(vec![from]), onward)
        .take(board.size().area())
        .position(|cells| cells.contains(&goal))
}

/// Checks what is said of each chapter against the plain rules, and returns the cells that may be named.
fn check_chapters(board: &Board, states: &StateGraph, why: &Explanation) -> Vec<Cell> {
    let solution = states.solution().unwrap_or_default();
    let play = |state, route: &[Tilt]| {
        route.iter().fold(state, |state, &tilt| plain::roll(board.layout(), state, tilt).to)
    };
    let after = |moves: usize| play(board.start(), &solution[..moves]);
    assert!(
        why.chapters().iter().flat_map(|chapter| chapter.from..=chapter.to).eq(1..=solution.len())
    );
    for room in [2, 3] {
        let acts = why.acts(board, room);
        assert!(
            acts.len() <= room
                && acts.iter().flat_map(|act| act.from..=act.to).eq(1..=solution.len())
        );
    }
    let mut brakes = Vec::new();
    for (index, &Chapter { kind, from, to }) in why.chapters().iter().enumerate() {
        let brake = why.chapters()[index..].iter().find(|next| next.kind == ChapterKind::Brake);
        let (goal, end) = brake.map_or((board.hole(), solution.len()), |brake| {
            (after(brake.from - 1).red, brake.from - 1)
        });
        let (start, needed) = (after(from - 1), moves_alone(board, after(from - 1).red, goal));
        match kind {
            ChapterKind::Brake => {
                assert_eq!(after(to).red.neighbour(solution[to - 1]), after(to).blue);
                assert!(board.layout().ray(start.red, solution[to - 1]).contains(&start.blue));
                brakes.push(after(to).red);
            }
            ChapterKind::Run => {
                assert_eq!((to, needed), (end, Some(to + 1 - from)));
                assert!((from..=to).all(|step| alone(
                    board,
                    after(step - 1).red,
                    solution[step - 1]
                ) == after(step).red));
            }
            ChapterKind::Setup => {
                let Setup { aim, landmark } = why.setup(board, index);
                let direct = LoneRoutes::to(goal, board.layout()).route_from(start.red).unwrap();
                let (tried, lone) =
                    (play(start, &direct), board.layout().lone_stops(start.red, &direct));
                let is_held_back = (1..=direct.len())
                    .any(|moves| play(start, &direct[..moves]).red != lone[moves]);
                assert_eq!(needed, Some(direct.len()));
                match aim {
                    Aim::Ahead => assert_ne!(play(tried, &solution[end..=end]), after(end + 1)),
                    Aim::Clear => assert!(brake.is_none() && is_held_back),
                    Aim::Safe => assert!(brake.is_none() && tried.blue == board.hole()),
                    Aim::Onward => assert_eq!(direct.len(), end + 1 - from),
                }
                match landmark {
                    Some(Landmark::Trade(swap)) => {
                        assert_eq!(
                            (after(swap.from).red, after(swap.from).blue),
                            (after(swap.to).blue, after(swap.to).red)
                        );
                    }
                    Some(Landmark::Pass(step)) => {
                        assert!(
                            why.bottlenecks
                                .iter()
                                .flatten()
                                .any(|&id| states.state(id) == after(step))
                        );
                    }
                    Some(Landmark::Loops(_)) | None => {}
                }
            }
        }
    }
    let within = |moves| {
        (0..moves).fold(vec![board.start()], |known, _| {
            let tilted = known
                .iter()
                .cartesian_product(Tilt::ALL)
                .map(|(&state, tilt)| play(state, &[tilt]));
            let on_board = tilted.filter(|state| ![state.red, state.blue].contains(&board.hole()));
            known
                .iter()
                .copied()
                .chain(on_board)
                .sorted_by_key(|state| (state.red, state.blue))
                .dedup()
                .collect()
        })
    };
    assert!(solution.is_empty() || within(solution.len() - 1).len() == why.states_before_win);
    brakes
}

/// Checks both the story and the storyboard, in both languages.
fn check_story(board: &Board) {
    let (states, why) = explain(board);
    let facts = why.story(board, Limit::USUAL);
    let mut may_name = facts.iter().flat_map(|fact| check(fact, board, &states)).collect_vec();
    may_name.extend(check_chapters(board, &states, &why));
    for lang in Lang::ALL {
        let story = explanation(board, &why, Problem::Fewest.into(), lang).story;
        assert!(!story[0].is_empty() && !story.concat().contains("step"), "{board}");
        assert!(cells_in(&story.concat()).iter().all(|cell| may_name.contains(cell)));
        let captions = storyboard::captions(board, &why, Style::default().lang(lang));
        assert!((2..=4).contains(&captions.len()), "{board}");
        for caption in captions {
            assert!(caption.split(' ').count() <= 20 && cells_in(&caption).is_empty(), "{caption}");
        }
    }
    let unlimited = explanation(board, &why, Problem::Unlimited.into(), Lang::En);
    assert!(!format!("{unlimited:?}").contains("limit"));
}

#[test]
fn the_stories_of_long_boards_are_true() {
    for moves in [9, 11, 14, 20, 30] {
        Generator::new(Size { rows: 10, columns: 10 })
            .moves(moves)
            .boards(6)
            .iter()
            .for_each(check_story);
    }
    check_story(&include_str!("../../examples/boards/record.in").parse().unwrap());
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

#[test]
fn walls_that_plug_one_corridor_are_one_suggestion() {
    let board = board("########/#R....O#/#####B##/########");
    let told = explanation(&board, &explain(&board).1, Problem::Fewest.into(), Lang::En);
    assert_eq!(
        told.wall_changes[0],
        "A new wall at any of 4 cells of one stretch, such as (1, 2) or (1, 5), makes it unsolvable."
    );
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_cell_and_move_that_the_story_names_is_true(board in boards(8)) {
        check_story(&board);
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
