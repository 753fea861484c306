//! Simulated annealing over layouts, towards ones that have a start with a long answer.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;

use super::backward::Backward;
use super::random::{self, Rng, Walls};
use crate::puzzle::{Board, Layout, Size, Tilt};

/// The backward search grows with the square of the area, so on a larger board it works in a
/// window.
const LARGEST_AREA: u16 = 400;
const MOST_REMEMBERED: usize = 14_000;
/// The temperature of a climb that only has to reach a given length.
const STEADY_TEMPERATURE: f64 = 0.035;

pub(super) fn window(size: Size) -> Size {
    let rows = size.rows.min(LARGEST_AREA / size.columns.min(LARGEST_AREA.isqrt()));
    Size { rows, columns: size.columns.min(LARGEST_AREA / rows) }
}

#[derive(Debug, Clone)]
pub(super) struct Climber {
    layout: Layout,
    /// The most moves that any start of `layout` needs.
    pub moves: u32,
    pub work: u64,
    backward: Backward,
    /// The moves of layouts met lately. Near a peak, most changes have been tried before.
    scored: FxHashMap<Layout, u32>,
}

impl Climber {
    pub fn random(size: Size, rng: &mut Rng) -> Self {
        let layout = random::random_board(size, Walls::VARIED, rng).layout().clone();
        let mut backward = Backward::default();
        backward.search(&layout);
        Self {
            layout,
            moves: backward.deepest(),
            work: backward.work(),
            backward,
            scored: FxHashMap::default(),
        }
    }

    /// Takes up to `steps` steps, and stops as soon as some start needs `moves` or more.
    pub fn climb_to(&mut self, moves: u32, steps: u32, rng: &mut Rng) {
        for _ in 0..steps {
            if self.moves >= moves {
                break;
            }
            self.step(STEADY_TEMPERATURE, rng);
        }
    }

    /// Tries one small change. A loss of the share `temperature` of the moves is taken about one
    /// time in three.
    pub fn step(&mut self, temperature: f64, rng: &mut Rng) {
        let changed = self.changed(rng);
        let moves = self.score(&changed);
        if rng.random::<f64>() < chance_to_accept(self.moves, moves, temperature) {
            self.layout = changed;
            self.moves = moves;
        }
    }

    fn score(&mut self, layout: &Layout) -> u32 {
        self.work += layout.size().area() as u64;
        if let Some(&moves) = self.scored.get(layout) {
            return moves;
        }
        if self.scored.len() == MOST_REMEMBERED {
            self.scored.clear();
        }
        self.backward.search(layout);
        self.work += self.backward.work();
        self.scored.insert(layout.clone(), self.backward.deepest());
        self.backward.deepest()
    }

    /// The layout with a start that needs exactly `moves`.
    pub fn board(&mut self, moves: u32, rng: &mut Rng) -> Option<Board> {
        self.backward.search(&self.layout);
        let start = self.layout.state(*self.backward.starts_needing(moves).choose(rng)?);
        Board::on(self.layout.clone(), start)
    }

    /// The layout with its hole moved, or one or two cells flipped.
    fn changed(&self, rng: &mut Rng) -> Layout {
        let layout = &self.layout;
        let size = self.layout.size();
        let cell = random::interior_cell(size, rng);
        match rng.random_range(0..10) {
            0 => Layout::new(size, cell, |cell| layout.is_wall(cell)),
            // Flipping two neighbours usually slides a wall, which keeps most routes.
            1..=4 => {
                layout.flipped(cell).flipped(cell.neighbour(Tilt::ALL[rng.random_range(0..4)]))
            }
            _ => layout.flipped(cell),
        }
    }
}

/// About e^(-loss / temperature), where the loss is a share of the old moves; 1 or more for a gain.
///
/// It is computed as (1 - x/16)^16, because the last digit of `exp` differs between machines.
fn chance_to_accept(old_moves: u32, new_moves: u32, temperature: f64) -> f64 {
    let (old, new) = (f64::from(old_moves), f64::from(new_moves));
    let sixteenth = (old - new) / (16.0 * temperature * old.max(10.0));
    let squared = |base: f64| base * base;
    squared(squared(squared(squared((1.0 - sixteenth).max(0.0)))))
}
