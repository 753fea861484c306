//! A picture of dots with no sheet, for a page that sets the words itself.

use super::sheet::LegendEntry;
use super::svg::Element;
use crate::explore::Id;
use crate::layout::Point;

#[derive(Debug)]
pub(crate) struct Bare {
    pub body: Element,
    /// The centre of each kept state.
    pub centres: Vec<Point>,
    /// The width and height of a state.
    pub node: Point,
    /// Where the solution ends, and the middle of its win, if that has a place of its own.
    pub win: Option<(Id, Point)>,
    pub legend: Vec<LegendEntry>,
}

impl Bare {
    pub(super) const MARGIN: f64 = 6.0;
    /// The smallest pane that has callouts. In a smaller one, they would crowd out the graph.
    const LEAST_CALLED_OUT: Point = Point { x: 460.0, y: 280.0 };

    pub(super) fn has_callouts(size: Point) -> bool {
        size.x >= Self::LEAST_CALLED_OUT.x && size.y >= Self::LEAST_CALLED_OUT.y
    }
}
