//! The options that every picture shares.

use super::Theme;
use crate::layout::Fit;
use crate::puzzle::Limit;
use crate::text::Lang;

/// How to present a picture. The default is in English, with a limit of 10 moves.
///
/// ```
/// # use tiltgraph::{Board, Lang, Style};
/// let board: Board = "#####\n#B#.#\n#R.O#\n#####".parse()?;
/// let style = Style::default().name("week 7").lang(Lang::Ko);
/// assert!(board.svg(style).contains("week 7"));
/// # Ok::<(), tiltgraph::ParseError>(())
/// ```
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct Style<'a> {
    pub(crate) name: &'a str,
    pub(crate) limit: Limit,
    pub(crate) lang: Lang,
    pub(crate) theme: &'static Theme,
    pub(crate) fit: Option<Fit>,
}

impl Default for Style<'_> {
    fn default() -> Self {
        Self { name: "board", limit: Limit::USUAL, lang: Lang::En, theme: &Theme::LIGHT, fit: None }
    }
}

impl<'a> Style<'a> {
    /// Sets the name that titles give the board.
    pub fn name(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    /// Sets the move limit, or lifts it.
    pub fn limit(self, limit: Option<u32>) -> Self {
        Self { limit: Limit(limit), ..self }
    }

    /// Sets the language of captions.
    pub fn lang(self, lang: Lang) -> Self {
        Self { lang, ..self }
    }
}
