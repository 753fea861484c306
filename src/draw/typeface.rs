//! Setting a line of text.

use unicode_width::UnicodeWidthStr;

use super::svg::{self, Element};
use super::{Colour, Theme};
use crate::layout::Point;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Type {
    size: i32,
    colour: Colour,
    is_bold: bool,
    is_centred: bool,
}

impl Type {
    pub fn new(size: i32, colour: Colour) -> Self {
        Self { size, colour, is_bold: false, is_centred: false }
    }

    pub fn title(theme: &Theme) -> Self {
        Self::new(24, theme.ink).bold()
    }

    pub fn caption(theme: &Theme) -> Self {
        Self::new(16, theme.muted)
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }

    pub fn set(self, baseline: impl Into<Point>, words: &str) -> Element {
        let mut text = svg::text(baseline, words).number("font-size", self.size).fill(self.colour);
        if self.is_bold {
            text = text.set("font-weight", "bold");
        }
        if self.is_centred {
            text = text.set("text-anchor", "middle");
        }
        text
    }

    /// A generous guess, since the reader's font is unknown.
    pub fn width(self, words: &str) -> i32 {
        words.width() as i32 * self.size * if self.is_bold { 66 } else { 56 } / 100
    }
}
