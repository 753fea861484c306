//! The shortest solutions, counted back from the first layer that wins.

use rustc_hash::FxHashMap;

use super::forward::Layers;
use super::rests::Rests;
use crate::analysis::figures::LARGEST_COUNT;
use crate::puzzle::{Pair, Tilt};

/// The states of one layer that lie on a shortest solution, with how many go on from each.
type Routes = FxHashMap<Pair, u64>;

/// The alphabetically first of the shortest solutions, and how many there are.
pub(super) fn shortest(rests: &Rests, layers: &Layers) -> (Option<Vec<Tilt>>, u64) {
    let routes_by = |from: Pair, tilt: Tilt, next: Option<&Routes>| {
        let to = rests.tilt(from, tilt);
        next.map_or(rests.is_win(to).into(), |next| next.get(&to).copied().unwrap_or(0))
    };
    let routes_from = |from: Pair, next: Option<&Routes>| {
        Tilt::ALL.map(|tilt| routes_by(from, tilt, next)).iter().sum::<u64>().min(LARGEST_COUNT)
    };
    let wins = |layer: &[Pair]| layer.iter().any(|&state| routes_from(state, None) > 0);
    let Some(last) = layers.iter().position(wins) else { return (None, 0) };

    // The layers are counted backwards, so the deepest comes first in `routes`.
    let mut routes: Vec<Routes> = Vec::new();
    for layer in layers.iter().take(last + 1).rev() {
        let counted = layer.iter().map(|&state| (state, routes_from(state, routes.last())));
        routes.push(counted.filter(|&(_, count)| count > 0).collect());
    }

    let count = routes.pop().map_or(0, |first| first[&rests.start]);
    let mut state = rests.start;
    let mut solution = Vec::new();
    for next in routes.iter().rev().map(Some).chain([None]) {
        let goes_on = |&tilt: &Tilt| routes_by(state, tilt, next) > 0;
        let tilt = Tilt::ALL.into_iter().find(goes_on).expect("a state on a route has a next tilt");
        solution.push(tilt);
        state = rests.tilt(state, tilt);
    }
    (Some(solution), count)
}
