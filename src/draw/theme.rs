//! The colours of every picture.
//!
//! Meanings take their colours from the Okabe-Ito palette, which colour-blind readers can tell
//! apart, and never rest on colour alone.

use std::borrow::Cow;
use std::slice::from_mut;

use super::Colour;
use crate::puzzle::Verdict;

/// A single name, since viz-js warns at a list.
const USUAL_FONT: Cow<'static, str> = Cow::Borrowed("Helvetica");

/// The colours of a picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Palette {
    /// Colours on a white background.
    #[default]
    Light,
    /// Colours on a nearly black background.
    Dark,
    /// Black on white, with little toner.
    Print,
}

impl Palette {
    pub(crate) fn named(name: &str) -> Option<Self> {
        match name {
            "light" => Some(Self::Light),
            "dark" => Some(Self::Dark),
            "print" => Some(Self::Print),
            _ => None,
        }
    }

    pub(crate) fn theme(self) -> &'static Theme {
        match self {
            Self::Light => &Theme::LIGHT,
            Self::Dark => &Theme::DARK,
            Self::Print => &Theme::PRINT,
        }
    }
}

/// Colours of one's own, over those of a [`Palette`]. It is read from the JSON that `--theme` takes.
///
/// ```
/// # use tiltgraph::{Board, Style, Theme};
/// let theme: Theme = r##"{"base": "dark", "red": "#c0392b"}"##.parse()?;
/// let board: Board = "#####\n#B#.#\n#R.O#\n#####".parse()?;
/// assert!(board.svg(Style::default().own_theme(&theme)).contains("#c0392b"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Theme {
    /// The font of DOT. Pictures keep their own, by whose widths they are laid out.
    pub(crate) font: Cow<'static, str>,

    pub(crate) paper: Colour,
    pub(crate) ink: Colour,
    pub(crate) muted: Colour,
    pub(crate) faint: Colour,
    pub(crate) rule: Colour,

    pub(crate) wall: Colour,
    pub(crate) on_wall: Colour,
    pub(crate) floor: Colour,
    pub(crate) grid: Colour,
    /// Red's fill. It is solid where blue looks like an outline, so they differ in grey too.
    pub(crate) red: Colour,
    pub(crate) blue: Colour,
    pub(crate) blue_edge: Colour,

    pub(crate) solution: Colour,
    pub(crate) win: Colour,
    pub(crate) loss: Colour,
    pub(crate) limit: Colour,
    pub(crate) past_limit: Colour,
    pub(crate) live: Colour,
    pub(crate) dead: Colour,

    /// The ends of a scale of depths within the limit, and of one past it.
    pub(crate) near: [Colour; 2],
    pub(crate) far: [Colour; 2],
    /// The tint of the cells that a picture points out.
    pub(crate) shade: Colour,
    /// The colours of the parts or lines of a chart.
    pub(crate) series: [Colour; 6],
}

impl Theme {
    pub(crate) const LIGHT: Self = Self {
        font: USUAL_FONT,
        paper: Colour(0xffffff),
        ink: Colour(0x1f2933),
        muted: Colour(0x5b6675),
        faint: Colour(0xaab3bf),
        rule: Colour(0xe2e6eb),
        wall: Colour(0x566170),
        on_wall: Colour(0xe2e6eb),
        floor: Colour(0xf7f3ea),
        grid: Colour(0xe3ddcf),
        red: Colour(0xc62828),
        blue: Colour(0x7cc4f4),
        blue_edge: Colour(0x0b4f8a),
        solution: Colour(0xe69f00),
        win: Colour(0x00805e),
        loss: Colour(0xb84a00),
        limit: Colour(0x9c4a80),
        past_limit: Colour(0xfaf3f8),
        live: Colour(0x0072b2),
        dead: Colour(0xb8bec7),
        near: [Colour(0x08306b), Colour(0x2fb7f0)],
        far: [Colour(0xe8b9d8), Colour(0x8c2d73)],
        shade: Colour(0xffd9a0),
        series: [
            Colour(0x0072b2),
            Colour(0xd55e00),
            Colour(0x009e73),
            Colour(0xe69f00),
            Colour(0x8a93a0),
            Colour(0xcc79a7),
        ],
    };

    const DARK: Self = Self {
        font: USUAL_FONT,
        paper: Colour(0x14181f),
        ink: Colour(0xe8ecf1),
        muted: Colour(0xa9b3c1),
        faint: Colour(0x66717f),
        rule: Colour(0x2c333d),
        wall: Colour(0x8592a3),
        on_wall: Colour(0x0d1015),
        floor: Colour(0x232a34),
        grid: Colour(0x39424f),
        red: Colour(0xff8a80),
        blue: Colour(0x0f3a63),
        blue_edge: Colour(0x8fd0ff),
        solution: Colour(0xf0b429),
        win: Colour(0x3ddc97),
        loss: Colour(0xffa057),
        limit: Colour(0xe9a0d0),
        past_limit: Colour(0x261f2b),
        live: Colour(0x56b4e9),
        dead: Colour(0x6b7480),
        near: [Colour(0xb5e8ff), Colour(0x1f7fd0)],
        far: [Colour(0x7d4772), Colour(0xf2a7dc)],
        shade: Colour(0x6b4a16),
        series: [
            Colour(0x56b4e9),
            Colour(0xf08040),
            Colour(0x2fc79a),
            Colour(0xf0d242),
            Colour(0x8a93a0),
            Colour(0xdd8fbb),
        ],
    };

    const PRINT: Self = Self {
        font: USUAL_FONT,
        paper: Colour(0xffffff),
        ink: Colour(0x000000),
        muted: Colour(0x444444),
        faint: Colour(0x999999),
        rule: Colour(0xdddddd),
        wall: Colour(0xc4c4c4),
        on_wall: Colour(0x000000),
        floor: Colour(0xffffff),
        grid: Colour(0xdddddd),
        red: Colour(0x000000),
        blue: Colour(0xffffff),
        blue_edge: Colour(0x000000),
        solution: Colour(0x111111),
        win: Colour(0x000000),
        loss: Colour(0x000000),
        limit: Colour(0x6a6a6a),
        past_limit: Colour(0xf6f6f6),
        live: Colour(0xa4a4a4),
        dead: Colour(0xd8d8d8),
        near: [Colour(0x000000), Colour(0x606060)],
        far: [Colour(0xdddddd), Colour(0x999999)],
        shade: Colour(0xe6e6e6),
        series: [
            Colour(0x222222),
            Colour(0x777777),
            Colour(0xb4b4b4),
            Colour(0x4c4c4c),
            Colour(0xdadada),
            Colour(0x969696),
        ],
    };

    /// Every colour that is not a mixture, under its key in a file.
    pub(super) fn named(&mut self) -> [(&'static str, &mut [Colour]); 23] {
        [
            ("series", &mut self.series),
            ("near", &mut self.near),
            ("far", &mut self.far),
            ("past_limit", from_mut(&mut self.past_limit)),
            ("shade", from_mut(&mut self.shade)),
            ("paper", from_mut(&mut self.paper)),
            ("ink", from_mut(&mut self.ink)),
            ("muted", from_mut(&mut self.muted)),
            ("faint", from_mut(&mut self.faint)),
            ("on_wall", from_mut(&mut self.on_wall)),
            ("rule", from_mut(&mut self.rule)),
            ("wall", from_mut(&mut self.wall)),
            ("floor", from_mut(&mut self.floor)),
            ("grid", from_mut(&mut self.grid)),
            ("red", from_mut(&mut self.red)),
            ("blue", from_mut(&mut self.blue)),
            ("blue_edge", from_mut(&mut self.blue_edge)),
            ("solution", from_mut(&mut self.solution)),
            ("win", from_mut(&mut self.win)),
            ("loss", from_mut(&mut self.loss)),
            ("limit", from_mut(&mut self.limit)),
            ("live", from_mut(&mut self.live)),
            ("dead", from_mut(&mut self.dead)),
        ]
    }

    /// The same colours, in the same order for each theme.
    pub(crate) fn colours(&self) -> Vec<Colour> {
        self.clone().named().into_iter().flat_map(|(_, colours)| colours.to_vec()).collect()
    }

    /// Black or white, whichever reads better on `fill`.
    pub(crate) fn text_on(fill: Colour) -> Colour {
        let (black, white) = (Colour(0), Colour(0xffffff));
        if fill.contrast(black) > fill.contrast(white) { black } else { white }
    }

    pub(crate) fn of_verdict(&self, verdict: Verdict) -> Colour {
        match verdict {
            Verdict::WithinLimit => self.live,
            Verdict::AtLimit => self.solution,
            Verdict::OverLimit => self.limit,
            Verdict::Unsolvable => self.dead,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_has_enough_contrast_and_the_marbles_differ_in_grey() {
        for theme in [Theme::LIGHT, Theme::DARK, Theme::PRINT] {
            let Theme { paper, past_limit, floor, .. } = theme;
            let on_paper = [theme.ink, theme.muted, theme.limit, theme.win, theme.loss];
            let pairs = on_paper.into_iter().flat_map(|text| [(text, paper), (text, past_limit)]);
            let on_board = [
                (theme.on_wall, theme.wall),
                (paper, theme.red),
                (theme.red, floor),
                (theme.blue_edge, floor),
            ];
            for (text, ground) in pairs.chain(on_board) {
                assert!(text.contrast(ground) >= 4.5, "{text} on {ground}");
            }
            assert!(theme.red.contrast(theme.blue) >= 2.5);
        }
    }
}
