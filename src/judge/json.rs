//! `judge --json` and `audit --json`.

use serde::Serialize;

use super::audit::Miss;
use super::{Audit, Grade, Ruling};
use crate::export::Name;
use crate::export::json::FORMAT;
use crate::puzzle::Question;
use crate::puzzle::problem::Answer;
use crate::text::{Lang, Say};

/// How many characters of a flood are kept.
const MOST_KEPT: usize = 1000;

impl Name for Grade {
    fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong_answer",
            Self::TimeLimit => "time_limit",
            Self::RuntimeError => "runtime_error",
        }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct Ruled<'a> {
    format: u32,
    program: &'a str,
    problem: &'static str,
    limit: Option<u32>,
    verdict: &'static str,
    tests: usize,
    /// Of those that were run.
    passed: usize,
    failed_test: Option<&'a str>,
    counterexample: Option<Counterexample>,
    stderr: Option<&'a str>,
    diagnosis: Vec<String>,
}

#[derive(Debug, Serialize)]
struct Counterexample {
    board: Vec<String>,
    expected: String,
    got: String,
}

impl<'a> Ruled<'a> {
    pub fn new(
        program: &'a str,
        question: Question,
        tests: &'a [String],
        ruling: &'a Ruling,
    ) -> Self {
        let found = ruling.counterexample.as_ref();
        Self {
            format: FORMAT,
            program,
            problem: question.problem.number(),
            limit: question.limit.0,
            verdict: ruling.grade().name(),
            tests: tests.len(),
            passed: ruling.passed(),
            failed_test: found.map(|found| tests[found.test].as_str()),
            counterexample: found.map(|found| Counterexample {
                board: found.case.board.rows(),
                expected: found.case.truth.answer().to_string(),
                got: found.stdout.trim().chars().take(MOST_KEPT).collect(),
            }),
            stderr: found.map(|found| found.stderr_tail.as_str()),
            diagnosis: ruling.diagnosis.iter().map(|fault| fault.name()).collect(),
        }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct Audited {
    format: u32,
    problem: &'static str,
    limit: Option<u32>,
    caught: Vec<String>,
    missed: Vec<String>,
    /// One for each missed fault.
    suggestions: Vec<Suggestion>,
}

#[derive(Debug, Serialize)]
struct Suggestion {
    fault: String,
    explanation: String,
    board: Vec<String>,
    expected: String,
    /// Null for a crash.
    got: Option<String>,
}

impl Audited {
    pub fn new(question: Question, audit: &Audit, lang: Lang) -> Self {
        let suggestion = |Miss { fault, witness, printed }: &Miss| Suggestion {
            fault: fault.name(),
            explanation: fault.say(lang),
            board: witness.board.rows(),
            expected: witness.truth.answer().to_string(),
            got: printed.as_ref().map(Answer::to_string),
        };
        Self {
            format: FORMAT,
            problem: question.problem.number(),
            limit: question.limit.0,
            caught: audit.caught.iter().map(|fault| fault.name()).collect(),
            missed: audit.missed.iter().map(|miss| miss.fault.name()).collect(),
            suggestions: audit.missed.iter().map(suggestion).collect(),
        }
    }
}
