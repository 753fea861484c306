//! Boards on a page, in the painter's units.

use maud::{Markup, html};

use crate::draw::Theme;
use crate::draw::painter;
use crate::draw::svg::{self, Element};
use crate::puzzle::{Board, Marble, Size};

/// How many pixels wide the board in play is, on a desktop.
const PLAYED_WIDTH: f64 = 290.0;

impl Board {
    /// The board as lessons and the studio show it: SVG for a page, in which a cell is 10 units
    /// wide and each marble is placed by the CSS property `--start`.
    pub fn page_svg(&self) -> String {
        let theme = &Theme::LIGHT;
        let marbles = Marble::BOTH.map(|marble| {
            let (x, y) = painter::corner(marble.cell(self.start()));
            let shape = marble.shape(theme).class(&format!("marble {}", marble.id()));
            shape.set("style", format_args!("--start:{x}px {y}px"))
        });
        let scale = PLAYED_WIDTH / f64::from(painter::CELL * i32::from(self.size().longer_side()));
        let shapes = svg::group([painter::layout(self.layout(), 0, theme)])
            .with_all(painter::rulers(self.size(), scale, theme))
            .with_all(marbles);
        framed(self.size(), &shapes).into_string()
    }
}

/// The board as it starts, under `marks`. Its rows and columns are numbered if a cell of this many
/// pixels has room.
pub(crate) fn at_rest(board: &Board, cell: i32, marks: Option<Element>) -> Markup {
    let scale = f64::from(cell) / f64::from(painter::CELL);
    framed(board.size(), &painter::whole(board, scale, &Theme::LIGHT).with_all(marks))
}

fn framed(size: Size, shapes: &Element) -> Markup {
    let (width, height) = painter::extent(size);
    html! { svg.board viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(size) { (shapes) } }
}
