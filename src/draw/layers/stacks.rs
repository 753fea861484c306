//! The states of each depth in the order in which they are stacked, and the columns that they need.

use itertools::Itertools;

use super::ground;
use crate::explore::Id;
use crate::layout::{EdgeRole, Excerpt, layers};
use crate::puzzle::Limit;

#[derive(Debug)]
pub(super) struct Stacks {
    pub by_depth: Vec<Vec<Id>>,
    pub columns: u32,
}

impl Stacks {
    /// `whole` is an excerpt with nothing hidden. The state that `decides` it stands next to the ruler.
    pub fn new(whole: &Excerpt<'_>, limit: Limit, decides: Option<Id>) -> Self {
        let follows_solution = whole.selection.follows_solution;
        let onward = whole.edges().filter(|edge| edge.role != EdgeRole::Back);
        let by_depth = layers::untangled(
            whole.layers().map(<[Id]>::to_vec).collect(),
            &onward.map(|edge| (edge.from, edge.to)).collect_vec(),
            |id| follows_solution && (whole.solution_tilt(id).is_some() || decides == Some(id)),
        );
        let deepest = by_depth.len() as u32 - 1;
        let columns = match follows_solution {
            true => {
                let win = whole.finish().map_or(0, |(_, _, moves)| moves);
                ground::columns(deepest.max(win), limit)
            }
            // A worksheet keeps a column for a win that may lie past its last state.
            false => ground::columns(deepest + 1, limit),
        };
        Self { by_depth, columns }
    }

    /// The most states at one depth.
    pub fn tallest(&self) -> usize {
        self.by_depth.iter().map(Vec::len).max().unwrap_or(1)
    }
}
