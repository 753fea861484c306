//! The size that a picture is asked to have, and the way it runs.

use std::fmt;
use std::str::FromStr;

use super::Point;

/// The size of a picture, in CSS pixels.
///
/// ```
/// # use tiltgraph::Fit;
/// assert_eq!("1280x720".parse(), Ok(Fit::SLIDE));
/// assert_eq!("700".parse(), Ok(Fit::BLOG));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fit {
    pub(crate) width: i32,
    /// The height, or `None` for as tall as needed.
    pub(crate) height: Option<i32>,
}

impl Fit {
    /// The size of a slide: 1280 by 720.
    pub const SLIDE: Self = Self { width: 1280, height: Some(720) };
    /// The size for a blog: 700 wide, and as tall as needed.
    pub const BLOG: Self = Self { width: 700, height: None };
    const SHORTEST_SIDE: i32 = 200;
    pub(crate) const LONGEST_SIDE: i32 = 8000;

    pub(crate) fn can_be_asked(self) -> bool {
        self.width.max(self.height.unwrap_or(0)) <= Self::LONGEST_SIDE
    }

    /// The least size that holds both.
    pub(crate) fn around(self, other: Self) -> Self {
        Self { width: self.width.max(other.width), height: self.height.max(other.height) }
    }
}

/// The text names no [`Fit`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("write slide, blog, WIDTHxHEIGHT or WIDTH; the limits of a side are 200 and 8,000 pixels")]
#[non_exhaustive]
pub struct ParseFitError;

impl FromStr for Fit {
    type Err = ParseFitError;

    fn from_str(text: &str) -> Result<Self, ParseFitError> {
        let side = |digits: &str| {
            let is_allowed = |side: &i32| (Self::SHORTEST_SIDE..=Self::LONGEST_SIDE).contains(side);
            digits.trim().parse().ok().filter(is_allowed).ok_or(ParseFitError)
        };
        match (text, text.split_once(['x', 'X', '×'])) {
            ("slide", _) => Ok(Self::SLIDE),
            ("blog", _) => Ok(Self::BLOG),
            (_, Some((width, height))) => {
                Ok(Self { width: side(width)?, height: Some(side(height)?) })
            }
            (_, None) => Ok(Self { width: side(text)?, height: None }),
        }
    }
}

impl fmt::Display for Fit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.height {
            Some(height) => write!(f, "{}x{height}", self.width),
            None => write!(f, "{}", self.width),
        }
    }
}

/// Which way depth runs in a tree, and time in a filmstrip.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Direction {
    /// From left to right.
    Right,
    /// From top to bottom.
    Down,
}

impl Direction {
    /// Turns (along, across) into (x, y), and back.
    pub(crate) fn orient(self, point: impl Into<Point>) -> Point {
        match self {
            Self::Right => point.into(),
            Self::Down => point.into().transposed(),
        }
    }
}
