//! Places the nodes of a connected graph so that their distances in the plane are close to those in
//! the graph: stochastic gradient descent on stress (Zheng, Pawar and Goodman, 2018).
//!
//! It uses no function whose last digit differs between machines, so it is deterministic.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Point;

/// The most nodes for which all pairs count. Above it, pivots stand in for all but neighbours.
const MOST_FOR_ALL_PAIRS: usize = 1000;
/// How many pairs with a pivot a larger graph gets, at most.
const MOST_TERMS: usize = 2_000_000;
/// Graphs of fewer pairs than this get several tries, of which the best is kept.
const TERMS_FOR_TRIES: usize = 100_000;
const MOST_TRIES: usize = 6;
/// The step size shrinks evenly over 2 to this power rounds.
const ROUNDS_LOG: u32 = 4;
/// The last step, as a share of one that would satisfy an edge at once.
const FINEST_STEP: f64 = 0.05;

/// Two nodes, and how far apart they should be.
#[derive(Debug, Clone, Copy)]
struct Term {
    nodes: [u32; 2],
    distance: f32,
    /// How strongly each of the two nodes is pulled to that distance.
    weights: [f32; 2],
}

impl Term {
    fn exact(one: usize, other: usize, distance: u32) -> Self {
        let distance = distance as f32;
        Self {
            nodes: [one as u32, other as u32],
            distance,
            weights: [1.0 / (distance * distance); 2],
        }
    }
}

/// A place for each node, on a scale where an edge is about one long.
pub(super) fn place(neighbours: &[Vec<u32>]) -> Vec<Point> {
    let mut terms = if neighbours.len() <= MOST_FOR_ALL_PAIRS {
        all_pairs(neighbours)
    } else {
        through_pivots(neighbours)
    };
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let tries = (TERMS_FOR_TRIES / terms.len().max(1)).clamp(1, MOST_TRIES);
    let scored = (0..tries).map(|_| {
        terms.shuffle(&mut rng);
        let places = descend(neighbours.len(), &terms, &mut rng);
        (if tries > 1 { stress(&places, &terms) } else { 0.0 }, places)
    });
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, places)| places).unwrap_or_default()
}

fn descend(nodes: usize, terms: &[Term], rng: &mut ChaCha8Rng) -> Vec<Point> {
    let mut places: Vec<Point> =
        (0..nodes).map(|_| Point::new(rng.random::<f64>(), rng.random::<f64>())).collect();
    let farthest = f64::from(terms.iter().map(|term| term.distance).fold(1.0, f32::max));
    // The first step satisfies even the farthest pair at once.
    let mut step = farthest * farthest;
    let shrink = (0..ROUNDS_LOG).fold(FINEST_STEP / step, |ratio, _| ratio.sqrt());
    // Shuffling runs of terms each round does as well as shuffling them all, in far less time.
    let mut runs: Vec<&[Term]> = terms.chunks(terms.len().div_ceil(256).max(1)).collect();
    for _ in 0..=1 << ROUNDS_LOG {
        runs.shuffle(rng);
        for term in runs.iter().copied().flatten() {
            let [one, other] = term.nodes.map(|node| node as usize);
            let apart = places[one] - places[other];
            let excess = apart * (0.5 - 0.5 * f64::from(term.distance) / apart.length().max(1e-9));
            let [pull, other_pull] = term.weights.map(|weight| (step * f64::from(weight)).min(1.0));
            places[one] = places[one] - excess * pull;
            places[other] = places[other] + excess * other_pull;
        }
        step *= shrink;
    }
    places
}

fn stress(places: &[Point], terms: &[Term]) -> f64 {
    let error = |term: &Term| {
        let drawn = (places[term.nodes[0] as usize] - places[term.nodes[1] as usize]).length();
        drawn / f64::from(term.distance) - 1.0
    };
    terms.iter().map(error).map(|error| error * error).sum()
}

fn all_pairs(neighbours: &[Vec<u32>]) -> Vec<Term> {
    let pairs = |node| {
        distances(neighbours, node)
            .into_iter()
            .enumerate()
            .take(node)
            .map(move |(other, distance)| Term::exact(node, other, distance))
    };
    (0..neighbours.len()).flat_map(pairs).collect()
}

/// The sparse model of Ortmann, Klimenta and Brandes (2016). A pivot pulls a node for all the nodes
/// of its own region that are nearer to it than halfway.
fn through_pivots(neighbours: &[Vec<u32>]) -> Vec<Term> {
    let nodes = neighbours.len();
    // Each pivot is the node farthest from all before it.
    let (mut pivots, mut nearest) = (Vec::new(), vec![(u32::MAX, 0); nodes]);
    for index in 0..(MOST_TERMS / nodes).min(200) {
        let pivot = (0..nodes).rev().max_by_key(|&node| nearest[node].0).unwrap_or(0);
        let distances = distances(neighbours, pivot);
        for (nearest, &distance) in nearest.iter_mut().zip(&distances) {
            *nearest = (*nearest).min((distance, index));
        }
        pivots.push((pivot, distances));
    }
    let mut regions = vec![Vec::new(); pivots.len()];
    nearest.into_iter().for_each(|(distance, pivot)| regions[pivot].push(distance));

    let mut terms = Vec::new();
    for ((pivot, distances), mut region) in pivots.into_iter().zip(regions) {
        region.sort_unstable();
        for (node, distance) in
            distances.into_iter().enumerate().filter(|&(_, distance)| distance > 1)
        {
            let (term, stands_for) = (
                Term::exact(node, pivot, distance),
                region.partition_point(|&near| 2 * near <= distance),
            );
            terms.push(Term { weights: [term.weights[0] * stands_for as f32, 0.0], ..term });
        }
    }
    for (node, others) in neighbours.iter().enumerate() {
        let earlier = others.iter().map(|&other| other as usize).filter(|&other| other < node);
        terms.extend(earlier.map(|other| Term::exact(node, other, 1)));
    }
    terms
}

fn distances(neighbours: &[Vec<u32>], from: usize) -> Vec<u32> {
    let (mut distances, mut queue, mut done) = (vec![u32::MAX; neighbours.len()], vec![from], 0);
    distances[from] = 0;
    while let Some(&node) = queue.get(done) {
        done += 1;
        for next in neighbours[node].iter().map(|&next| next as usize) {
            if distances[next] == u32::MAX {
                distances[next] = distances[node] + 1;
                queue.push(next);
            }
        }
    }
    distances
}
