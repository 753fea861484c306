//! The plain rules: marbles rolled cell by cell, as the statement describes them.
//!
//! They share no logic with the fast rules or the search, so that each can check the other.

use rustc_hash::FxHashSet;

use super::{Board, Cell, Layout, Outcome, State, Tilt};

/// One tilt, in enough detail to draw it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Roll {
    pub tilt: Tilt,
    pub from: State,
    /// Where the marbles end. One that fell ends on the hole's cell.
    pub to: State,
    pub outcome: Outcome,
    /// Red came to rest against blue, not against a wall.
    pub blue_stopped_red: bool,
}

pub(crate) fn roll(layout: &Layout, from: State, tilt: Tilt) -> Roll {
    let hole = layout.hole();
    let advance = |marble: Cell, other: Cell| {
        let ahead = marble.neighbour(tilt);
        let blocked = layout.is_wall(ahead) || (ahead == other && other != hole);
        if marble == hole || blocked { marble } else { ahead }
    };
    let mut to = from;
    loop {
        let before = to;
        to.red = advance(to.red, to.blue);
        to.blue = advance(to.blue, to.red);
        if to == before {
            break;
        }
    }
    let outcome = match (to.red == hole, to.blue == hole) {
        (_, true) => Outcome::Loss,
        (true, false) => Outcome::Win,
        _ if to == from => Outcome::Still,
        _ => Outcome::Move(to),
    };
    let blue_stopped_red = to.red.neighbour(tilt) == to.blue && to.red != hole;
    Roll { tilt, from, to, outcome, blue_stopped_red }
}

/// The fewest tilts that win, if no more than `most` do. It has no bound on memory, so run the
/// fast search first.
pub(crate) fn shortest(board: &Board, most: u32) -> Option<u32> {
    let mut layer = vec![board.start()];
    let mut seen: FxHashSet<State> = layer.iter().copied().collect();
    let mut tilts = 0;
    while !layer.is_empty() && tilts < most {
        tilts += 1;
        for from in std::mem::take(&mut layer) {
            for tilt in Tilt::ALL {
                match roll(board.layout(), from, tilt).outcome {
                    Outcome::Win => return Some(tilts),
                    Outcome::Move(to) if seen.insert(to) => layer.push(to),
                    _ => {}
                }
            }
        }
    }
    None
}

impl Board {
    /// What a tilt does to marbles that stand at `from`; `None` if they cannot stand there.
    pub fn tilt(&self, from: State, tilt: Tilt) -> Option<Outcome> {
        self.layout().holds(from).then(|| roll(self.layout(), from, tilt).outcome)
    }
}
