//! Where red could go if there were no blue, and it could stop on any cell.

use std::collections::VecDeque;

use crate::puzzle::{Board, Cell, Layout, Size, Tilt};

#[derive(Debug)]
pub(super) struct FreeRoutes {
    size: Size,
    /// How red first arrives on each square, if it does.
    arrivals: Vec<Option<Arrival>>,
}

#[derive(Debug, Clone, Copy)]
struct Arrival {
    runs: u32,
    /// The cell where the last straight run starts. `tilt` is its direction.
    from: Cell,
    tilt: Tilt,
}

impl FreeRoutes {
    pub fn new(board: &Board) -> Self {
        Self::from(board.start().red, board.layout())
    }

    pub fn from(start: Cell, layout: &Layout) -> Self {
        let size = layout.size();
        let mut arrivals = vec![None; size.area()];
        arrivals[usize::from(size.square(start))] =
            Some(Arrival { runs: 0, from: start, tilt: Tilt::Down });
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((from, runs)) = queue.pop_front() {
            for tilt in Tilt::ALL {
                for cell in layout.ray(from, tilt) {
                    let arrival = &mut arrivals[usize::from(size.square(cell))];
                    if arrival.is_none() {
                        *arrival = Some(Arrival { runs: runs + 1, from, tilt });
                        queue.push_back((cell, runs + 1));
                    }
                }
            }
        }
        Self { size, arrivals }
    }

    pub fn runs_to(&self, cell: Cell) -> Option<u32> {
        self.arrival(cell).map(|arrival| arrival.runs)
    }

    /// The cells that no wall parts from the start.
    pub fn region(&self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.arrival(cell).is_some()).collect()
    }

    /// Each run of a straightest way to `end`: its tilt, and the cell where it ends.
    pub fn route_to(&self, mut end: Cell) -> Vec<(Tilt, Cell)> {
        let mut route = Vec::new();
        while let Some(Arrival { runs: 1.., from, tilt }) = self.arrival(end) {
            route.push((tilt, std::mem::replace(&mut end, from)));
        }
        route.reverse();
        route
    }

    fn arrival(&self, cell: Cell) -> Option<Arrival> {
        self.arrivals[usize::from(self.size.square(cell))]
    }
}

/// The cells that no wall parts from `cell`.
pub(crate) fn free_region(cell: Cell, layout: &Layout) -> Vec<Cell> {
    FreeRoutes::from(cell, layout).region()
}

/// The corners of a straightest way from `start` to the hole.
pub(crate) fn free_way(start: Cell, board: &Board) -> Vec<Cell> {
    let runs = FreeRoutes::from(start, board.layout()).route_to(board.hole());
    std::iter::once(start).chain(runs.into_iter().map(|(_, end)| end)).collect()
}
