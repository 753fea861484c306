//! The four tilts, and solutions written as letters.

use std::fmt;

/// A direction in which the board is tipped. Tilts are ordered as their letters are: D, L, R, U.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tilt {
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
    /// Towards the first row.
    Up,
}

impl Tilt {
    /// Every tilt, in the order that searches try them.
    pub const ALL: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];

    /// `D`, `L`, `R` or `U`.
    pub const fn letter(self) -> char {
        match self {
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Up => 'U',
        }
    }

    /// Reads a route written as `LDR`, `ldr` or `L, D, R`.
    ///
    /// ```
    /// # use tiltgraph::Tilt;
    /// assert_eq!(Tilt::parse_all("l, U"), Ok(vec![Tilt::Left, Tilt::Up]));
    /// assert_eq!(Tilt::try_from('D'), Ok(Tilt::Down));
    /// ```
    ///
    /// # Errors
    ///
    /// If a character is not a tilt's letter, a comma or white space. The error names the first.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, ParseTiltError> {
        let is_letter = |&letter: &char| !letter.is_whitespace() && letter != ',';
        text.chars().filter(is_letter).map(Self::try_from).collect()
    }

    pub(crate) const fn arrow(self) -> char {
        match self {
            Self::Down => '↓',
            Self::Left => '←',
            Self::Right => '→',
            Self::Up => '↑',
        }
    }

    pub(crate) const fn opposite(self) -> Self {
        match self {
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
        }
    }

    /// The two tilts at right angles to this one, in alphabetical order.
    pub(crate) const fn across(self) -> [Self; 2] {
        match self {
            Self::Down | Self::Up => [Self::Left, Self::Right],
            Self::Left | Self::Right => [Self::Down, Self::Up],
        }
    }

    /// How one step changes the row and the column.
    pub(crate) const fn heading(self) -> (i16, i16) {
        match self {
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::Up => (-1, 0),
        }
    }
}

impl fmt::Display for Tilt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

pub(crate) fn letters(tilts: &[Tilt]) -> String {
    tilts.iter().map(|tilt| tilt.letter()).collect()
}

/// A character that names no tilt.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{letter:?} is not a tilt; the letters are D, L, R and U")]
pub struct ParseTiltError {
    pub(crate) letter: char,
}

/// Reads `D`, `L`, `R` or `U`, in either case.
impl TryFrom<char> for Tilt {
    type Error = ParseTiltError;

    fn try_from(letter: char) -> Result<Self, ParseTiltError> {
        let is_named = |tilt: &Self| tilt.letter() == letter.to_ascii_uppercase();
        Self::ALL.into_iter().find(is_named).ok_or(ParseTiltError { letter })
    }
}
