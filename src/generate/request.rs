//! Boards on request, one seeded attempt at a time.

use std::ops::{Range, RangeInclusive};

use rand::RngExt;
use rustc_hash::FxHashSet;

use super::anneal::{self, Climber};
use super::confirm::confirm;
use super::known;
use super::random::{self, Rng, WallCount, Walls, random_board, stream};
use crate::analysis::{Cause, Reason, Relaxed};
use crate::explore::{DEFAULT_MAX_STATES, Search, StateGraph};
use crate::puzzle::{Board, Limit, Size};
use crate::workers::Workers;

/// A search has stalled after this much work without a new board. A unit is about one state
/// visited.
const PATIENCE: u64 = 1_500_000_000;
/// How many layouts one attempt at an exact answer may score, for each move asked for.
const STEPS_A_MOVE: u32 = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Any,
    Moves(u32),
    /// A range of lengths, both ends included. Each attempt draws its own length.
    MovesBetween(u32, u32),
    Cause(Cause),
}

impl Goal {
    /// A range of one length draws no number, so it gives the boards of that length and seed.
    pub fn between(least: u32, most: u32) -> Self {
        if least < most { Self::MovesBetween(least, most) } else { Self::Moves(least) }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Request {
    /// The size of the boards, which must have at least three interior cells.
    pub size: Size,
    pub goal: Goal,
    /// How many states the board's graph may have.
    pub states: Option<RangeInclusive<usize>>,
    /// The leading reason, under the usual limit.
    pub reason: Option<Reason>,
    /// How many interior walls to draw. A goal in moves ignores it, since that anneals its walls.
    pub walls: Option<WallCount>,
    pub seed: u64,
}

impl Request {
    /// The most moves that the size allows, if that is known to be fewer than were asked for.
    pub fn known_shortfall(&self) -> Option<u32> {
        let (Goal::Moves(moves) | Goal::MovesBetween(moves, _)) = self.goal else { return None };
        known::most_moves(self.size).filter(|&most| most < moves)
    }

    /// Up to `count` distinct boards. Attempt `n` has random stream `n`, and attempts are judged
    /// in order, so threads cannot change the result. `goes_on` is told how many are found, and
    /// whether the search has long been fruitless.
    pub fn boards(
        &self,
        count: usize,
        workers: &impl Workers,
        mut goes_on: impl FnMut(usize, bool) -> bool,
    ) -> Vec<Board> {
        let mut boards = Vec::new();
        let mut seen = FxHashSet::default();
        let mut next = 0;
        let mut round = workers.count();
        let mut fruitless = 0;
        while boards.len() < count {
            let attempts = self.attempts(next..next + round, workers);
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

    /// Makes the attempts in batches, so that each worker reuses the memory of its search.
    fn attempts(&self, numbers: Range<usize>, workers: &impl Workers) -> Vec<(Option<Board>, u64)> {
        let numbers: Vec<usize> = numbers.collect();
        let runs = numbers.chunks(numbers.len().div_ceil(8 * workers.count())).collect();
        let results = workers.map(runs, |run| {
            let mut search = Search::default();
            let attempt =
                |&number| self.attempt(&mut stream(self.seed, number as u64), &mut search);
            run.iter().map(attempt).collect::<Vec<_>>()
        });
        results.into_iter().flatten().collect()
    }

    /// A board that meets the request, if this attempt finds one, and the work that it took.
    fn attempt(&self, rng: &mut Rng, search: &mut Search) -> (Option<Board>, u64) {
        let area = self.size.area() as u64;
        let mut work = 1000 + 10 * area;
        let goal = match self.goal {
            Goal::MovesBetween(least, most) => {
                let possible = known::most_moves(self.size).unwrap_or(most).clamp(least, most);
                Goal::Moves(rng.random_range(least..=possible))
            }
            exact => exact,
        };
        let board = match goal {
            Goal::Any => Some(match self.walls {
                Some(walls) => walls.board(self.size, rng),
                None => random_board(self.size, Walls::VARIED, rng),
            }),
            Goal::Cause(cause) => {
                let board = match self.walls {
                    Some(walls) => walls.board(self.size, rng),
                    None => {
                        let window = random_board(anneal::window(self.size), Walls::VARIED, rng);
                        random::embed(&window, self.size, rng)
                    }
                };
                let relaxed = Relaxed::new(&board, search, DEFAULT_MAX_STATES);
                relaxed.is_ok_and(|relaxed| relaxed.cause() == Some(cause)).then_some(board)
            }
            Goal::Moves(moves) | Goal::MovesBetween(moves, _) => {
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
        let has_reason = |board: &Board| {
            self.reason.is_none()
                || Relaxed::new(board, search, DEFAULT_MAX_STATES)
                    .is_ok_and(|relaxed| relaxed.main_reason(Limit::USUAL) == self.reason)
        };
        let board = board.filter(has_reason).filter(has_states);
        match (&board, goal) {
            (Some(board), Goal::Moves(moves)) => confirm(board, Some(moves)),
            (Some(board), Goal::Cause(_)) => confirm(board, None),
            _ => {}
        }
        (board, work)
    }
}
