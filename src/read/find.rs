//! What a scan finds.

use super::span::Span;
use crate::puzzle::{Board, Flaw};

/// Something that looks like a board.
#[derive(Debug, Clone)]
pub(crate) struct Find {
    /// The text from the size line, if there is one, to the end of the last row. Boards side by
    /// side share one span.
    pub span: Span,
    pub first_row: usize,
    pub board: Result<Board, Box<Malformed>>,
    /// The author exempted it with the ignore marker.
    pub ignored: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Malformed {
    pub flaw: Flaw,
    pub span: Span,
    pub evidence: Evidence,
}

/// How plainly a broken grid was meant as a board of this puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Evidence {
    /// Another problem's maze, a grid of digits, a pair of numbers.
    None,
    /// A drawing of this puzzle that has no size line, and lacks a marble or the hole.
    Sketch,
    Board,
}

impl Find {
    pub fn evidence(&self) -> Evidence {
        self.board.as_ref().map_or_else(|malformed| malformed.evidence, |_| Evidence::Board)
    }
}
