//! The fast rules: a table of where a lone marble stops. [`super::plain`] checks them.

use std::hint::select_unpredictable;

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
    /// Where a lone marble ends, by tilt and then square: against a wall, or in the hole.
    stops: Vec<Square>,
    area: usize,
    strides: [i16; 4],
    hole: Square,
}

impl Rules {
    pub fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let walls = layout.walls();
        let strides = size.strides();
        let hole = size.square(layout.hole());
        let area = size.area();
        let width = usize::from(size.columns);
        let mut stops = vec![Pair::OFF_BOARD; 4 * area];
        let (down_left, right_up) = stops.split_at_mut(2 * area);
        let ((down, left), (right, up)) =
            (down_left.split_at_mut(area), right_up.split_at_mut(area));
        let end = |square: usize, ahead: usize, end_ahead: Square| {
            select_unpredictable(
                walls[ahead] | (square == usize::from(hole)),
                square as Square,
                end_ahead,
            )
        };
        // Each sweep runs against its tilts, so the square ahead is already known.
        let mut last = 0;
        for square in width..area - width {
            last = end(square, square - 1, last);
            (left[square], up[square]) = (last, end(square, square - width, up[square - width]));
        }
        for square in (width..area - width).rev() {
            last = end(square, square + 1, last);
            (right[square], down[square]) =
                (last, end(square, square + width, down[square + width]));
        }
        Self { stops, area, strides, hole }
    }

    pub fn area(&self) -> usize {
        self.area
    }

    #[allow(dead_code, reason = "only the command uses it")]
    pub fn hole(&self) -> Square {
        self.hole
    }

    #[inline]
    pub fn stop(&self, square: Square, tilt: Tilt) -> Square {
        self.stops[tilt as usize * self.area + usize::from(square)]
    }

    #[inline]
    pub fn tilt(&self, from: Pair, tilt: Tilt) -> Step<Pair> {
        let (red, blue) = (self.stop(from.red, tilt), self.stop(from.blue, tilt));
        if blue == self.hole {
            return Step::Loss;
        }
        if red == self.hole {
            return Step::Win;
        }
        // If both marbles are bound for one square, the follower stops a step short.
        let stride = self.strides[tilt as usize];
        let short = select_unpredictable(red == blue, -stride, 0);
        let red_leads = (from.red > from.blue) == (stride > 0);
        let (red_short, blue_short) = select_unpredictable(red_leads, (0, short), (short, 0));
        let to = Pair {
            red: red.wrapping_add_signed(red_short),
            blue: blue.wrapping_add_signed(blue_short),
        };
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
