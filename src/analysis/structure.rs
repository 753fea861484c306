//! The shape of the state graph: bottlenecks, regions, and tilts with no way back.

use petgraph::algo::{dominators, kosaraju_scc};

use crate::explore::{Id, StateGraph};
use crate::puzzle::{Step, Tilt};

/// Larger graphs are skipped: dominators take quadratic time at worst, and regions list all states.
const MOST_STATES: usize = 100_000;

/// A tilt, from a state on the solution, after which no win is possible.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct FatalTilt {
    /// The step of the solution that it would replace, from 1.
    pub step: u32,
    pub tilt: Tilt,
    /// Whether the tilt drops blue at once, rather than leading to a dead state.
    pub drops_blue: bool,
}

/// The states, start aside, that every winning route passes, in order. `None` if too large.
pub(crate) fn bottlenecks(graph: &StateGraph) -> Option<Vec<Id>> {
    if graph.shortest().is_none() {
        return Some(Vec::new());
    }
    if graph.len() > MOST_STATES {
        return None;
    }
    let tree = dominators::simple_fast(graph, graph.start());
    let passed = tree.strict_dominators(graph.win())?.filter(|&node| node != graph.start());
    let mut ids: Vec<Id> = passed.map(|node| node.index() as Id).collect();
    ids.reverse();
    Some(ids)
}

/// The strongly connected regions, ordered by their first state. `None` if too large.
pub(crate) fn regions(graph: &StateGraph) -> Option<Vec<Vec<Id>>> {
    if graph.len() > MOST_STATES {
        return None;
    }
    // `tarjan_scc` would not do here, since it recurses and overflows the stack.
    let mut regions: Vec<Vec<Id>> = kosaraju_scc(graph)
        .into_iter()
        .filter(|nodes| nodes[0].index() < graph.len())
        .map(|nodes| nodes.into_iter().map(|node| node.index() as Id).collect())
        .collect();
    regions.iter_mut().for_each(|ids| ids.sort_unstable());
    regions.sort_unstable();
    Some(regions)
}

pub(super) fn fatal_tilts(graph: &StateGraph) -> Vec<FatalTilt> {
    let tilts = (1..)
        .zip(graph.route())
        .flat_map(|(step, (id, _))| graph.steps(id).map(move |tilt| (step, tilt)));
    tilts
        .filter_map(|(step, (tilt, outcome))| match outcome {
            Step::Loss => Some(FatalTilt { step, tilt, drops_blue: true }),
            Step::Move(to) if graph.is_dead(to) => {
                Some(FatalTilt { step, tilt, drops_blue: false })
            }
            _ => None,
        })
        .collect()
}
