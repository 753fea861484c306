//! The colours of every picture.
//!
//! Meanings take their colours from the Okabe-Ito palette, which colour-blind readers can tell
//! apart, and never rest on colour alone.

use std::fmt;

use crate::puzzle::Verdict;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Colour(pub u32);

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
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
    pub floor: Colour,
    pub grid: Colour,
    /// Dark with a light letter, where blue is light with a dark one, so they differ in grey too.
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
}

impl Theme {
    pub const LIGHT: Self = Self {
        paper: Colour(0xffffff),
        ink: Colour(0x1f2933),
        muted: Colour(0x5b6675),
        faint: Colour(0xaab3bf),
        rule: Colour(0xe2e6eb),
        wall: Colour(0x566170),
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
    };

    pub fn of_verdict(&self, verdict: Verdict) -> Colour {
        match verdict {
            Verdict::WithinLimit => self.live,
            Verdict::AtLimit => self.solution,
            Verdict::OverLimit => self.limit,
            Verdict::Unsolvable => self.dead,
        }
    }
}
