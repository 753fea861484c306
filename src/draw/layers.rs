//! Layers: every state as a dot at its depth. It is the histogram and the graph in one.

mod band;
mod drawing;
pub(super) mod ground;
pub(super) mod plan;
mod stacks;
pub(crate) mod versus;
mod with_callouts;

pub(crate) use drawing::{colours, kinds};
pub(crate) use with_callouts::Layers;
