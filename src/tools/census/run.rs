//! Running a census, piece by piece on all cores.

use std::sync::Mutex;

use rayon::prelude::*;

use super::kernel::{Instructions, Kernel};
use super::part::Part;
use super::regions::{Branch, Grid};
use super::shard::Shard;
use super::tally::{MOST_CELLS, Tally};
use crate::puzzle::Size;

/// One size's work, cut into pieces.
#[derive(Debug)]
pub(crate) struct Census {
    grid: Grid,
    pieces: Vec<Branch>,
    instructions: Instructions,
}

impl Census {
    /// Cuts the work into pieces; `None` if the interior has more than [`MOST_CELLS`].
    pub fn new(size: Size, instructions: Instructions) -> Option<Self> {
        let grid = (size.interior_area() <= MOST_CELLS).then(|| Grid::new(size))?;
        Some(Self { pieces: grid.pieces(), grid, instructions })
    }

    pub fn begin(&self, shard: Shard) -> Part {
        Part::new(self.grid.size, shard, self.pieces.len())
    }

    /// Does the pieces that `part` still lacks, and shows `on_piece` the part after each.
    pub fn complete<E: Send>(
        &self,
        part: Part,
        on_piece: impl FnMut(&Part) -> Result<(), E> + Send,
    ) -> Result<Part, E> {
        let shard = part.shard;
        let missing = part.missing();
        let shared = Mutex::new((part, on_piece));
        // `par_bridge` starts pieces in order, which keeps a checkpoint's list of them short.
        missing.into_iter().par_bridge().try_for_each_init(
            || Kernel::new(self.instructions),
            |kernel, piece| {
                let mut tally = Tally::default();
                self.grid.for_each_region(&self.pieces[piece], shard, &mut |region| {
                    kernel.count(&self.grid, region, &mut tally)
                });
                let (part, on_piece) = &mut *shared.lock().expect("a panic has ended the run");
                part.add(piece, &tally);
                on_piece(part)
            },
        )?;
        Ok(shared.into_inner().expect("a panic has ended the run").0)
    }

    /// A forecast of the time on one thread. It counts work, so it is the same on every run.
    pub fn thread_seconds(&self) -> f64 {
        let kernel = Kernel::new(self.instructions);
        self.grid.estimate(|cells| kernel.seconds_for(cells))
    }
}
