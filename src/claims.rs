//! What people claim of a board, and the truth to hold it against. `verify` and `judge` share it.

mod answers;
mod attach;
mod claim;
mod clause;
mod code;
mod dialect;
mod gap;
#[cfg(test)]
mod tests;
mod truth;
mod words;

pub(crate) use answers::read_answers;
pub(crate) use attach::{count_wrong, read_claims};
pub(crate) use claim::{Claim, Claimed, Doubt};
pub(crate) use dialect::Dialect;
pub(crate) use truth::{LONGEST_SIDE, Mistake, Truth};
