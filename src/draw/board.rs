//! The board alone, for a worksheet.

use super::sheet::{self, Drawn, Sheet, Words};
use super::{Style, painter};
use crate::layout::{Fit, Point};
use crate::puzzle::Board;

pub(crate) fn draw(board: &Board, style: Style<'_>) -> Drawn {
    let (size, units) = (board.size(), Point::from(painter::extent(board.size())));
    let natural_scale = (200 / i32::from(size.longer_side())).clamp(1, 5);
    let natural = Fit { width: units.x as i32 * natural_scale * 15 / 14 + 8, height: None };
    sheet::fitted(style, natural, |fit| {
        let words = Words::default();
        let sheet = Sheet::new(style, fit, &words);
        let area = sheet.area(|width| width * units.y / units.x);
        let scale = painter::scale_within(size, area.size)?;
        let picture = painter::whole(board, scale, style.theme);
        Some(sheet.finish(&words, area, painter::placed(picture, size, scale, area.centre())))
    })
}
