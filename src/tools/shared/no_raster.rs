//! Stands in for `raster` in a build without that feature.

use crate::draw::reel::Frame;
use crate::workers::Workers;

/// A Korean contest package carries it.
pub(crate) static HANGUL_FONT: &[u8] = include_bytes!("raster/fonts/korean-regular.ttf");

#[derive(Debug, thiserror::Error)]
#[error("this build has no PNG or GIF output; write SVG, or reinstall with the `raster` feature")]
pub(crate) struct Absent;

pub(crate) fn png(_: &str) -> Result<(Vec<u8>, bool), Absent> {
    Err(Absent)
}

pub(crate) fn gif(
    _: impl Iterator<Item = Frame>,
    _: &impl Workers,
) -> Result<(Vec<u8>, bool), Absent> {
    Err(Absent)
}
