//! The search for one solution on a board of up to 10x10.
//!
//! Whether a tilt finds a new state is a coin toss, and a wrong guess costs the processor more than
//! the tilt. So every outcome is written at the queue's end, and only a new one is kept there.

use std::ops::ControlFlow;

use super::bounds::{Bounds, TooManyStates};
use crate::puzzle::Tilt;
use crate::puzzle::packed::{Packed, Spot};

/// The length of the queue, which is more than the states of any small board.
const ROOM: usize = Packed::SPOTS * Packed::SPOTS;

#[derive(Debug, Clone, Copy)]
struct Reached {
    red: Spot,
    blue: Spot,
    /// The state and the tilt that first led here.
    from: Move,
}

/// A state's place in the queue and a tilt, in two bytes.
#[derive(Debug, Clone, Copy)]
struct Move(u16);

impl Move {
    fn new(at: usize, tilt: Tilt) -> Self {
        Self(4 * at as u16 + tilt as u16)
    }

    fn at(self) -> usize {
        usize::from(self.0 / 4)
    }

    fn tilt(self) -> Tilt {
        Tilt::ALL[usize::from(self.0 % 4)]
    }
}

#[derive(Debug, Default)]
pub(super) struct SmallSearch {
    /// The queue, allocated by the first search and reused after it.
    queue: Option<Box<[Reached; ROOM]>>,
}

impl SmallSearch {
    /// The alphabetically first shortest solution, if one is within the limit.
    pub fn solve(
        &mut self,
        board: &Packed,
        bounds: Bounds,
    ) -> Result<Option<Vec<Tilt>>, TooManyStates> {
        let start = Reached { red: board.red, blue: board.blue, from: Move(0) };
        let queue = self.queue.get_or_insert_with(|| Box::new([start; ROOM]));
        let mut frontier = Frontier::new(queue, board, start);
        let win = frontier.first_win(bounds.limit.most()).break_value();
        bounds.admit(frontier.length)?;
        Ok(win.map(|last| frontier.route(last)))
    }
}

struct Frontier<'a> {
    board: &'a Packed,
    queue: &'a mut [Reached; ROOM],
    length: usize,
    /// For each spot of red, a bit for each spot of blue with which it has been seen.
    seen: [u64; Packed::SPOTS],
}

impl<'a> Frontier<'a> {
    #[inline(always)]
    fn new(queue: &'a mut [Reached; ROOM], board: &'a Packed, start: Reached) -> Self {
        // A state with blue in the hole counts as seen, so a loss needs no test of its own.
        let seen = [1 << board.hole; Packed::SPOTS];
        let mut frontier = Self { board, queue, length: 0, seen };
        frontier.offer(start);
        frontier
    }

    #[inline(always)]
    fn first_win(&mut self, limit: u32) -> ControlFlow<Move> {
        if limit > 0 {
            self.expand(0, Tilt::ALL)?;
        }
        let mut layer = 1..self.length;
        let mut depth = 1;
        while !layer.is_empty() && depth < limit {
            for at in layer.clone() {
                // A tilt along the last one ends where it would have from the state before. With
                // an arm for each axis, the tilts are constants.
                match self.queue[at % ROOM].from.tilt() {
                    Tilt::Down | Tilt::Up => self.expand(at, [Tilt::Left, Tilt::Right])?,
                    Tilt::Left | Tilt::Right => self.expand(at, [Tilt::Down, Tilt::Up])?,
                }
            }
            layer = layer.end..self.length;
            depth += 1;
        }
        ControlFlow::Continue(())
    }

    /// Offers the queue what these tilts make of a state, up to one that wins.
    #[inline(always)]
    fn expand<const N: usize>(&mut self, at: usize, tilts: [Tilt; N]) -> ControlFlow<Move> {
        let state = self.queue[at % ROOM];
        let hole = self.board.hole;
        for tilt in tilts {
            let (red, blue) = self.board.tilt(state.red, state.blue, tilt);
            let from = Move::new(at, tilt);
            if red == hole && blue != hole {
                return ControlFlow::Break(from);
            }
            self.offer(Reached { red, blue, from });
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn offer(&mut self, state: Reached) {
        let blues = &mut self.seen[usize::from(state.red) % Packed::SPOTS];
        self.queue[self.length % ROOM] = state;
        // The state is always written, but kept only if new: a branch on that cannot be predicted.
        let is_new = *blues >> state.blue & 1 == 0;
        self.length += usize::from(is_new);
        *blues |= 1 << state.blue;
    }

    fn route(&self, last: Move) -> Vec<Tilt> {
        let earlier = |later: &Move| (later.at() > 0).then(|| self.queue[later.at()].from);
        let mut tilts: Vec<Tilt> =
            std::iter::successors(Some(last), earlier).map(Move::tilt).collect();
        tilts.reverse();
        tilts
    }
}
