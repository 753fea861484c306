//! Many boards, counted by their shortest answer.

use crate::puzzle::{Limit, Verdict};

/// Boards by shortest answer. Collect it from their numbers of moves, with `None` for unsolvable.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Histogram {
    /// Indexed by `shortest`, up to the longest that occurs. Entry 0 is 0.
    pub(crate) by_moves: Vec<u64>,
    pub(crate) unsolvable: u64,
}

impl Default for Histogram {
    fn default() -> Self {
        Self { by_moves: vec![0], unsolvable: 0 }
    }
}

impl Histogram {
    /// # Panics
    ///
    /// If a count overflows, in release builds too.
    pub(crate) fn add(&mut self, shortest: Option<u32>, boards: u64) {
        let count = match shortest {
            _ if boards == 0 => return,
            None => &mut self.unsolvable,
            Some(moves) => {
                self.by_moves.resize(self.by_moves.len().max(moves as usize + 1), 0);
                &mut self.by_moves[moves as usize]
            }
        };
        *count = count.strict_add(boards);
    }

    /// Each answer and its boards, the unsolvable last.
    pub(crate) fn bars(&self) -> impl Iterator<Item = (Option<u32>, u64)> {
        (0..).map(Some).zip(self.by_moves.iter().copied()).skip(1).chain([(None, self.unsolvable)])
    }

    pub(crate) fn boards(&self) -> u64 {
        self.bars().map(|(_, boards)| boards).fold(0, u64::strict_add)
    }

    pub(crate) fn max_moves(&self) -> u32 {
        self.by_moves.len() as u32 - 1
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
