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

/// The chance, in percent, that a cell is a wall: one number, or a range to draw it from.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Walls {
    pub least: u32,
    pub most: u32,
}

impl Walls {
    /// As on boards that people draw.
    pub const VARIED: Self = Self { least: 10, most: 40 };
}

pub(super) fn interior_cell(size: Size, rng: &mut Rng) -> Cell {
    Cell { row: rng.random_range(1..size.rows - 1), column: rng.random_range(1..size.columns - 1) }
}

/// `size` must have at least three interior cells.
pub(crate) fn random_board(size: Size, walls: Walls, rng: &mut Rng) -> Board {
    assert!(size.interior_area() >= 3, "{size} has no room for a hole and two marbles");
    let Walls { least, most } = walls;
    let percent = if least == most { least } else { rng.random_range(least..=most) };
    loop {
        let [hole, red, blue] = std::array::from_fn(|_| interior_cell(size, rng));
        let layout = Layout::new(size, hole, |cell| {
            cell != red && cell != blue && rng.random_ratio(percent, 100)
        });
        if let Some(board) = Board::on(layout, State { red, blue }) {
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
        let source =
            Cell { row: cell.row.wrapping_sub(down), column: cell.column.wrapping_sub(right) };
        !board.layout().is_floor(source)
    };
    let State { red, blue } = board.start();
    Board::on(
        Layout::new(size, placed(board.layout().hole()), is_wall),
        State { red: placed(red), blue: placed(blue) },
    )
    .expect("floor stays floor")
}
