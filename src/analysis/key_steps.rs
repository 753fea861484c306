//! The steps at which a solution turns: where red last needs blue, and where the marbles trade
//! places. Steps count from 1, and step 0 is the start.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::lone_routes::LoneRoutes;
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, State};

/// Two steps after which the marbles stand on the same two cells, with their colours exchanged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Swap {
    pub from: usize,
    pub to: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct KeySteps {
    /// The last step before which red, alone, could not finish in the moves that remain.
    pub brake: Option<usize>,
    pub swap: Option<Swap>,
}

impl KeySteps {
    /// Finds the key steps of `rolls`, which must end in a win.
    pub fn new(board: &Board, rolls: &[Roll]) -> Self {
        Self { brake: key_brake(board, rolls), swap: longest_swap(rolls) }
    }
}

/// The last step at which red needs blue; `None` if red could win alone in as few moves.
fn key_brake(board: &Board, rolls: &[Roll]) -> Option<usize> {
    let alone = LoneRoutes::to(board.hole(), board.layout());
    let is_too_slow = alone.moves_from(board.start().red).is_none_or(|moves| moves > rolls.len());
    alone.last_brake(rolls).filter(|_| is_too_slow)
}

/// The swap whose two steps lie farthest apart, and the earliest of several such.
pub(crate) fn longest_swap(rolls: &[Roll]) -> Option<Swap> {
    let mut first_step: FxHashMap<State, usize> = FxHashMap::default();
    let states = rolls.iter().map(|roll| roll.from).chain(rolls.last().map(|roll| roll.to));
    let swaps = states.enumerate().filter_map(|(to, state @ State { red, blue })| {
        first_step.entry(state).or_insert(to);
        first_step.get(&State { red: blue, blue: red }).map(|&from| Swap { from, to })
    });
    swaps.min_by_key(|swap| Reverse(swap.to - swap.from))
}
