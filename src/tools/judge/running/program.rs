//! Somebody's program, ready to answer boards.

use std::io;

use tempfile::TempDir;

use super::orphans::Orphans;
use super::process::{Invocation, Run, Terms};
use crate::puzzle::Board;

/// Anything that answers boards: a real program, a wrapper around one, or a model in a test.
pub(crate) trait Contestant: Sync {
    /// Runs on one board, and gives up as soon as `is_moot` says that the result is not needed.
    fn run(&self, board: &Board, is_moot: &dyn Fn() -> bool) -> io::Result<Run>;

    /// Cleans up after earlier runs. It is called only while nothing runs.
    fn tidy(&self) {}
}

#[derive(Debug)]
pub(crate) struct Program {
    invocation: Invocation,
    terms: Terms,
    orphans: Orphans,
    /// The folder in which the judge built it, if any. Dropping the program deletes it.
    _folder: Option<TempDir>,
}

impl Program {
    pub fn new(invocation: Invocation, terms: Terms) -> Self {
        Self { invocation, terms, orphans: Orphans::adopt(), _folder: None }
    }

    pub fn built(invocation: Invocation, terms: Terms, folder: TempDir) -> Self {
        Self { _folder: Some(folder), ..Self::new(invocation, terms) }
    }

    pub fn check_starts(&self) -> io::Result<()> {
        let started = self.invocation.check_starts();
        self.tidy();
        started
    }
}

impl Contestant for Program {
    fn run(&self, board: &Board, is_moot: &dyn Fn() -> bool) -> io::Result<Run> {
        self.invocation.run(&format!("{board}\n"), self.terms, is_moot)
    }

    fn tidy(&self) {
        self.orphans.kill();
    }
}
