//! All the boards of one region, solved at once.

#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
use super::lanes::{Lanes, Portable};
use super::pairs::Pairs;
use super::regions::{Grid, Region, bits};
use super::row::Word;
use super::shape::{CELLS, Shape};
use super::tally::{Placement, Tally};

/// Which instructions the kernel may use. The counts are the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Instructions {
    Fastest,
    Portable,
}

#[derive(Debug)]
pub(super) struct Kernel {
    shape: Shape,
    tables: Tables,
}

/// A table for each range of region sizes, narrowest first, since work grows with a row's bytes.
#[derive(Debug)]
enum Tables {
    Portable(Box<Pairs<u16, 16, 1>>, Box<Pairs<u32, 32, 1>>, Box<Pairs<u64, 64, 1>>),
    #[cfg(target_arch = "x86_64")]
    Avx2(
        Avx2,
        Box<Pairs<u8, 16, 2>>,
        Box<Pairs<u8, 32, 3>>,
        Box<Pairs<u8, 32, 4>>,
        Box<Pairs<u8, 64, 7>>,
    ),
}

impl Kernel {
    pub fn new(instructions: Instructions) -> Self {
        let tables = match instructions {
            #[cfg(target_arch = "x86_64")]
            Instructions::Fastest if let Some(lanes) = Avx2::detect() => {
                Tables::Avx2(lanes, Pairs::new(), Pairs::new(), Pairs::new(), Pairs::new())
            }
            _ => Tables::Portable(Pairs::new(), Pairs::new(), Pairs::new()),
        };
        Self { shape: Shape::new(), tables }
    }

    /// Roughly how long a region takes, from timings of the 7x7 and 8x8 censuses.
    pub fn seconds_for(&self, cells: u32) -> f64 {
        let a_pair = if matches!(self.tables, Tables::Portable(..)) { 1.5e-7 } else { 4.5e-8 };
        a_pair * f64::from(cells * cells) * if cells < 32 { 1.0 } else { 3.0 }
    }

    /// Adds the solvable boards whose hole lies in a region of this class.
    pub fn count(&mut self, grid: &Grid, region: Region, tally: &mut Tally) {
        let Self { shape, tables } = self;
        match tables {
            Tables::Portable(small, medium, large) => {
                let sink = &mut Sink::new(grid, region, shape, tally);
                match sink.shape.cells {
                    ..16 => count_pairs(small, Portable, sink),
                    16..32 => count_pairs(medium, Portable, sink),
                    _ => count_pairs(large, Portable, sink),
                }
                count_red_alone(sink);
            }
            #[cfg(target_arch = "x86_64")]
            Tables::Avx2(lanes, small, medium, wide, large) => lanes.run(
                #[inline(always)]
                || {
                    let sink = &mut Sink::new(grid, region, shape, tally);
                    match sink.shape.cells {
                        ..16 => count_pairs(small, *lanes, sink),
                        16..=24 => count_pairs(medium, *lanes, sink),
                        25..32 => count_pairs(wide, *lanes, sink),
                        _ => count_pairs(large, *lanes, sink),
                    }
                    count_red_alone(sink);
                },
            ),
        }
    }
}

/// Counts the boards with both marbles in the region.
#[inline(always)]
fn count_pairs<W: Word, const N: usize, const P: usize>(
    pairs: &mut Pairs<W, N, P>,
    lanes: impl Lanes<W, N, P>,
    sink: &mut Sink<'_>,
) {
    let (shape, Region { copies, free, .. }) = (sink.shape, sink.region);
    let mut moves = 0;
    let mut boards = pairs.first_layer(lanes, shape);
    while boards > 0 {
        moves += 1;
        sink.tally.add(moves, copies * boards, free.count_ones());
        boards = pairs.next_layer(lanes, shape, moves);
    }
    if sink.tally.may_be_hardest(moves) {
        pairs
            .layer(shape, moves)
            .for_each(|(hole, red, blue)| sink.offer(moves, hole, red, Some(blue)));
    }
}

/// Counts the boards with blue on a free cell, where it can neither fall nor meet red.
#[inline(always)]
fn count_red_alone(sink: &mut Sink<'_>) {
    let (Shape { cells, paths, .. }, free) = (sink.shape, sink.region.free.count_ones());
    if free == 0 {
        return;
    }
    let mut open = [0; CELLS];
    let mut layers = [[0; CELLS]; 2];
    let [mut layer, mut next] = layers.each_mut();
    for red in 0..*cells {
        layer[red] = paths.iter().fold(0, |holes, paths| holes | paths.ray[red]);
        open[red] = !layer[red] & !(1 << red);
    }
    let mut moves = 0;
    while let boards @ 1.. =
        layer[..*cells].iter().map(|holes: &u64| u64::from(holes.count_ones())).sum()
    {
        moves += 1;
        sink.tally.add(moves, sink.region.copies * boards * u64::from(free), free - 1);
        for red in 0..*cells {
            next[red] = open[red]
                & paths
                    .iter()
                    .fold(0, |holes, paths| holes | layer[usize::from(paths.stop[red]) % CELLS]);
            open[red] &= !next[red];
        }
        std::mem::swap(&mut layer, &mut next);
    }
    if sink.tally.may_be_hardest(moves) {
        (0..*cells)
            .for_each(|red| bits(next[red]).for_each(|hole| sink.offer(moves, hole, red, None)));
    }
}

/// Where a region's results go.
struct Sink<'a> {
    grid: &'a Grid,
    region: Region,
    shape: &'a Shape,
    tally: &'a mut Tally,
}

impl<'a> Sink<'a> {
    #[inline(always)]
    fn new(grid: &'a Grid, region: Region, shape: &'a mut Shape, tally: &'a mut Tally) -> Self {
        shape.trace(grid, region);
        Self { grid, region, shape, tally }
    }

    /// Offers a board as the hardest. With no `blue`, it may stand on any free cell.
    #[cold]
    fn offer(&mut self, moves: u32, hole: usize, red: usize, blue: Option<usize>) {
        let in_grid = |cell: usize| usize::from(self.shape.in_grid[cell]);
        for blue in bits(blue.map_or(self.region.free, |blue| 1 << in_grid(blue))) {
            let placement = Placement {
                floor: self.region.floor,
                hole: in_grid(hole),
                red: in_grid(red),
                blue,
            };
            self.tally.offer(self.grid, moves, placement);
        }
    }
}
