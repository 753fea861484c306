//! Searching for boards: random ones, ones with a given answer or cause, the hardest, and gears.

mod anneal;
mod backward;
mod confirm;
pub(crate) mod gears;
mod generator;
mod hardest;
pub(crate) mod known;
pub(crate) mod random;
pub(crate) mod request;

pub use generator::Generator;
