//! All the boards of one region, solved at once.

#[cfg(target_arch = "x86_64")]
use super::lanes::Avx512;
use super::lanes::{Lanes, Portable, Word};
use super::pairs::Pairs;
use super::regions::{Grid, Region, bits};
use super::shape::{CELLS, Shape};
use super::tally::{Placement, Tally};

#[derive(Debug)]
pub(super) struct Kernel {
    shape: Shape,
    small: Box<Pairs<u32, 16>>,
    medium: Box<Pairs<u32, 32>>,
    large: Box<Pairs<u64, 64>>,
    #[cfg(target_arch = "x86_64")]
    avx512: Option<Avx512>,
}

impl Kernel {
    pub fn new() -> Self {
        Self {
            shape: Shape::new(),
            small: Pairs::new(),
            medium: Pairs::new(),
            large: Pairs::new(),
            #[cfg(target_arch = "x86_64")]
            avx512: Avx512::detect().filter(|_| std::env::var_os("TILTGRAPH_PORTABLE").is_none()),
        }
    }

    /// Roughly how long a region takes, from timings of the 7x7 and 8x8 censuses.
    pub fn seconds_for(cells: u32) -> f64 {
        #[cfg(target_arch = "x86_64")]
        if cells < 32 && Avx512::detect().is_some() {
            return 1.2e-8 * f64::from(cells * cells);
        }
        (if cells < 32 { 7.0e-8 } else { 2.0e-7 }) * f64::from(cells * cells)
    }

    /// Adds the solvable boards whose hole lies in a region of this class.
    pub fn count(&mut self, grid: &Grid, region: Region, tally: &mut Tally) {
        #[cfg(target_arch = "x86_64")]
        if let Some(lanes) = self.avx512 {
            return lanes.run(
                #[inline(always)]
                || self.count_with(lanes, grid, region, tally),
            );
        }
        self.count_with(Portable, grid, region, tally);
    }

    #[inline(always)]
    fn count_with(
        &mut self,
        lanes: impl Lanes<u32, 16> + Lanes<u32, 32>,
        grid: &Grid,
        region: Region,
        tally: &mut Tally,
    ) {
        self.shape.trace(grid, region);
        let mut sink = Sink { grid, region, shape: &self.shape, tally };
        match self.shape.cells {
            ..16 => count_pairs(&mut self.small, lanes, &mut sink),
            16..32 => count_pairs(&mut self.medium, lanes, &mut sink),
            _ => count_pairs(&mut self.large, Portable, &mut sink),
        }
        if region.free != 0 {
            count_red_alone(&mut sink);
        }
    }
}

/// The boards with both marbles in the region.
#[inline(always)]
fn count_pairs<W: Word, const N: usize>(pairs: &mut Pairs<W, N>, lanes: impl Lanes<W, N>, sink: &mut Sink<'_>) {
    let (shape, Region { copies, free, .. }) = (sink.shape, sink.region);
    let (mut moves, mut boards) = (0, pairs.first_layer(lanes, shape));
    while boards > 0 {
        moves += 1;
        sink.tally.add(moves, copies * boards, free.count_ones());
        boards = pairs.next_layer(lanes, shape, moves);
    }
    if sink.tally.may_be_hardest(moves) {
        pairs.layer(shape, moves).for_each(|(hole, red, blue)| sink.offer(moves, hole, red, Some(blue)));
    }
}

/// The boards with blue on a free cell, where it can neither fall nor meet red.
#[inline(always)]
fn count_red_alone(sink: &mut Sink<'_>) {
    let (Shape { cells, paths, .. }, free) = (sink.shape, sink.region.free.count_ones());
    let (mut open, mut layers) = ([0; CELLS], [[0; CELLS]; 2]);
    let [mut layer, mut next] = layers.each_mut();
    for red in 0..*cells {
        layer[red] = paths.iter().fold(0, |holes, paths| holes | paths.ray[red]);
        open[red] = !layer[red] & !(1 << red);
    }
    let mut moves = 0;
    while let boards @ 1.. = layer[..*cells].iter().map(|holes: &u64| u64::from(holes.count_ones())).sum() {
        moves += 1;
        sink.tally.add(moves, sink.region.copies * boards * u64::from(free), free - 1);
        for red in 0..*cells {
            next[red] =
                open[red] & paths.iter().fold(0, |holes, paths| holes | layer[usize::from(paths.stop[red]) % CELLS]);
            open[red] &= !next[red];
        }
        std::mem::swap(&mut layer, &mut next);
    }
    if sink.tally.may_be_hardest(moves) {
        (0..*cells).for_each(|red| bits(next[red]).for_each(|hole| sink.offer(moves, hole, red, None)));
    }
}

/// Where a region's results go.
struct Sink<'a> {
    grid: &'a Grid,
    region: Region,
    shape: &'a Shape,
    tally: &'a mut Tally,
}

impl Sink<'_> {
    /// Offers a board as the hardest. With no `blue`, it may stand on any free cell.
    #[cold]
    fn offer(&mut self, moves: u32, hole: usize, red: usize, blue: Option<usize>) {
        let in_grid = |cell: usize| usize::from(self.shape.in_grid[cell]);
        for blue in bits(blue.map_or(self.region.free, |blue| 1 << in_grid(blue))) {
            let placement = Placement { floor: self.region.floor, hole: in_grid(hole), red: in_grid(red), blue };
            self.tally.offer(self.grid, moves, placement);
        }
    }
}
