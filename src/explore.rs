//! Breadth-first search: shortest solutions, and the whole state graph.

mod graph;
mod search;
mod seen;
#[cfg(test)]
mod tests;

pub use graph::{Node, StateGraph};
pub(crate) use search::{Bounds, Id, Search};
pub use search::{DEFAULT_MAX_STATES, TooManyStates};
