//! Which states can still win, found by undoing tilts.
//!
//! The states that one tilt takes to a given state are those with each marble somewhere on the
//! same stretch of its line. So they are listed from the board, and need no links.

use super::pair_set::PairSet;
use super::rests::{Rest, Rests};
use crate::puzzle::{Pair, Tilt};

/// Takes every state that can win out of `states`, and so leaves the dead ones.
pub(super) fn without_winnable(
    rests: &Rests,
    mut states: PairSet,
    wins: Vec<(Pair, Tilt)>,
) -> PairSet {
    let stretches = Tilt::ALL.map(|tilt| Stretches::new(rests, tilt));
    // Each state in a layer comes with a tilt that takes it nearer a win.
    let mut layer = wins;
    layer.retain(|&(state, _)| states.remove(state));
    while !layer.is_empty() {
        for (to, onward) in std::mem::take(&mut layer) {
            // Only tilts across `onward` matter: a source along its axis can take `onward` itself.
            for tilt in onward.across().into_iter().filter(|&tilt| rests.tilt(to, tilt) == to) {
                let (red_stop, blue_stop) = (rests.stop(to.red, tilt), rests.stop(to.blue, tilt));
                let keeps_order = |from: Pair| {
                    red_stop != blue_stop || (from.red > from.blue) == (to.red > to.blue)
                };
                let stretches = &stretches[tilt as usize];
                for &red in stretches.ending_at(red_stop) {
                    for &blue in stretches.ending_at(blue_stop) {
                        let from = Pair { red, blue };
                        if keeps_order(from) && states.remove(from) {
                            layer.push((from, tilt));
                        }
                    }
                }
            }
        }
    }
    states
}

/// The resting cells, grouped by where one tilt takes a lone marble from them.
struct Stretches {
    rests: Vec<Rest>,
    /// Where the group of each stop begins, and then where the last one ends.
    bounds: Vec<u16>,
}

impl Stretches {
    fn new(all: &Rests, tilt: Tilt) -> Self {
        let mut bounds = vec![0; all.count() + 1];
        let stops =
            || (0..all.count() as Rest).map(|rest| (rest, usize::from(all.stop(rest, tilt))));
        // A counting sort: each bound starts at its group's end, and is walked back to its start.
        stops().for_each(|(_, stop)| bounds[stop] += 1);
        (1..bounds.len()).for_each(|stop| bounds[stop] += bounds[stop - 1]);
        let mut rests = vec![0; all.count()];
        for (rest, stop) in stops().rev() {
            bounds[stop] -= 1;
            rests[usize::from(bounds[stop])] = rest;
        }
        Self { rests, bounds }
    }

    #[inline(always)]
    fn ending_at(&self, stop: Rest) -> &[Rest] {
        let stop = usize::from(stop);
        &self.rests[self.bounds[stop].into()..self.bounds[stop + 1].into()]
    }
}
