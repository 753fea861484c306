//! An estimate of a census, from boards drawn uniformly.

use rayon::prelude::*;

use crate::analysis::{Cause, Histogram, Reason, Relaxed};
use crate::explore::{Bounds, Search};
use crate::generate::random::{self, WallCount, Walls};
use crate::puzzle::{Board, Limit, Size, Verdict};

/// The boards in a batch. Each has its own random stream, so threads cannot change the draw.
const BATCH: u64 = 4096;
/// A coin for each cell, which makes all boards equally likely.
const UNIFORM: Walls = Walls { least: 50, most: 50 };
pub(crate) const LONGEST_SAMPLED_SIDE: u16 = 10;

#[derive(Debug, Clone, Default)]
pub(crate) struct Estimate {
    /// The numbers of walls drawn; `None` where every board of the size is equally likely.
    pub walls: Option<WallCount>,
    pub histogram: Histogram,
    /// The main reasons of the boards over the limit, in the order of [`Reason::ALL`].
    pub reasons: [u64; Reason::ALL.len()],
    /// The causes of the unsolvable boards, in the order of [`Cause::ALL`].
    pub causes: [u64; Cause::ALL.len()],
    /// The first in byte order of the hardest boards drawn.
    pub hardest: Option<Board>,
}

impl Estimate {
    /// Samples a `size` within 10x10 that has room for a board, and tells `advance` of each batch.
    pub fn new(
        size: Size,
        walls: Option<WallCount>,
        samples: u64,
        seed: u64,
        limit: Limit,
        advance: impl Fn(u64) + Sync,
    ) -> Self {
        let batch = |search: &mut Search, batch: u64| {
            let mut rng = random::stream(seed, batch);
            let mut estimate = Self::default();
            let boards = BATCH.min(samples - batch * BATCH);
            (0..boards).for_each(|_| {
                let board = match walls {
                    Some(walls) => walls.board(size, &mut rng),
                    None => random::random_board(size, UNIFORM, &mut rng),
                };
                estimate.add(board, limit, search)
            });
            advance(boards);
            estimate
        };
        let whole = (0..samples.div_ceil(BATCH))
            .into_par_iter()
            .map_init(Search::default, batch)
            .reduce(Self::default, Self::merged);
        Self { walls, ..whole }
    }

    fn add(&mut self, board: Board, limit: Limit, search: &mut Search) {
        let shortest =
            search.shortest(&board, Bounds::states(usize::MAX)).expect("the search has no bound");
        if matches!(limit.verdict(shortest), Verdict::OverLimit | Verdict::Unsolvable) {
            let relaxed =
                Relaxed::new(&board, search, usize::MAX).expect("the search has no bound");
            count(&mut self.causes, Cause::ALL, relaxed.cause());
            count(&mut self.reasons, &Reason::ALL, relaxed.main_reason(limit));
        }
        self.offer(shortest.unwrap_or(0), shortest.map(|_| board));
        self.histogram.add(shortest, 1);
    }

    /// Keeps the harder board. Call it before counting `board`: the histogram has the old record.
    fn offer(&mut self, moves: u32, board: Option<Board>) {
        let rows = |board: &Option<Board>| board.as_ref().map(Board::rows);
        let most = self.histogram.max_moves();
        if moves > most || (moves == most && rows(&board) < rows(&self.hardest)) {
            self.hardest = board;
        }
    }

    fn merged(mut self, other: Self) -> Self {
        self.offer(other.histogram.max_moves(), other.hardest);
        other.histogram.bars().for_each(|(shortest, boards)| self.histogram.add(shortest, boards));
        let theirs = other.reasons.into_iter().chain(other.causes);
        self.reasons
            .iter_mut()
            .chain(&mut self.causes)
            .zip(theirs)
            .for_each(|(ours, theirs)| *ours += theirs);
        self
    }
}

fn count<T: PartialEq>(counts: &mut [u64], all: &[T], found: Option<T>) {
    if let Some(index) = all.iter().position(|value| Some(value) == found.as_ref()) {
        counts[index] += 1;
    }
}

/// How many boards of `size` have a number of walls in that range.
pub(super) fn boards_with(walls: WallCount, size: Size) -> f64 {
    let cells = size.interior_area() as f64;
    let ways = |walls| {
        (0..walls)
            .map(f64::from)
            .fold(1.0, |ways, placed| ways * (cells - 3.0 - placed) / (placed + 1.0))
    };
    cells
        * (cells - 1.0)
        * (cells - 2.0)
        * (walls.least..=walls.most).map(ways).sum::<f64>().round()
}
