//! Every connected region of a board's interior, one of each symmetry class.
//!
//! Regions are the leaves of a tree of decisions: take the first undecided cell that touches the
//! region, and make it either floor or wall. The tree's upper levels cut the work into pieces and
//! shards. Stored parts depend on that cut, so a change to it must raise [`super::part::CUT`].

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Shard;
use crate::puzzle::symmetry::Symmetry;
use crate::puzzle::{Cell, Size, Tilt};

/// A piece is a branch that has decided at most this many cells.
pub(super) const MOST_PIECE_DEPTH: u32 = 16;

/// Interior cells, a bit each, row by row.
pub(super) type Cells = u64;

/// The indices of the set bits, lowest first.
pub(super) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// A region that stands for its symmetry class.
#[derive(Debug, Clone, Copy)]
pub(super) struct Region {
    pub floor: Cells,
    /// The cells neither in the region nor beside it, which may be anything.
    pub free: Cells,
    /// How many regions the class has.
    pub copies: u64,
}

/// A node of the tree of decisions.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Branch {
    floor: Cells,
    /// The floor under each symmetry, scrambled. The first is the identity.
    keys: [u64; 8],
    beside: Cells,
    decided: Cells,
}

#[derive(Debug)]
pub(super) struct Grid {
    pub size: Size,
    pub symmetries: usize,
    /// For each cell and tilt, the next cell as a set, which is empty at the border.
    pub ahead: Vec<[Cells; 4]>,
    all: Cells,
    neighbours: Vec<Cells>,
    keys: Vec<[u64; 8]>,
    /// For each cell and symmetry, the cell's image as a set.
    pub images: Vec<[Cells; 8]>,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let bit = |cell: Cell| {
            size.interior().position(|other| other == cell).map_or(0, |index| 1 << index)
        };
        let symmetries: Vec<Symmetry> =
            Symmetry::all().filter(|symmetry| symmetry.size(size) == size).collect();
        // An oblong has only four symmetries, so each comes twice.
        let images = |cell| -> [Cells; 8] {
            std::array::from_fn(|index| bit(symmetries[index % symmetries.len()].cell(size, cell)))
        };
        let ahead: Vec<[Cells; 4]> =
            size.interior().map(|cell| Tilt::ALL.map(|tilt| bit(cell.neighbour(tilt)))).collect();
        Self {
            size,
            all: (1 << size.interior_area()) - 1,
            neighbours: ahead.iter().map(|cells| cells.iter().sum()).collect(),
            keys: size.interior().map(|cell| images(cell).map(scramble)).collect(),
            images: size.interior().map(images).collect(),
            ahead,
            symmetries: symmetries.len(),
        }
    }

    /// The units of progress and of checkpoints, shuffled so that progress runs evenly.
    pub fn pieces(&self) -> Vec<Branch> {
        let mut pieces = Vec::new();
        let depth = (self.all.count_ones() / 2).saturating_sub(2).min(MOST_PIECE_DEPTH);
        self.descend(&Branch::default(), depth, &mut |branch| pieces.push(*branch));
        pieces.sort_by_key(Branch::hash);
        pieces
    }

    /// The regions of a piece that belong to a shard. Shards share out branches far smaller than
    /// pieces, so they come out even however many there are.
    pub fn for_each_region(&self, piece: &Branch, shard: Shard, visit: &mut impl FnMut(Region)) {
        let depth = self.all.count_ones().saturating_sub(4).min(26);
        self.descend(piece, depth, &mut |branch| {
            if shard.owns(branch.hash()) {
                self.descend(branch, u32::MAX, &mut |leaf| {
                    self.representative(leaf).into_iter().for_each(&mut *visit)
                });
            }
        });
    }

    /// The sum of `cost` over the classes, by Knuth's method: random descents, each weighted by
    /// the choices that it passed.
    pub fn estimate(&self, cost: impl Fn(u32) -> f64) -> f64 {
        const DESCENTS: u32 = 2000;
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut descent = || {
            let mut branch = Branch::default();
            let mut weight = 1.0;
            while let Some(cell) = self.next_decision(&branch) {
                // Most regions are about two thirds floor.
                let is_floor = rng.random_bool(0.62);
                weight /= if is_floor { 0.62 } else { 0.38 };
                branch =
                    if is_floor { self.with_floor(&branch, cell) } else { branch.with_wall(cell) };
            }
            weight * cost(branch.floor.count_ones())
        };
        (0..DESCENTS).map(|_| descent()).sum::<f64>() / f64::from(DESCENTS) / self.symmetries as f64
    }

    /// Visits the branches that have decided `depth` cells, and the leaves above them.
    fn descend(&self, from: &Branch, depth: u32, visit: &mut impl FnMut(&Branch)) {
        let mut branch = *from;
        for _ in from.decided.count_ones()..depth {
            let Some(cell) = self.next_decision(&branch) else { break };
            self.descend(&self.with_floor(&branch, cell), depth, visit);
            branch = branch.with_wall(cell);
        }
        visit(&branch);
    }

    fn next_decision(&self, branch: &Branch) -> Option<usize> {
        let candidates = if branch.floor == 0 { self.all } else { branch.beside };
        bits(candidates & !branch.decided).next()
    }

    fn with_floor(&self, branch: &Branch, cell: usize) -> Branch {
        Branch {
            floor: branch.floor | 1 << cell,
            keys: std::array::from_fn(|index| {
                branch.keys[index].wrapping_add(self.keys[cell][index])
            }),
            beside: branch.beside | self.neighbours[cell],
            decided: branch.decided | 1 << cell,
        }
    }

    /// The leaf's region, if it stands for its class by having the least scrambled image. Without
    /// the scrambling, the chosen regions would crowd into a few pieces.
    fn representative(&self, leaf: &Branch) -> Option<Region> {
        let Branch { floor, keys, .. } = *leaf;
        let is_chosen = keys.into_iter().min() == Some(keys[0]);
        (is_chosen && floor.count_ones() >= 2).then(|| Region {
            floor,
            free: self.all & !floor & !leaf.beside,
            copies: 8 / keys.iter().filter(|&&key| key == keys[0]).count() as u64,
        })
    }
}

impl Branch {
    fn with_wall(&self, cell: usize) -> Self {
        Self { decided: self.decided | 1 << cell, ..*self }
    }

    fn hash(&self) -> u64 {
        let mixed = self.keys[0] ^ self.decided;
        scramble(mixed ^ mixed >> 29)
    }
}

/// A hash that is one to one, since the factor is odd. A set's hash is the sum of its cells'.
fn scramble(value: u64) -> u64 {
    value.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
