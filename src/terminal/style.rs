//! Colour and layout in the terminal. anstream drops the colour for pipes and under `NO_COLOR`.

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use crate::text::unbroken_words;

pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const BLUE: Style = AnsiColor::BrightBlue.on_default().bold();

/// Fixed, so that the same input gives the same bytes in any window.
pub(super) const WIDTH: usize = 80;

pub(crate) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Breaks a sentence into lines that hang from `bullet`.
pub(crate) fn wrap(sentence: &str, bullet: &str) -> String {
    let hanging = " ".repeat(bullet.len());
    // A route's letters must stay in one piece, to be copied.
    let options = textwrap::Options::new(WIDTH)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    // Lines break only at ASCII spaces, so a no-break space keeps a cell together.
    let words = unbroken_words(sentence).map(|word| word.replace(' ', "\u{a0}")).join(" ");
    textwrap::fill(&words, options.initial_indent(bullet).subsequent_indent(&hanging))
        .replace('\u{a0}', " ")
}

/// Tells the user something on the side.
pub(crate) fn note(message: &str) {
    // A note that cannot be shown is no reason to stop.
    let _ = writeln!(anstream::stderr(), "{}: {message}", paint(NOTABLE, "note"));
}
