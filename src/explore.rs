//! Breadth-first search: shortest solutions, and the whole state graph.

mod graph;
mod links;
pub(crate) mod search;
mod seen;
#[cfg(test)]
mod tests;
mod visit;

pub use graph::{Node, StateGraph};
pub(crate) use search::{Bounds, Search};
pub use search::{DEFAULT_MAX_STATES, TooManyStates};
pub(crate) use seen::Id;
