//! Building a board, and changing one. Every change gives a new board, or an error.

use super::{Board, Cell, Layout, Size, State};

/// Why a board cannot be built, or changed in that way.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct InvalidBoard(#[from] Misfit);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
enum Misfit {
    #[error("the board is {0}, but the limit is 3 to 200 rows and columns")]
    Size(Size),
    #[error("{0} is not inside the border")]
    Outside(Cell),
    #[error("{0} can hold only one of a wall, a marble and the hole")]
    Taken(Cell),
}

impl Board {
    /// A board with a wall all round, and these `walls` inside it.
    ///
    /// ```
    /// # use tiltgraph::{Board, Cell, Size, State};
    /// let cell = |row, column| Cell { row, column };
    /// let start = State { red: cell(2, 1), blue: cell(1, 1) };
    /// let board = Board::new(Size { rows: 4, columns: 5 }, cell(2, 3), start, [cell(1, 2)])?;
    /// assert_eq!(board.rows(), ["#####", "#B#.#", "#R.O#", "#####"]);
    /// # Ok::<(), tiltgraph::InvalidBoard>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a side is not 3 to 200, a cell is not inside the border, or two things share a cell.
    pub fn new(
        size: Size,
        hole: Cell,
        start: State,
        walls: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, InvalidBoard> {
        Size::new(size.rows.into(), size.columns.into()).ok_or(Misfit::Size(size))?;
        let square = |cell| match size.is_interior(cell) {
            true => Ok(usize::from(size.square(cell))),
            false => Err(Misfit::Outside(cell)),
        };
        let mut is_taken = vec![false; size.area()];
        for wall in walls {
            is_taken[square(wall)?] = true;
        }
        let is_wall = is_taken.clone();
        for cell in [hole, start.red, start.blue] {
            if std::mem::replace(&mut is_taken[square(cell)?], true) {
                return Err(Misfit::Taken(cell).into());
            }
        }
        let layout = Layout::new(size, hole, |cell| is_wall[usize::from(size.square(cell))]);
        Ok(Self::on(layout, start).expect("each marble has a floor cell to itself"))
    }

    /// This board with one floor cell turned to wall, or one wall to floor.
    ///
    /// ```
    /// # use tiltgraph::{Board, Cell};
    /// let board: Board = "#####\n#B#.#\n#R.O#\n#####".parse()?;
    /// assert_eq!(board.flipped(Cell { row: 2, column: 2 })?.solve()?, None);
    /// assert!(board.flipped(board.hole()).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the cell is not inside the border, or holds a marble or the hole.
    pub fn flipped(&self, cell: Cell) -> Result<Self, InvalidBoard> {
        if !self.size().is_interior(cell) {
            return Err(Misfit::Outside(cell).into());
        }
        let changed = Self::on(self.layout().flipped(cell), self.start());
        Ok(changed.filter(|_| cell != self.hole()).ok_or(Misfit::Taken(cell))?)
    }

    /// This board with the hole and the marbles put elsewhere.
    ///
    /// ```
    /// # use tiltgraph::{Board, State};
    /// let board: Board = "#####\n#BOR#\n#####".parse()?;
    /// let State { red, blue } = board.start();
    /// let exchanged = board.rearranged(board.hole(), State { red: blue, blue: red })?;
    /// assert_eq!(exchanged.rows()[1], "#ROB#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If one of them is not on a floor cell of its own.
    pub fn rearranged(&self, hole: Cell, start: State) -> Result<Self, InvalidBoard> {
        Self::new(self.size(), hole, start, self.walls())
    }
}
