//! The changes that the editor makes to a board.

use serde::Deserialize;
use tiltgraph::{Board, Cell, Size, State};

use crate::reply::Trouble;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// Cells that hold a piece, or lie on the border, stay as they are.
    Paint {
        cells: Vec<(u16, u16)>,
        wall: bool,
    },
    /// `piece` is `R`, `B` or `O`.
    Place {
        piece: char,
        cell: (u16, u16),
    },
    /// The marbles start on these cells.
    Start {
        red: (u16, u16),
        blue: (u16, u16),
    },
    Resize {
        rows: u16,
        columns: u16,
    },
    Rotate,
    Clear,
}

impl Edit {
    pub fn apply(self, board: &Board) -> Result<Board, Trouble> {
        let cell = |(row, column)| Cell { row, column };
        match self {
            Self::Paint { cells, wall } => Ok(painted(board, cells.into_iter().map(cell), wall)),
            Self::Place { piece, cell: place } => {
                let (mut hole, mut start) = (board.hole(), board.start());
                match piece {
                    'R' => start.red = cell(place),
                    'B' => start.blue = cell(place),
                    _ => hole = cell(place),
                }
                board.rearranged(hole, start).map_err(|_| Trouble("taken", String::new()))
            }
            Self::Start { red, blue } => {
                let start = State { red: cell(red), blue: cell(blue) };
                board.rearranged(board.hole(), start).map_err(|_| Trouble("taken", String::new()))
            }
            Self::Resize { rows, columns } => {
                resized(board, Size { rows, columns }).ok_or(Trouble("no-room", String::new()))
            }
            Self::Rotate => Ok(board.rotated()),
            Self::Clear => Ok(painted(board, board.walls(), false)),
        }
    }
}

fn painted(board: &Board, cells: impl Iterator<Item = Cell>, wall: bool) -> Board {
    cells.fold(board.clone(), |board, cell| {
        let is_wall = board.walls().any(|other| other == cell);
        if is_wall == wall { board } else { board.flipped(cell).unwrap_or(board) }
    })
}

/// It grows and shrinks at the bottom and the right. A piece that is cut off takes the nearest cell
/// that has none, and clears any wall there.
fn resized(board: &Board, size: Size) -> Option<Board> {
    let is_inside = |cell: &Cell| cell.row + 1 < size.rows && cell.column + 1 < size.columns;
    let row = |row| (1..size.columns.saturating_sub(1)).map(move |column| Cell { row, column });
    let interior = || (1..size.rows.saturating_sub(1)).flat_map(row);
    let mut pieces = [board.hole(), board.start().red, board.start().blue];
    for index in 0..pieces.len() {
        let old = pieces[index];
        if !is_inside(&old) {
            let distance =
                |cell: &Cell| cell.row.abs_diff(old.row) + cell.column.abs_diff(old.column);
            pieces[index] =
                interior().filter(|cell| !pieces.contains(cell)).min_by_key(distance)?;
        }
    }
    let walls = board.walls().filter(|wall| is_inside(wall) && !pieces.contains(wall));
    let [hole, red, blue] = pieces;
    Board::new(size, hole, State { red, blue }, walls).ok()
}
