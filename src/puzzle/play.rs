//! A sequence of tilts, played out.

use super::plain::{self, Roll};
use super::{Board, Layout, Outcome, State, Tilt};

/// How a sequence of tilts ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Win,
    /// Blue falls, and red stays on the board.
    BlueFalls,
    /// Both marbles fall in one tilt.
    BothFall {
        red_first: bool,
    },
    /// The tilts run out with both marbles on the board.
    Unfinished,
}

#[derive(Debug, Clone)]
pub(crate) struct Playthrough {
    /// The tilts played, up to and including the first in which a marble falls.
    pub rolls: Vec<Roll>,
    pub ending: Ending,
    /// How many tilts were left when play ended.
    pub unplayed: usize,
}

impl Playthrough {
    pub fn new(board: &Board, tilts: &[Tilt]) -> Self {
        Self::from_state(board.layout(), board.start(), tilts)
    }

    pub fn from_state(layout: &Layout, mut state: State, tilts: &[Tilt]) -> Self {
        let mut rolls = Vec::with_capacity(tilts.len());
        let mut ending = Ending::Unfinished;
        for &tilt in tilts {
            let roll = plain::roll(layout, state, tilt);
            rolls.push(roll);
            state = roll.to;
            ending = match roll.outcome {
                Outcome::Move(_) | Outcome::Still => continue,
                Outcome::Win => Ending::Win,
                Outcome::Loss if state.red != state.blue => Ending::BlueFalls,
                Outcome::Loss => {
                    let forwards = matches!(tilt, Tilt::Down | Tilt::Right);
                    Ending::BothFall { red_first: (roll.from.red > roll.from.blue) == forwards }
                }
            };
            break;
        }
        Self { unplayed: tilts.len() - rolls.len(), rolls, ending }
    }

    /// Whether the last tilt given is the one that wins.
    pub fn is_solution(&self) -> bool {
        self.ending == Ending::Win && self.unplayed == 0
    }
}
