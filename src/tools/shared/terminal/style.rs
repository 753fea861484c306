//! Colour and layout in the terminal. anstream drops the colour for pipes and under `NO_COLOR`.

use std::fmt::Display;
use std::io::Write;
use std::sync::OnceLock;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use crate::text::{Lang, unbroken_words};

pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const BLUE: Style = AnsiColor::BrightBlue.on_default().bold();

/// The width of the text. It is fixed, so that the same input gives the same bytes in any window.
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

/// Errors are worded by `Display`, which takes no language, so the process has one.
static ERROR_LANG: OnceLock<Lang> = OnceLock::new();

pub(crate) fn set_error_lang(lang: Lang) {
    ERROR_LANG.get_or_init(|| lang);
}

pub(crate) fn error_lang() -> Lang {
    ERROR_LANG.get().copied().unwrap_or(Lang::En)
}

pub(crate) fn error_prefix() -> &'static str {
    error_lang().pick("error", "오류")
}

/// Tells the user something on the side.
pub(crate) fn note(message: &str) {
    // A note that cannot be shown is no reason to stop.
    let _ = writeln!(
        anstream::stderr(),
        "{}: {message}",
        paint(NOTABLE, error_lang().pick("note", "참고"))
    );
}
