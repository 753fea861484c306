//! Figures and explanations, as data.

mod explanation;
mod figures;
mod relaxed;
mod structure;
mod summary;
#[cfg(test)]
mod tests;
mod what_if;

pub(crate) use explanation::{Explanation, Reason};
pub(crate) use figures::Figures;
pub(crate) use relaxed::{Cause, Relaxed, Role};
pub(crate) use summary::{Digest, Histogram};
pub(crate) use what_if::WhatIf;
