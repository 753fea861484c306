//! Boards. One that exists is valid.

use std::fmt;

use super::{Cell, Size, Square, Tilt};

/// Where the two marbles are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    /// The marble that must fall.
    pub red: Cell,
    /// The marble that must stay on the board.
    pub blue: Cell,
}

/// A [`State`] in the form that searches keep.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Pair {
    pub red: Square,
    pub blue: Square,
}

impl Pair {
    /// Where a marble taken off the board is kept: in the corner, where it cannot roll or block.
    pub const OFF_BOARD: Square = 0;

    pub fn without_blue(self) -> Self {
        Self { blue: Self::OFF_BOARD, ..self }
    }
}

/// The walls and the hole.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    size: Size,
    walls: Box<[bool]>,
    hole: Square,
}

impl Layout {
    /// Builds a walled layout, asking `is_wall` about each interior cell but the hole.
    pub fn new(size: Size, hole: Cell, mut is_wall: impl FnMut(Cell) -> bool) -> Self {
        assert!(size.is_interior(hole), "the hole must lie inside the border");
        let walls =
            size.cells().map(|cell| !size.is_interior(cell) || (cell != hole && is_wall(cell)));
        Self { size, walls: walls.collect(), hole: size.square(hole) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn hole(&self) -> Cell {
        self.size.cell(self.hole)
    }

    /// Whether each square is a wall.
    pub fn walls(&self) -> &[bool] {
        &self.walls
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.walls[usize::from(self.size.square(cell))]
    }

    /// Whether a marble can stand here.
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.size.is_interior(cell) && !self.is_wall(cell) && cell != self.hole()
    }

    /// The cells after `from`, up to the next wall. The ray does not stop at the hole.
    pub fn ray(&self, from: Cell, tilt: Tilt) -> impl Iterator<Item = Cell> {
        let cells = std::iter::successors(Some(from), move |cell| Some(cell.neighbour(tilt)));
        cells.skip(1).take_while(|&cell| !self.is_wall(cell))
    }

    /// Whether the marbles can stand like this.
    pub fn holds(&self, state: State) -> bool {
        self.is_floor(state.red) && self.is_floor(state.blue) && state.red != state.blue
    }

    /// This layout with one interior cell turned from floor to wall, or from wall to floor.
    pub fn flipped(&self, flip: Cell) -> Self {
        let mut flipped = self.clone();
        if self.size.is_interior(flip) && flip != self.hole() {
            flipped.walls[usize::from(self.size.square(flip))] ^= true;
        }
        flipped
    }

    pub fn state(&self, pair: Pair) -> State {
        State { red: self.size.cell(pair.red), blue: self.size.cell(pair.blue) }
    }
}

/// A walled grid with one hole, one red marble and one blue marble.
///
/// Parse one from text. It prints as the judge's input: the size line, then the rows.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Board {
    layout: Layout,
    start: Pair,
}

impl Board {
    /// Where the marbles begin.
    pub fn start(&self) -> State {
        self.layout.state(self.start)
    }

    /// How many rows and columns the board has, the border included.
    ///
    /// ```
    /// # use tiltgraph::{Board, Cell, Size};
    /// let board: Board = "#####\n#B#.#\n#R.O#\n#####".parse()?;
    /// assert_eq!(board.size(), Size { rows: 4, columns: 5 });
    /// assert_eq!(board.hole(), Cell { row: 2, column: 3 });
    /// assert!(board.walls().eq([Cell { row: 1, column: 2 }]));
    /// # Ok::<(), tiltgraph::ParseError>(())
    /// ```
    pub fn size(&self) -> Size {
        self.layout.size
    }

    /// Where the hole is.
    pub fn hole(&self) -> Cell {
        self.layout.hole()
    }

    /// The walls inside the border, row by row.
    pub fn walls(&self) -> impl Iterator<Item = Cell> {
        self.size().interior().filter(|&cell| self.layout.is_wall(cell))
    }

    /// The rows from top to bottom, in `#`, `.`, `O`, `R` and `B`.
    pub fn rows(&self) -> Vec<String> {
        let symbols: Vec<char> = self.size().cells().map(|cell| self.symbol(cell)).collect();
        symbols.chunks(self.size().columns.into()).map(String::from_iter).collect()
    }

    /// Puts the marbles on a layout; `None` if they cannot stand at `start`.
    pub(crate) fn on(layout: Layout, start: State) -> Option<Self> {
        let size = layout.size;
        layout.holds(start).then(|| Self {
            layout,
            start: Pair { red: size.square(start.red), blue: size.square(start.blue) },
        })
    }

    /// Checks a drawing: exactly `size.area()` symbols from `#.ORB`, row by row.
    pub(crate) fn from_symbols(size: Size, symbols: &[u8]) -> Result<Self, Misdrawn> {
        let misdrawn =
            |flaw, square: usize| Misdrawn { flaw, cell: Some(size.cell(square as Square)) };
        if let Some(gap) = gap_in_border(symbols, size.columns.into()) {
            return Err(misdrawn(Flaw::OpenBorder, gap));
        }
        // Where each mark first stands, and where it stands again.
        let mut places = [(None, None); 3];
        for square in memchr::memchr3_iter(b'R', b'B', b'O', symbols) {
            let mark = match symbols[square] {
                b'R' => Mark::Red,
                b'B' => Mark::Blue,
                _ => Mark::Hole,
            };
            let (first, second) = &mut places[mark as usize];
            if first.is_none() {
                *first = Some(square);
            } else if second.is_none() {
                *second = Some(square);
            }
        }
        let find = |mark: Mark| match places[mark as usize] {
            (Some(only), None) => Ok(only as Square),
            (_, Some(second)) => Err(misdrawn(Flaw::Doubled(mark), second)),
            (None, _) => Err(Misdrawn { flaw: Flaw::Missing(mark), cell: None }),
        };
        let start = Pair { red: find(Mark::Red)?, blue: find(Mark::Blue)? };
        let walls = symbols.iter().map(|&symbol| symbol == b'#').collect();
        Ok(Self { layout: Layout { size, walls, hole: find(Mark::Hole)? }, start })
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn start_pair(&self) -> Pair {
        self.start
    }

    pub(crate) fn symbol(&self, cell: Cell) -> char {
        match self.size().square(cell) {
            square if square == self.start.red => 'R',
            square if square == self.start.blue => 'B',
            square if square == self.layout.hole => 'O',
            _ if self.layout.is_wall(cell) => '#',
            _ => '.',
        }
    }
}

/// The first square of the border that is no wall.
fn gap_in_border(symbols: &[u8], width: usize) -> Option<usize> {
    let is_gap = |&square: &usize| symbols[square] != b'#';
    let bottom = symbols.len() - width;
    let in_sides = || {
        (1..=bottom / width).find_map(|row| [row * width - 1, row * width].into_iter().find(is_gap))
    };
    (0..width).find(is_gap).or_else(in_sides).or_else(|| (bottom..symbols.len()).find(is_gap))
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.size().rows, self.size().columns)?;
        self.rows().iter().try_for_each(|row| write!(f, "\n{row}"))
    }
}

/// What a board has exactly one of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Red,
    Blue,
    Hole,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Red => "red marble `R`",
            Self::Blue => "blue marble `B`",
            Self::Hole => "hole `O`",
        })
    }
}

/// Why a drawing is not a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("the border is open here; it must be `#` all round")]
    OpenBorder,
    #[error("the board has no {0}")]
    Missing(Mark),
    #[error("a second {0}; a board has exactly one")]
    Doubled(Mark),
    #[error("{0:?} is not a cell; cells are `#`, `.`, `O`, `R` and `B`")]
    Stray(char),
    #[error("this row has {found} cells, but the board is {expected} wide")]
    Ragged { found: usize, expected: usize },
    #[error("the size line says {}x{} (rows x columns), but the board is {}x{}", said.0, said.1, drawn.0, drawn.1)]
    SizeDisagrees { said: (usize, usize), drawn: (usize, usize) },
    #[error("the text ends inside a size line, as if it was cut")]
    HalfSizeLine,
    #[error("the board is {rows}x{columns}, but the limit is 3 to 200 rows and columns")]
    OutOfBounds { rows: usize, columns: usize },
}

/// A flaw, with the cell that shows it if one does.
#[derive(Debug)]
pub(crate) struct Misdrawn {
    pub flaw: Flaw,
    pub cell: Option<Cell>,
}
