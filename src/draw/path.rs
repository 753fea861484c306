//! The outline of an SVG path.

use std::fmt::{self, Write};

use crate::layout::Point;

/// A number as SVG gets it: in single precision, as renderers read it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Number(pub f64);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        (self.0 as f32 + 0.0).fmt(f)
    }
}

#[derive(Debug, Clone, Default)]
#[must_use]
pub(crate) struct Path(String);

impl Path {
    pub fn at(start: impl Into<Point>) -> Self {
        Self::default().jump_to(start)
    }

    pub fn line(from: impl Into<Point>, to: impl Into<Point>) -> Self {
        Self::at(from).line_to(to)
    }

    pub fn polygon<P: Into<Point>, const N: usize>(corners: [P; N]) -> Self {
        Self::through(corners).close()
    }

    pub fn through<P: Into<Point>>(points: impl IntoIterator<Item = P>) -> Self {
        let mut points = points.into_iter();
        let start = points.next().map(Self::at).unwrap_or_default();
        points.fold(start, Self::line_to)
    }

    pub fn jump_to(self, to: impl Into<Point>) -> Self {
        self.points('M', &[to.into()])
    }

    pub fn line_to(self, to: impl Into<Point>) -> Self {
        self.points('L', &[to.into()])
    }

    pub fn right(self, by: impl Into<f64>) -> Self {
        self.command('h', [by.into()])
    }

    pub fn down(self, by: impl Into<f64>) -> Self {
        self.command('v', [by.into()])
    }

    pub fn bow_to(self, control: Point, to: Point) -> Self {
        self.points('Q', &[control, to])
    }

    pub fn curve_to<P: Into<Point>>(self, controls: [P; 2], to: P) -> Self {
        let [first, second] = controls.map(P::into);
        self.points('C', &[first, second, to.into()])
    }

    /// Half a circle that bulges to the right, and ends `by` lower.
    pub fn bulge(self, by: f64) -> Self {
        let (radius, clockwise) = (by.abs() / 2.0, f64::from(u8::from(by > 0.0)));
        self.command('a', [radius, radius, 0.0, 0.0, clockwise, 0.0, by])
    }

    pub fn close(self) -> Self {
        self.command('z', [])
    }

    pub(super) fn into_data(self) -> String {
        self.0
    }

    fn points(self, letter: char, points: &[Point]) -> Self {
        self.command(letter, points.iter().flat_map(|point| [point.x, point.y]))
    }

    fn command(mut self, letter: char, numbers: impl IntoIterator<Item = f64>) -> Self {
        self.0.push(letter);
        for (index, number) in numbers.into_iter().enumerate() {
            let gap = if index == 0 { "" } else { " " };
            write!(self.0, "{gap}{}", Number(number)).expect("a string takes any text");
        }
        self
    }
}
