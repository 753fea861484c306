//! The options that every picture shares.

use super::{Colour, Palette, Theme};
use crate::explore::DEFAULT_MAX_STATES;
use crate::layout::{Direction, Fit};
use crate::puzzle::{Limit, Problem, Question};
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
    pub(crate) problem: Problem,
    pub(crate) limit: Limit,
    /// The bound on the search, for a picture that is made from a board and not from its graph.
    pub(crate) max_states: usize,
    pub(crate) lang: Lang,
    pub(crate) theme: &'a Theme,
    pub(crate) fit: Option<Fit>,
    pub(crate) direction: Option<Direction>,
    pub(crate) title: Option<&'a str>,
    pub(crate) is_transparent: bool,
    pub(crate) has_legend: bool,
    pub(crate) has_ids: bool,
}

impl Default for Style<'_> {
    fn default() -> Self {
        Self {
            name: "board",
            problem: Problem::default(),
            limit: Limit::USUAL,
            max_states: DEFAULT_MAX_STATES,
            lang: Lang::En,
            theme: &Theme::LIGHT,
            fit: None,
            direction: None,
            title: None,
            is_transparent: false,
            has_legend: true,
            has_ids: false,
        }
    }
}

impl<'a> Style<'a> {
    /// Sets the name that titles give the board.
    pub fn name(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    /// Sets the problem whose answers are given, and its move limit.
    pub fn problem(self, problem: Problem) -> Self {
        Self { problem, limit: Question::from(problem).limit, ..self }
    }

    /// Sets the move limit, or lifts it.
    pub fn limit(self, limit: Option<u32>) -> Self {
        Self { limit: Limit(limit), ..self }
    }

    /// Sets the language of captions.
    pub fn lang(self, lang: Lang) -> Self {
        Self { lang, ..self }
    }

    /// Sets the size. No text is then under 12 pixels, and no cell under 5. A picture that cannot
    /// keep to that grows by as little as will do.
    pub fn fit(self, fit: Fit) -> Self {
        Self { fit: Some(fit), ..self }
    }

    /// Sets which way trees and filmstrips run. Otherwise they take the way that fits better.
    pub fn direction(self, direction: Direction) -> Self {
        Self { direction: Some(direction), ..self }
    }

    /// Sets the colours.
    pub fn theme(self, palette: Palette) -> Self {
        Self { theme: palette.theme(), ..self }
    }

    /// Sets colours of one's own.
    pub fn own_theme(self, theme: &'a Theme) -> Self {
        Self { theme, ..self }
    }

    /// Sets whether the background is left out.
    pub fn transparent(self, is_transparent: bool) -> Self {
        Self { is_transparent, ..self }
    }

    /// Replaces the title. An empty one leaves it out, and the line under it too.
    pub fn title(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }

    /// Sets whether there is a legend.
    pub fn legend(self, has_legend: bool) -> Self {
        Self { has_legend, ..self }
    }

    /// Sets whether graphs number their states, as JSON does.
    pub fn ids(self, has_ids: bool) -> Self {
        Self { has_ids, ..self }
    }

    pub(crate) fn question(self) -> Question {
        Question { problem: self.problem, limit: self.limit }
    }

    /// The one rule for the colour of a win: past the limit, it must not look like a success.
    pub(crate) fn win_colour(self, moves: u32) -> Colour {
        if self.limit.allows(Some(moves)) { self.theme.win } else { self.theme.limit }
    }

    /// The style for the parts of a page, which has a size and colours of its own.
    pub(crate) fn on_page(self) -> Self {
        Self {
            name: self.name,
            problem: self.problem,
            limit: self.limit,
            lang: self.lang,
            has_ids: self.has_ids,
            ..Self::default()
        }
    }
}
