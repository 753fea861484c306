//! How far a search may go.

use crate::puzzle::Limit;

/// How many states of one board are visited before giving up, unless told otherwise.
pub const DEFAULT_MAX_STATES: usize = 5_000_000;

/// A board has more states than the search was allowed to visit.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the board has more than {max_states} states")]
pub struct TooManyStates {
    pub(crate) max_states: usize,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Bounds {
    pub limit: Limit,
    pub max_states: usize,
}

impl Bounds {
    /// Bounds with no move limit, so that only the number of states ends the search.
    pub const fn states(max_states: usize) -> Self {
        Self { limit: Limit::NONE, max_states }
    }

    #[inline]
    pub fn admit(self, states: usize) -> Result<(), TooManyStates> {
        if states > self.max_states {
            Err(TooManyStates { max_states: self.max_states })
        } else {
            Ok(())
        }
    }
}
