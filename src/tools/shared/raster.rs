//! Pictures as pixels: PNG and GIF.

mod fonts;
mod gif;
mod pixels;

pub(crate) use fonts::HANGUL_FONT;
pub(crate) use gif::gif;
pub(crate) use pixels::png;
