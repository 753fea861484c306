//! The state graph, put back on the board.

use std::collections::BTreeMap;

use crate::explore::StateGraph;
use crate::puzzle::{Cell, State};

/// Each cell on which a marble rests in some state, with the least depth of such a state.
pub(crate) fn stops(graph: &StateGraph, marble: fn(State) -> Cell) -> BTreeMap<Cell, u32> {
    let size = graph.board().size();
    let mut depths = vec![None; size.area()];
    for (depth, ids) in (0..).zip(graph.layers()) {
        for id in ids {
            depths[usize::from(size.square(marble(graph.state(id))))].get_or_insert(depth);
        }
    }
    size.cells().zip(depths).filter_map(|(cell, depth)| Some((cell, depth?))).collect()
}
