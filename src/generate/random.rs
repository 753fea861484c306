//! Random boards, from seeded streams.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::puzzle::{Board, Cell, Layout, Size, State};

/// ChaCha gives the same numbers on every machine.
pub(crate) type Rng = ChaCha8Rng;

pub(crate) fn stream(seed: u64, number: u64) -> Rng {
    let mut rng = Rng::seed_from_u64(seed);
    rng.set_stream(number);
    rng
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Walls {
    /// A coin for each cell, which makes all boards equally likely. Most are then in pieces.
    Uniform,
    /// From a tenth to four tenths of the cells, as on boards that people draw.
    Varied,
}

pub(super) fn interior_cell(size: Size, rng: &mut Rng) -> Cell {
    Cell { row: rng.random_range(1..size.rows - 1), column: rng.random_range(1..size.columns - 1) }
}

/// `size` must have at least three interior cells.
pub(crate) fn random_board(size: Size, walls: Walls, rng: &mut Rng) -> Board {
    assert!(size.interior_area() >= 3, "{size} has no room for a hole and two marbles");
    let percent = match walls {
        Walls::Uniform => 50,
        Walls::Varied => rng.random_range(10..=40),
    };
    loop {
        let [hole, red, blue] = std::array::from_fn(|_| interior_cell(size, rng));
        let layout = Layout::new(size, hole, |cell| cell != red && cell != blue && rng.random_ratio(percent, 100));
        if let Some(board) = Board::new(layout, State { red, blue }) {
            return board;
        }
    }
}

/// `board` somewhere inside a larger one that is otherwise wall, which changes no answer.
pub(super) fn embed(board: &Board, size: Size, rng: &mut Rng) -> Board {
    let (down, right) = (
        rng.random_range(0..=size.rows - board.size().rows),
        rng.random_range(0..=size.columns - board.size().columns),
    );
    let placed = |cell: Cell| Cell { row: cell.row + down, column: cell.column + right };
    let is_wall = |cell: Cell| {
        let source = Cell { row: cell.row.wrapping_sub(down), column: cell.column.wrapping_sub(right) };
        !board.layout().is_floor(source)
    };
    let State { red, blue } = board.start();
    Board::new(
        Layout::new(size, placed(board.layout().hole()), is_wall),
        State { red: placed(red), blue: placed(blue) },
    )
    .expect("floor stays floor")
}
