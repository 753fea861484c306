//! An answer as its author wrote it.

use super::words::Token;
use crate::puzzle::Tilt;
use crate::puzzle::problem::Answer;
use crate::read::span::{Span, span_in};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Claim {
    pub number: i64,
    pub span: Span,
    pub letters: Option<(Vec<Tilt>, Span)>,
}

impl Claim {
    pub fn answer(&self) -> Answer {
        Answer { number: self.number, tilts: self.letters.as_ref().map(|(tilts, _)| tilts.clone()) }
    }

    /// Takes `words`, which are tilts, for the claim's letters.
    pub(super) fn spell(&mut self, text: &str, words: &[Token<'_>]) {
        if let (Some(first), Some(last)) = (words.first(), words.last()) {
            let tilts =
                words.iter().flat_map(|word| Tilt::parse_all(word.text)).flatten().collect();
            self.letters =
                Some((tilts, span_in(text, first.text).start..span_in(text, last.text).end));
        }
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
    Unclear,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Claimed {
    Nothing,
    Answer(Claim),
    Doubtful { doubt: Doubt, number: i64 },
}

impl Claimed {
    pub(super) fn with_spans(mut self, map: impl Fn(Span) -> Span) -> Self {
        if let Self::Answer(claim) = &mut self {
            claim.span = map(claim.span.clone());
            claim.letters = claim.letters.take().map(|(tilts, span)| (tilts, map(span)));
        }
        self
    }
}
