//! The marble-escape puzzle (Baekjoon 13460) as a state graph.
//!
//! A board has walls, a hole, a red marble and a blue one. A tilt rolls both marbles until
//! something stops them. Red must fall into the hole, and blue must not.
//!
//! ```
//! use tiltgraph::{Board, Outcome, StateGraph, Tilt};
//!
//! let rows = [
//!     "######",
//!     "#R.#.#",
//!     "#...O#",
//!     "#B#..#",
//!     "######",
//! ];
//! let board: Board = rows.join("\n").parse()?;
//!
//! // Tilting down stacks red on blue, in line with the hole.
//! assert_eq!(board.solve()?, Some(vec![Tilt::Down, Tilt::Right]));
//! assert_eq!(board.tilt(board.start(), Tilt::Left), Some(Outcome::Still));
//!
//! // petgraph's algorithms run on the whole graph.
//! let states = StateGraph::explore(&board, tiltgraph::DEFAULT_MAX_STATES)?;
//! let distances = tiltgraph::petgraph::algo::dijkstra(&states, states.start(), None, |_| 1);
//! assert_eq!(distances[&states.win()], 2);
//! assert_eq!(states.depth(states.win()), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | Read, build or edit a board | [`Board`] |
//! | Search it, or run a graph algorithm | [`StateGraph`] |
//! | Learn why it is long or unsolvable | [`Explanation`] |
//! | Check the answers in a handout | [`Verifier`] |
//! | Make boards | [`Generator`] |
//! | Make any picture or format | [`Output`] |
//! | Choose what a graph shows, or write its lesson page | [`Export`] |
//!
//! The library touches no file, clock or thread, and compiles to WebAssembly. The default features
//! serve only the command, and a library user can turn them off.

// The core. Each folder imports only from those above it.
mod workers;

mod puzzle;

mod read;

mod explore;

mod analysis;

mod generate;

mod text;

mod layout;

mod draw;

mod export;

mod render;

#[cfg_attr(not(feature = "cli"), allow(unused, reason = "only the command corrects files"))]
mod verify;

mod page;

#[cfg(feature = "cli")]
mod tools;

#[cfg(feature = "cli")]
mod cli;

#[cfg(test)]
mod testing;

pub use analysis::{
    Cause, Chapter, ChapterKind, Densities, Depths, Explanation, Histogram, Leg, Reason, Reasons,
    Role, WhatIf,
};
#[cfg(fuzzing)]
#[doc(hidden)]
pub use cli::fuzz::read_anything;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as cli_main;
pub use draw::{Overlay, Palette, ParseThemeError, Style, Theme};
pub use explore::{DEFAULT_MAX_STATES, Node, StateGraph, TooManyStates};
pub use export::Export;
pub use generate::Generator;
pub use layout::{Colouring, Direction, Fit, ParseFitError, View};
pub use petgraph;
pub use puzzle::{
    Board, Cell, InvalidBoard, Outcome, ParseSizeError, ParseTiltError, Problem, Size, State, Tilt,
};
pub use read::{ParseError, Position};
pub use render::{Output, Refusal, Rendered};
pub use text::Lang;
pub use verify::{CheckedBoard, Status, Verifier, VerifyError};
