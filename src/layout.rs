//! Where states go.

mod excerpt;
mod point;
mod selection;
mod tidy;
pub(crate) mod tree;

pub(crate) use excerpt::{Edge, EdgeRole, Excerpt, Room};
pub(crate) use point::Point;
pub(crate) use selection::Selection;
pub use selection::View;
