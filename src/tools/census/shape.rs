//! A region with its cells numbered from 0, and where a lone marble rolls in it.

use super::regions::{Grid, Region, bits};
use crate::puzzle::Tilt;

/// The length of the tables: more than any region's cells, and a power of two to spare checks.
pub(super) const CELLS: usize = 64;

/// Where a lone marble goes under one tilt. Cells are numbered within the region.
#[derive(Debug, Clone, Copy)]
pub(super) struct Paths {
    pub stop: [u8; CELLS],
    /// The cell before the stop, where the second of two marbles ends.
    pub second: [u8; CELLS],
    /// The cells that the marble rolls over, its stop included.
    pub ray: [u64; CELLS],
}

#[derive(Debug)]
pub(super) struct Shape {
    pub cells: usize,
    /// Each cell's number in the grid.
    pub in_grid: [u8; CELLS],
    pub paths: [Paths; 4],
}

impl Shape {
    pub fn new() -> Self {
        let paths = [Paths { stop: [0; CELLS], second: [0; CELLS], ray: [0; CELLS] }; 4];
        Self { cells: 0, in_grid: [0; CELLS], paths }
    }

    #[inline(always)]
    pub fn trace(&mut self, grid: &Grid, region: Region) {
        self.cells = region.floor.count_ones() as usize;
        bits(region.floor).zip(&mut self.in_grid).for_each(|(cell, slot)| *slot = cell as u8);
        for (tilt, paths) in Tilt::ALL.into_iter().zip(&mut self.paths) {
            // The sweep runs against the tilt, so that the cell ahead is already known.
            let is_forwards = matches!(tilt, Tilt::Down | Tilt::Right);
            for index in 0..self.cells {
                let cell = if is_forwards { self.cells - 1 - index } else { index } % CELLS;
                let ahead_in_grid =
                    grid.ahead[usize::from(self.in_grid[cell])][tilt as usize] & region.floor;
                let rolls = ahead_in_grid != 0;
                let ahead = if rolls {
                    (region.floor & (ahead_in_grid - 1)).count_ones() as usize % CELLS
                } else {
                    cell
                };
                (paths.stop[cell], paths.second[cell], paths.ray[cell]) =
                    (cell as u8, cell as u8, 0);
                paths.stop[cell] = paths.stop[ahead];
                paths.ray[cell] = paths.ray[ahead] | u64::from(rolls) << ahead;
                // The cell behind a stop tells the stop that it comes second.
                let is_second = usize::from(paths.stop[cell]) == ahead;
                paths.second[ahead] = if is_second { cell as u8 } else { paths.second[ahead] };
                paths.second[cell] = paths.second[ahead];
            }
        }
    }
}
