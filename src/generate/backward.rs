//! One search backwards from the hole, which finds the answer of every start of a layout.

use std::ops::Range;

use crate::puzzle::{Layout, Pair, Square, Tilt};

/// The backward search. Its memory is reused from layout to layout.
#[derive(Debug, Clone, Default)]
pub(super) struct Backward {
    lines: Lines,
    solved: Solved,
    /// Where the starts that need 1, 2, 3... moves lie in `solved`.
    layers: Vec<Range<usize>>,
}

/// The straight stretches of floor. Tilts are their indices.
#[derive(Debug, Clone, Default)]
struct Lines {
    strides: [i16; 4],
    /// For each square and tilt, from how many squares, itself included, a marble rolls to it.
    lengths: Vec<[i16; 4]>,
    /// For each square, a bit for each tilt under which a wall is ahead.
    walled: Vec<u8>,
}

/// The starts known to win, in the order of their answers.
#[derive(Debug, Clone, Default)]
struct Solved {
    area: usize,
    has: Vec<bool>,
    /// The starts are the first `count` entries, and the rest is spare room.
    starts: Vec<Pair>,
    count: usize,
}

impl Backward {
    pub fn search(&mut self, layout: &Layout) {
        let Self { lines, solved, layers } = self;
        lines.trace(layout);
        solved.reset(layout.size().area());
        layers.clear();

        let hole = layout.size().square(layout.hole());
        for tilt in 0..4 {
            let approach = || lines.behind(lines.step(hole, tilt, -1), tilt);
            let floor = (0..solved.area as Square).filter(|&square| lines.is_floor(square));
            for blue in floor.filter(|&blue| approach().all(|square| square != blue)) {
                approach().for_each(|red| solved.add(Pair { red, blue }));
            }
        }

        let mut layer = 0..solved.count;
        while !layer.is_empty() {
            layers.push(layer.clone());
            for index in layer.clone() {
                lines.for_each_source(solved.starts[index], |source| solved.add(source));
            }
            layer = layer.end..solved.count;
        }
    }

    /// The most moves that any start needs; 0 if none can win.
    pub fn deepest(&self) -> u32 {
        self.layers.len() as u32
    }

    pub fn starts_needing(&self, moves: u32) -> &[Pair] {
        let layer = moves.checked_sub(1).and_then(|index| self.layers.get(index as usize));
        layer.map_or(&[], |layer| &self.solved.starts[layer.clone()])
    }

    /// About how many states the last search cost.
    pub fn work(&self) -> u64 {
        (4 * self.solved.area + 4 * self.solved.count) as u64
    }
}

impl Lines {
    fn trace(&mut self, layout: &Layout) {
        let size = layout.size();
        let walls = layout.walls();
        let hole = size.square(layout.hole());
        self.strides = size.strides();
        self.lengths = vec![[0; 4]; size.area()];
        self.walled = vec![0; size.area()];
        for tilt in 0..4 {
            for index in 0..size.area() {
                // The sweep runs with the tilt, so that the square behind is already known.
                let square = if self.strides[tilt] > 0 { index } else { size.area() - 1 - index };
                if !walls[square] && square != usize::from(hole) {
                    let [behind, ahead] =
                        [-1, 1].map(|steps| usize::from(self.step(square as Square, tilt, steps)));
                    self.lengths[square][tilt] = self.lengths[behind][tilt] + 1;
                    self.walled[square] |= u8::from(walls[ahead]) << tilt;
                }
            }
        }
    }

    fn is_floor(&self, square: Square) -> bool {
        self.lengths[usize::from(square)][0] > 0
    }

    fn step(&self, square: Square, tilt: usize, steps: i16) -> Square {
        square.wrapping_add_signed(self.strides[tilt] * steps)
    }

    /// `square`, and the floor behind it from which a marble rolls to it.
    fn behind(&self, square: Square, tilt: usize) -> impl Iterator<Item = Square> {
        (0..self.lengths[usize::from(square)][tilt])
            .map(move |steps| self.step(square, tilt, -steps))
    }

    /// Visits every pair that one tilt turns into `pair`.
    #[inline]
    fn for_each_source(&self, Pair { red, blue }: Pair, mut visit: impl FnMut(Pair)) {
        let (red_walled, blue_walled) =
            (self.walled[usize::from(red)], self.walled[usize::from(blue)]);

        // If each marble is against a wall of its own, it came from anywhere on its own line.
        for tilt in tilts_in(red_walled & blue_walled) {
            self.behind(red, tilt)
                .for_each(|red| self.behind(blue, tilt).for_each(|blue| visit(Pair { red, blue })));
        }

        // If both are stacked against a wall, they came from anywhere on that line, in order.
        let Some(towards_red) = (0..4).find(|&tilt| self.step(blue, tilt, 1) == red) else {
            return;
        };
        let towards_blue = opposite(towards_red);
        if has_tilt(red_walled, towards_red) {
            self.for_each_in_file(red, towards_red, |red, blue| visit(Pair { red, blue }));
        }
        if has_tilt(blue_walled, towards_blue) {
            self.for_each_in_file(blue, towards_blue, |blue, red| visit(Pair { red, blue }));
        }
    }

    /// Visits every leader that rolls to `front`, with every follower behind it.
    #[inline]
    fn for_each_in_file(&self, front: Square, tilt: usize, mut visit: impl FnMut(Square, Square)) {
        for leader in self.behind(front, tilt) {
            self.behind(leader, tilt).skip(1).for_each(|follower| visit(leader, follower));
        }
    }
}

/// In the order D, L, R, U, opposite tilts are equally far from the two ends.
fn opposite(tilt: usize) -> usize {
    Tilt::ALL.len() - 1 - tilt
}

fn has_tilt(set: u8, tilt: usize) -> bool {
    set & (1 << tilt) != 0
}

#[inline]
fn tilts_in(mut set: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        // The remainder changes nothing, but spares each use of the tilt a bounds check.
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize % 4)?;
        set &= set - 1;
        Some(lowest)
    })
}

impl Solved {
    fn reset(&mut self, area: usize) {
        self.area = area;
        self.count = 0;
        self.has.clear();
        self.has.resize(area * area, false);
        self.starts.resize(area * area, Pair { red: 0, blue: 0 });
    }

    /// The start is always written, but counted only if new: that branch cannot be predicted.
    #[inline]
    fn add(&mut self, start: Pair) {
        self.starts[self.count] = start;
        let known = &mut self.has[usize::from(start.red) * self.area + usize::from(start.blue)];
        let is_new = !*known;
        *known = true;
        self.count += usize::from(is_new);
    }
}
