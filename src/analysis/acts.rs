//! The chapters of a solution in as many parts as a storyboard has room for.

use super::course::{Aim, Landmark, Loops};
use super::{ChapterKind, Explanation};
use crate::puzzle::Board;

/// A run home this short can share a panel with its brake.
const SHORT_RUN: usize = 2;
/// A longer run is easier to follow in two parts.
const LONG_RUN: usize = 7;

/// What the last moves of an act are for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Setup(Aim),
    /// A setup that ends with the marbles on each other's cells of an earlier move.
    Trade,
    /// A setup that ends where such a trade starts.
    BeforeTrade,
    /// A setup that ends at a state which every solution passes.
    Pass,
    Loops(Loops),
    /// Red's own run, which does not yet end in the hole.
    Run,
    Brake,
    Home,
    /// The last brake, and the short run home after it.
    BrakeAndHome,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Act {
    pub from: usize,
    pub to: usize,
    pub purpose: Purpose,
}

impl Explanation {
    /// The solution as at most `room` acts, in order, with each move in one of them.
    pub(crate) fn acts(&self, board: &Board, room: usize) -> Vec<Act> {
        let (mut acts, mut halves) = (Vec::new(), Vec::new());
        for (index, chapter) in self.chapters().iter().enumerate() {
            let (from, to) = (chapter.from, chapter.to);
            let (purpose, first_half) = match chapter.kind {
                ChapterKind::Brake => (Purpose::Brake, None),
                ChapterKind::Run => {
                    let half =
                        (chapter.moves() >= LONG_RUN).then_some((from.midpoint(to), Purpose::Run));
                    (if to == self.rolls.len() { Purpose::Home } else { Purpose::Run }, half)
                }
                ChapterKind::Setup => {
                    let setup = self.setup(board, index);
                    match setup.landmark {
                        Some(Landmark::Loops(loops)) => (Purpose::Loops(loops), None),
                        landmark => (
                            Purpose::Setup(setup.aim),
                            landmark.and_then(|at| first_half(at, from, to)),
                        ),
                    }
                }
            };
            acts.push(Act { from, to, purpose });
            halves.extend(first_half.map(|(to, purpose)| Act { from, to, purpose }));
        }
        if let [.., brake, home] = acts[..]
            && acts.len() + halves.len() > room
            && brake.purpose == Purpose::Brake
            && home.to - brake.to <= SHORT_RUN
        {
            acts.splice(
                acts.len() - 2..,
                [Act { to: home.to, purpose: Purpose::BrakeAndHome, ..brake }],
            );
        }
        while acts.len() > room {
            merge_two(&mut acts);
        }
        // Only a part that is still whole is split, and the earliest first.
        for half in halves {
            if let Some(place) =
                acts.iter().position(|act| act.from == half.from && act.to > half.to)
                && acts.len() < room
            {
                acts[place].from = half.to + 1;
                acts.insert(place, half);
            }
        }
        acts
    }
}

/// The last move and the purpose of a setup's first part.
fn first_half(landmark: Landmark, from: usize, to: usize) -> Option<(usize, Purpose)> {
    match landmark {
        Landmark::Trade(swap) if swap.to < to => Some((swap.to, Purpose::Trade)),
        Landmark::Trade(swap) => (swap.from >= from).then_some((swap.from, Purpose::BeforeTrade)),
        Landmark::Pass(step) => Some((step, Purpose::Pass)),
        Landmark::Loops(_) => None,
    }
}

/// Merges two neighbouring acts. A run to a brake goes first, and then the earliest acts, since the
/// last ones are what the others prepare.
fn merge_two(acts: &mut Vec<Act>) {
    let (first, purpose) = match acts.iter().position(|act| act.purpose == Purpose::Run) {
        Some(run @ 1..) if acts[run - 1].purpose != Purpose::Brake => {
            (run - 1, acts[run - 1].purpose)
        }
        Some(run) => (run, acts[run + 1].purpose),
        None => (0, acts[1].purpose),
    };
    let second = acts.remove(first + 1);
    acts[first] = Act { to: second.to, purpose, ..acts[first] };
}
