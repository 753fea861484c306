//! Many boards at a glance.

use super::{Cause, Reason, Relaxed, Role};
use crate::explore::{Search, StateGraph};
use crate::puzzle::{Limit, Verdict};

/// What a summary keeps of one board.
#[derive(Debug, Clone)]
pub(crate) struct Digest {
    pub shortest: Option<u32>,
    pub verdict: Verdict,
    pub states: usize,
    pub dead_states: usize,
    pub roles: Vec<Role>,
    pub cause: Option<Cause>,
    pub reason: Option<Reason>,
}

impl Digest {
    pub fn new(graph: &StateGraph, limit: Limit, search: &mut Search) -> Self {
        let relaxed = Relaxed::of_graph(graph, search);
        Self {
            shortest: graph.shortest(),
            verdict: limit.verdict(graph.shortest()),
            states: graph.len(),
            dead_states: graph.dead_states(),
            roles: relaxed.roles(),
            cause: relaxed.cause(),
            reason: relaxed.main_reason(limit),
        }
    }
}

/// Boards by shortest answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Histogram {
    /// Indexed by `shortest`, up to the longest that occurs. Entry 0 is 0.
    pub by_moves: Vec<u64>,
    pub unsolvable: u64,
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
    pub fn add(&mut self, shortest: Option<u32>, boards: u64) {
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
    pub fn bars(&self) -> impl Iterator<Item = (Option<u32>, u64)> {
        (0..).map(Some).zip(self.by_moves.iter().copied()).skip(1).chain([(None, self.unsolvable)])
    }

    pub fn boards(&self) -> u64 {
        self.bars().map(|(_, boards)| boards).fold(0, u64::strict_add)
    }

    pub fn max_moves(&self) -> u32 {
        self.by_moves.len() as u32 - 1
    }

    pub fn count(&self, limit: Limit, verdict: Verdict) -> u64 {
        self.bars().filter(|&(shortest, _)| limit.verdict(shortest) == verdict).map(|(_, boards)| boards).sum()
    }
}

impl FromIterator<Option<u32>> for Histogram {
    fn from_iter<I: IntoIterator<Item = Option<u32>>>(answers: I) -> Self {
        let mut histogram = Self::default();
        answers.into_iter().for_each(|shortest| histogram.add(shortest, 1));
        histogram
    }
}
