//! An upright rectangle.

use super::Point;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Rect {
    /// The top left corner.
    pub corner: Point,
    pub size: Point,
}

impl Rect {
    pub fn new(corner: impl Into<Point>, size: impl Into<Point>) -> Self {
        Self { corner: corner.into(), size: size.into() }
    }

    pub fn centred(centre: Point, size: Point) -> Self {
        Self { corner: centre - size * 0.5, size }
    }

    /// The smallest rectangle that holds all of `points`.
    pub fn around(points: &[Point]) -> Self {
        let first = points.first().copied().unwrap_or_default();
        let least = points
            .iter()
            .fold(first, |least, point| Point::new(least.x.min(point.x), least.y.min(point.y)));
        let most = points
            .iter()
            .fold(first, |most, point| Point::new(most.x.max(point.x), most.y.max(point.y)));
        Self { corner: least, size: most - least }
    }

    pub fn centre(self) -> Point {
        self.corner + self.size * 0.5
    }

    pub fn end(self) -> Point {
        self.corner + self.size
    }

    /// This rectangle with `margin` added on every side.
    pub fn grown(self, margin: f64) -> Self {
        Self::centred(self.centre(), self.size + Point::new(margin, margin) * 2.0)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let (apart, reach) = (self.centre() - other.centre(), (self.size + other.size) * 0.5);
        apart.x.abs() < reach.x && apart.y.abs() < reach.y
    }

    /// The point of this rectangle that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        let (least, most) = (self.corner, self.end());
        Point::new(point.x.min(most.x).max(least.x), point.y.min(most.y).max(least.y))
    }

    /// Where a line from the centre towards `point` crosses the border.
    pub fn border_towards(self, point: Point) -> Point {
        let out = point - self.centre();
        self.centre()
            + out * (0.5 * (self.size.x / out.x.abs()).min(self.size.y / out.y.abs())).min(1e6)
    }
}
