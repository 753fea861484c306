//! What became of each board of a file.

use super::strict::Deviation;
use crate::claims::{Doubt, Mistake, Truth};
use crate::explore::TooManyStates;
use crate::puzzle::problem::Answer;
use crate::puzzle::{Flaw, Problem, Size};
use crate::source::{Edit, WrongCount};
use crate::terminal::Quote;

#[derive(Debug, Default)]
pub(crate) struct Report {
    pub path: String,
    /// Where the claims are: the answer file, or else `path`.
    pub claims_path: String,
    /// How many boards the author exempted.
    pub ignored: usize,
    /// What makes every board of a test malformed.
    pub test_defect: Option<(Defect, Quote)>,
    pub boards: Vec<Entry>,
    /// The corrections of the claims, in order.
    pub edits: Vec<Edit>,
}

#[derive(Debug)]
pub(crate) struct Entry {
    /// Of the board's first row, from 1.
    pub line: usize,
    pub claimed: Option<Answer>,
    pub outcome: Outcome,
    pub notes: Vec<Note>,
    pub fix: Option<Fix>,
}

#[derive(Debug)]
pub(crate) enum Outcome {
    Right(Truth),
    Wrong(Truth, Finding),
    Unclaimed(Truth),
    /// With no quote if the defect is the whole test's.
    Malformed(Defect, Option<Quote>),
}

/// Why a claim is wrong.
#[derive(Debug, Clone)]
pub(crate) struct Finding {
    pub mistake: Mistake,
    /// The fewest moves whatever the limit; an error if the board is too large to say.
    pub shortest: Result<Option<u32>, TooManyStates>,
    /// Another of the four problems for which the claim is right.
    pub fits: Option<Problem>,
}

#[derive(Debug, Clone)]
pub(crate) enum Defect {
    Board(Flaw),
    Format(Deviation),
    NoBoard,
    NotAnAnswer,
    LettersUnder(Problem),
    AnswerCount { file: String, answers: usize, boards: usize },
}

#[derive(Debug, Clone)]
pub(crate) enum Note {
    WrongCount(WrongCount),
    TooLarge(Size),
    Doubt(Doubt, i64),
    LeftAlone(Problem),
}

#[derive(Debug)]
pub(crate) struct Fix {
    /// In the file of the claims.
    pub line: usize,
    /// Each old text and its new one.
    pub changes: Vec<(String, String)>,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Counts {
    pub right: usize,
    pub wrong: usize,
    pub unclaimed: usize,
    pub malformed: usize,
    pub fixed: usize,
    pub ignored: usize,
}

impl Report {
    /// Of a test's input that has nothing like a board in it.
    pub fn boardless(path: String) -> Self {
        let outcome = Outcome::Malformed(Defect::NoBoard, None);
        let entry = Entry { line: 1, claimed: None, outcome, notes: Vec::new(), fix: None };
        Self { path, boards: vec![entry], ..Self::default() }
    }

    /// Exempted boards count too.
    pub fn has_board(&self) -> bool {
        self.boards.len() + self.ignored > 0
    }
}

impl Counts {
    pub fn new(reports: &[Report]) -> Self {
        let mut counts =
            Self { ignored: reports.iter().map(|report| report.ignored).sum(), ..Self::default() };
        for entry in reports.iter().flat_map(|report| &report.boards) {
            *match entry.outcome {
                Outcome::Right(_) => &mut counts.right,
                Outcome::Wrong(..) => &mut counts.wrong,
                Outcome::Unclaimed(_) => &mut counts.unclaimed,
                Outcome::Malformed(..) => &mut counts.malformed,
            } += 1;
            counts.fixed += usize::from(entry.fix.is_some());
        }
        counts
    }

    pub fn boards(self) -> usize {
        self.right + self.wrong + self.unclaimed + self.malformed
    }
}
