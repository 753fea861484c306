//! The size of a drawing, and of its type.

use super::text;
use crate::draw::Style;
use crate::layout::{Fit, Point};

/// The size of type in pixels. It leaves a margin over the least, since sizes are estimates.
pub(super) const TYPE: f64 = 15.0;
const MARGIN: f64 = 16.0;
/// The height of a heading, and of one that has the board in it.
const HEADINGS: (f64, f64) = (125.0, 195.0);
/// With no size asked for: the least width of a heading, and the most that type is enlarged so as
/// to be read when the whole drawing is on a screen.
const LEAST_WIDTH: f64 = 560.0;
const MOST_ENLARGED: f64 = 2.0;
/// With no size asked for, a drawing is planned for a page, down which it may run on.
const PAGE: Fit = Fit { width: 1200, height: None };
const PIXELS_AN_INCH: f64 = 96.0;
const POINTS_AN_INCH: f64 = 72.0;

#[derive(Debug, Clone, Copy)]
pub(super) struct Paper<'a> {
    pub style: Style<'a>,
    /// How many points stand for a pixel of the graph.
    points: f64,
    /// How many times larger than [`TYPE`] type is set, to make up for the shrinking of the whole.
    enlarged: f64,
    /// The width that the heading may take, in pixels at the size of [`TYPE`].
    pub heading_width: f64,
    /// The most height in pixels that the drawing gets, where only a width is asked for.
    free_height: f64,
}

impl<'a> Paper<'a> {
    /// The paper for a graph of this `size`, which is `overflow` times too large for its room.
    pub fn new(style: Style<'a>, size: Point, overflow: f64, points: f64) -> Self {
        let (enlarged, heading_width) = match style.fit {
            Some(fit) => (overflow, f64::from(fit.width) - 2.0 * MARGIN),
            None => {
                let enlarged = overflow.min(MOST_ENLARGED);
                (enlarged, (size.x / enlarged).max(LEAST_WIDTH))
            }
        };
        Self {
            style,
            points,
            enlarged,
            heading_width,
            free_height: 1.2 * size.y + 2.0 * HEADINGS.1,
        }
    }

    /// What the heading leaves for the graph, in pixels.
    pub fn room(style: Style<'_>, has_board: bool) -> Point {
        let Fit { width, height } = style.fit.unwrap_or(PAGE);
        let heading = if has_board { HEADINGS.1 } else { HEADINGS.0 };
        let below = |height| (f64::from(height) - heading).max(f64::from(height) / 2.0);
        Point::new(width, height.map_or(f64::INFINITY, below)) - Point::new(2, 2) * MARGIN
    }

    pub fn points(self, pixels: f64) -> u32 {
        (pixels * self.points).round() as u32
    }

    pub fn inches(self, pixels: f64) -> String {
        format!("{:.2}", pixels * self.points / POINTS_AN_INCH)
    }

    /// The size in points of type, or of what is as large as so many times its size.
    pub fn ems(self, times: f64) -> u32 {
        self.points(times * TYPE * self.enlarged)
    }

    /// The attributes of the whole drawing that every look shares.
    pub fn attributes(self) -> String {
        let style = self.style;
        let paper =
            if style.is_transparent { "transparent".into() } else { style.theme.paper.to_string() };
        let inches = |pixels: f64| ((pixels - 1.0) / PIXELS_AN_INCH * 100.0).floor() / 100.0;
        let size = style.fit.map_or(String::new(), |Fit { width, height }| {
            let height = height.map_or(self.free_height, f64::from);
            format!(r#"size="{},{}", "#, inches(width.into()), inches(height))
        });
        format!(
            r#"{size}pad={}, bgcolor="{paper}", {}, fontsize={}, labelloc=t, labeljust=l"#,
            self.inches(MARGIN),
            text::lettering(style),
            self.ems(1.0)
        )
    }
}
