//! Many boards, by their size and by how much of their interior is wall.

use std::collections::BTreeMap;

use crate::puzzle::{Board, Limit, Size};

/// The share of the interior that is wall is cut into this many equal bands.
const BANDS: usize = 32;
/// A band with fewer boards joins the next.
const FEWEST_BOARDS: u64 = 30;

/// Boards by size, walls and shortest answer. Collect it from boards and their numbers of moves,
/// with `None` for unsolvable.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Densities {
    /// The counts of boards for each size, keyed by its rows and columns.
    sizes: BTreeMap<(u16, u16), ByWallsAndMoves>,
}

type ByWallsAndMoves = BTreeMap<(usize, Option<u32>), u64>;

/// Boards of one size with about as many walls.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Band {
    pub boards: u64,
    pub over_limit: u64,
    /// The walls of all the band's boards together.
    pub walls: u64,
}

impl Densities {
    /// For each size, its bands from the fewest walls to the most.
    pub(crate) fn bands(&self, limit: Limit) -> impl Iterator<Item = (Size, Vec<Band>)> {
        self.sizes.iter().map(move |(&(rows, columns), counts)| {
            let (size, mut bands, mut last_band) =
                (Size { rows, columns }, Vec::<Band>::new(), None);
            for (&(walls, shortest), &boards) in counts {
                let band = Some(walls * BANDS / size.interior_area());
                if bands.last().is_none_or(|last| last.boards >= FEWEST_BOARDS && band != last_band)
                {
                    bands.push(Band::default());
                }
                let is_over = shortest.is_some_and(|moves| moves > limit.most());
                let over_limit = if is_over { boards } else { 0 };
                bands.last_mut().into_iter().for_each(|last| {
                    last.add(Band { boards, over_limit, walls: walls as u64 * boards })
                });
                last_band = band;
            }
            if let [.., before, thin] = &mut bands[..]
                && thin.boards < FEWEST_BOARDS
            {
                before.add(*thin);
                bands.pop();
            }
            (size, bands)
        })
    }
}

impl Band {
    fn add(&mut self, other: Self) {
        self.boards += other.boards;
        self.over_limit += other.over_limit;
        self.walls += other.walls;
    }
}

impl<'a> FromIterator<(&'a Board, Option<u32>)> for Densities {
    fn from_iter<I: IntoIterator<Item = (&'a Board, Option<u32>)>>(boards: I) -> Self {
        let mut densities = Self::default();
        for (board, shortest) in boards {
            let counts =
                densities.sizes.entry((board.size().rows, board.size().columns)).or_default();
            *counts.entry((board.walls().count(), shortest)).or_default() += 1;
        }
        densities
    }
}
