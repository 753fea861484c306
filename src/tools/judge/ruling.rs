//! Running a program on tests, and finding out where and why it fails.

use std::io;

use super::diagnosis::diagnose::{Diagnosis, diagnose};
use super::diagnosis::lab::Lab;
use super::diagnosis::observation::Observation;
use super::faults::fault::Fault;
use super::running::program::Contestant;
use super::running::second_chance::SecondChance;
use super::running::usage::Usage;
use super::runs::{Stop, run_tests};
use super::trial::{Grade, Trial};
use super::{Case, Program, Suite};

/// A program that fails is given at least this many boards, for patterns to show in.
const SURVEY: usize = 200;

#[derive(Debug)]
pub(crate) struct Judge<'a> {
    pub tests: &'a [Case],
    /// The suite whose boards tell the known faults apart.
    pub suite: &'a Suite,
    /// Whether testing goes on past the first failure.
    pub runs_all: bool,
}

#[derive(Debug)]
pub(crate) struct Ruling {
    /// The grades of the tests in order, up to where testing stopped.
    pub grades: Vec<Grade>,
    /// The most time and the most memory that any of those tests took.
    pub usage: Usage,
    pub rejection: Option<Rejection>,
}

#[derive(Debug)]
pub(crate) struct Rejection {
    /// The index of the first test that failed.
    pub test: usize,
    pub diagnosis: Diagnosis,
}

impl Ruling {
    pub fn grade(&self) -> Grade {
        self.rejection.as_ref().map_or(Grade::Accepted, |rejection| self.grades[rejection.test])
    }

    pub fn passed(&self) -> usize {
        self.grades.iter().filter(|&&grade| grade == Grade::Accepted).count()
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.rejection.as_ref().map(|rejection| &rejection.diagnosis)
    }

    pub(super) fn faults(&self) -> &[Fault] {
        self.diagnosis().map_or(&[], |diagnosis| &diagnosis.faults)
    }

    pub(super) fn observations(&self) -> &[Observation] {
        self.diagnosis().map_or(&[], |diagnosis| &diagnosis.observations)
    }
}

impl Judge<'_> {
    /// Judges a program, and calls `advance` after each test.
    pub fn rule(&self, program: &Program, advance: impl Fn() + Sync) -> io::Result<Ruling> {
        let ruling = self.rule_on(program, advance);
        program.tidy();
        ruling
    }

    pub(super) fn rule_on(
        &self,
        contestant: &dyn Contestant,
        advance: impl Fn() + Sync,
    ) -> io::Result<Ruling> {
        let contestant = &SecondChance::new(contestant);
        let stop = if self.runs_all { Stop::AFTER_COSTLY } else { Stop::AT_FAILURE };
        let trials = run_tests(contestant, self.tests, stop, advance)?;
        let grades = trials.iter().map(Trial::grade).collect();
        let usage = trials.iter().map(|trial| trial.run.usage).fold(Usage::default(), Usage::worst);
        let rejection = match trials.iter().position(Trial::fails) {
            Some(test) => {
                Some(self.reject(Lab::new(contestant, self.suite.question, trials), test)?)
            }
            None => None,
        };
        Ok(Ruling { grades, usage, rejection })
    }

    fn reject(&self, mut lab: Lab<'_>, test: usize) -> io::Result<Rejection> {
        let first = lab.log()[test].clone();
        if !first.grade().is_costly() {
            // The remaining tests are run too, so the diagnosis is the same alone as in a class.
            lab.try_all(&self.tests[..self.tests.len().min(SURVEY)])?;
            lab.try_all(&self.suite.cases)?;
            lab.try_all(self.suite.controls())?;
            let wanted = SURVEY.saturating_sub(lab.log().len()).min(self.suite.spare().len());
            lab.try_all(&self.suite.spare()[..wanted])?;
        }
        Ok(Rejection { test, diagnosis: diagnose(&mut lab, self.suite, &first)? })
    }
}
