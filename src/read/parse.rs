//! The library's way to read boards.

use std::str::FromStr;

use super::find::{Evidence, Find};
use super::{Document, Format, Locator, Position, Unreadable, picture};
use crate::puzzle::{Board, Flaw};
use crate::workers::Alone;

/// Why a text is not exactly one board. It prints with the line and column of the fault.
#[derive(Debug, Clone, thiserror::Error)]
#[error(transparent)]
pub struct ParseError(pub(crate) Unparsed);

#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum Unparsed {
    #[error("no board found")]
    NoBoard,
    #[error(transparent)]
    Unreadable(Unreadable),
    #[error("line {}: a second board, where one was expected", .0.line)]
    SecondBoard(Position),
    #[error("line {}, column {}: {flaw}", at.line, at.column)]
    Malformed { at: Position, flaw: Flaw },
}

impl ParseError {
    /// Where the fault is; `None` if the text has no board at all, or its tables nest too deep.
    ///
    /// ```
    /// # use tiltgraph::{Board, Lang};
    /// let error = "#####\n#BOR.\n#####".parse::<Board>().unwrap_err();
    /// assert_eq!(error.position().map(|at| (at.line, at.column)), Some((2, 5)));
    /// assert!(error.message(Lang::En).starts_with("the border is open"));
    /// ```
    pub fn position(&self) -> Option<Position> {
        match self.0 {
            Unparsed::NoBoard | Unparsed::Unreadable(_) => None,
            Unparsed::SecondBoard(at) | Unparsed::Malformed { at, .. } => Some(at),
        }
    }
}

impl Board {
    /// Reads every board in a text, in any form that the command reads.
    ///
    /// ```
    /// # use tiltgraph::Board;
    /// let text = "Easy:\n#####\n#BOR#\n#####\n\nHopeless:\n#####\n#OBR#\n#####";
    /// assert_eq!(Board::parse_all(text)?.len(), 2);
    /// # Ok::<(), tiltgraph::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a board is broken. The error is that of the first.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, ParseError> {
        finds(text)?.into_iter().map(|find| sound(find, text)).collect()
    }

    /// The board that one of tiltgraph's pictures carries, from the bytes of its SVG or PNG. Only a
    /// picture of one board's start carries any.
    ///
    /// ```
    /// # use tiltgraph::{Board, Style};
    /// let board: Board = "#####\n#BOR#\n#####".parse()?;
    /// assert_eq!(Board::from_picture(board.svg(Style::default()).as_bytes()), Some(board));
    /// # Ok::<(), tiltgraph::ParseError>(())
    /// ```
    pub fn from_picture(picture: &[u8]) -> Option<Self> {
        picture::board_in(picture)
    }
}

impl FromStr for Board {
    type Err = ParseError;

    /// Reads one board, with or without its size line, in any form that the command reads.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut finds = finds(text)?.into_iter();
        let board = sound(finds.next().ok_or(ParseError(Unparsed::NoBoard))?, text)?;
        match finds.next() {
            Some(second) => {
                Err(ParseError(Unparsed::SecondBoard(Locator::new(text).locate(second.first_row))))
            }
            None => Ok(board),
        }
    }
}

/// The boards in a text. Sketches and other grids count only if there is nothing better.
fn finds(text: &str) -> Result<Vec<Find>, ParseError> {
    let document = Document::new(text, Format::Unknown, &Alone)
        .map_err(|why| ParseError(Unparsed::Unreadable(why)))?;
    let mut finds: Vec<Find> = document.finds_in_source().filter(Find::counts).collect();
    if finds.iter().any(|find| find.evidence() == Evidence::Board) {
        finds.retain(|find| find.evidence() == Evidence::Board);
    }
    Ok(finds)
}

fn sound(find: Find, text: &str) -> Result<Board, ParseError> {
    find.board.map_err(|bad| {
        let at = Locator::new(text).locate(bad.span.start);
        ParseError(Unparsed::Malformed { at, flaw: bad.flaw })
    })
}
