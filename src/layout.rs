//! Where states go.

mod choice;
mod curve;
mod excerpt;
mod fit;
mod free_space;
pub(crate) mod layers;
pub(crate) mod map;
mod point;
mod rect;
mod selection;
mod stress;
#[cfg(test)]
mod tests;
mod tidy;
pub(crate) mod tree;

pub(crate) use choice::{Candidate, Candidates, Form, Medium, suits_layers};
pub(crate) use curve::Curve;
pub(crate) use excerpt::{Edge, EdgeRole, Excerpt, MOST_DOTS, MOST_LAYERS, Moves, Room};
pub use fit::{Direction, Fit, ParseFitError};
pub(crate) use free_space::FreeSpace;
pub(crate) use point::Point;
pub(crate) use rect::Rect;
pub(crate) use selection::Selection;
pub use selection::{Colouring, View};
