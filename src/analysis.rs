//! Figures and explanations, as data.

mod effort;
mod explanation;
pub(crate) mod figures;
mod free_routes;
mod histogram;
pub(crate) mod key_steps;
mod reasons;
mod relaxed;
mod stops;
mod story;
pub(crate) mod structure;
#[cfg(test)]
mod tests;
pub(crate) mod what_if;

pub(crate) use effort::Effort;
pub use explanation::{Explanation, Reason};
pub(crate) use figures::Figures;
pub use histogram::Histogram;
pub use reasons::Reasons;
pub(crate) use relaxed::Relaxed;
pub use relaxed::{Cause, Role};
pub(crate) use stops::stops;
pub(crate) use story::Fact;
pub use what_if::WhatIf;
