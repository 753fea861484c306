//! Boards to solve on paper, and their key.

mod pages;
mod words;

pub(crate) use pages::{Puzzle, Quiz};
