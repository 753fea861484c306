//! The size that a picture is asked to have.

/// In CSS pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Fit {
    pub width: i32,
    /// `None` is as tall as needed.
    pub height: Option<i32>,
}

impl Fit {
    pub const SLIDE: Self = Self { width: 1280, height: Some(720) };
    pub const LONGEST_SIDE: i32 = 8000;
}
