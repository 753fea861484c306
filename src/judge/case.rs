//! A board with its true answer.

use crate::claims::Truth;
use crate::explore::{Search, TooManyStates};
use crate::puzzle::problem::Answer;
use crate::puzzle::{Board, Question, Tilt};

#[derive(Debug, Clone)]
pub(crate) struct Case {
    pub board: Board,
    pub truth: Truth,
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
        boards
            .into_iter()
            .flat_map(|board| Self::new(board, question, usize::MAX, &mut search))
            .collect()
    }

    pub(super) fn response(&self, answer: Answer) -> Response {
        match self.truth.mistake(&self.board, &answer) {
            None => Response::Right,
            Some(_) if answer.number == self.truth.answer().number => {
                Response::WrongLetters(answer.tilts)
            }
            Some(_) => Response::WrongNumber(answer.number),
        }
    }
}
