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
        ['D', 'L', 'R', 'U'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tilt| tilt.letter() == letter.to_ascii_uppercase())
    }

    pub(crate) const fn arrow(self) -> char {
        ['↓', '←', '→', '↑'][self as usize]
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// The two at right angles to it, in alphabetical order.
    pub(crate) const fn across(self) -> [Self; 2] {
        match self {
            Self::Down | Self::Up => [Self::Left, Self::Right],
            Self::Left | Self::Right => [Self::Down, Self::Up],
        }
    }

    /// How one step changes the row and the column.
    pub(crate) const fn heading(self) -> (i16, i16) {
        [(1, 0), (0, -1), (0, 1), (-1, 0)][self as usize]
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

/// Reads `LDR`, `ldr` or `L, D, R`. The error is the first character that is no tilt.
pub(crate) fn parse_letters(text: &str) -> Result<Vec<Tilt>, char> {
    text.chars()
        .filter(|&letter| !letter.is_whitespace() && letter != ',')
        .map(|letter| Tilt::from_letter(letter).ok_or(letter))
        .collect()
}
