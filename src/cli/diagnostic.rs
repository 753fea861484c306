//! Errors as a compiler prints them.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::style;
use crate::explore::TooManyStates;
use crate::read::{Locator, Position, Span};

/// How many bytes of a long line are shown on each side of the fault.
const CONTEXT: usize = 240;

/// A message with its file, line, column and caret, ready to print.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Pinpointed(String);

impl Pinpointed {
    pub fn error(path: &str, text: &str, span: Span, message: &str) -> Self {
        let at = Locator::new(text).locate(span.start);
        Self::at(path, text, span, at, message)
    }

    /// For a caller that already knows the position.
    pub fn at(path: &str, text: &str, span: Span, at: Position, message: &str) -> Self {
        let before = &text[text.floor_char_boundary(span.start.saturating_sub(CONTEXT))..span.start];
        let after = &text[span.start..text.floor_char_boundary(span.start + CONTEXT)];
        let before = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let after = after.split(['\n', '\r']).next().unwrap_or_default();
        let line = [before, after].concat();
        let caret = before.len()..before.len() + span.len().min(after.len());
        let snippet = Snippet::source(line).line_start(at.line).annotation(AnnotationKind::Primary.span(caret));
        let title = Level::ERROR.primary_title(message);
        let report = if before.chars().count() + 1 == at.column {
            title.element(snippet.path(path))
        } else {
            // The line was cropped, so the snippet would miscount the column.
            title.element(Origin::path(path).line(at.line).char_column(at.column)).element(snippet)
        };
        Self(Renderer::styled().render(&[report]))
    }
}

pub(super) fn describe(error: &anyhow::Error) -> String {
    if let Some(pinpointed) = error.downcast_ref::<Pinpointed>() {
        return pinpointed.to_string();
    }
    let hint = if error.is::<TooManyStates>() { "; --max-states raises that limit" } else { "" };
    format!("{}: {error:#}{hint}", style::paint(style::BAD, "error"))
}
