//! One program on one board.

use super::case::{Case, Response};
use super::program::{Exit, Run};
use crate::claims::Mistake;
use crate::puzzle::problem::Answer;
use crate::puzzle::{Problem, Tilt};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Grade {
    Accepted,
    WrongAnswer,
    TimeLimit,
    RuntimeError,
}

#[derive(Debug, Clone)]
pub(crate) enum Failure {
    Wrong(Answer, Mistake),
    /// What it printed is not an answer in the problem's form.
    Garbled,
    Flood,
    TimeLimit,
    Crash(std::process::ExitStatus),
}

impl Failure {
    pub fn grade(&self) -> Grade {
        match self {
            Self::Wrong(..) | Self::Garbled | Self::Flood => Grade::WrongAnswer,
            Self::TimeLimit => Grade::TimeLimit,
            Self::Crash(_) => Grade::RuntimeError,
        }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Trial {
    pub run: Run,
    pub failure: Option<Failure>,
}

impl Trial {
    pub fn new(case: &Case, run: Run) -> Self {
        let failure = match (run.exit, parse(&run.stdout, case.truth.question.problem)) {
            (Exit::Flooded, _) => Some(Failure::Flood),
            (Exit::Stopped, _) => Some(Failure::TimeLimit),
            (Exit::Ended(status), _) if !status.success() => Some(Failure::Crash(status)),
            (_, None) => Some(Failure::Garbled),
            (_, Some(answer)) => {
                case.truth.mistake(&case.board, &answer).map(|why| Failure::Wrong(answer, why))
            }
        };
        Self { run, failure }
    }

    pub fn grade(&self) -> Grade {
        self.failure.as_ref().map_or(Grade::Accepted, Failure::grade)
    }

    pub fn response(&self, case: &Case) -> Response {
        match &self.failure {
            None => Response::Right,
            Some(Failure::Wrong(answer, _)) => case.response(answer.clone()),
            Some(Failure::Crash(_)) => Response::Crash,
            Some(_) => Response::Other,
        }
    }
}

/// As strict as a judge: white space is free, but `+5`, `05` and small letters are not answers.
fn parse(output: &str, problem: Problem) -> Option<Answer> {
    let number = |word: &str| word.parse().ok().filter(|number: &i64| number.to_string() == word);
    let tilt = |letter: char| Tilt::try_from(letter).ok().filter(|tilt| tilt.letter() == letter);
    match output.trim_start_matches('\u{feff}').split_whitespace().collect::<Vec<_>>()[..] {
        [word] => Some(Answer { number: number(word)?, tilts: None }),
        [word, letters] if problem == Problem::Route => Some(Answer {
            number: number(word)?,
            tilts: Some(letters.chars().map(tilt).collect::<Option<_>>()?),
        }),
        _ => None,
    }
}
