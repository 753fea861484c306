//! Many boards, counted by their shortest answer.

use std::collections::BTreeMap;

use crate::puzzle::{Limit, Verdict};

/// Answers below this are counted in an array, because a census adds to them in its inner loop.
const FIRST_LONG: u32 = 1 << 16;

/// Boards by shortest answer. Collect it from their numbers of moves, with `None` for unsolvable.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Histogram {
    /// The boards of each answer, up to the longest short one that occurs. Entry 0 is 0.
    short: Vec<u64>,
    /// The boards of each long answer that occurs, in a map so that one huge answer takes no room.
    long: BTreeMap<u32, u64>,
    pub(crate) unsolvable: u64,
}

impl Default for Histogram {
    fn default() -> Self {
        Self::new(vec![0], 0)
    }
}

impl Histogram {
    /// Builds a histogram from a list such as [`Self::by_moves`] gives.
    pub(crate) fn new(by_moves: Vec<u64>, unsolvable: u64) -> Self {
        let mut short = by_moves;
        let long = short.split_off(short.len().min(FIRST_LONG as usize));
        Self { short, long: (FIRST_LONG..).zip(long).collect(), unsolvable }
    }

    /// # Panics
    ///
    /// If a count overflows, in release builds too.
    pub(crate) fn add(&mut self, shortest: Option<u32>, boards: u64) {
        let count = match shortest {
            _ if boards == 0 => return,
            None => &mut self.unsolvable,
            Some(moves @ FIRST_LONG..) => self.long.entry(moves).or_default(),
            Some(moves) => {
                self.short.resize(self.short.len().max(moves as usize + 1), 0);
                &mut self.short[moves as usize]
            }
        };
        *count = count.strict_add(boards);
    }

    /// Each answer and its boards, the unsolvable last. An answer with none may be left out.
    pub(crate) fn bars(&self) -> impl Iterator<Item = (Option<u32>, u64)> {
        let short = (0..).map(Some).zip(self.short.iter().copied()).skip(1);
        let long = self.long.iter().map(|(&moves, &boards)| (Some(moves), boards));
        short.chain(long).chain([(None, self.unsolvable)])
    }

    /// The boards of every answer from 0 to the longest, as JSON lists them.
    #[allow(dead_code, reason = "only the tools write such lists")]
    pub(crate) fn by_moves(&self) -> Vec<u64> {
        let mut by_moves = self.short.clone();
        for (&moves, &boards) in &self.long {
            by_moves.resize(moves as usize, 0);
            by_moves.push(boards);
        }
        by_moves
    }

    pub(crate) fn boards(&self) -> u64 {
        self.bars().map(|(_, boards)| boards).fold(0, u64::strict_add)
    }

    #[allow(dead_code, reason = "only the command uses it")]
    pub(crate) fn max_moves(&self) -> u32 {
        self.long.last_key_value().map_or(self.short.len() as u32 - 1, |(&moves, _)| moves)
    }

    pub(crate) fn count(&self, limit: Limit, verdict: Verdict) -> u64 {
        self.bars()
            .filter(|&(shortest, _)| limit.verdict(shortest) == verdict)
            .map(|(_, boards)| boards)
            .sum()
    }
}

impl FromIterator<Option<u32>> for Histogram {
    fn from_iter<I: IntoIterator<Item = Option<u32>>>(answers: I) -> Self {
        let mut histogram = Self::default();
        answers.into_iter().for_each(|shortest| histogram.add(shortest, 1));
        histogram
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_and_long_answers_are_listed_and_counted_alike() {
        let answers = [2, FIRST_LONG - 1, FIRST_LONG, FIRST_LONG + 3, FIRST_LONG + 3];
        let mut by_moves = vec![0; FIRST_LONG as usize + 4];
        answers.iter().for_each(|&moves| by_moves[moves as usize] += 1);
        for histogram in
            [answers.map(Some).into_iter().collect(), Histogram::new(by_moves.clone(), 0)]
        {
            assert!(histogram.by_moves() == by_moves);
            assert_eq!((histogram.boards(), histogram.max_moves()), (5, FIRST_LONG + 3));
        }
    }
}
