//! The puzzle: boards, tilts, the rules and the four problems.
//!
//! - A **layout** is the walls and the hole. A **board** is a layout with both marbles on it.
//! - A **cell** is a row and a column. A **square** is the same place as one index.
//! - A **state** is the cells of the two marbles. A **pair** is their squares.

mod board;
mod grid;
pub(crate) mod plain;
mod play;
mod problem;
mod rules;
mod symmetry;
mod tilt;

pub use board::{Board, State};
pub(crate) use board::{Flaw, Layout, Mark, Misdrawn, Pair};
pub use grid::Cell;
pub(crate) use grid::{Size, Square};
pub(crate) use play::{Ending, Playthrough};
pub(crate) use problem::{Answer, Limit, Problem, Question, Verdict};
pub use rules::Outcome;
pub(crate) use rules::{Rules, Step};
pub(crate) use symmetry::Symmetry;
pub use tilt::Tilt;
pub(crate) use tilt::{letters, parse_letters};
