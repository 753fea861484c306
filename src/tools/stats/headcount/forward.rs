//! Every state that the start leads to, layer by layer.

use super::pair_set::PairSet;
use super::rests::Rests;
use crate::analysis::figures::TiltCounts;
use crate::explore::{Bounds, TooManyStates};
use crate::puzzle::{Pair, Tilt};

#[derive(Debug)]
pub(super) struct Reached {
    pub layers: Layers,
    pub seen: PairSet,
    /// Each state from which a tilt wins, with that tilt.
    pub wins: Vec<(Pair, Tilt)>,
    pub tilts: TiltCounts,
}

/// The states in the order of their depths.
#[derive(Debug)]
pub(super) struct Layers {
    states: Vec<Pair>,
    /// Where each layer begins, and then where the last one ends.
    bounds: Vec<usize>,
}

impl Layers {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[Pair]> + ExactSizeIterator {
        self.bounds.windows(2).map(|ends| &self.states[ends[0]..ends[1]])
    }
}

pub(super) fn reach(rests: &Rests, max_states: usize) -> Result<Reached, TooManyStates> {
    let mut states = vec![rests.start];
    let mut bounds = vec![0, 1];
    let mut seen = PairSet::new(rests.count());
    let mut wins = Vec::new();
    let mut still = 0;
    let mut losses = 0;
    seen.insert(rests.start);

    let mut at = 0;
    while let Some(&from) = states.get(at) {
        if Some(&at) == bounds.last() {
            bounds.push(states.len());
        }
        for tilt in Tilt::ALL {
            let to = rests.tilt(from, tilt);
            if to.blue == rests.hole {
                losses += 1;
            } else if to.red == rests.hole {
                wins.push((from, tilt));
            } else {
                still += usize::from(to == from);
                // With no branch, the processor can wait for several far-flung bits at once.
                let length = states.len() + usize::from(seen.insert(to));
                states.push(to);
                states.truncate(length);
            }
        }
        Bounds::states(max_states).admit(states.len())?;
        at += 1;
    }
    let moves = 4 * states.len() - still - losses - wins.len();
    let tilts = TiltCounts { moves, still, wins: wins.len(), losses };
    Ok(Reached { layers: Layers { states, bounds }, seen, wins, tilts })
}
