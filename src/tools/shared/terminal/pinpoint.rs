//! Errors as a compiler prints them.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use crate::read::span::Span;
use crate::read::{Locator, Position};

/// How many bytes of a long line are shown on each side of the fault.
const CONTEXT: usize = 240;

/// A message with its file, line, column and caret, ready to print.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Pinpointed(String);

/// A place in a file, with the text around it.
#[derive(Debug, Clone)]
pub(crate) struct Quote {
    path: String,
    at: Position,
    line: String,
    /// The span that the caret marks, within `line`.
    caret: Span,
}

impl Quote {
    pub fn new(path: &str, text: &str, span: Span) -> Self {
        Self::at(path, text, Locator::new(text).locate(span.start), span)
    }

    /// Like [`Self::new`], for a caller that already knows the position.
    pub fn at(path: &str, text: &str, at: Position, span: Span) -> Self {
        let before =
            &text[text.floor_char_boundary(span.start.saturating_sub(CONTEXT))..span.start];
        let after = &text[span.start..text.floor_char_boundary(span.start + CONTEXT)];
        let before = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let after = after.split(['\n', '\r']).next().unwrap_or_default();
        let caret = before.len()..before.len() + span.len().min(after.len());
        Self { path: path.into(), at, line: [before, after].concat(), caret }
    }

    pub fn error(&self, message: &str) -> Pinpointed {
        let Self { path, at, line, caret } = self;
        let snippet = Snippet::source(line)
            .line_start(at.line)
            .annotation(AnnotationKind::Primary.span(caret.clone()));
        let title = Level::ERROR.with_name(super::style::error_prefix()).primary_title(message);
        let report = if line[..caret.start].chars().count() + 1 == at.column {
            title.element(snippet.path(path))
        } else {
            // The line was cropped, so the snippet would miscount the column.
            title.element(Origin::path(path).line(at.line).char_column(at.column)).element(snippet)
        };
        Pinpointed(Renderer::styled().render(&[report]))
    }
}
