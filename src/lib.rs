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
//! // The whole graph is a petgraph graph, ready for any algorithm.
//! let states = StateGraph::explore(&board, tiltgraph::DEFAULT_MAX_STATES)?;
//! let distances = tiltgraph::petgraph::algo::dijkstra(states.graph(), states.start(), None, |_| 1);
//! assert_eq!(distances[&states.win()], 2);
//! assert_eq!(states.depth(states.win()), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Export`] turns a graph into DOT, SVG, JSON or GraphML.
//!
//! The default features, `cli` and `raster`, serve only the command; a library user can turn both off.

// Without the command, the parts that only it uses are left for the linker to drop.
#![cfg_attr(not(all(feature = "cli", feature = "raster")), allow(dead_code, unused_imports))]

mod analysis;
#[cfg(feature = "cli")]
mod census;
#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
mod cli;
mod explore;
mod export;
#[cfg(feature = "cli")]
mod generate;
mod puzzle;
mod read;
#[cfg(test)]
mod testing;
mod text;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as cli_main;
pub use explore::{DEFAULT_MAX_STATES, Node, StateGraph, TooManyStates};
pub use export::{Export, View};
pub use petgraph;
pub use puzzle::{Board, Cell, Outcome, State, Tilt};
pub use read::ParseError;
pub use text::Lang;
