//! A run that times out is run again, since the machine may have been busy.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::process::{Exit, Run};
use super::program::Contestant;
use crate::puzzle::Board;

/// The most runs of one program that are repeated after a timeout.
const CHANCES: usize = 3;

pub(crate) struct SecondChance<'a> {
    contestant: &'a dyn Contestant,
    chances: AtomicUsize,
}

impl<'a> SecondChance<'a> {
    pub fn new(contestant: &'a dyn Contestant) -> Self {
        Self { contestant, chances: CHANCES.into() }
    }

    fn take_chance(&self) -> bool {
        let one_fewer = |chances: usize| chances.checked_sub(1);
        self.chances.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_fewer).is_ok()
    }
}

impl Contestant for SecondChance<'_> {
    fn run(&self, board: &Board, is_moot: &dyn Fn() -> bool) -> io::Result<Run> {
        let timed_out = |run: &Run| matches!(run.exit, Exit::Slow | Exit::Stopped) && !is_moot();
        let first = self.contestant.run(board, is_moot)?;
        if !timed_out(&first) || !self.take_chance() {
            return Ok(first);
        }
        let second = self.contestant.run(board, is_moot)?;
        if timed_out(&second) {
            // The program really is slow, so later timeouts are not worth a second wait.
            self.chances.store(0, Ordering::Relaxed);
        }
        Ok(second)
    }

    fn tidy(&self) {
        self.contestant.tidy();
    }
}
