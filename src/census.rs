//! Counting every board of a size by its shortest answer.
//!
//! Only the connected floor around the hole, its **region**, bears on the answer. So the census
//! walks the [`regions`], one of each symmetry class, has the [`kernel`] solve all placements of
//! hole, red and blue in each at once, and weights each by the ways to fill the cells around it.

mod kernel;
mod lanes;
mod pairs;
mod part;
mod regions;
mod row;
mod sample;
mod shape;
mod tally;
#[cfg(test)]
mod tests;

use std::sync::Mutex;

use rayon::prelude::*;

pub(crate) use part::{Part, Shard, merge};
pub(crate) use sample::{Estimate, interval};
pub(crate) use tally::Tally;

use self::kernel::Kernel;
use self::regions::{Branch, Grid};
use crate::puzzle::Size;

/// With more interior cells, the number of boards would not fit 64 bits.
pub(crate) const MOST_CELLS: usize = 49;

/// How many boards a size has, by formula.
pub(crate) fn boards_of(size: Size) -> f64 {
    let cells = size.interior_area() as f64;
    cells * (cells - 1.0) * (cells - 2.0) * (cells - 3.0).exp2()
}

/// One size's work, cut into pieces.
#[derive(Debug)]
pub(crate) struct Census {
    grid: Grid,
    pieces: Vec<Branch>,
}

impl Census {
    /// `None` past [`MOST_CELLS`].
    pub fn new(size: Size) -> Option<Self> {
        let grid = (size.interior_area() <= MOST_CELLS).then(|| Grid::new(size))?;
        Some(Self { pieces: grid.pieces(), grid })
    }

    /// A part with nothing done yet.
    pub fn begin(&self, shard: Shard) -> Part {
        Part::new(self.grid.size, shard, self.pieces.len())
    }

    /// Does the pieces that `part` still lacks, and shows `on_piece` the part after each.
    pub fn complete<E: Send>(
        &self,
        part: Part,
        on_piece: impl FnMut(&Part) -> Result<(), E> + Send,
    ) -> Result<Part, E> {
        let (shard, missing) = (part.shard, part.missing());
        let shared = Mutex::new((part, on_piece));
        // Bridged, so that pieces start in order and a checkpoint's list of them stays short.
        missing.into_iter().par_bridge().try_for_each_init(Kernel::new, |kernel, piece| {
            let mut tally = Tally::default();
            self.grid.for_each_region(&self.pieces[piece], shard, &mut |region| {
                kernel.count(&self.grid, region, &mut tally)
            });
            let (part, on_piece) = &mut *shared.lock().expect("a panic has ended the run");
            part.add(piece, &tally);
            on_piece(part)
        })?;
        Ok(shared.into_inner().expect("a panic has ended the run").0)
    }

    /// The whole census, with no progress to show.
    pub fn run(&self) -> Tally {
        let Ok(part) = self.complete::<std::convert::Infallible>(self.begin(Shard::WHOLE), |_| Ok(()));
        part.tally
    }

    /// A forecast of the time on one thread. It counts work, so it is the same on every run.
    pub fn thread_seconds(&self) -> f64 {
        let kernel = Kernel::new();
        self.grid.estimate(|cells| kernel.seconds_for(cells))
    }
}
