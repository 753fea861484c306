//! Pictures, as SVG.

mod axis;
mod backend;
pub(crate) mod bars;
pub(crate) mod board;
pub(crate) mod chart;
pub(crate) mod filmstrip;
pub(crate) mod heading;
pub(crate) mod legend;
pub(crate) mod painter;
pub(crate) mod path;
mod style;
pub(crate) mod svg;
mod theme;
pub(crate) mod tree;
mod typeface;

pub use style::Style;
pub(crate) use theme::{Colour, Theme};
pub(crate) use typeface::Type;
