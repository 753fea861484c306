//! Running a program on many tests.

use std::io;
use std::sync::Mutex;

use rayon::prelude::*;

use super::Case;
use super::running::program::Contestant;
use super::trial::{Grade, Trial};

/// Even when every test is wanted, a program may run out of time or memory only this often.
const MOST_COSTLY: usize = 3;
/// How many tests each thread runs between two sweeps for orphans.
const ROUND: usize = 12;

/// Testing ends with the `after`th grade that `counts`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stop {
    counts: fn(Grade) -> bool,
    after: usize,
}

impl Stop {
    pub const AT_FAILURE: Self = Self { counts: |grade| grade != Grade::Accepted, after: 1 };
    pub const AFTER_COSTLY: Self = Self { counts: Grade::is_costly, after: MOST_COSTLY };
    pub const AT_COSTLY: Self = Self { counts: Grade::is_costly, after: 1 };
}

/// Runs tests in parallel, and returns what running them one by one would.
pub(super) fn run_tests(
    contestant: &dyn Contestant,
    tests: &[Case],
    stop: Stop,
    advance: impl Fn() + Sync,
) -> io::Result<Vec<Trial>> {
    let counted = Mutex::new(Vec::new());
    let counted = || counted.lock().expect("a panic has ended the run");
    let is_moot =
        |test: usize| counted().iter().filter(|&&earlier| earlier < test).count() >= stop.after;
    let run = |test: usize| {
        let run = contestant.run(&tests[test].board, &|| is_moot(test))?;
        let trial = Trial::new(tests[test].clone(), run);
        counted().extend((stop.counts)(trial.grade()).then_some(test));
        advance();
        Ok((test, trial))
    };

    let mut trials = Vec::new();
    let round = ROUND * rayon::current_num_threads();
    for first in (0..tests.len()).step_by(round).take_while(|&first| !is_moot(first)) {
        // `par_bridge` starts the tests in order, which splitting the range would not.
        let wanted =
            (first..tests.len().min(first + round)).par_bridge().filter(|&test| !is_moot(test));
        trials.extend(wanted.map(run).collect::<io::Result<Vec<_>>>()?);
        contestant.tidy();
    }
    trials.sort_by_key(|&(test, _)| test);
    Ok(trials.into_iter().filter(|&(test, _)| !is_moot(test)).map(|(_, trial)| trial).collect())
}
