//! Many boards, counted by their length and their leading reason.

use super::Reason;

/// Solvable boards by shortest answer and reason. Collect it from the two, board by board.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reasons {
    /// Indexed by `shortest`, then in the order of `Reason::ALL`.
    pub(crate) by_moves: Vec<[u64; Reason::ALL.len()]>,
}

impl FromIterator<(u32, Reason)> for Reasons {
    fn from_iter<I: IntoIterator<Item = (u32, Reason)>>(boards: I) -> Self {
        let mut by_moves = vec![[0; Reason::ALL.len()]];
        for (moves, reason) in boards {
            by_moves.resize(by_moves.len().max(moves as usize + 1), Default::default());
            for (count, known) in by_moves[moves as usize].iter_mut().zip(Reason::ALL) {
                *count += u64::from(known == reason);
            }
        }
        Self { by_moves }
    }
}
