//! The lines around a board, as a reader of prose sees them.

use super::regions::{Kind, Regions, fence_word};
use super::tokens::{self, Token, tokens};
use crate::read::row::{is_blank, split_at_written_breaks};
use crate::read::span::{self, Span, span_in};

/// No statement of an answer is longer.
const MOST_TOKENS: usize = 80;

#[derive(Debug, Clone)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// Its prose or comment; or its string, if the board stands in one.
    pub words: &'a str,
    pub kind: Kind,
    /// Some name or number stands on it as code.
    pub has_code: bool,
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Line<'a> {
    /// `home` is the kind of text in which the board stands.
    fn new(document: &'a str, text: &'a str, regions: &Regions, home: Kind) -> Self {
        let span = span_in(document, text);
        let mut line = Self {
            text,
            words: &text[..0],
            kind: Kind::Prose,
            has_code: false,
            tokens: Vec::new(),
        };
        for region in regions.within(span.clone()).take(MOST_TOKENS) {
            let part = &document[region.span.start.max(span.start)..region.span.end.min(span.end)];
            let is_readable =
                matches!(region.kind, Kind::Prose | Kind::Comment) || region.kind == home;
            if !is_readable {
                line.has_code |= part.contains(char::is_alphanumeric);
            } else if region.kind == Kind::Comment || !line.words.contains(char::is_alphanumeric) {
                (line.words, line.kind) = (part.trim_matches(is_blank), region.kind);
            }
        }
        if line.is_worth_reading() {
            line.tokens = tokens(line.words).take(MOST_TOKENS).collect();
        }
        // Bullets and comment marks.
        let is_margin =
            |token: &&Token<'_>| matches!(token.kind, tokens::Kind::Dash | tokens::Kind::Pause);
        line.tokens.drain(..line.tokens.iter().take_while(is_margin).count());
        line
    }

    /// A long line is no bare label, so without a value it says nothing of an answer.
    fn is_worth_reading(&self) -> bool {
        let has_value = || {
            self.words.contains(char::is_numeric)
                || ["rue", "alse"].iter().any(|end| self.words.contains(end))
        };
        !self.is_fence() && (self.words.len() <= 60 || has_value())
    }

    pub fn is_fence(&self) -> bool {
        fence_word(self.text).is_some()
    }

    pub fn is_page_break(&self) -> bool {
        self.text.contains('\x0c')
    }

    /// It has no word or number: it is blank, or a fence, a rule, a bracket or a tag.
    pub fn is_empty(&self) -> bool {
        let says_nothing = |token: &Token<'_>| !token.text.contains(char::is_alphanumeric);
        !self.has_code
            && (self.is_fence()
                || (self.tokens.iter().all(says_nothing)
                    && (self.is_worth_reading() || !self.words.contains(char::is_alphabetic))))
    }

    pub fn is_blank(&self) -> bool {
        self.text.chars().all(|c| is_blank(c) || "#/*>".contains(c))
    }

    pub fn is_heading(&self) -> bool {
        self.kind == Kind::Prose && self.words.starts_with("##")
    }
}

/// The first and last share their lines with whatever stands around `span`.
pub(super) fn lines<'a>(
    document: &'a str,
    span: Span,
    regions: &'a Regions,
    home: Kind,
) -> impl Iterator<Item = Line<'a>> + Clone {
    let parts = span::lines(&document[span]).flat_map(split_at_written_breaks);
    // The lines of an inlined picture belong to no region.
    let is_shown = move |text: &&str| {
        text.len() < 8 || regions.within(span_in(document, text)).next().is_some()
    };
    parts.filter(is_shown).map(move |text| Line::new(document, text, regions, home))
}
