//! `judge --json` and `audit --json`.

use serde::Serialize;

use crate::export::Name;
use crate::export::json::FORMAT;
use crate::puzzle::Question;
use crate::puzzle::problem::Answer;
use crate::text::{Lang, Say};
use crate::tools::judge::faults::audit::Miss;
use crate::tools::judge::{Audit, Grade, Graded, Ruling, Standing};

/// The most characters kept of a program's output or a compiler's message.
const MOST_KEPT: usize = 1000;

impl Name for Grade {
    fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong_answer",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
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
    /// The number of tests passed. Testing may have stopped before all were run.
    passed: usize,
    failed_test: Option<&'a str>,
    counterexample: Option<Counterexample>,
    stderr: Option<String>,
    diagnosis: Vec<String>,
    observations: Vec<&'static str>,
    seconds: Option<f64>,
    memory: Option<u64>,
}

#[derive(Debug, Serialize)]
struct Counterexample {
    board: Vec<String>,
    expected: String,
    got: String,
}

impl<'a> Ruled<'a> {
    pub fn new(graded: &'a Graded, question: Question, tests: &'a [String]) -> Self {
        let standing = &graded.standing;
        let ruling = graded.standing.ruling();
        let rejection = ruling.and_then(|ruling| ruling.rejection.as_ref());
        let failed = rejection.map(|rejection| &rejection.diagnosis.counterexample);
        let kept = |text: String| text.trim().chars().take(MOST_KEPT).collect();
        Self {
            format: FORMAT,
            program: &graded.program,
            problem: question.problem.number(),
            limit: question.limit.0,
            verdict: standing.name(),
            tests: tests.len(),
            passed: ruling.map_or(0, Ruling::passed),
            failed_test: rejection.map(|rejection| tests[rejection.test].as_str()),
            counterexample: failed.map(|trial| Counterexample {
                board: trial.case.board.rows(),
                expected: trial.case.truth.answer().to_string(),
                got: kept(trial.run.printed()),
            }),
            stderr: match standing {
                Standing::CompileError(error) => Some(kept(error.say(Lang::En))),
                Standing::NotJudged(hindrance) => Some(hindrance.say(Lang::En)),
                Standing::Ruled(_) => failed.map(|trial| trial.run.stderr_tail.clone()),
            },
            diagnosis: standing.fault_names(),
            observations: standing.observation_names(),
            seconds: ruling.map(|ruling| ruling.usage.seconds()),
            memory: ruling.map(|ruling| ruling.usage.memory),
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
    /// One suggestion for each missed fault.
    suggestions: Vec<Suggestion>,
}

#[derive(Debug, Serialize)]
struct Suggestion {
    fault: String,
    explanation: String,
    board: Vec<String>,
    expected: String,
    /// What the fault prints on that board, or null if it crashes.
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
