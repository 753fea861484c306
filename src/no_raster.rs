//! Stands in for `raster` in a build without that feature.

use crate::draw::Style;
use crate::puzzle::{Board, Playthrough};

#[derive(Debug, thiserror::Error)]
#[error("this build has no PNG or GIF output; write SVG, or reinstall with the `raster` feature")]
pub(crate) struct Absent;

pub(crate) fn png(_: &str) -> Result<(Vec<u8>, bool), Absent> {
    Err(Absent)
}

pub(crate) fn gif(
    _: &Board,
    _: &Playthrough,
    _: &str,
    _: Style<'_>,
) -> Result<(Vec<u8>, bool), Absent> {
    Err(Absent)
}
