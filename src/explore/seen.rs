//! The states that a search has met.

use rustc_hash::FxHashMap;

use crate::puzzle::Pair;

/// A state's number: its place in the order of discovery. The start is 0.
pub(crate) type Id = u32;

/// A table with a slot for every pair is quickest, but grows with the square of the area.
const LARGEST_DENSE_AREA: usize = 256;
const UNSEEN: Id = Id::MAX;

#[derive(Debug, Default)]
pub(super) struct Seen {
    area: usize,
    dense: Vec<Id>,
    sparse: FxHashMap<u32, Id>,
}

impl Seen {
    /// Forgets `states`, which must be all that it holds, and makes room for a board of `area`.
    pub fn reset(&mut self, states: &[Pair], area: usize) {
        if self.is_dense() {
            for &state in states {
                let slot = self.slot(state);
                self.dense[slot] = UNSEEN;
            }
        } else {
            self.sparse = FxHashMap::default();
        }
        self.area = area;
        if self.is_dense() && self.dense.len() < area * area {
            self.dense.resize(area * area, UNSEEN);
        }
    }

    /// The state's id, which is `fresh` if it had none.
    #[inline]
    pub fn id_or(&mut self, state: Pair, fresh: Id) -> Id {
        let slot = self.slot(state);
        if self.is_dense() {
            self.dense[slot] = self.dense[slot].min(fresh);
            self.dense[slot]
        } else {
            *self.sparse.entry(slot as u32).or_insert(fresh)
        }
    }

    fn is_dense(&self) -> bool {
        self.area <= LARGEST_DENSE_AREA
    }

    fn slot(&self, state: Pair) -> usize {
        usize::from(state.red) * self.area + usize::from(state.blue)
    }
}
