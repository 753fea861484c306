//! One board and what surrounds it.

use super::code::{Code, Run};
use super::lines::{Line, lines};
use super::regions::{Kind, Regions};
use crate::puzzle::Size;
use crate::read::span::Span;
use crate::tools::shared::source::Dialect;

/// How many bytes before a board may say something of it.
const REACH_ABOVE: usize = 500;

#[derive(Debug)]
pub(super) struct Site<'a> {
    pub document: &'a str,
    pub dialect: Dialect,
    pub regions: &'a Regions,
    pub code: &'a Code<'a>,
    pub board: Span,
    /// `None` if the board is broken.
    pub size: Option<Size>,
    /// From the end of the board before it to the start of the one after it.
    pub bounds: Span,
}

impl<'a> Site<'a> {
    /// The kind of text in which the board's last row stands.
    pub fn home(&self) -> Kind {
        let last = self.board.end.saturating_sub(1)..self.board.end;
        self.regions.within(last).next().map_or(Kind::Prose, |region| region.kind)
    }

    /// The first is the rest of the board's own line.
    pub fn lines_below(&self) -> impl Iterator<Item = Line<'a>> + Clone {
        lines(self.document, self.board.end..self.bounds.end, self.regions, self.home())
    }

    /// Nearest first. The first is the start of the board's own line.
    pub fn lines_above(&self) -> Vec<Line<'a>> {
        let start = self.board.start.saturating_sub(REACH_ABOVE).max(self.bounds.start);
        let span = self.document.ceil_char_boundary(start)..self.board.start;
        let mut lines: Vec<Line<'a>> =
            lines(self.document, span, self.regions, self.home()).collect();
        lines.reverse();
        // The farthest is cut short, or is the end of another board's line.
        lines.truncate(lines.len().saturating_sub(usize::from(start > 0)).max(1));
        lines
    }

    /// What stands before the board on its first line, and on the line above if that is nothing.
    pub fn opening(&self) -> &'a str {
        let lines = self.lines_above().into_iter().take(2).map(|line| line.text);
        lines.into_iter().find(|text| text.contains(char::is_alphanumeric)).unwrap_or_default()
    }

    /// The board's strings, if it is written in a program.
    pub fn literal(&self) -> Option<Run> {
        Some(self.code.covering(&self.board))
            .filter(|run| !run.is_empty() && self.home() == Kind::String)
    }

    /// The brackets around the board that hold no other board, from the inside out.
    pub fn groups(&self) -> impl Iterator<Item = usize> {
        let is_own = |&open: &usize| {
            let (first, last) =
                (&self.code.tokens[open], &self.code.tokens[self.code.tokens[open].next - 1]);
            self.bounds.start <= first.span.start && last.span.end <= self.bounds.end
        };
        self.literal()
            .into_iter()
            .flat_map(|literal| self.code.groups_around(literal))
            .take_while(is_own)
    }

    /// Whether a label on this line is addressed to people, so that `--fix` may change its value.
    pub fn is_for_people(&self, line: &Line<'_>) -> bool {
        matches!(line.kind, Kind::Prose | Kind::Comment)
            && !matches!(self.dialect, Dialect::Data | Dialect::Sheet(_))
    }
}
