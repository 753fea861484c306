//! What a scan finds.

use super::span::Span;
use crate::puzzle::{Board, Flaw};

/// Something that looks like a board.
#[derive(Debug, Clone)]
pub(crate) struct Find {
    /// From the size line, if there is one, to the end of the last row.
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
}
