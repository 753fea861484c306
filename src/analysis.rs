//! Figures and explanations, as data.

pub(crate) mod chapters;
pub(crate) mod course;
pub(crate) mod decider;
pub(crate) mod densities;
mod depths;
mod effort;
mod explanation;
pub(crate) mod figures;
mod free_routes;
mod histogram;
pub(crate) mod inside;
mod interval;
mod junction;
pub(crate) mod key_steps;
pub(crate) mod legs;
mod lone_routes;
mod reasons;
mod relaxed;
mod short_way;
mod stops;
mod story;
pub(crate) mod structure;
#[cfg(test)]
mod tests;
pub(crate) mod versus;
pub(crate) mod what_if;

pub use chapters::{Chapter, ChapterKind};
pub use densities::Densities;
pub use depths::Depths;
pub(crate) use effort::Effort;
pub use explanation::{Explanation, Reason};
pub(crate) use figures::Figures;
pub(crate) use free_routes::{free_region, free_way};
pub use histogram::Histogram;
pub(crate) use interval::interval;
pub use legs::Leg;
pub(crate) use lone_routes::lone_way;
pub(crate) use reasons::Pool;
pub use reasons::Reasons;
pub(crate) use relaxed::Relaxed;
pub use relaxed::{Cause, Role};
pub(crate) use short_way::{Mishap, ShortWay};
pub(crate) use stops::stops;
pub(crate) use story::Fact;
pub use what_if::WhatIf;
