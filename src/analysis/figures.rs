//! The counts that `stats` reports.

use crate::explore::StateGraph;
use crate::puzzle::{Step, Tilt};

/// The largest integer that every JSON reader keeps exactly.
pub(crate) const LARGEST_COUNT: u64 = (1 << 53) - 1;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Figures {
    pub solution: Option<Vec<Tilt>>,
    pub shortest_count: u64,
    pub layers: Vec<Layer>,
    pub tilts: TiltCounts,
}

/// The states at one depth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Layer {
    pub states: usize,
    pub dead: usize,
}

/// The four tilts of every state, by outcome.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct TiltCounts {
    pub moves: usize,
    pub still: usize,
    pub wins: usize,
    pub losses: usize,
}

impl Figures {
    pub fn new(graph: &StateGraph) -> Self {
        let mut tilts = TiltCounts::default();
        for (_, step) in graph.ids().flat_map(|id| graph.steps(id)) {
            tilts.moves += usize::from(matches!(step, Step::Move(_)));
            tilts.still += usize::from(step == Step::Still);
            tilts.wins += usize::from(step == Step::Win);
            tilts.losses += usize::from(step == Step::Loss);
        }
        let layers = graph
            .layers()
            .map(|ids| Layer {
                states: ids.len(),
                dead: ids.filter(|&id| graph.is_dead(id)).count(),
            })
            .collect();
        Self { solution: graph.solution(), shortest_count: count_shortest(graph), layers, tilts }
    }

    pub fn shortest(&self) -> Option<u32> {
        self.solution.as_ref().map(|tilts| tilts.len() as u32)
    }

    pub fn states(&self) -> usize {
        self.states_before(u32::MAX)
    }

    /// How many states lie at a lesser depth.
    pub fn states_before(&self, depth: u32) -> usize {
        self.layers.iter().take(depth as usize).map(|layer| layer.states).sum()
    }

    pub fn dead_states(&self) -> usize {
        self.layers.iter().map(|layer| layer.dead).sum()
    }
}

impl StateGraph {
    /// How many states lie at depth 0, 1, 2 and so on.
    pub fn states_by_depth(&self) -> Vec<usize> {
        self.layers().map(|ids| ids.len()).collect()
    }

    /// How many states there are from which no win is possible.
    pub fn dead_states(&self) -> usize {
        self.ids().filter(|&id| self.is_dead(id)).count()
    }

    /// How many sequences of tilts win in the fewest moves. The count stops at 2^53 - 1.
    pub fn shortest_count(&self) -> u64 {
        count_shortest(self)
    }
}

/// Counts routes forwards, along only the tilts that bring a win nearer.
fn count_shortest(graph: &StateGraph) -> u64 {
    let add = |sum: u64, more: u64| (sum + more).min(LARGEST_COUNT);
    let mut routes = vec![0; graph.len()];
    routes[0] = 1;
    let mut solutions = 0;
    for from in graph.ids() {
        let (here, Some(to_win)) = (routes[from as usize], graph.to_win(from)) else { continue };
        if here == 0 {
            continue;
        }
        for (_, step) in graph.steps(from) {
            match step {
                Step::Win => solutions = add(solutions, here),
                Step::Move(to) if graph.to_win(to) == Some(to_win - 1) => {
                    routes[to as usize] = add(routes[to as usize], here);
                }
                _ => {}
            }
        }
    }
    solutions
}
