//! Pictures, as SVG.

pub(crate) mod animation;
mod axis;
mod backend;
pub(crate) mod bare;
pub(crate) mod bars;
pub(crate) mod board;
mod callouts;
pub(crate) mod chart;
mod colour;
pub(crate) mod filmstrip;
mod glyph;
pub(crate) mod graph;
pub(crate) mod groups;
pub(crate) mod heading;
pub(crate) mod inside;
pub(crate) mod layers;
pub(crate) mod legend;
pub(crate) mod map;
pub(crate) mod marks;
pub(crate) mod overlay;
pub(crate) mod painter;
mod panels;
pub(crate) mod path;
mod pens;
mod ramp;
pub(crate) mod reel;
pub(crate) mod search;
pub(crate) mod shares;
pub(crate) mod sheet;
pub(crate) mod storyboard;
mod style;
pub(crate) mod svg;
#[cfg(test)]
mod tests;
mod theme;
mod theme_file;
pub(crate) mod tree;
mod typeface;

pub(crate) use colour::Colour;
pub use overlay::Overlay;
pub(crate) use sheet::Drawn;
pub use style::Style;
pub use theme::{Palette, Theme};
pub use theme_file::ParseThemeError;
pub(crate) use typeface::Type;
