//! Searching for boards: random ones, ones with a given answer or cause, and the hardest.

mod anneal;
mod backward;
mod confirm;
mod generator;
mod hardest;
pub(crate) mod known;
pub(crate) mod random;
pub(crate) mod request;

pub use generator::Generator;
