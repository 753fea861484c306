//! The library's way to ask for boards.

use super::request::{Goal, Request};
use crate::analysis::Cause;
use crate::analysis::Reason;
use crate::puzzle::{Board, Size};
use crate::workers::Alone;

/// Makes boards. A seed gives the same boards as in `tiltgraph generate`, on every machine.
///
/// ```
/// # use tiltgraph::{Generator, Size};
/// let boards = Generator::new(Size { rows: 8, columns: 8 }).moves(11).seed(7).boards(2);
/// assert_eq!(boards[1].solve()?.map(|tilts| tilts.len()), Some(11));
/// # Ok::<(), tiltgraph::TooManyStates>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Generator(Request);

impl Generator {
    /// A generator of random boards of this size, with seed 0.
    pub fn new(size: Size) -> Self {
        Self(Request { size, goal: Goal::Any, states: None, reason: None, walls: None, seed: 0 })
    }

    /// Asks for boards whose shortest solution has exactly this many moves, in place of a cause.
    pub fn moves(self, moves: u32) -> Self {
        Self(Request { goal: Goal::Moves(moves), ..self.0 })
    }

    /// Asks for boards that are unsolvable for this cause, in place of a number of moves.
    pub fn cause(self, cause: Cause) -> Self {
        Self(Request { goal: Goal::Cause(cause), ..self.0 })
    }

    /// Asks for boards whose shortest solution has from `least` to `most` moves.
    pub fn moves_between(self, least: u32, most: u32) -> Self {
        Self(Request { goal: Goal::between(least.max(1), most), ..self.0 })
    }

    /// Asks for boards with this leading reason.
    pub fn reason(self, reason: Reason) -> Self {
        Self(Request { reason: Some(reason), ..self.0 })
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self(Request { seed, ..self.0 })
    }

    /// Up to `count` distinct boards: fewer if some seconds of search find no more, and none if
    /// the size holds no board.
    pub fn boards(&self, count: usize) -> Vec<Board> {
        if !self.has_room() || self.0.known_shortfall().is_some() {
            return Vec::new();
        }
        self.0.boards(count, &Alone, |_, is_stalled| !is_stalled)
    }

    /// The `count` longest boards that some seconds of search meet, longest first. Only the size
    /// and the seed bear on them.
    pub fn hardest(&self, count: usize) -> Vec<Board> {
        if !self.has_room() {
            return Vec::new();
        }
        let found = self.0.hardest(count, &Alone, |climbs| climbs < 1.0);
        found.into_iter().map(|(_, board)| board).collect()
    }

    fn has_room(&self) -> bool {
        let Size { rows, columns } = self.0.size;
        Size::new(rows.into(), columns.into()).is_some_and(|size| size.interior_area() >= 3)
    }
}
