//! Searching for boards: random ones, ones with a given answer or cause, and the hardest.

mod anneal;
mod backward;
mod hardest;
mod random;

use std::ops::RangeInclusive;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

pub(crate) use hardest::hardest;
pub(crate) use random::{Walls, random_board, stream};

use self::anneal::Climber;
use self::random::Rng;
use crate::analysis::{Cause, Relaxed};
use crate::explore::{DEFAULT_MAX_STATES, Search, StateGraph};
use crate::puzzle::{Board, Size, plain};

/// A search has stalled after this much work without a new board. A unit is about one state visited.
const PATIENCE: u64 = 1_500_000_000;
/// How many layouts one attempt at an exact answer may score, for each move asked for.
const STEPS_A_MOVE: u32 = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Any,
    Moves(u32),
    Cause(Cause),
}

#[derive(Debug, Clone)]
pub(crate) struct Request {
    /// With at least three interior cells.
    pub size: Size,
    pub goal: Goal,
    /// How many states the board's graph may have.
    pub states: Option<RangeInclusive<usize>>,
    pub seed: u64,
}

impl Request {
    /// Up to `count` distinct boards. Attempt `n` has random stream `n`, and attempts are judged
    /// in order, so threads cannot change the result. `goes_on` is told how many are found, and
    /// whether the search has long been fruitless.
    pub fn boards(&self, count: usize, mut goes_on: impl FnMut(usize, bool) -> bool) -> Vec<Board> {
        let (mut boards, mut seen) = (Vec::new(), FxHashSet::default());
        let (mut next, mut round, mut fruitless) = (0, rayon::current_num_threads() as u64, 0);
        while boards.len() < count {
            let attempt = |search: &mut Search, number| self.attempt(&mut stream(self.seed, number), search);
            let attempts: Vec<_> = (next..next + round).into_par_iter().map_init(Search::default, attempt).collect();
            next += round;
            // Rounds grow while they are short, so that cheap attempts share threads well.
            if attempts.iter().map(|(_, work)| work).sum::<u64>() < PATIENCE / 500 {
                round *= 2;
            }
            for (board, work) in attempts {
                let new = board.filter(|board| seen.insert(board.clone()));
                fruitless = if new.is_some() { 0 } else { fruitless + work };
                boards.extend(new);
                if boards.len() == count || !goes_on(boards.len(), fruitless > PATIENCE) {
                    return boards;
                }
            }
        }
        boards
    }

    /// A board that meets the request, if this attempt finds one, and the work that it took.
    fn attempt(&self, rng: &mut Rng, search: &mut Search) -> (Option<Board>, u64) {
        let area = self.size.area() as u64;
        let mut work = 1000 + 10 * area;
        let board = match self.goal {
            Goal::Any => Some(random_board(self.size, Walls::Varied, rng)),
            Goal::Cause(cause) => {
                let board = random::embed(&random_board(anneal::window(self.size), Walls::Varied, rng), self.size, rng);
                let relaxed = Relaxed::new(&board, search, DEFAULT_MAX_STATES);
                relaxed.is_ok_and(|relaxed| relaxed.cause() == Some(cause)).then_some(board)
            }
            Goal::Moves(moves) => {
                let mut climber = Climber::random(anneal::window(self.size), rng);
                climber.climb_to(moves, STEPS_A_MOVE * moves.min(150), rng);
                work += climber.work;
                climber.board(moves, rng).map(|board| random::embed(&board, self.size, rng))
            }
        };
        let has_states = |board: &Board| match &self.states {
            Some(range) => {
                let most = DEFAULT_MAX_STATES.min(*range.end());
                let states = StateGraph::explore(board, most).map_or(most + 1, |graph| graph.len());
                work += 20 * states as u64;
                states <= most && range.contains(&states)
            }
            None => true,
        };
        let board = board.filter(has_states);
        match (&board, self.goal) {
            (Some(board), Goal::Moves(moves)) => confirm(board, Some(moves)),
            (Some(board), Goal::Cause(_)) => confirm(board, None),
            _ => {}
        }
        (board, work)
    }
}

/// No board leaves with a promise that the plain rules do not bear out.
fn confirm(board: &Board, shortest: Option<u32>) {
    assert_eq!(plain::shortest(board, u32::MAX), shortest, "the two sets of rules disagree on\n{board}");
}
