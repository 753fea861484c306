//! Running a program on tests, and finding out where and why it fails.

use std::io;
use std::sync::Mutex;

use rayon::prelude::*;

use super::diagnose::{diagnose, other_problem};
use super::program::Contestant;
use super::shrink::shrink;
use super::trial::Trial;
use super::{Case, Failure, Fault, Grade, Program, Suite};
use crate::puzzle::Problem;

/// Even when every test is wanted, a program that hangs is not waited for more often than this.
const MOST_TIMEOUTS: usize = 3;
/// How many tests each thread runs between two sweeps for orphans.
const ROUND: usize = 12;

#[derive(Debug)]
pub(crate) struct Judge<'a> {
    pub tests: &'a [Case],
    /// Its boards tell the known faults apart.
    pub suite: &'a Suite,
    /// Go on past the first failure.
    pub runs_all: bool,
}

#[derive(Debug)]
pub(crate) struct Ruling {
    /// Of the tests that were run, which come first.
    pub grades: Vec<Grade>,
    pub counterexample: Option<Counterexample>,
    /// The known faults that answer exactly as the program does.
    pub diagnosis: Vec<Fault>,
    /// Where none does: another problem, which the program seems to solve.
    pub solves: Option<Problem>,
}

/// The first failed test, shrunk.
#[derive(Debug)]
pub(crate) struct Counterexample {
    pub test: usize,
    pub case: Case,
    pub failure: Failure,
    pub stdout: String,
    pub stderr_tail: String,
}

impl Ruling {
    pub fn grade(&self) -> Grade {
        self.counterexample.as_ref().map_or(Grade::Accepted, |found| found.failure.grade())
    }

    pub fn passed(&self) -> usize {
        self.grades.iter().filter(|&&grade| grade == Grade::Accepted).count()
    }
}

impl Judge<'_> {
    /// `advance` is called after each test.
    pub fn rule(&self, program: &Program, advance: impl Fn() + Sync) -> io::Result<Ruling> {
        let ruling = self.rule_on(program, advance);
        program.tidy();
        ruling
    }

    pub(super) fn rule_on(&self, contestant: &impl Contestant, advance: impl Fn() + Sync) -> io::Result<Ruling> {
        let stop = if self.runs_all { Stop::AFTER_TIMEOUTS } else { Stop::AT_FAILURE };
        let trials = run_tests(contestant, self.tests, stop, advance)?;
        let grades = trials.iter().map(Trial::grade).collect();
        let Some(test) = trials.iter().position(|trial| trial.failure.is_some()) else {
            return Ok(Ruling { grades, counterexample: None, diagnosis: Vec::new(), solves: None });
        };

        let (case, trial) = shrink(contestant, self.tests[test].clone(), trials[test].clone())?;
        let seen = [(&case, &trial)].into_iter().chain(self.tests.iter().zip(&trials));
        let diagnosis = diagnose(contestant, self.suite, seen)?;
        let solves = if diagnosis.is_empty() { other_problem(contestant, self.suite, (&case, &trial))? } else { None };
        let Trial { run, failure } = trial;
        let counterexample = failure.map(|failure| Counterexample {
            test,
            case,
            failure,
            stdout: run.stdout,
            stderr_tail: run.stderr_tail,
        });
        Ok(Ruling { grades, counterexample, diagnosis, solves })
    }
}

/// Testing ends with the `after`th grade that `counts`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stop {
    counts: fn(Grade) -> bool,
    after: usize,
}

impl Stop {
    pub const AT_FAILURE: Self = Self { counts: |grade| grade != Grade::Accepted, after: 1 };
    const AFTER_TIMEOUTS: Self = Self { counts: |grade| grade == Grade::TimeLimit, after: MOST_TIMEOUTS };
    pub const AT_TIMEOUT: Self = Self { after: 1, ..Self::AFTER_TIMEOUTS };
}

/// Runs tests in parallel, and returns what running them one by one would.
pub(super) fn run_tests(
    contestant: &impl Contestant,
    tests: &[Case],
    stop: Stop,
    advance: impl Fn() + Sync,
) -> io::Result<Vec<Trial>> {
    let counted = Mutex::new(Vec::new());
    let counted = || counted.lock().expect("a panic has ended the run");
    let is_moot = |test: usize| counted().iter().filter(|&&earlier| earlier < test).count() >= stop.after;
    let run = |test: usize| {
        let trial = Trial::new(&tests[test], contestant.run(&tests[test].board, &|| is_moot(test))?);
        counted().extend((stop.counts)(trial.grade()).then_some(test));
        advance();
        Ok((test, trial))
    };

    let (mut trials, round) = (Vec::new(), ROUND * rayon::current_num_threads());
    for first in (0..tests.len()).step_by(round).take_while(|&first| !is_moot(first)) {
        // Bridged, so that tests start in order.
        let wanted = (first..tests.len().min(first + round)).par_bridge().filter(|&test| !is_moot(test));
        trials.extend(wanted.map(run).collect::<io::Result<Vec<_>>>()?);
        contestant.tidy();
    }
    trials.sort_by_key(|&(test, _)| test);
    Ok(trials.into_iter().filter(|&(test, _)| !is_moot(test)).map(|(_, trial)| trial).collect())
}
