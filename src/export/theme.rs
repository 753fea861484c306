//! The colours and type of every picture.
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

pub const FONT: &str = "DejaVu Sans, Verdana, Noto Sans CJK KR, Malgun Gothic, Apple SD Gothic Neo, sans-serif";

pub const PAPER: Colour = Colour(0xffffff);
pub const INK: Colour = Colour(0x1f2933);
pub const MUTED: Colour = Colour(0x5b6675);
pub const FAINT: Colour = Colour(0xaab3bf);
pub const RULE: Colour = Colour(0xe2e6eb);

pub const WALL: Colour = Colour(0x566170);
pub const FLOOR: Colour = Colour(0xf7f3ea);
pub const GRID: Colour = Colour(0xe3ddcf);
/// Dark with a light letter, where blue is light with a dark one, so they differ in grey too.
pub const RED: Colour = Colour(0xc62828);
pub const BLUE: Colour = Colour(0x7cc4f4);
pub const BLUE_EDGE: Colour = Colour(0x0b4f8a);

pub const SOLUTION: Colour = Colour(0xe69f00);
pub const WIN: Colour = Colour(0x00805e);
pub const LOSS: Colour = Colour(0xb84a00);
pub const LIMIT: Colour = Colour(0x9c4a80);
pub const PAST_LIMIT: Colour = Colour(0xfaf3f8);
pub const LIVE: Colour = Colour(0x0072b2);
pub const DEAD: Colour = Colour(0xb8bec7);

pub fn of_verdict(verdict: Verdict) -> Colour {
    match verdict {
        Verdict::WithinLimit => LIVE,
        Verdict::AtLimit => SOLUTION,
        Verdict::OverLimit => LIMIT,
        Verdict::Unsolvable => DEAD,
    }
}
