//! What became of each board of a file.

use super::strict::Deviation;
use crate::explore::TooManyStates;
use crate::puzzle::problem::Answer;
use crate::puzzle::{Board, Flaw, Problem, Size};
use crate::tools::shared::claims::{Doubt, Mistake, Truth};
use crate::tools::shared::source::{Place, Unread, WrongCount};
use crate::tools::shared::terminal::Quote;

#[derive(Debug, Default)]
pub(crate) struct Report {
    pub path: String,
    /// Where the claims are: the answer file, or else `path`.
    pub claims_path: String,
    /// How many boards the author exempted.
    pub ignored: usize,
    /// How many drawings lack a marble or the hole, and claim nothing.
    pub sketches: usize,
    /// Why the file, or part of it, was not checked.
    pub unread: Option<Unread>,
    /// What makes every board of a test malformed.
    pub test_defect: Option<(Defect, Quote)>,
    pub boards: Vec<Entry>,
    /// The file of the claims, corrected.
    pub rewritten: Option<Vec<u8>>,
}

#[derive(Debug)]
pub(crate) struct Entry {
    /// Of the board's first row, from 1.
    pub line: usize,
    /// In a document that has no lines.
    pub place: Option<Place>,
    /// `None` if it is broken.
    pub board: Option<Board>,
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
    /// The claim was held against another problem, which its wording answers.
    Worded(Problem),
    /// The claim is right for the problem that the file's path or title names.
    Named(Problem),
    Left(Left),
}

/// Why `--fix` left a wrong claim as it is.
#[derive(Debug, Clone)]
pub(crate) enum Left {
    RightFor(Problem),
    MayBeAbout(Problem),
    NotBeyondDoubt,
    Document,
    NotText,
    ReadOnly,
    /// Corrected, the file would not have read back as it should.
    ReadsBackWrong,
    NotWritten(String),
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
    pub sketches: usize,
    pub passed_over: usize,
}

impl Report {
    /// Of a test's input that has nothing like a board in it.
    pub fn boardless(path: String) -> Self {
        let outcome = Outcome::Malformed(Defect::NoBoard, None);
        let entry = Entry {
            line: 1,
            place: None,
            board: None,
            claimed: None,
            outcome,
            notes: Vec::new(),
            fix: None,
        };
        Self { path, boards: vec![entry], ..Self::default() }
    }

    pub fn passed_over(path: String, why: Unread) -> Self {
        Self { path, unread: Some(why), ..Self::default() }
    }

    /// Exempted boards count too.
    pub fn has_board(&self) -> bool {
        self.boards.len() + self.ignored > 0
    }

    /// Takes back every correction.
    pub fn leave(&mut self, why: &Left) {
        self.rewritten = None;
        for entry in &mut self.boards {
            entry.notes.extend(entry.fix.take().map(|_| Note::Left(why.clone())));
        }
    }
}

impl Counts {
    pub fn new(reports: &[Report]) -> Self {
        let mut counts = Self::default();
        for report in reports {
            counts.ignored += report.ignored;
            counts.sketches += report.sketches;
            counts.passed_over += usize::from(report.unread.is_some());
        }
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
