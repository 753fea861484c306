//! A small test set that misses no known fault, and generated tests to follow it.

use rand::RngExt;
use rayon::prelude::*;

use super::Case;
use super::catalogue::KINDS;
use super::fault::Fault;
use crate::analysis::Cause;
use crate::claims::LONGEST_SIDE;
use crate::cores::Cores;
use crate::explore::StateGraph;
use crate::generate::random;
use crate::generate::request::{Goal, Request};
use crate::puzzle::{Board, Limit, Question, Size, Step};

/// Longer boards take too long to find, so a higher limit goes untested.
pub(crate) const LONGEST_TEST: u32 = 60;

/// What a test is for.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Purpose {
    Sample,
    Extreme(Size),
    Moves { moves: u32, orientation: u32 },
    Unsolvable(Cause),
    Long,
    Catches(Fault),
}

const SAMPLES: [&str; 3] =
    ["#####/#B#.#/#R.O#/#####", "######/#R.#.#/#...O#/#B#..#/######", "######/#O.RB#/######"];
const EXTREMES: [&str; 6] = [
    "#####/#BOR#/#####",
    "###/#R#/#O#/#B#/###",
    "##########/#B.O....R#/##########",
    "###/#R#/#.#/#.#/#.#/#.#/#.#/#O#/#B#/###",
    "##########/#R.......#/#........#/#........#/#........#/#....B...#/#........#/#........#/#.......O#/##########",
    "##########/#RB......#/#........#/#........#/#........#/#....O...#/#........#/#........#/#........#/##########",
];
const LONG: &str =
    "#########/#R.###..#/##.B#..##/##.O.#..#/##.#.##.#/#..####.#/#.##....#/#......##/#########";

#[derive(Debug)]
pub(crate) struct Suite {
    pub question: Question,
    pub cases: Vec<Case>,
    /// One for each case.
    pub purposes: Vec<Purpose>,
    /// Smallest first. A fault that none of them exposes cannot change this question's answers.
    pub(super) witnesses: Vec<Case>,
}

impl Suite {
    pub fn new(question: Question) -> Self {
        let mut suite =
            Self { question, cases: Vec::new(), purposes: Vec::new(), witnesses: Vec::new() };
        for rows in SAMPLES {
            suite.add(drawn(rows), Purpose::Sample);
        }
        let edge = edge(question.limit);
        let busy =
            |(rows, columns)| find(Size { rows, columns }, Goal::Moves(edge.clamp(1, 15)), 0, 1);
        for board in EXTREMES
            .map(drawn)
            .into_iter()
            .chain([(10, 10), (6, 10), (10, 6)].into_iter().flat_map(busy))
        {
            suite.add(board.clone(), Purpose::Extreme(board.size()));
        }
        for &cause in Cause::ALL {
            for board in find(Size { rows: 6, columns: 7 }, Goal::Cause(cause), 0, 1) {
                suite.add(board, Purpose::Unsolvable(cause));
            }
        }
        for moves in edge.saturating_sub(1).max(1)..=edge + 1 {
            for (orientation, board) in
                (1..).zip(narrowest(moves).iter().flat_map(Board::orientations))
            {
                suite.add(board, Purpose::Moves { moves, orientation });
            }
        }
        suite.add(drawn(LONG), Purpose::Long);

        let drawings: Vec<Board> = KINDS.iter().map(|kind| drawn(kind.witness)).collect();
        suite.witnesses = Case::all(drawings.iter().flat_map(Board::orientations), question);
        suite.witnesses.extend_from_slice(&suite.cases);
        suite.witnesses.sort_by_key(|case| case.board.size().area());
        for fault in Fault::all() {
            if !fault.is_caught_by(&suite.cases)
                && let Some(witness) = fault.witness_in(&suite.witnesses)
            {
                suite.add(witness.board.clone(), Purpose::Catches(fault));
            }
        }
        suite
    }

    fn add(&mut self, board: Board, purpose: Purpose) {
        if self.cases.iter().all(|case| case.board != board) {
            self.cases.extend(Case::all([board], self.question));
            self.purposes.push(purpose);
        }
    }

    /// Boards of every size, each in four orientations. Most have a long answer, since a mistake in
    /// any step then shows.
    pub fn generated(&self, count: usize, seed: u64) -> Vec<Case> {
        let longest = edge(self.question.limit).min(15) + 2;
        let family = |number: usize| {
            let mut rng = random::stream(seed, number as u64);
            let (goal, shortest_side) = match number % 6 {
                0 => (Goal::Any, 4),
                1 => (Goal::Cause(Cause::BlueAlwaysFalls), 5),
                _ => (Goal::Moves(rng.random_range(longest / 3 + 1..=longest)), 6),
            };
            let [rows, columns] = [(); 2].map(|()| rng.random_range(shortest_side..=LONGEST_SIDE));
            let boards = find(Size { rows, columns }, goal, rng.random(), 1);
            boards
                .iter()
                .flat_map(Board::orientations)
                .skip(number % 2)
                .step_by(2)
                .collect::<Vec<_>>()
        };
        let boards: Vec<Board> =
            (0..count.div_ceil(4)).into_par_iter().flat_map_iter(family).collect();
        Case::all(boards.into_iter().take(count), self.question)
    }
}

/// The number of moves around which programs go wrong: the limit, or else the usual one.
fn edge(limit: Limit) -> u32 {
    limit.0.filter(|&limit| limit < LONGEST_TEST).unwrap_or(Limit::USUAL.most())
}

fn drawn(rows: &str) -> Board {
    rows.replace('/', "\n").parse().expect("the built-in boards are valid")
}

fn find(size: Size, goal: Goal, seed: u64, count: usize) -> Vec<Board> {
    Request { size, goal, states: None, reason: None, seed }.boards(
        count,
        &Cores,
        |_, is_stalled| !is_stalled,
    )
}

/// A small board of `moves` moves with as little as possible in its last layers, so that the win
/// heads the queue whatever order a program tries tilts in.
fn narrowest(moves: u32) -> Option<Board> {
    let (side, candidates) = match moves {
        ..=10 => (6, 60),
        11..=12 => (7, 200),
        13..=25 => (8, 30),
        _ => (LONGEST_SIDE, 4),
    };
    let crowd = |board: &Board| {
        let graph = StateGraph::explore(board, usize::MAX).ok()?;
        let last = graph.ids().filter(|&id| graph.depth_of(id) + 2 >= moves);
        Some(last.map(|id| 1 + graph.tilts_that(id, Step::Loss).count()).sum::<usize>())
    };
    find(Size { rows: side, columns: side }, Goal::Moves(moves), 0, candidates)
        .into_iter()
        .min_by_key(crowd)
}
