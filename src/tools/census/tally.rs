//! Counts of solvable boards, and the hardest of them.

use super::regions::{Cells, Grid, bits};
use crate::analysis::Histogram;
use crate::puzzle::{Board, Size};

/// The most interior cells of an exact census. With more, the count would not fit 64 bits.
pub(crate) const MOST_CELLS: usize = 49;

/// A board's interior symbols, row by row, padded with walls. These sort as the boards' rows do.
type Interior = [u8; MOST_CELLS];

/// A board, by cells of the grid. Every other cell is a wall, which is first in byte order.
#[derive(Debug, Clone, Copy)]
pub(super) struct Placement {
    pub floor: Cells,
    pub hole: usize,
    pub red: usize,
    pub blue: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// The solvable boards. The unsolvable are left at 0, and found by subtraction at the end.
    pub(super) solvable: Histogram,
    /// The most moves, and the first board in byte order that needs them.
    hardest: Option<(u32, Interior)>,
}

impl Tally {
    /// Adds `boards` for each way to fill `free` cells.
    #[inline]
    pub(super) fn add(&mut self, moves: u32, boards: u64, free: u32) {
        self.solvable.add(Some(moves), boards.strict_mul(1 << free));
    }

    #[inline]
    pub(super) fn may_be_hardest(&self, moves: u32) -> bool {
        moves > 0 && moves == self.solvable.max_moves()
    }

    /// Offers a board, in each of its orientations.
    pub(super) fn offer(
        &mut self,
        grid: &Grid,
        moves: u32,
        Placement { floor, hole, red, blue }: Placement,
    ) {
        for symmetry in 0..grid.symmetries {
            let mut interior = [b'#'; MOST_CELLS];
            for (cell, symbol) in bits(floor).map(|cell| (cell, b'.')).chain([
                (hole, b'O'),
                (red, b'R'),
                (blue, b'B'),
            ]) {
                interior[grid.images[cell][symmetry].trailing_zeros() as usize] = symbol;
            }
            self.keep_harder(moves, interior);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.solvable.bars().for_each(|(moves, boards)| self.solvable.add(moves, boards));
        other.hardest.into_iter().for_each(|(moves, interior)| self.keep_harder(moves, interior));
    }

    pub(super) fn restore(solvable: Histogram, hardest: Option<&Board>) -> Self {
        let hardest = hardest.map(|board| {
            let mut interior = [b'#'; MOST_CELLS];
            board
                .size()
                .interior()
                .zip(&mut interior)
                .for_each(|(cell, symbol)| *symbol = board.symbol(cell) as u8);
            (solvable.max_moves(), interior)
        });
        Self { solvable, hardest }
    }

    /// The counts of a whole census.
    pub fn histogram(&self, size: Size) -> Histogram {
        let unsolvable = exact_boards_of(size).strict_sub(self.solvable.boards());
        Histogram::new(self.solvable.by_moves(), unsolvable)
    }

    pub fn hardest(&self, size: Size) -> Option<Board> {
        let mut interior = self.hardest?.1.into_iter();
        let symbol = |cell| if size.is_interior(cell) { interior.next() } else { Some(b'#') };
        Board::from_symbols(size, &size.cells().map(symbol).collect::<Option<Vec<u8>>>()?).ok()
    }

    fn keep_harder(&mut self, moves: u32, interior: Interior) {
        if self
            .hardest
            .is_none_or(|(most, first)| moves > most || (moves == most && interior < first))
        {
            self.hardest = Some((moves, interior));
        }
    }
}

/// Counts the ways to place the hole, red and blue, with a wall or floor on each other cell.
pub(super) fn exact_boards_of(size: Size) -> u64 {
    let cells = size.interior_area() as u64;
    cells.checked_sub(3).map_or(0, |rest| (cells * (cells - 1) * (cells - 2)).strict_mul(1 << rest))
}

pub(crate) fn boards_of(size: Size) -> f64 {
    let cells = size.interior_area() as f64;
    cells * (cells - 1.0) * (cells - 2.0) * (cells - 3.0).exp2()
}
