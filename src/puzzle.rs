//! The puzzle: boards, tilts, the rules and the four problems.
//!
//! - A **layout** is the walls and the hole. A **board** is a layout with both marbles on it.
//! - A **cell** is a row and a column. A **square** is the same place as one index.
//! - A **state** is the cells of the two marbles. A **pair** is their squares.

mod board;
mod edit;
mod grid;
mod marble;
pub(crate) mod packed;
pub(crate) mod plain;
mod play;
pub(crate) mod problem;
mod repeats;
mod rules;
pub(crate) mod symmetry;
mod tilt;

pub use board::{Board, State};
pub(crate) use board::{Flaw, Layout, Mark, Misdrawn, Pair};
pub use edit::InvalidBoard;
pub(crate) use grid::Square;
pub use grid::{Cell, ParseSizeError, Size};
pub(crate) use marble::Marble;
pub(crate) use play::{Ending, Playthrough};
pub use problem::Problem;
pub(crate) use problem::{Limit, Question, Verdict};
pub(crate) use repeats::repeats;
pub use rules::Outcome;
pub(crate) use rules::{Rules, Step};
pub(crate) use tilt::letters;
pub use tilt::{ParseTiltError, Tilt};
