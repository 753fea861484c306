//! The map: every state and every move on one slide.

mod bare;
mod draw;
mod key;
mod moves;
mod plan;
mod scene;
mod states;

pub(crate) use scene::{Scene, Way};
