//! Random boards, from seeded streams.

use std::str::FromStr;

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
    pub const VARIED: Self = Self { least: 10, most: 40 };
}

pub(super) fn interior_cell(size: Size, rng: &mut Rng) -> Cell {
    Cell { row: rng.random_range(1..size.rows - 1), column: rng.random_range(1..size.columns - 1) }
}

/// A board with random walls. `size` must have at least three interior cells.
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

/// A number of interior walls, or a range of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct WallCount {
    pub least: u32,
    pub most: u32,
}

impl WallCount {
    /// The most walls that leave room for the hole and both marbles.
    #[allow(dead_code, reason = "only the command uses it")]
    pub fn most_for(size: Size) -> u32 {
        size.interior_area().saturating_sub(3) as u32
    }

    /// Draws a count of walls, then a board uniformly with so many. `size` must fit the most.
    pub fn board(self, size: Size, rng: &mut Rng) -> Board {
        let walls = rng.random_range(self.least..=self.most) as usize;
        // The first steps of a Fisher-Yates shuffle, written out so that a seed's boards never change.
        let mut cells: Vec<Cell> = size.interior().collect();
        for place in 0..3 + walls {
            let other = rng.random_range(place as u32..cells.len() as u32);
            cells.swap(place, other as usize);
        }
        let start = State { red: cells[1], blue: cells[2] };
        Board::new(size, cells[0], start, cells[3..3 + walls].iter().copied())
            .expect("the cells are distinct")
    }
}

impl FromStr for WallCount {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        let ends = least.parse().ok().zip(most.parse().ok()).filter(|(least, most)| least <= most);
        ends.map(|(least, most)| Self { least, most })
            .ok_or("write a number of walls, or LEAST..MOST")
    }
}

/// `board` somewhere inside a larger one that is otherwise wall, which changes no answer.
pub(super) fn embed(board: &Board, size: Size, rng: &mut Rng) -> Board {
    let (down, right) = (
        rng.random_range(0..=size.rows - board.size().rows),
        rng.random_range(0..=size.columns - board.size().columns),
    );
    let placed = |cell: Cell| Cell { row: cell.row + down, column: cell.column + right };
    let source = |cell: Cell| {
        Some(Cell { row: cell.row.checked_sub(down)?, column: cell.column.checked_sub(right)? })
    };
    let is_wall = |cell| !source(cell).is_some_and(|source| board.layout().is_floor(source));
    let State { red, blue } = board.start();
    Board::on(
        Layout::new(size, placed(board.layout().hole()), is_wall),
        State { red: placed(red), blue: placed(blue) },
    )
    .expect("floor stays floor")
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rustc_hash::FxHashMap;

    use super::*;

    #[test]
    fn boards_with_a_number_of_walls_are_drawn_as_evenly_as_they_are_enumerated() {
        const DRAWS_EACH: usize = 100;
        let (size, mut rng) = (Size { rows: 4, columns: 5 }, stream(0, 0));
        let cells = size.interior().collect_vec();
        let placed = cells.iter().copied().permutations(5);
        let all = placed.map(|at| {
            Board::new(size, at[0], State { red: at[1], blue: at[2] }, at[3..].to_vec()).unwrap()
        });
        let mut drawn: FxHashMap<Board, usize> = all.map(|board| (board, 0)).collect();
        assert_eq!(drawn.len(), 360);
        for _ in 0..DRAWS_EACH * drawn.len() {
            *drawn.get_mut(&WallCount { least: 2, most: 2 }.board(size, &mut rng)).unwrap() += 1;
        }
        let squares: usize = drawn.values().map(|count| count.abs_diff(DRAWS_EACH).pow(2)).sum();
        // Chi-squared with 359 degrees of freedom lies in this range 999 times in 1,000.
        assert!((277..454).contains(&(squares / DRAWS_EACH)), "{squares}");
    }
}
