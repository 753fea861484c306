//! The order of the states in each layer, such that few moves cross.

use rustc_hash::FxHashMap;

use crate::explore::Id;

const ROUND_TRIPS: usize = 3;

/// Sweeps back and forth, and sorts each layer by where its neighbours in the one before lie: the
/// barycentre heuristic. `moves` each go one deeper. A state that `leads` stays first in its layer.
pub(crate) fn untangled(
    mut layers: Vec<Vec<Id>>,
    moves: &[(Id, Id)],
    leads: impl Fn(Id) -> bool,
) -> Vec<Vec<Id>> {
    let children = grouped(moves.iter().copied());
    let parents = grouped(moves.iter().map(|&(from, to)| (to, from)));
    let mut heights: FxHashMap<Id, f64> =
        layers.iter().flat_map(|layer| heights_in(layer)).collect();

    let forth = (0..layers.len()).map(|depth| (depth, &parents));
    let back = (0..layers.len()).rev().map(|depth| (depth, &children));
    let round_trips = (0..ROUND_TRIPS).flat_map(|_| back.clone().chain(forth.clone()));
    for (depth, neighbours) in forth.clone().chain(round_trips) {
        let pull = |id: &Id| match neighbours.get(id) {
            _ if leads(*id) => f64::NEG_INFINITY,
            Some(others) => {
                others.iter().map(|other| heights[other]).sum::<f64>() / others.len() as f64
            }
            None => heights[id],
        };
        layers[depth].sort_by(|one, other| pull(one).total_cmp(&pull(other)));
        heights.extend(heights_in(&layers[depth]));
    }
    layers
}

fn grouped(pairs: impl Iterator<Item = (Id, Id)>) -> FxHashMap<Id, Vec<Id>> {
    let mut groups: FxHashMap<Id, Vec<Id>> = FxHashMap::default();
    pairs.for_each(|(id, neighbour)| groups.entry(id).or_default().push(neighbour));
    groups
}

/// The height of each state in its layer, from 0 to 1, so that layers of different sizes compare.
fn heights_in(layer: &[Id]) -> impl Iterator<Item = (Id, f64)> {
    layer.iter().enumerate().map(|(place, &id)| (id, (place as f64 + 0.5) / layer.len() as f64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tree_ends_with_no_crossing_and_its_leading_branch_first() {
        let layers = vec![vec![0], vec![1, 2, 3], vec![4, 5, 6, 7]];
        let moves = [(0, 1), (0, 2), (0, 3), (3, 4), (1, 5), (2, 6), (1, 7)];
        let ordered = untangled(layers, &moves, |id| [0, 2, 6].contains(&id));
        assert_eq!(ordered, [vec![0], vec![2, 1, 3], vec![6, 5, 7, 4]]);
    }
}
