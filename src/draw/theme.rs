//! The colours of every picture.
//!
//! Meanings take their colours from the Okabe-Ito palette, which colour-blind readers can tell
//! apart, and never rest on colour alone.

use super::Colour;
use crate::puzzle::Verdict;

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
    pub(crate) fn theme(self) -> &'static Theme {
        match self {
            Self::Light => &Theme::LIGHT,
            Self::Dark => &Theme::DARK,
            Self::Print => &Theme::PRINT,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub paper: Colour,
    pub ink: Colour,
    pub muted: Colour,
    pub faint: Colour,
    pub rule: Colour,

    pub wall: Colour,
    pub on_wall: Colour,
    pub floor: Colour,
    pub grid: Colour,
    /// Red's fill. It is solid where blue looks like an outline, so they differ in grey too.
    pub red: Colour,
    pub blue: Colour,
    pub blue_edge: Colour,

    pub solution: Colour,
    pub win: Colour,
    pub loss: Colour,
    pub limit: Colour,
    pub past_limit: Colour,
    pub live: Colour,
    pub dead: Colour,

    /// The ends of a scale of depths within the limit, and of one past it.
    pub near: [Colour; 2],
    pub far: [Colour; 2],
    /// Tints of the floor: cells that lead into the hole, and cells that red is confined to.
    pub lead_in: Colour,
    pub confined: Colour,
    /// The colours of the parts or lines of a chart.
    pub series: [Colour; 6],
}

impl Theme {
    pub const LIGHT: Self = Self {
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
        lead_in: Colour(0xbfe8d5),
        confined: Colour(0xffd9a0),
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
        lead_in: Colour(0x1f5a45),
        confined: Colour(0x6b4a16),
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
        lead_in: Colour(0xebebeb),
        confined: Colour(0xe6e6e6),
        series: [
            Colour(0x222222),
            Colour(0x777777),
            Colour(0xb4b4b4),
            Colour(0x4c4c4c),
            Colour(0xdadada),
            Colour(0x969696),
        ],
    };

    /// Every colour that is not a mixture, in the same order for each theme.
    pub fn colours(&self) -> Vec<Colour> {
        let inks = [self.paper, self.ink, self.muted, self.faint, self.on_wall, self.rule];
        let board = [self.wall, self.floor, self.grid, self.red, self.blue, self.blue_edge];
        let meanings = [self.solution, self.win, self.loss, self.limit, self.live, self.dead];
        let tints = [self.past_limit, self.lead_in, self.confined];
        [&self.series[..], &self.near, &self.far, &tints, &inks, &board, &meanings].concat()
    }

    /// Black or white, whichever reads better on `fill`.
    pub fn text_on(fill: Colour) -> Colour {
        let (black, white) = (Colour(0), Colour(0xffffff));
        if fill.contrast(black) > fill.contrast(white) { black } else { white }
    }

    pub fn of_verdict(&self, verdict: Verdict) -> Colour {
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
