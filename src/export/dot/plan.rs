//! About how large `dot` will make a drawing, in points. Type and gaps are chosen by that, so that
//! it can be read once it is shrunk to a slide.

use crate::layout::{Excerpt, Point};

/// The side of a mini board's cell.
pub(super) const MINI_CELL: usize = 16;
const SLIDE: Point = Point { x: 1280.0, y: 720.0 };
/// What the heading leaves of a slide's height.
const GRAPH_SHARE: f64 = 0.62;
/// Shrunk further than this, a mini board's cell is under 7 pixels.
const MOST_SHRINKING: f64 = 2.3;
/// The room that a dot takes, with the gap beside it.
pub(super) const DOT: f64 = 29.0;
/// `dot` spreads a graph over more rows than its widest layer has states.
const SPREAD: f64 = 1.35;

/// The columns and rows that the states take.
#[derive(Debug, Clone, Copy)]
pub(super) struct Extent(pub Point);

impl Extent {
    pub fn new(excerpt: &Excerpt<'_>) -> Self {
        let widths: Vec<usize> = excerpt.shown_layers().map(|layer| layer.len()).collect();
        let widest = widths.iter().max().copied().unwrap_or(1);
        Self(Point::new(widths.len() as f64 + 1.0, SPREAD * widest as f64))
    }

    /// By how much a slide shrinks the drawing, if each state takes this much room.
    pub fn shrinking(self, state: Point) -> f64 {
        (self.0.x * state.x / SLIDE.x).max(self.0.y * state.y / (GRAPH_SHARE * SLIDE.y))
    }

    pub fn fits_a_slide(self, state: Point) -> bool {
        self.shrinking(state) <= MOST_SHRINKING
    }

    /// How wide a column of dots is, for the drawing to have the shape of a slide.
    pub fn column_of_dots(self) -> f64 {
        let width = SLIDE.x * self.shrinking(Point::new(DOT, DOT)).max(0.9);
        (width / self.0.x).clamp(DOT, 160.0)
    }
}

/// The size of type in a drawing that a slide shrinks so much.
pub(super) fn type_size(shrinking: f64) -> u32 {
    (17.0 * shrinking).clamp(19.0, 60.0) as u32
}
