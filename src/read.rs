//! Bytes to boards and claimed answers, as people really write them down.
//!
//! [`decode`] gives text, and [`html`] flattens a page. [`scan`] cuts the text into [`row`]s, which
//! [`sketch`] gathers and checks. On request, [`claims`] then reads the [`gap`] after each board,
//! [`clause`] by clause, in the [`words`] that authors use, and minding the [`code`] around it.
//! Every span is a range of the decoded text.

mod answers;
mod claims;
mod clause;
mod code;
mod decode;
mod gap;
mod html;
#[cfg(feature = "cli")]
mod pieces;
mod position;
mod row;
mod scan;
mod sketch;
#[cfg(test)]
mod tests;
mod words;

use std::ops::Range;
use std::str::FromStr;

pub(crate) use answers::read_answers;
pub(crate) use claims::{Claim, Claimed, Doubt};
pub(crate) use decode::{Edit, Source, is_binary};
pub(crate) use position::{Locator, Position};

use crate::puzzle::{Board, Flaw};

pub(crate) type Span = Range<usize>;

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

/// A number at the top of a file that is not how many boards follow.
#[derive(Debug, Clone)]
pub(crate) struct WrongCount {
    pub said: i64,
    pub found: usize,
    pub span: Span,
}

/// What a file's name says about its text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Dialect {
    #[default]
    Prose,
    Html,
    /// A program, in which `answer = 0` may be a statement and not a claim.
    Code,
}

impl Dialect {
    pub fn of_extension(extension: &str) -> Self {
        const CODE: &str =
            "c cc cpp cs cxx dart go h hpp hs java js jsx kt kts lua mjs php pl py rb rs scala sh swift ts tsx";
        let extension = extension.to_ascii_lowercase();
        match extension.as_str() {
            "html" | "htm" | "xhtml" => Self::Html,
            other if CODE.split(' ').any(|known| known == other) => Self::Code,
            _ => Self::Prose,
        }
    }
}

/// The boards in one text.
#[derive(Debug)]
pub(crate) struct Document<'a> {
    text: &'a str,
    page: Option<html::Flattened>,
    dialect: Dialect,
    /// With spans in the text as scanned, which for a page is the flattened one.
    finds: Vec<Find>,
}

impl<'a> Document<'a> {
    pub fn new(text: &'a str, dialect: Dialect) -> Self {
        let page = (dialect == Dialect::Html || html::is_page(text)).then(|| html::Flattened::new(text));
        let finds = scan::scan(page.as_ref().map_or(text, |page| &page.text));
        Self { text, page, dialect, finds }
    }

    pub fn wrong_count(&self) -> Option<WrongCount> {
        let count = gap::leading_count(&self.scanned()[..self.finds.first()?.span.start])?;
        let found = self.finds.len();
        (count.number != found as i64).then(|| WrongCount {
            said: count.number,
            found,
            span: self.in_source(count.span),
        })
    }

    /// The claimed answer of each find that [`Self::into_finds`] yields.
    pub fn claims(&self) -> Vec<Claimed> {
        let claims = claims::read(self.scanned(), self.dialect, &self.finds).into_iter().zip(&self.finds);
        let kept = claims.filter(|(_, find)| !find.ignored);
        kept.map(|(claimed, _)| claimed.with_spans(|span| self.in_source(span))).collect()
    }

    /// Whether it has no board at all, not even an exempted one.
    pub fn is_empty(&self) -> bool {
        self.finds.is_empty()
    }

    /// How many boards the author exempted.
    pub fn ignored(&self) -> usize {
        self.finds.iter().filter(|find| find.ignored).count()
    }

    pub fn into_finds(mut self) -> impl Iterator<Item = Find> {
        let finds = std::mem::take(&mut self.finds).into_iter().filter(|find| !find.ignored);
        finds.map(move |mut find| {
            find.first_row = self.in_source(find.first_row..find.span.end).start;
            find.span = self.in_source(find.span);
            if let Err(malformed) = &mut find.board {
                malformed.span = self.in_source(malformed.span.clone());
            }
            find
        })
    }

    fn scanned(&self) -> &str {
        self.page.as_ref().map_or(self.text, |page| &page.text)
    }

    fn in_source(&self, span: Span) -> Span {
        match &self.page {
            Some(page) => page.in_source(span),
            None => span,
        }
    }
}

/// Why a text is not exactly one board. It prints with the line and column of the fault.
#[derive(Debug, Clone, thiserror::Error)]
#[error(transparent)]
pub struct ParseError(Unparsed);

#[derive(Debug, Clone, thiserror::Error)]
enum Unparsed {
    #[error("no board found")]
    NoBoard,
    #[error("line {}: a second board, where one was expected", .0.line)]
    SecondBoard(Position),
    #[error("line {}, column {}: {flaw}", at.line, at.column)]
    Malformed { at: Position, flaw: Flaw },
}

impl FromStr for Board {
    type Err = ParseError;

    /// Reads one board, with or without its size line, in any form that the command reads.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let locate = |offset| Locator::new(text).locate(offset);
        let mut finds = Document::new(text, Dialect::Prose).into_finds();
        let first = finds.next().ok_or(ParseError(Unparsed::NoBoard))?;
        let board = first
            .board
            .map_err(|bad| ParseError(Unparsed::Malformed { at: locate(bad.span.start), flaw: bad.flaw }))?;
        match finds.next() {
            Some(second) => Err(ParseError(Unparsed::SecondBoard(locate(second.first_row)))),
            None => Ok(board),
        }
    }
}

/// The offset of `part` in `whole`, from which it was sliced.
fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

fn span_in(whole: &str, part: &str) -> Span {
    let start = offset_in(whole, part);
    start..start + part.len()
}

/// Lines ended by LF, CRLF or a lone CR.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let Some(end) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) else { return Some(text) };
        rest = Some(&text[end + if text[end..].starts_with("\r\n") { 2 } else { 1 }..]);
        Some(&text[..end])
    })
}
