//! How many tilts three searches try, which shows what a visited set is worth.

use super::figures::LARGEST_COUNT;
use crate::explore::{Id, StateGraph};
use crate::puzzle::{Limit, Step, Tilt};

/// In states updated. Only a limit of many thousands can use it up.
const BUDGET: usize = 30_000_000;

/// The tilts tried to cover every sequence of up to some length. A win or a loss ends a sequence.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Effort {
    /// Depth first, with no visited set.
    pub every_sequence: u64,
    /// The same, with each tilt across the last.
    pub turning_sequences: u64,
    pub breadth_first: u64,
}

/// How many sequences of the current length end in one state.
#[derive(Debug, Clone, Copy, Default)]
struct Sequences {
    any: u64,
    /// The turning ones, by the axis that they tilt along next: vertical, then horizontal.
    turning: [u64; 2],
}

impl Effort {
    /// The lengths are covered up to this: the limit, or the usual one if there is none.
    pub fn depth(limit: Limit) -> u32 {
        limit.0.unwrap_or(Limit::USUAL.most())
    }

    /// `None` if the limit is too high to count that far.
    pub fn new(graph: &StateGraph, limit: Limit) -> Option<Self> {
        let (mut effort, mut spent) = (Self::default(), 0);
        for (longer, states) in Self::by_depth(graph).take(Self::depth(limit) as usize) {
            // Saturated counts, and counts whose sequences have all ended, stay as they are.
            if std::mem::replace(&mut effort, longer) == longer {
                break;
            }
            spent += states;
            if spent > BUDGET {
                return None;
            }
        }
        Some(effort)
    }

    /// The effort for lengths up to 1, 2, 3 and so on, each with how many states it took a look at.
    pub fn by_depth(graph: &StateGraph) -> impl Iterator<Item = (Self, usize)> {
        let (mut effort, mut layers) = (Self::default(), graph.layers());
        let mut ending_in = vec![Sequences { any: 1, turning: [1, 1] }];
        std::iter::repeat_with(move || {
            let layer = layers.next().map_or(0, |ids| ids.len() as u64);
            add(&mut effort.breadth_first, 4 * layer);
            ending_in = effort.lengthen(graph, &ending_in);
            (effort, ending_in.len())
        })
    }

    /// Tries one more tilt after each sequence.
    fn lengthen(&mut self, graph: &StateGraph, ending_in: &[Sequences]) -> Vec<Sequences> {
        let mut longer = vec![Sequences::default(); ending_in.len()];
        for (from, sequences) in (0..).zip(ending_in) {
            for (tilt, step) in graph.steps(from) {
                let axis = usize::from(matches!(tilt, Tilt::Left | Tilt::Right));
                add(&mut self.every_sequence, sequences.any);
                add(&mut self.turning_sequences, sequences.turning[axis]);
                let to: Id = match step {
                    Step::Move(to) => to,
                    Step::Still => from,
                    Step::Win | Step::Loss => continue,
                };
                longer.resize(longer.len().max(to as usize + 1), Sequences::default());
                add(&mut longer[to as usize].any, sequences.any);
                add(&mut longer[to as usize].turning[1 - axis], sequences.turning[axis]);
            }
        }
        longer
    }
}

fn add(count: &mut u64, more: u64) {
    *count = (*count + more).min(LARGEST_COUNT);
}
