//! Somebody's program, ready to answer boards.

use std::io;

use tempfile::TempDir;

use super::orphans::Orphans;
use super::process::{Invocation, Run, Terms};
use crate::puzzle::Board;

/// Whatever answers boards.
pub(crate) trait Contestant: Sync {
    /// Gives up as soon as `is_moot`.
    fn run(&self, board: &Board, is_moot: &dyn Fn() -> bool) -> io::Result<Run>;

    /// Called while nothing runs.
    fn tidy(&self) {}
}

#[derive(Debug)]
pub(crate) struct Program {
    invocation: Invocation,
    terms: Terms,
    orphans: Orphans,
    /// Where the judge built it, if it did. The folder goes with the program.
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
