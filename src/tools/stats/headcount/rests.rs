//! The cells on which a marble can rest, numbered row by row, and the rules in those numbers.

use std::hint::select_unpredictable;

use crate::puzzle::{Board, Pair, Rules, Square, Tilt};

/// A resting cell's number. The pairs of this folder hold these in place of squares.
pub(super) type Rest = u16;

#[derive(Debug, Clone, Copy)]
struct Roll {
    stop: Rest,
    /// Where the marble ends if the other one gets to the stop first.
    second: Rest,
}

#[derive(Debug)]
pub(super) struct Rests {
    /// The roll from each resting cell under each tilt.
    rolls: Vec<[Roll; 4]>,
    pub hole: Rest,
    pub start: Pair,
}

impl Rests {
    pub fn new(board: &Board) -> Self {
        let layout = board.layout();
        let size = board.size();
        let start = board.start_pair();
        let rules = Rules::new(layout);
        let strides = size.strides();
        let is_open = |square: Square| !layout.walls()[usize::from(square)];
        let ends = |square: Square, tilt: Tilt| {
            let stop = rules.stop(square, tilt);
            let behind = stop.wrapping_add_signed(-strides[tilt as usize]);
            // A fallen marble holds nothing up.
            [stop, if stop != rules.hole() && is_open(behind) { behind } else { stop }]
        };

        let mut is_rest = vec![false; size.area()];
        let open = (0..size.area() as Square).filter(|&square| is_open(square));
        let ends_of_rolls =
            open.flat_map(|square| Tilt::ALL.map(|tilt| ends(square, tilt))).flatten();
        ends_of_rolls
            .chain([start.red, start.blue])
            .for_each(|end| is_rest[usize::from(end)] = true);

        let squares: Vec<Square> =
            (0..).zip(&is_rest).filter(|(_, is)| **is).map(|(at, _)| at).collect();
        let mut numbers = vec![0; size.area()];
        (0..).zip(&squares).for_each(|(rest, &square)| numbers[usize::from(square)] = rest);
        let number = |square: Square| numbers[usize::from(square)];
        let roll = |square, tilt| {
            let [stop, second] = ends(square, tilt).map(number);
            Roll { stop, second }
        };
        Self {
            rolls: squares.iter().map(|&square| Tilt::ALL.map(|tilt| roll(square, tilt))).collect(),
            hole: number(rules.hole()),
            start: Pair { red: number(start.red), blue: number(start.blue) },
        }
    }

    pub fn count(&self) -> usize {
        self.rolls.len()
    }

    #[inline(always)]
    pub fn stop(&self, rest: Rest, tilt: Tilt) -> Rest {
        self.rolls[usize::from(rest)][tilt as usize].stop
    }

    /// Where the marbles end. One that falls ends on the hole, and both may.
    #[inline(always)]
    pub fn tilt(&self, from: Pair, tilt: Tilt) -> Pair {
        let roll = |rest: Rest| self.rolls[usize::from(rest)][tilt as usize];
        let (red, blue) = (roll(from.red), roll(from.blue));
        let meet = red.stop == blue.stop;
        let red_leads = (from.red > from.blue) == matches!(tilt, Tilt::Down | Tilt::Right);
        Pair {
            red: select_unpredictable(meet & !red_leads, red.second, red.stop),
            blue: select_unpredictable(meet & red_leads, blue.second, blue.stop),
        }
    }

    #[inline(always)]
    pub fn is_win(&self, outcome: Pair) -> bool {
        outcome.red == self.hole && outcome.blue != self.hole
    }
}
