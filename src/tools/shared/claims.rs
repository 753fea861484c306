//! What people claim of a board, and the truth to hold it against. `verify` and `judge` share it.
//!
//! [`regions`] divides a document into prose, comment, string and code. Each of the [`forms`] then
//! looks at one board's [`site`], as [`lines`] of [`words`] or as [`code`], and [`attach`] settles
//! which mention is whose.

mod answers;
mod attach;
mod claim;
mod code;
mod forms;
mod lines;
mod phrase;
mod regions;
mod site;
#[cfg(test)]
mod tests;
mod tokens;
mod truth;
mod words;

pub(crate) use answers::read_answers;
pub(crate) use attach::read_claims;
pub(crate) use claim::{Claim, Claimed, Doubt};
pub(crate) use truth::{LONGEST_SIDE, Mistake, Truth};
