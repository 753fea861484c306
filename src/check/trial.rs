//! One program on one board.

use super::program::{Exit, Run};
use super::{Mistake, Truth};
use crate::explore::{Search, TooManyStates};
use crate::puzzle::{Answer, Board, Problem, Question, Tilt};

/// A board with its true answer.
#[derive(Debug, Clone)]
pub(crate) struct Case {
    pub board: Board,
    pub truth: Truth,
}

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
            (_, Some(answer)) => case.truth.mistake(&case.board, &answer).map(|why| Failure::Wrong(answer, why)),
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

/// What tells one program from another. Equally short solutions do not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Response {
    Right,
    WrongNumber(i64),
    WrongLetters(Option<Vec<Tilt>>),
    Crash,
    Other,
}

impl Case {
    pub fn new(
        board: Board,
        question: Question,
        max_states: usize,
        search: &mut Search,
    ) -> Result<Self, TooManyStates> {
        Ok(Self { truth: Truth::new(&board, question, max_states, search)?, board })
    }

    /// For boards no larger than the judge's, which have few states.
    pub(super) fn all(boards: impl IntoIterator<Item = Board>, question: Question) -> Vec<Self> {
        let mut search = Search::default();
        boards.into_iter().flat_map(|board| Self::new(board, question, usize::MAX, &mut search)).collect()
    }

    pub(super) fn response(&self, answer: Answer) -> Response {
        match self.truth.mistake(&self.board, &answer) {
            None => Response::Right,
            Some(_) if answer.number == self.truth.answer().number => Response::WrongLetters(answer.tilts),
            Some(_) => Response::WrongNumber(answer.number),
        }
    }
}

/// As strict as a judge: white space is free, but `+5`, `05` and small letters are not answers.
fn parse(output: &str, problem: Problem) -> Option<Answer> {
    let number = |word: &str| word.parse().ok().filter(|number: &i64| number.to_string() == word);
    let tilt = |letter: char| Tilt::from_letter(letter).filter(|tilt| tilt.letter() == letter);
    match output.trim_start_matches('\u{feff}').split_whitespace().collect::<Vec<_>>()[..] {
        [word] => Some(Answer { number: number(word)?, tilts: None }),
        [word, letters] if problem == Problem::Route => {
            Some(Answer { number: number(word)?, tilts: Some(letters.chars().map(tilt).collect::<Option<_>>()?) })
        }
        _ => None,
    }
}
