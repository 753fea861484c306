//! The longest answers that annealing can find.

use std::cmp::Reverse;

use super::anneal::{self, Climber};
use super::confirm::confirm;
use super::random::{self, Rng, stream};
use super::request::Request;
use crate::puzzle::Board;
use crate::workers::Workers;

/// The number of climbers is fixed, so that the number of threads does not change the result.
const CLIMBERS: usize = 16;
/// What each climber does between two looks at the clock, in states visited.
const ROUND_WORK: u64 = 2_000_000;
/// After this many rounds all climbers are on one peak. Peaks differ so much that a fresh start
/// pays better than climbing on.
const ROUNDS_A_CLIMB: u32 = 60;
/// A climb's first and last temperatures. Much above or below them, 10x10 boards come out shorter.
const HOT: f64 = 0.055;
const COLD: f64 = 0.04;

impl Request {
    /// The `count` hardest distinct boards met, with their moves, hardest first.
    ///
    /// After each round the worst climber joins the best, and `goes_on` is told how many climbs are
    /// done.
    pub fn hardest(
        &self,
        count: usize,
        workers: &impl Workers,
        mut goes_on: impl FnMut(f64) -> bool,
    ) -> Vec<(u32, Board)> {
        let Self { size, seed, .. } = *self;
        let mut streams = (0..).map(|number| stream(seed, number));
        let start = |mut rng| (Climber::random(anneal::window(size), &mut rng), rng);
        let mut climbers: Vec<(Climber, Rng)> = Vec::new();
        let mut best: Vec<(u32, Board)> = Vec::new();
        for round in 0.. {
            if round % ROUNDS_A_CLIMB == 0 {
                climbers = streams.by_ref().take(CLIMBERS).map(start).collect();
            }
            let temperature =
                HOT + (COLD - HOT) * f64::from(round % ROUNDS_A_CLIMB) / f64::from(ROUNDS_A_CLIMB);
            let found = workers.map(climbers.iter_mut().collect(), |(climber, rng)| {
                climb(climber, temperature, rng)
            });
            for (moves, board) in found.into_iter().flatten() {
                if best.iter().all(|(_, known)| *known != board) {
                    best.push((moves, board));
                }
            }
            best.sort_by_key(|&(moves, _)| Reverse(moves));
            best.truncate(count);

            climbers.sort_by_key(|(climber, _)| Reverse(climber.moves));
            if let [(leader, _), .., (last, _)] = climbers.as_mut_slice() {
                last.clone_from(leader);
            }
            if !goes_on(f64::from(round + 1) / f64::from(ROUNDS_A_CLIMB)) {
                break;
            }
        }
        let mut rng = stream(seed, u64::MAX);
        for (moves, board) in &mut best {
            *board = random::embed(board, size, &mut rng);
            confirm(board, Some(*moves));
        }
        best
    }
}

/// Anneals for one round, and returns the hardest board met, with its moves.
fn climb(climber: &mut Climber, temperature: f64, rng: &mut Rng) -> Option<(u32, Board)> {
    let until = climber.work + ROUND_WORK;
    let mut best = None::<(u32, Board)>;
    while climber.work < until {
        climber.step(temperature, rng);
        let moves = climber.moves;
        if best.as_ref().is_none_or(|&(most, _)| moves > most) {
            best = climber.board(moves, rng).map(|board| (moves, board));
        }
    }
    best
}
