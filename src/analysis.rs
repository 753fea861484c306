//! Figures and explanations, as data.

mod explanation;
mod figures;
mod histogram;
mod relaxed;
mod structure;
#[cfg(test)]
mod tests;
mod what_if;

pub use explanation::{Explanation, Reason};
pub(crate) use figures::Figures;
pub use histogram::Histogram;
pub(crate) use relaxed::Relaxed;
pub use relaxed::{Cause, Role};
pub use what_if::WhatIf;
