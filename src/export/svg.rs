//! The little that every SVG picture shares: the document, text and escaping.

use unicode_width::UnicodeWidthStr;

use super::SIGNATURE;
use super::theme::{self, Colour};
use crate::text::printable;

/// A whole picture, on paper.
pub(super) fn document(width: i32, height: i32, title: &str, body: &str) -> String {
    let (font, paper, title) = (theme::FONT, theme::PAPER, escape(title));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{font}" role="img">
<!-- {SIGNATURE} -->
<title>{title}</title>
<rect width="{width}" height="{height}" fill="{paper}"/>
{body}</svg>
"#
    )
}

/// Text for XML, in an element or an attribute.
pub(super) fn escape(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Type {
    size: i32,
    colour: Colour,
    bold: bool,
    centred: bool,
}

impl Type {
    pub const TITLE: Self = Self::new(24, theme::INK).bold();
    pub const CAPTION: Self = Self::new(16, theme::MUTED);

    pub const fn new(size: i32, colour: Colour) -> Self {
        Self { size, colour, bold: false, centred: false }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { centred: true, ..self }
    }

    /// `text` with its baseline at `y`.
    pub fn set(self, x: i32, y: i32, text: &str) -> String {
        let Self { size, colour, .. } = self;
        let weight = if self.bold { r#" font-weight="bold""# } else { "" };
        let anchor = if self.centred { r#" text-anchor="middle""# } else { "" };
        format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"{weight}{anchor}>{}</text>"#, escape(text))
    }

    /// A generous guess, since the reader's font is unknown.
    pub fn width(self, text: &str) -> i32 {
        text.width() as i32 * self.size * if self.bold { 66 } else { 56 } / 100
    }
}
