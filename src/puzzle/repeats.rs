//! Tilts that repeat.

use super::Tilt;

const LONGEST_PERIOD: usize = 24;
/// A repeat with fewer rounds or tilts than these is not worth folding.
const LEAST_ROUNDS: usize = 3;
const LEAST_TILTS: usize = 16;

/// A stretch of a route in which the same `period` tilts come `rounds` times in a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Repeat {
    /// The index in the route of the first tilt.
    pub start: usize,
    pub period: usize,
    pub rounds: usize,
}

impl Repeat {
    pub fn len(self) -> usize {
        self.period * self.rounds
    }
}

/// The repeats in a route, found from the left, each as long as it can be, and none overlapping.
pub(crate) fn repeats(tilts: &[Tilt]) -> impl Iterator<Item = Repeat> {
    let longest_at = move |start: usize| {
        let with_period = |period| {
            let rounds = tilts[start..].chunks_exact(period);
            Repeat {
                start,
                period,
                rounds: rounds.take_while(|round| tilts[start..].starts_with(round)).count(),
            }
        };
        let long = (1..=LONGEST_PERIOD)
            .map(with_period)
            .filter(|repeat| repeat.rounds >= LEAST_ROUNDS && repeat.len() >= LEAST_TILTS);
        long.rev().max_by_key(|repeat| repeat.len())
    };
    let first_from = move |start: usize| (start..tilts.len()).find_map(longest_at);
    std::iter::successors(first_from(0), move |last| first_from(last.start + last.len()))
}
