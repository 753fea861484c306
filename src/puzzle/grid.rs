//! Sizes, and places on a board.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Tilt;

/// A cell as its index, row by row. The largest board has 40,000.
pub(crate) type Square = u16;

/// A place on a board, counted from 0 at the top left corner of the border.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counted from the top.
    pub row: u16,
    /// Counted from the left.
    pub column: u16,
}

impl Cell {
    pub(crate) fn neighbour(self, tilt: Tilt) -> Self {
        let (down, right) = tilt.heading();
        Self { row: self.row.wrapping_add_signed(down), column: self.column.wrapping_add_signed(right) }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// Rows and columns, the border included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub rows: u16,
    pub columns: u16,
}

impl Size {
    const SIDES: RangeInclusive<usize> = 3..=200;
    /// The longest side that the four problems allow.
    pub const JUDGE_SIDE: u16 = 10;

    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        (Self::SIDES.contains(&rows) && Self::SIDES.contains(&columns))
            .then_some(Self { rows: rows as u16, columns: columns as u16 })
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    pub fn interior_area(self) -> usize {
        usize::from(self.rows - 2) * usize::from(self.columns - 2)
    }

    pub fn longer_side(self) -> u16 {
        self.rows.max(self.columns)
    }

    pub fn square(self, cell: Cell) -> Square {
        cell.row * self.columns + cell.column
    }

    pub fn cell(self, square: Square) -> Cell {
        Cell { row: square / self.columns, column: square % self.columns }
    }

    /// How one step in each direction changes a square.
    pub fn strides(self) -> [i16; 4] {
        Tilt::ALL.map(Tilt::heading).map(|(down, right)| down * self.columns as i16 + right)
    }

    pub fn is_interior(self, cell: Cell) -> bool {
        (1..self.rows - 1).contains(&cell.row) && (1..self.columns - 1).contains(&cell.column)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Cell { row, column }))
    }

    pub fn interior(self) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self.is_interior(cell))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (rows, columns) = text
            .split_once(['x', 'X', '×'])
            .and_then(|(rows, columns)| Some((rows.parse().ok()?, columns.parse().ok()?)))
            .ok_or("write a size as ROWSxCOLUMNS, such as 7x7")?;
        Self::new(rows, columns).ok_or("rows and columns must be 3 to 200, the border included")
    }
}
