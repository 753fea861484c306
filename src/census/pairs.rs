//! The backward search over all (red, blue) pairs of a region, for all holes at once.
//!
//! Unless a marble falls, a tilt does the same wherever the hole is. So the search runs once over
//! the (red, blue) pairs with no hole, and keeps for each pair a word with one bit for each cell
//! that the hole might be. It runs backwards: pair and hole win in `k + 1` moves if some tilt
//! keeps blue's path clear of the hole and leads to a pair that wins in `k`. A row of words, one
//! for each place of blue, takes that step together.

use super::lanes::{Counts, Lanes, Row, Word};
use super::regions::bits;
use super::shape::Shape;
use crate::puzzle::Tilt;

/// For regions of fewer than `N` cells. Row `r` of a table has red on cell `r`.
#[derive(Debug)]
pub(super) struct Pairs<W, const N: usize> {
    /// The holes not yet known to win.
    open: [Row<W, N>; N],
    /// The holes that win in an even number of moves, and in an odd one: only the latest of each.
    layers: [Layer<W, N>; 2],
    /// By tilt: the holes that blue does not roll into.
    spared: [Row<W, N>; 4],
    /// By red and tilt: the lane that holds the outcome, in the row of red's own stop.
    outcomes: [[Row<W, N>; 4]; N],
    /// By cell: the cells from which red can end on it.
    sources: [u64; N],
    /// For each line and tilt: its stop, the cell behind that, and the [`spare_lane`].
    stacks: Vec<[u8; 3]>,
}

#[derive(Debug, Clone, Copy)]
struct Layer<W, const N: usize> {
    rows: [Row<W, N>; N],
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

impl<W: Word, const N: usize> Pairs<W, N> {
    pub fn new() -> Box<Self> {
        let row = Row::zero();
        let layers = [Layer { rows: [row; N], live: 0, written: 0 }; 2];
        Box::new(Self {
            open: [row; N],
            layers,
            spared: [row; 4],
            outcomes: [[row; 4]; N],
            sources: [0; N],
            stacks: Vec::new(),
        })
    }

    /// Sets up, and counts the boards won in one move: the hole is on red's path and not on blue's.
    #[inline(always)]
    pub fn first_layer(&mut self, lanes: impl Lanes<W, N>, shape: &Shape) -> u64 {
        self.plan(shape);
        let (zero, all) = (W::default(), (1 << shape.cells) - 1);
        let holes = Row::<W, N>::from_fn(|blue| W::truncating(if blue < shape.cells { all & !(1 << blue) } else { 0 }));
        let bit = Row::<W, N>::from_fn(|cell| W::truncating(1 << cell));
        let (layer, mut counts) = (&mut self.layers[1], Counts::default());
        layer.live = 0;
        for red in 0..shape.cells.min(N) {
            let mut winning = Row::<W, N>::zero();
            for (paths, spared) in shape.paths.iter().zip(&self.spared) {
                winning = Row::from_fn(|blue| winning.0[blue] | W::truncating(paths.ray[red]) & spared.0[blue]);
            }
            self.open[red] =
                Row::from_fn(|blue| if bit.0[blue] == bit.0[red] { zero } else { holes.0[blue] & !bit.0[red] });
            layer.settle(lanes, red, &mut self.open[red], &winning, &mut counts);
        }
        (self.layers[0].written, self.layers[1].written) = (all, all);
        counts.iter().sum()
    }

    /// Finds and counts the boards that need one more than `moves`.
    #[inline(always)]
    pub fn next_layer(&mut self, lanes: impl Lanes<W, N>, shape: &Shape, moves: u32) -> u64 {
        let [even, odd] = &mut self.layers;
        let (layer, next) = if moves.is_multiple_of(2) { (even, odd) } else { (odd, even) };
        for &stack in &self.stacks {
            let [stop, second, spare] = stack.map(|index| usize::from(index) % N);
            layer.rows[stop].0[spare] = layer.rows[second].0[stop];
        }
        let reds = bits(layer.live).fold(0, |reds, cell| reds | self.sources[cell % N]);
        bits(next.written & !reds).for_each(|red| next.rows[red % N] = Row::zero());
        (next.live, next.written) = (0, reds);

        let (spared, mut counts) = (self.spared, Counts::default());
        for red in bits(reds).map(|red| red % N) {
            let mut winning = Row::<W, N>::zero();
            for (tilt, paths) in shape.paths.iter().enumerate() {
                let after = lanes.pick(&layer.rows[usize::from(paths.stop[red]) % N], &self.outcomes[red][tilt]);
                winning = Row::from_fn(|blue| winning.0[blue] | after.0[blue] & spared[tilt].0[blue]);
            }
            next.settle(lanes, red, &mut self.open[red], &winning, &mut counts);
        }
        counts.iter().sum()
    }

    /// The hole, red and blue of each board that needs `moves`, which must be the latest found.
    pub fn layer(&self, shape: &Shape, moves: u32) -> impl Iterator<Item = (usize, usize, usize)> {
        let layer = &self.layers[moves as usize % 2];
        let pairs = bits(layer.live)
            .flat_map(|red| (0..shape.cells).filter(move |&blue| blue != red).map(move |blue| (red, blue)));
        pairs.flat_map(|(red, blue)| bits(layer.rows[red].0[blue].into()).map(move |hole| (hole, red, blue)))
    }

    #[inline(always)]
    fn plan(&mut self, shape: &Shape) {
        let word = |cell: usize| W::truncating(cell as u64);
        let bit = Row::<W, N>::from_fn(|cell| W::truncating(1 << cell));
        self.sources = [0; N];
        self.stacks.clear();
        for (tilt, paths) in Tilt::ALL.into_iter().zip(&shape.paths) {
            self.spared[tilt as usize] = Row::from_fn(|blue| !W::truncating(paths.ray[blue]));
            let stops = Row::<W, N>::from_fn(|blue| word(paths.stop[blue].into()));
            let mut seconds = 0;
            for red in 0..shape.cells.min(N) {
                let (stop, second) = (usize::from(paths.stop[red]) % N, usize::from(paths.second[red]) % N);
                let (ahead, spare) = (W::truncating(paths.ray[red]), word(spare_lane::<N>(tilt, stop)));
                self.outcomes[red][tilt as usize] = Row::from_fn(|blue| {
                    let lane = if stops.0[blue] == word(stop) { word(second) } else { stops.0[blue] };
                    if bit.0[blue] & ahead == W::default() { lane } else { spare }
                });
                self.sources[stop] |= 1 << red;
                self.sources[second] |= 1 << red;
                seconds |= u64::from(second != stop) << second;
            }
            let stack = |second: usize| {
                [paths.stop[second], second as u8, spare_lane::<N>(tilt, paths.stop[second].into()) as u8]
            };
            self.stacks.extend(bits(seconds).map(stack));
        }
    }
}

impl<W: Word, const N: usize> Layer<W, N> {
    /// Moves the holes that are newly `winning` from `open` into red's row, and counts them.
    #[inline(always)]
    fn settle(
        &mut self,
        lanes: impl Lanes<W, N>,
        red: usize,
        open: &mut Row<W, N>,
        winning: &Row<W, N>,
        counts: &mut Counts,
    ) {
        let new = Row::from_fn(|blue| open.0[blue] & winning.0[blue]);
        *open = Row::from_fn(|blue| open.0[blue] & !winning.0[blue]);
        self.live |= u64::from(lanes.count(&new, counts)) << red;
        self.rows[red] = new;
    }
}
