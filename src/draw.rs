//! Pictures, as SVG.

mod axis;
mod backend;
pub(crate) mod bars;
pub(crate) mod board;
pub(crate) mod chart;
pub(crate) mod filmstrip;
mod glyph;
pub(crate) mod graph;
pub(crate) mod heading;
pub(crate) mod legend;
pub(crate) mod map;
pub(crate) mod overlay;
pub(crate) mod painter;
pub(crate) mod path;
mod ramp;
pub(crate) mod sheet;
mod style;
pub(crate) mod svg;
mod theme;
pub(crate) mod tree;
mod typeface;
pub(crate) mod why;

pub use overlay::Overlay;
pub(crate) use sheet::Drawn;
pub use style::Style;
pub use theme::Palette;
pub(crate) use theme::{Colour, Theme};
pub(crate) use typeface::Type;
