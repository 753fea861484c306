//! Marks, as paths: fonts differ, and some converters fail on such characters. Each is centred on
//! the origin.

use super::path::Path;
use super::svg::{self, Element};
use super::{Colour, Theme};
use crate::layout::Point;
use crate::puzzle::Tilt;

pub(super) fn heading(tilt: Tilt) -> Point {
    let (down, right) = tilt.heading();
    Point::new(right, down)
}

pub(super) fn cross(size: f64, colour: Colour) -> Element {
    let reach = size * 0.36;
    let strokes = Path::line((-reach, -reach), (reach, reach))
        .jump_to((reach, -reach))
        .line_to((-reach, reach));
    svg::line(strokes, colour, size * 0.2).round_ends()
}

pub(super) fn star(size: f64, colour: Colour) -> Element {
    let right =
        [(0.0, -1.0), (0.26, -0.36), (0.95, -0.31), (0.42, 0.14), (0.59, 0.81), (0.0, 0.44)];
    let left = right.into_iter().rev().map(|(x, y)| (-x, y));
    let corners =
        right.into_iter().chain(left).map(|corner| (Point::from(corner) * (size / 2.0)).tidied());
    svg::path(Path::through(corners).close()).fill(colour)
}

pub(super) fn diamond(size: f64) -> Element {
    let reach = size / 2.0;
    svg::path(Path::polygon([(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)]))
}

/// Adds to `heads` an arrowhead of this `length`, which points along `way` and ends at `tip`.
pub(super) fn arrowhead(heads: Path, tip: Point, way: Point, length: f64) -> Path {
    let (neck, wing) = (tip - way.unit() * length, way.unit().left() * (length * 0.42));
    heads
        .jump_to(tip.tidied())
        .line_to((neck + wing).tidied())
        .line_to((neck - wing).tidied())
        .close()
}

pub(super) fn arrow(
    from: Point,
    tip: Point,
    colour: Colour,
    width: f64,
    is_dashed: bool,
) -> Element {
    let length = (3.0 * width).min((tip - from).length());
    let neck = tip - (tip - from).unit() * (length * 0.9);
    let shaft = svg::line(Path::line(from.tidied(), neck.tidied()), colour, width);
    let shaft = if is_dashed { shaft.dashed(1.6 * width, width) } else { shaft };
    svg::group([shaft, svg::path(arrowhead(Path::default(), tip, tip - from, length)).fill(colour)])
}

pub(super) fn tick(size: f64, colour: Colour) -> Element {
    let corners = [(-0.4, 0.04), (-0.12, 0.34), (0.42, -0.34)];
    let stroke = Path::through(corners.map(|corner| (Point::from(corner) * size).tidied()));
    svg::line(stroke, colour, size * 0.2).round_ends()
}

/// A tilt as an arrow. Its letter would not do, since `R` is also red.
pub(super) fn tilt(tilt: Tilt, size: f64, colour: Colour) -> Element {
    let (tip, wing) = (heading(tilt) * (size * 0.42), heading(tilt).left() * (size * 0.34));
    let strokes = Path::line((tip * -1.0).tidied(), tip.tidied()).jump_to(wing.tidied());
    svg::line(strokes.line_to(tip.tidied()).line_to((wing * -1.0).tidied()), colour, size / 6.0)
        .round_ends()
}

/// A tilt on an arrow key, which sets it apart from the edge that it labels.
pub(super) fn arrow_key(way: Tilt, theme: &Theme) -> Element {
    let key = svg::rect((-8, -8), (16, 16)).round_corners(3).fill(theme.paper);
    svg::group([key.stroke(theme.muted, 1), tilt(way, 12.0, theme.ink)])
}
