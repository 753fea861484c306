//! A place in a picture, or a step from one place to another.

use std::ops::{Add, Mul, Sub};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn new(x: impl Into<f64>, y: impl Into<f64>) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    /// The length, found without `hypot`, whose last digit differs between machines.
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// This step scaled to a length of 1. A zero step stays zero.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    pub fn transposed(self) -> Self {
        Self { x: self.y, y: self.x }
    }

    /// This point rounded to a tenth, which is finer than a screen shows and short to write.
    pub fn tidied(self) -> Self {
        (self * 10.0).rounded() * 0.1
    }

    /// This step turned a quarter to its own left, on a screen whose y runs down.
    pub fn left(self) -> Self {
        Self { x: self.y, y: -self.x }
    }

    pub fn rounded(self) -> Self {
        Self { x: self.x.round_ties_even(), y: self.y.round_ties_even() }
    }
}

impl<X: Into<f64>, Y: Into<f64>> From<(X, Y)> for Point {
    fn from((x, y): (X, Y)) -> Self {
        Self::new(x, y)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
