//! The machine's cores, as workers for the library.

use rayon::prelude::*;

use crate::workers::Workers;

/// A larger board can take hundreds of megabytes, so only one is searched at a time.
pub(crate) const LARGEST_SHARED_AREA: usize = 400;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Cores;

impl Workers for Cores {
    fn map<J: Send, R: Send>(&self, jobs: Vec<J>, work: impl Fn(J) -> R + Sync) -> Vec<R> {
        jobs.into_par_iter().map(&work).collect()
    }

    fn count(&self) -> usize {
        rayon::current_num_threads()
    }
}
