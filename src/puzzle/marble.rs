//! One of the two marbles, and how it rolls when the other is ignored.

use itertools::Itertools;

use super::{Cell, Layout, State, Tilt};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Marble {
    Red,
    Blue,
}

impl Marble {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub fn cell(self, state: State) -> Cell {
        match self {
            Self::Red => state.red,
            Self::Blue => state.blue,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }
}

impl Layout {
    /// `from`, and then the [`Self::lone_stop`] after each tilt.
    pub fn lone_stops(&self, from: Cell, tilts: &[Tilt]) -> Vec<Cell> {
        let roll = |cell: &mut Cell, &tilt| {
            *cell = self.lone_stop(*cell, tilt);
            Some(*cell)
        };
        std::iter::once(from).chain(tilts.iter().scan(from, roll)).collect()
    }

    /// Where a marble ends with no other on the board: against a wall, or in the hole.
    pub fn lone_stop(&self, from: Cell, tilt: Tilt) -> Cell {
        self.ray(from, tilt)
            .take_while_inclusive(|&cell| cell != self.hole())
            .last()
            .unwrap_or(from)
    }
}
