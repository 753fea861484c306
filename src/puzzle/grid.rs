//! Sizes, and places on a board.

use std::fmt;
use std::ops::RangeInclusive;

use super::Tilt;

/// A cell as its index, row by row. The largest board has 40,000.
pub(crate) type Square = u16;

/// A place on a board, counted from 0 at the top left corner of the border.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, counted from the top.
    pub row: u16,
    /// The column, counted from the left.
    pub column: u16,
}

impl Cell {
    /// The Manhattan distance between the two cells.
    pub(crate) fn distance(self, other: Self) -> usize {
        usize::from(self.row.abs_diff(other.row)) + usize::from(self.column.abs_diff(other.column))
    }

    pub(crate) fn neighbour(self, tilt: Tilt) -> Self {
        let (down, right) = tilt.heading();
        Self {
            row: self.row.wrapping_add_signed(down),
            column: self.column.wrapping_add_signed(right),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// Rows and columns, the border included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of rows, which on a board is 3 to 200.
    pub rows: u16,
    /// The number of columns, which on a board is 3 to 200.
    pub columns: u16,
}

impl Size {
    const SIDES: RangeInclusive<usize> = 3..=200;

    pub(crate) fn new(rows: usize, columns: usize) -> Option<Self> {
        (Self::SIDES.contains(&rows) && Self::SIDES.contains(&columns))
            .then_some(Self { rows: rows as u16, columns: columns as u16 })
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    pub(crate) fn interior_area(self) -> usize {
        usize::from(self.rows - 2) * usize::from(self.columns - 2)
    }

    pub(crate) fn longer_side(self) -> u16 {
        self.rows.max(self.columns)
    }

    pub(crate) fn square(self, cell: Cell) -> Square {
        cell.row * self.columns + cell.column
    }

    pub(crate) fn cell(self, square: Square) -> Cell {
        Cell { row: square / self.columns, column: square % self.columns }
    }

    /// How one step in each direction changes a square.
    pub(crate) fn strides(self) -> [i16; 4] {
        Tilt::ALL.map(Tilt::heading).map(|(down, right)| down * self.columns as i16 + right)
    }

    pub(crate) fn is_interior(self, cell: Cell) -> bool {
        (1..self.rows - 1).contains(&cell.row) && (1..self.columns - 1).contains(&cell.column)
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Cell { row, column }))
    }

    pub(crate) fn interior(self) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self.is_interior(cell))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// Reads a size written as `ROWSxCOLUMNS`, such as `7x7`.
impl std::str::FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (rows, columns) = text
            .split_once(['x', 'X', '×'])
            .and_then(|(rows, columns)| Some((rows.parse().ok()?, columns.parse().ok()?)))
            .ok_or(ParseSizeError("write a size as ROWSxCOLUMNS, such as 7x7"))?;
        Self::new(rows, columns)
            .ok_or(ParseSizeError("rows and columns must be 3 to 200, the border included"))
    }
}

/// Why a text is not a [`Size`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseSizeError(&'static str);
