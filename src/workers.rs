//! The core starts no thread. Where work can be shared out, its caller says among whom.

pub(crate) trait Workers {
    /// The results, in the order of `jobs`.
    fn map<J: Send, R: Send>(&self, jobs: Vec<J>, work: impl Fn(J) -> R + Sync) -> Vec<R>;

    /// How many jobs can run at once.
    fn count(&self) -> usize;
}

/// The calling thread, and no other.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Alone;

impl Workers for Alone {
    fn map<J: Send, R: Send>(&self, jobs: Vec<J>, work: impl Fn(J) -> R + Sync) -> Vec<R> {
        jobs.into_iter().map(work).collect()
    }

    fn count(&self) -> usize {
        1
    }
}
