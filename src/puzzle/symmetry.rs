//! The eight rotations and reflections of a board.

use super::{Board, Cell, Layout, Size, State};

/// A rotation or reflection: the mirrors are applied first, then the swap of rows for columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Symmetry {
    upside_down: bool,
    back_to_front: bool,
    transposed: bool,
}

impl Symmetry {
    /// All eight symmetries, the identity first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            upside_down: bits & 1 != 0,
            back_to_front: bits & 2 != 0,
            transposed: bits & 4 != 0,
        })
    }

    pub fn size(self, size: Size) -> Size {
        if self.transposed { Size { rows: size.columns, columns: size.rows } } else { size }
    }

    /// Where a cell of a board of `size` goes.
    pub fn cell(self, size: Size, cell: Cell) -> Cell {
        let row = if self.upside_down { size.rows - 1 - cell.row } else { cell.row };
        let column = if self.back_to_front { size.columns - 1 - cell.column } else { cell.column };
        if self.transposed { Cell { row: column, column: row } } else { Cell { row, column } }
    }

    pub fn board(self, board: &Board) -> Board {
        let size = self.size(board.size());
        let start = board.start();
        let image = |cell| self.cell(board.size(), cell);
        let source = |cell| self.inverse().cell(size, cell);
        let layout = Layout::new(size, image(board.layout().hole()), |cell| {
            board.layout().is_wall(source(cell))
        });
        Board::on(layout, State { red: image(start.red), blue: image(start.blue) })
            .expect("a symmetry takes floor to floor")
    }

    fn inverse(self) -> Self {
        if self.transposed {
            Self { upside_down: self.back_to_front, back_to_front: self.upside_down, ..self }
        } else {
            self
        }
    }
}

impl Board {
    /// The board turned a quarter clockwise.
    ///
    /// ```
    /// # use tiltgraph::Board;
    /// let board: Board = "#####\n#BOR#\n#####".parse()?;
    /// assert_eq!(board.rotated().rows(), ["###", "#B#", "#O#", "#R#", "###"]);
    /// assert!(board.orientations().any(|image| image == board.rotated()));
    /// # Ok::<(), tiltgraph::ParseError>(())
    /// ```
    #[must_use]
    pub fn rotated(&self) -> Self {
        Symmetry { upside_down: true, back_to_front: false, transposed: true }.board(self)
    }

    /// The board in all eight rotations and reflections, itself first. All take as many moves.
    pub fn orientations(&self) -> impl Iterator<Item = Self> {
        Symmetry::all().map(|symmetry| symmetry.board(self))
    }
}
