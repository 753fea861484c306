//! The boards in one text.

use std::borrow::Cow;

use super::find::{Evidence, Find};
use super::flattened::{Flattened, Origins};
use super::span::Span;
use super::table::TooDeep;
use super::{html, ignore, latex, mask, pieces};
use crate::workers::Workers;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Markup {
    /// The text is plain, unless its opening shows it to be HTML or LaTeX.
    Unknown,
    Html,
    Latex,
}

#[derive(Debug)]
pub(crate) struct Document<'a> {
    /// The text that was scanned: the source without markup, and with only the new side of a diff.
    pub text: Cow<'a, str>,
    /// The boards found, sound or broken, with spans in `text`.
    pub finds: Vec<Find>,
    /// The parts of `text` that were diffs.
    pub diffs: Vec<Span>,
    pub source: &'a str,
    /// Set if a page's tables nest too deep, in which case `text` is empty.
    pub too_deep: Option<TooDeep>,
    origins: Option<Origins>,
}

impl<'a> Document<'a> {
    pub fn new(source: &'a str, markup: Markup, workers: &impl Workers) -> Self {
        let markup = match markup {
            Markup::Unknown if html::is_page(source) => Markup::Html,
            Markup::Unknown if latex::is_latex(source) => Markup::Latex,
            given => given,
        };
        let flattened = match markup {
            Markup::Html => Some(html::flatten(source)),
            Markup::Latex => Some(Ok(latex::flatten(source))),
            Markup::Unknown => None,
        };
        let too_deep = flattened.as_ref().and_then(|flat| flat.as_ref().err().copied());
        let (text, origins) = match flattened.map(Result::unwrap_or_default) {
            Some(Flattened { text, origins }) => (Cow::Owned(text), Some(origins)),
            None => (Cow::Borrowed(source), None),
        };
        let mut document =
            Self { diffs: mask::diffs(&text), text, finds: Vec::new(), too_deep, source, origins };
        mask::apply_diffs(&mut document.text, &document.diffs);
        mask::spell_ellipses(&mut document.text);
        document.finds = pieces::scan(&document.text, workers);
        ignore::mark(&document.text, &mut document.finds);

        // A hunk shows only part of a file, so it may well show part of a board.
        for malformed in document.finds.iter_mut().filter_map(|find| find.board.as_mut().err()) {
            let next = document.diffs.partition_point(|diff| diff.end <= malformed.span.start);
            if document.diffs.get(next).is_some_and(|diff| diff.contains(&malformed.span.start)) {
                malformed.evidence = malformed.evidence.min(Evidence::Sketch);
            }
        }
        document
    }

    /// The finds that the author did not exempt, with spans in the source.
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

    pub fn in_source(&self, span: Span) -> Span {
        let span = self.origins.as_ref().map_or(span.clone(), |origins| origins.in_source(span));
        // A place inside a spelled-out ellipsis is no boundary in the source.
        self.source.floor_char_boundary(span.start)..self.source.ceil_char_boundary(span.end)
    }
}
