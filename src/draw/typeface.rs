//! Setting a line of text.

use unicode_width::UnicodeWidthChar;

use super::Colour;
use super::svg::{self, Element};
use crate::layout::Point;
use crate::text::unbroken_words;

/// The least size of text in a fitted picture, in pixels.
pub(crate) const SMALLEST: i32 = 12;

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

    /// Sets the words with the middle of their capitals at the height of `centre`.
    pub fn set_around(self, centre: Point, words: &str) -> Element {
        self.set((centre + Point::new(0, 0.36 * f64::from(self.size))).tidied(), words)
    }

    pub fn size(self) -> i32 {
        self.size
    }

    /// The distance from one baseline to the next.
    pub fn line_height(self) -> i32 {
        (self.size * 3 + 1) / 2
    }

    /// The width of `words` in DejaVu Sans, one of the widest fonts. A reader's may be narrower.
    pub fn width(self, words: &str) -> i32 {
        let ascii = if self.is_bold { &BOLD } else { &REGULAR };
        let hundredths =
            |c: char| match (ascii.get((c as usize).wrapping_sub(' ' as usize)), c.width()) {
                (Some(&width), _) => i32::from(width),
                (None, Some(0)) => 0,
                (None, _) => 102,
            };
        (words.chars().map(hundredths).sum::<i32>() * self.size + 99) / 100
    }

    /// Lines no wider than `width`. A cell such as `(5, 4)` stays on one line.
    pub fn wrap(self, words: &str, width: i32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in unbroken_words(words) {
            match lines.last_mut() {
                Some(line) if self.width(line) + self.width(" ") + self.width(word) <= width => {
                    line.extend([" ", word])
                }
                _ => lines.extend(self.pieces(word, width)),
            }
        }
        lines
    }

    fn pieces(self, word: &str, width: i32) -> Vec<String> {
        let mut pieces = vec![String::new()];
        for c in word.chars() {
            match pieces.last_mut() {
                Some(piece) if piece.is_empty() || self.width(&format!("{piece}{c}")) <= width => {
                    piece.push(c)
                }
                _ => pieces.push(c.into()),
            }
        }
        pieces
    }
}

/// The advances of ASCII from the space on, in hundredths of the size, rounded up.
const REGULAR: [u8; 95] = [
    32, 41, 46, 84, 64, 96, 78, 28, 40, 40, 50, 84, 32, 37, 32, 34, 64, 64, 64, 64, 64, 64, 64, 64,
    64, 64, 34, 34, 84, 84, 84, 54, 100, 69, 69, 70, 78, 64, 58, 78, 76, 30, 30, 66, 56, 87, 75,
    79, 61, 79, 70, 64, 62, 74, 69, 99, 69, 62, 69, 40, 34, 40, 84, 50, 50, 62, 64, 55, 64, 62, 36,
    64, 64, 28, 28, 58, 28, 98, 64, 62, 64, 64, 42, 53, 40, 64, 60, 82, 60, 60, 53, 64, 34, 64, 84,
];
const BOLD: [u8; 95] = [
    35, 46, 53, 84, 70, 101, 88, 31, 46, 46, 53, 84, 38, 42, 38, 37, 70, 70, 70, 70, 70, 70, 70,
    70, 70, 70, 40, 40, 84, 84, 84, 59, 100, 78, 77, 74, 84, 69, 69, 83, 84, 38, 38, 78, 64, 100,
    84, 86, 74, 86, 78, 73, 69, 82, 78, 111, 78, 73, 73, 46, 37, 46, 84, 50, 50, 68, 72, 60, 72,
    68, 44, 72, 72, 35, 35, 67, 35, 105, 72, 69, 72, 72, 50, 60, 48, 72, 66, 93, 65, 66, 59, 72,
    37, 72, 84,
];
