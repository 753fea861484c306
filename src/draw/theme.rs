//! The colours of every picture.
//!
//! Meanings take their colours from the Okabe-Ito palette, which colour-blind readers can tell
//! apart, and never rest on colour alone.

use std::fmt;

use crate::puzzle::Verdict;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Colour(pub u32);

impl Colour {
    pub fn channels(self) -> [u8; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels
    }

    /// A `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let (from, to) = (self.channels().map(f64::from), other.channels().map(f64::from));
        let [red, green, blue] =
            std::array::from_fn(|at| (from[at] + (to[at] - from[at]) * share).round() as u8);
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// As WCAG defines it, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let (one, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    fn luminance(self) -> f64 {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        let [red, green, blue] = self.channels().map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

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
    pub on_wall: Colour,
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

    /// The ends of a scale of depths within the limit, and of one past it.
    pub near: [Colour; 2],
    pub far: [Colour; 2],
    /// Tints of the floor: cells that lead into the hole, and cells that red is confined to.
    pub lead_in: Colour,
    pub confined: Colour,
    /// For the parts or lines of a chart.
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
