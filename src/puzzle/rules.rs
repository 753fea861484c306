//! The fast rules: a table of where a lone marble stops. [`super::plain`] checks them.

use super::{Layout, Pair, Square, State, Tilt};

/// What one tilt does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// A marble rolls and neither falls.
    Move(State),
    /// Nothing rolls.
    Still,
    /// Red falls alone.
    Win,
    /// Blue falls, with or without red.
    Loss,
}

/// An [`Outcome`] for any way of naming states.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step<S> {
    Move(S),
    Still,
    Win,
    Loss,
}

#[derive(Debug)]
pub(crate) struct Rules {
    /// Where a lone marble ends, by square and tilt: against a wall, or in the hole.
    stops: Vec<[Square; 4]>,
    strides: [i16; 4],
    hole: Square,
}

impl Rules {
    pub fn new(layout: &Layout) -> Self {
        let (size, walls) = (layout.size(), layout.walls());
        let (strides, hole) = (size.strides(), size.square(layout.hole()));
        let mut stops: Vec<_> = (0..size.area()).map(|square| [square as Square; 4]).collect();
        let mut roll = |square: usize, tilt: Tilt| {
            let ahead = square.wrapping_add_signed(strides[tilt as usize].into());
            let rolls = !walls[square] & !walls[ahead] & (square != usize::from(hole));
            let end = if rolls { ahead } else { square };
            stops[square][tilt as usize] = stops[end][tilt as usize];
        };
        // Each sweep runs against its tilts, so the square ahead is already known.
        let width = usize::from(size.columns);
        for square in width..size.area() - width {
            roll(square, Tilt::Left);
            roll(square, Tilt::Up);
            roll(size.area() - 1 - square, Tilt::Right);
            roll(size.area() - 1 - square, Tilt::Down);
        }
        Self { stops, strides, hole }
    }

    pub fn area(&self) -> usize {
        self.stops.len()
    }

    pub fn hole(&self) -> Square {
        self.hole
    }

    #[inline]
    pub fn stop(&self, square: Square, tilt: Tilt) -> Square {
        self.stops[usize::from(square)][tilt as usize]
    }

    #[inline]
    pub fn tilt(&self, from: Pair, tilt: Tilt) -> Step<Pair> {
        let mut to = Pair { red: self.stop(from.red, tilt), blue: self.stop(from.blue, tilt) };
        if to.blue == self.hole {
            return Step::Loss;
        }
        if to.red == self.hole {
            return Step::Win;
        }
        if to.red == to.blue {
            let stride = self.strides[tilt as usize];
            let red_leads = (from.red > from.blue) == (stride > 0);
            let follower = if red_leads { &mut to.blue } else { &mut to.red };
            *follower = follower.wrapping_add_signed(-stride);
        }
        if to == from { Step::Still } else { Step::Move(to) }
    }

    /// A tilt under the relaxed rule that blue may fall: it just leaves the board.
    pub fn tilt_harmlessly(&self, from: Pair, tilt: Tilt) -> Step<Pair> {
        match (self.tilt(from, tilt), self.stop(from.red, tilt)) {
            (Step::Loss, red) if red == self.hole => Step::Win,
            (Step::Loss, red) => Step::Move(Pair { red, blue: Pair::OFF_BOARD }),
            (step, _) => step,
        }
    }
}
