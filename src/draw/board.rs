//! The board alone, for a worksheet.

use super::{Style, painter, svg};
use crate::puzzle::Board;

const MARGIN: i32 = 8;

impl Board {
    /// The board as an SVG picture. [`Style`] has an example.
    pub fn svg(&self, style: Style<'_>) -> String {
        let (width, height) = painter::extent(self.size());
        let scale = (200 / i32::from(self.size().longer_side())).clamp(1, 5);
        let board =
            painter::whole(self, scale.into(), style.theme).scaled(scale).moved((MARGIN, MARGIN));
        let size = (width * scale + 2 * MARGIN, height * scale + 2 * MARGIN);
        svg::document(size, style.name, style.theme, [board])
    }
}
