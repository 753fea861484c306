//! Many boards, counted by how many states they have at each depth.

use itertools::Itertools;
use rustc_hash::FxHashMap;

/// The states by depth of any number of boards. Its size grows with their variety, not their number.
///
/// ```
/// # use tiltgraph::{Board, Depths, Output, StateGraph, Style};
/// let board: Board = "#####\n#B#.#\n#R.O#\n#####".parse()?;
/// let mut depths = Depths::default();
/// depths.add(&StateGraph::explore(&board, 1_000)?.states_by_depth());
/// let chart = Output::MedianDepths(&[("small", &depths)], Style::default()).render().into_string();
/// assert!(chart.contains("small (1 board)"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Depths {
    pub(crate) boards: u64,
    /// For a depth and a number of states, the boards that have so many there.
    counts: FxHashMap<(usize, usize), u64>,
}

impl Depths {
    /// Counts one more board, from [`StateGraph::states_by_depth`](crate::StateGraph::states_by_depth).
    pub fn add(&mut self, states_by_depth: &[usize]) {
        self.boards += 1;
        for (depth, &states) in states_by_depth.iter().enumerate() {
            *self.counts.entry((depth, states)).or_default() += 1;
        }
    }

    /// The lower quartile, the median and the upper quartile of the states at each depth, until all
    /// three are 0. Each is the least count that so large a share of the boards does not exceed, and a
    /// board counts 0 past its last depth.
    pub(crate) fn quartiles(&self) -> Vec<[u64; 3]> {
        let counts = self.counts.iter().sorted_unstable().collect_vec();
        let at_depth = |counts: &[(&(usize, usize), &u64)]| {
            let ended = self.boards - counts.iter().map(|&(_, boards)| boards).sum::<u64>();
            [1, 2, 3].map(|quarters| {
                let (rank, mut below) = ((quarters * self.boards).div_ceil(4), ended);
                let reached = counts.iter().take_while(|&&(_, boards)| {
                    let is_needed = below < rank;
                    below += boards;
                    is_needed
                });
                reached.last().map_or(0, |&(&(_, states), _)| states as u64)
            })
        };
        let depths = counts.chunk_by(|(one, _), (next, _)| one.0 == next.0).map(at_depth);
        depths.chain([[0; 3]]).take_while_inclusive(|&[.., upper]| upper > 0).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_quartiles_are_those_of_the_sorted_counts(boards in vec(vec(1..6_usize, 1..8), 1..20)) {
            let mut depths = Depths::default();
            boards.iter().for_each(|board| depths.add(board));
            let quartiles = depths.quartiles();
            for depth in 0..9 {
                let sorted = boards.iter().map(|board| *board.get(depth).unwrap_or(&0) as u64).sorted().collect_vec();
                let expected = [0.25, 0.5, 0.75].map(|share| sorted[(share * sorted.len() as f64).ceil() as usize - 1]);
                prop_assert_eq!(quartiles.get(depth).unwrap_or(&[0; 3]), &expected);
            }
        }
    }
}
