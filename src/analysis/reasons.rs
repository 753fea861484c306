//! Many boards, counted by their length and their leading reason.

use std::collections::BTreeMap;

use super::Reason;
use crate::puzzle::Limit;

/// Solvable boards by shortest answer and reason. Collect it from the two, board by board.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reasons {
    /// For each length that occurs, its boards in the order of `Reason::ALL`.
    pub(crate) by_moves: BTreeMap<u32, [u64; Reason::ALL.len()]>,
}

/// The boards of some neighbouring lengths.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pool {
    pub least: u32,
    pub most: u32,
    /// The boards with each reason, in the order of `Reason::ALL`.
    pub counts: [u64; Reason::ALL.len()],
}

impl Pool {
    pub fn boards(self) -> u64 {
        self.counts.iter().sum()
    }

    fn add(&mut self, longer: Self) {
        self.most = longer.most;
        self.counts.iter_mut().zip(longer.counts).for_each(|(count, more)| *count += more);
    }
}

impl Reasons {
    /// Lengths pooled until each pool has `fewest` boards, but never across the limit.
    pub(crate) fn pools(&self, fewest: u64, limit: Limit) -> Vec<Pool> {
        let lengths = self.by_moves.iter().map(|(&moves, &counts)| Pool {
            least: moves,
            most: moves,
            counts,
        });
        let (within, over): (Vec<_>, Vec<_>) = lengths.partition(|pool| pool.most <= limit.most());
        [within, over].into_iter().flat_map(|side| pooled(side, fewest)).collect()
    }
}

fn pooled(lengths: Vec<Pool>, fewest: u64) -> Vec<Pool> {
    let mut pools: Vec<Pool> = Vec::new();
    for length in lengths {
        match pools.last_mut() {
            Some(last) if last.boards() < fewest => last.add(length),
            _ => pools.push(length),
        }
    }
    if let [.., before, thin] = &mut pools[..]
        && thin.boards() < fewest
    {
        before.add(*thin);
        pools.pop();
    }
    pools
}

impl FromIterator<(u32, Reason)> for Reasons {
    fn from_iter<I: IntoIterator<Item = (u32, Reason)>>(boards: I) -> Self {
        let mut reasons = Self::default();
        for (moves, reason) in boards {
            let counts = reasons.by_moves.entry(moves).or_default();
            for (count, known) in counts.iter_mut().zip(Reason::ALL) {
                *count += u64::from(known == reason);
            }
        }
        reasons
    }
}
