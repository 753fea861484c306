//! An answer as its author wrote it.

use crate::puzzle::problem::Answer;
use crate::puzzle::{Problem, Tilt};
use crate::read::span::Span;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Claim {
    pub number: i64,
    pub span: Span,
    pub letters: Option<(Vec<Tilt>, Span)>,
    /// The problem that its wording answers: `true` is 13459's, and "the shortest" knows no limit.
    pub problem: Option<Problem>,
    /// It is a claim beyond doubt, and changing it changes nothing else.
    pub is_fixable: bool,
    /// It stands in a program, where no route can be written after it.
    pub is_code: bool,
}

impl Claim {
    pub(super) fn new(number: i64, span: Span) -> Self {
        Self { number, span, letters: None, problem: None, is_fixable: true, is_code: false }
    }

    pub(super) fn whether(holds: bool, span: Span) -> Self {
        Self { problem: Some(Problem::Whether), ..Self::new(holds.into(), span) }
    }

    pub(super) fn fixable_if(self, condition: bool) -> Self {
        Self { is_fixable: self.is_fixable && condition, ..self }
    }

    pub fn answer(&self) -> Answer {
        Answer { number: self.number, tilts: self.letters.as_ref().map(|(tilts, _)| tilts.clone()) }
    }
}

/// Why a number near a board was not taken for its answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Doubt {
    StandsBefore,
    /// It may belong to the next board.
    StandsBetween,
    /// It is what a program printed.
    OnlyActual,
    /// Several numbers compete.
    Several,
    /// It may name one of the choices listed.
    Choice,
    Unclear,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Claimed {
    Nothing,
    Answer(Claim),
    Doubtful { doubt: Doubt, number: i64 },
}

/// How plainly a number is called the answer. The highest near a board is its claim.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Bare,
    Shortest,
    Output,
    Expected,
}

/// What a form finds: one value, or a list of them for several boards.
#[derive(Debug, Clone)]
pub(super) struct Mention {
    pub rank: Rank,
    /// Never empty.
    pub claims: Vec<Claim>,
    pub doubt: Option<Doubt>,
    /// A blank line parts it from the board.
    pub is_detached: bool,
}

impl Mention {
    pub fn new(rank: Rank, claim: Claim) -> Self {
        Self { rank, claims: vec![claim], doubt: None, is_detached: false }
    }

    pub fn first(&self) -> &Claim {
        &self.claims[0]
    }

    pub fn doubted_if(self, condition: bool, doubt: Doubt) -> Self {
        Self { doubt: self.doubt.or(condition.then_some(doubt)), ..self }
    }

    pub fn fixable_if(self, condition: bool) -> Self {
        Self {
            claims: self.claims.into_iter().map(|claim| claim.fixable_if(condition)).collect(),
            ..self
        }
    }

    pub fn in_doubt(&self, doubt: Doubt) -> Claimed {
        Claimed::Doubtful { doubt, number: self.first().number }
    }
}
