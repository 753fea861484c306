//! The boards in one text.

use std::borrow::Cow;

use super::find::Find;
use super::span::Span;
use super::{html, ignore, pieces};
use crate::workers::Workers;

#[derive(Debug)]
pub(crate) struct Document<'a> {
    /// As it was scanned, which for a page is without its markup.
    pub text: Cow<'a, str>,
    /// With spans in `text`.
    pub finds: Vec<Find>,
    page: Option<html::Origins>,
}

impl<'a> Document<'a> {
    /// A text that looks like a web page is read as one, whatever `is_page` says.
    pub fn new(source: &'a str, is_page: bool, workers: &impl Workers) -> Self {
        let (text, page) = if is_page || html::is_page(source) {
            let html::Flattened { text, origins } = html::Flattened::new(source);
            (Cow::Owned(text), Some(origins))
        } else {
            (Cow::Borrowed(source), None)
        };
        let mut document = Self { finds: pieces::scan(&text, workers), text, page };
        ignore::mark(&document.text, &mut document.finds);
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
        match &self.page {
            Some(page) => page.in_source(span),
            None => span,
        }
    }
}
