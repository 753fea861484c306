//! Pictures as pixels: PNG and GIF.

mod fonts;
mod gif;
mod pixels;

pub(crate) use gif::gif;
pub(crate) use pixels::png;
