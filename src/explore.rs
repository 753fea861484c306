//! Breadth-first search: shortest solutions, and the whole state graph.

mod bounds;
mod graph;
mod links;
pub(crate) mod search;
mod seen;
mod small;
#[cfg(test)]
mod tests;
pub(crate) mod trace;
mod visit;

pub(crate) use bounds::Bounds;
pub use bounds::{DEFAULT_MAX_STATES, TooManyStates};
pub use graph::{Node, StateGraph};
pub(crate) use search::Search;
pub(crate) use seen::Id;
