//! A cubic Bézier curve, for finding out what a line runs into.

use super::{Point, Rect};

/// How many pieces a curve is tried in. They must be shorter than the smallest thing in its way.
const PIECES: u32 = 80;

/// The start, the two control points and the end.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Curve(pub [Point; 4]);

impl Curve {
    /// The quadratic curve with this control point.
    pub fn bow(start: Point, control: Point, end: Point) -> Self {
        let towards_control = |from: Point| from + (control - from) * (2.0 / 3.0);
        Self([start, towards_control(start), towards_control(end), end])
    }

    /// The point at this share of the way, from 0 to 1.
    pub fn at(self, share: f64) -> Point {
        let between = |from: Point, to: Point| from + (to - from) * share;
        let [start, first, second, end] = self.0;
        let middle = between(first, second);
        between(between(between(start, first), middle), between(middle, between(second, end)))
    }

    pub fn crosses(self, area: Rect) -> bool {
        // A curve stays among its four points, so most areas are ruled out at once.
        Rect::around(&self.0).grown(1.0).overlaps(area)
            && self.points().any(|point| area.nearest(point) == point)
    }

    /// Points all along it, but for its ends.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (1..PIECES).map(move |piece| self.at(f64::from(piece) / f64::from(PIECES)))
    }
}
