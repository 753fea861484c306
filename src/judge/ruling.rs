//! Running a program on tests, and finding out where and why it fails.

use std::io;

use super::diagnose::{diagnose, other_problem};
use super::fault::Fault;
use super::program::Contestant;
use super::runs::{Stop, run_tests};
use super::shrink::shrink;
use super::trial::{Failure, Grade, Trial};
use super::{Case, Program, Suite};
use crate::puzzle::Problem;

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

    pub(super) fn rule_on(
        &self,
        contestant: &impl Contestant,
        advance: impl Fn() + Sync,
    ) -> io::Result<Ruling> {
        let stop = if self.runs_all { Stop::AFTER_TIMEOUTS } else { Stop::AT_FAILURE };
        let trials = run_tests(contestant, self.tests, stop, advance)?;
        let grades = trials.iter().map(Trial::grade).collect();
        let Some(test) = trials.iter().position(|trial| trial.failure.is_some()) else {
            return Ok(Ruling {
                grades,
                counterexample: None,
                diagnosis: Vec::new(),
                solves: None,
            });
        };

        let (case, trial) = shrink(contestant, self.tests[test].clone(), trials[test].clone())?;
        let seen = [(&case, &trial)].into_iter().chain(self.tests.iter().zip(&trials));
        let diagnosis = diagnose(contestant, self.suite, seen)?;
        let solves = if diagnosis.is_empty() {
            other_problem(contestant, self.suite, (&case, &trial))?
        } else {
            None
        };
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
