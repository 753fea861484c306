//! The longest answers that annealing can find.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::anneal::{self, Climber};
use super::random::{self, Rng, stream};
use crate::puzzle::{Board, Size};

/// Fixed, so that the number of threads does not change the result.
const CLIMBERS: u64 = 16;
/// What each climber does between two looks at the clock, in states visited.
const ROUND_WORK: u64 = 2_000_000;
/// The first and last temperatures. Much above or below them, 10x10 boards come out shorter.
const HOT: f64 = 0.07;
const COLD: f64 = 0.04;

/// The `count` hardest distinct boards met, with their moves, hardest first.
///
/// Before each round `progress` says how much of the budget is spent, from 0 to 1; it is told the
/// rounds done. Climbers cool as it rises, and the worst restart from the best.
pub(crate) fn hardest(size: Size, count: usize, seed: u64, mut progress: impl FnMut(u32) -> f64) -> Vec<(u32, Board)> {
    let start = |number| {
        let mut rng = stream(seed, number);
        (Climber::random(anneal::window(size), &mut rng), rng)
    };
    let mut climbers: Vec<(Climber, Rng)> = (0..CLIMBERS).map(start).collect();
    let mut best: Vec<(u32, Board)> = Vec::new();
    for round in 0.. {
        let spent = progress(round);
        if spent >= 1.0 && round > 0 {
            break;
        }
        let temperature = HOT + (COLD - HOT) * spent.min(1.0);
        let found: Vec<_> =
            climbers.par_iter_mut().filter_map(|(climber, rng)| climb(climber, temperature, rng)).collect();
        for (moves, board) in found {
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
    }
    let mut rng = stream(seed, CLIMBERS);
    for (moves, board) in &mut best {
        *board = random::embed(board, size, &mut rng);
        super::confirm(board, Some(*moves));
    }
    best
}

/// One round, and the hardest board that it passed.
fn climb(climber: &mut Climber, temperature: f64, rng: &mut Rng) -> Option<(u32, Board)> {
    let (until, mut best) = (climber.work + ROUND_WORK, None::<(u32, Board)>);
    while climber.work < until {
        climber.step(temperature, rng);
        let moves = climber.moves;
        if best.as_ref().is_none_or(|&(most, _)| moves > most) {
            best = climber.board(moves, rng).map(|board| (moves, board));
        }
    }
    best
}
