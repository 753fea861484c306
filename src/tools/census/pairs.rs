//! The backward search over all (red, blue) pairs of a region, for all holes at once.
//!
//! Unless a marble falls, a tilt does the same wherever the hole is. So the search runs once over
//! the (red, blue) pairs with no hole, and keeps for each pair a set with one bit for each cell
//! that the hole might be. It runs backwards: pair and hole win in `k + 1` moves if some tilt
//! keeps blue's path clear of the hole and leads to a pair that wins in `k`. A row of sets, one
//! for each place of blue, takes that step together.

use super::lanes::{Lanes, RedLine};
use super::regions::bits;
use super::row::{Row, Word};
use super::shape::Shape;
use crate::puzzle::Tilt;

/// The search's tables for regions of fewer than `N` cells. Row `r` of each has red on cell `r`.
#[derive(Debug)]
pub(super) struct Pairs<W, const N: usize, const P: usize> {
    /// The holes not yet known to win.
    open: [Row<W, N, P>; N],
    /// The holes that win in an even number of moves, and in an odd one: only the latest of each.
    layers: [Layer<W, N, P>; 2],
    /// For each tilt, the holes that blue does not roll into.
    spared: [Row<W, N, P>; 4],
    /// For each red, tilt and blue, the lane that holds the outcome in the row of red's own stop.
    outcomes: [[[u8; N]; 4]; N],
    /// For each cell, the cells from which red can end on it.
    sources: [u64; N],
    /// For each line and tilt: its stop, the cell behind that, and the [`spare_lane`].
    stacks: Vec<[u8; 3]>,
}

#[derive(Debug, Clone, Copy)]
struct Layer<W, const N: usize, const P: usize> {
    rows: [Row<W, N, P>; N],
    /// The rows that hold any board. Late layers have few, and the rest are skipped.
    live: u64,
    /// The rows whose pairs may not be all zero.
    written: u64,
}

/// Where blue is ahead of red on one line, blue takes the stop and red ends in another row. That
/// outcome is copied into a lane of the stop's row that no pair uses, so that one lookup in one
/// row serves every place of blue. A cell is the stop of at most one such line on each axis.
fn spare_lane<const N: usize>(tilt: Tilt, stop: usize) -> usize {
    if matches!(tilt, Tilt::Left | Tilt::Right) { stop } else { N - 1 }
}

impl<W: Word, const N: usize, const P: usize> Pairs<W, N, P> {
    pub fn new() -> Box<Self> {
        let row = Row::zero();
        let layers = [Layer { rows: [row; N], live: 0, written: 0 }; 2];
        Box::new(Self {
            open: [row; N],
            layers,
            spared: [row; 4],
            outcomes: [[[0; N]; 4]; N],
            sources: [0; N],
            stacks: Vec::new(),
        })
    }

    /// Sets up, and counts the boards won in one move: the hole is on red's path and not on blue's.
    #[inline(always)]
    pub fn first_layer(&mut self, lanes: impl Lanes<W, N, P>, shape: &Shape) -> u64 {
        self.plan(lanes, shape);
        let all = (1 << shape.cells) - 1;
        let holes = Row::from_sets(|blue| if blue < shape.cells { all & !(1 << blue) } else { 0 });
        let layer = &mut self.layers[1];
        for red in 0..shape.cells.min(N) {
            let mut winning = Row::zero();
            for (paths, &spared) in shape.paths.iter().zip(&self.spared) {
                winning = lanes.or(winning, lanes.and(lanes.splat(paths.ray[red]), spared));
            }
            self.open[red] = lanes.without(holes, lanes.splat(1 << red));
            self.open[red].empty(red);
            layer.settle(lanes, red, &mut self.open[red], winning);
        }
        (self.layers[0].written, self.layers[1].written) = (all, all);
        self.layers[1].count(lanes)
    }

    /// Finds and counts the boards that need one more than `moves`.
    #[inline(always)]
    pub fn next_layer(&mut self, lanes: impl Lanes<W, N, P>, shape: &Shape, moves: u32) -> u64 {
        let [even, odd] = &mut self.layers;
        let (layer, next) = if moves.is_multiple_of(2) { (even, odd) } else { (odd, even) };
        for &stack in &self.stacks {
            let [stop, second, spare] = stack.map(|index| usize::from(index) % N);
            (0..P).for_each(|plane| {
                layer.rows[stop].0[plane][spare] = layer.rows[second].0[plane][stop]
            });
        }
        let reds = bits(layer.live).fold(0, |reds, cell| reds | self.sources[cell % N]);
        bits(next.written & !reds).for_each(|red| next.rows[red % N] = Row::zero());
        next.written = reds;

        for red in bits(reds).map(|red| red % N) {
            let mut winning = Row::zero();
            for tilt in 0..4 {
                let stop = usize::from(shape.paths[tilt].stop[red]) % N;
                let after = lanes.pick(&layer.rows[stop], &self.outcomes[red][tilt]);
                winning = lanes.or(winning, lanes.and(after, self.spared[tilt]));
            }
            next.settle(lanes, red, &mut self.open[red], winning);
        }
        next.count(lanes)
    }

    /// The hole, red and blue of each board that needs `moves`, which must be the latest found.
    pub fn layer(&self, shape: &Shape, moves: u32) -> impl Iterator<Item = (usize, usize, usize)> {
        let layer = &self.layers[moves as usize % 2];
        let pairs = bits(layer.live).flat_map(|red| {
            (0..shape.cells).filter(move |&blue| blue != red).map(move |blue| (red, blue))
        });
        pairs.flat_map(|(red, blue)| {
            bits(layer.rows[red].set(blue)).map(move |hole| (hole, red, blue))
        })
    }

    #[inline(always)]
    fn plan(&mut self, lanes: impl Lanes<W, N, P>, shape: &Shape) {
        self.sources = [0; N];
        self.stacks.clear();
        for (tilt, paths) in Tilt::ALL.into_iter().zip(&shape.paths) {
            self.spared[tilt as usize] = Row::from_sets(|blue| !paths.ray[blue]);
            let mut seconds = 0;
            for red in 0..shape.cells.min(N) {
                let stop = usize::from(paths.stop[red]) % N;
                let second = usize::from(paths.second[red]) % N;
                // Cells are numbered in reading order, so on red's line those ahead of it form a
                // range.
                let ahead =
                    if stop > red { red as u8 + 1..stop as u8 + 1 } else { stop as u8..red as u8 };
                let line = RedLine {
                    stop: stop as u8,
                    ahead,
                    if_blue_leads: spare_lane::<N>(tilt, stop) as u8,
                    if_blue_follows: second as u8,
                };
                self.outcomes[red][tilt as usize] = lanes.outcomes(&paths.stop, line);
                self.sources[stop] |= 1 << red;
                self.sources[second] |= 1 << red;
                seconds |= u64::from(second != stop) << second;
            }
            let stack = |second: usize| {
                [
                    paths.stop[second],
                    second as u8,
                    spare_lane::<N>(tilt, paths.stop[second].into()) as u8,
                ]
            };
            self.stacks.extend(bits(seconds).map(stack));
        }
    }
}

impl<W: Word, const N: usize, const P: usize> Layer<W, N, P> {
    /// Moves the holes that are newly `winning` from `open` into red's row.
    #[inline(always)]
    fn settle(
        &mut self,
        lanes: impl Lanes<W, N, P>,
        red: usize,
        open: &mut Row<W, N, P>,
        winning: Row<W, N, P>,
    ) {
        (self.rows[red], *open) = (lanes.and(*open, winning), lanes.without(*open, winning));
    }

    /// Counts the boards, and notes which rows hold any.
    #[inline(always)]
    fn count(&mut self, lanes: impl Lanes<W, N, P>) -> u64 {
        let mut boards = 0;
        let mut live = 0;
        for red in bits(self.written) {
            let ones = lanes.count_ones(&self.rows[red % N]);
            boards += ones;
            live |= u64::from(ones > 0) << red;
        }
        self.live = live;
        boards
    }
}
