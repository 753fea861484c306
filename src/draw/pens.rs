//! How the lines of a chart are told apart: by colour, and without it by dashes and by marks.

use super::path::Path;
use super::svg::{self, Element, group};
use super::{Colour, Theme};

/// The corners of each line's mark: a square, a diamond, two triangles, a bow and an hourglass.
const MARKS: [&[(i32, i32)]; 6] = [
    &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
    &[(0, -6), (6, 0), (0, 6), (-6, 0)],
    &[(0, -6), (6, 4), (-6, 4)],
    &[(0, 6), (6, -4), (-6, -4)],
    &[(-6, -5), (6, 5), (6, -5), (-6, 5)],
    &[(-5, -6), (5, -6), (-5, 6), (5, 6)],
];
const DASHES: [(i32, i32); 6] = [(1, 0), (12, 5), (3, 4), (20, 5), (7, 7), (2, 8)];
/// A colour with less contrast to the paper will do for a bar, but not for a line.
const LEAST_CONTRAST: f64 = 2.2;

#[derive(Debug, Clone, Copy)]
pub(super) struct Pen {
    pub colour: Colour,
    /// The length of a dash, and of the gap after it. A solid line has no gap.
    pub dashes: (i32, i32),
    mark: &'static [(i32, i32)],
}

impl Pen {
    pub const SAMPLE_WIDTH: i32 = 48;

    pub fn all(theme: &Theme) -> [Self; 6] {
        std::array::from_fn(|index| {
            let colour = Some(theme.series[index])
                .filter(|colour| colour.contrast(theme.paper) >= LEAST_CONTRAST);
            Self {
                colour: colour.unwrap_or(theme.muted),
                dashes: DASHES[index],
                mark: MARKS[index],
            }
        })
    }

    /// The corners of the mark at a pixel.
    pub fn mark(self, (x, y): (i32, i32)) -> Vec<(i32, i32)> {
        self.mark.iter().map(|(right, down)| (x + right, y + down)).collect()
    }

    /// A stretch of the line with its mark, from the origin to the right.
    pub fn sample(self) -> Element {
        let line = svg::line(Path::at((0, 0)).right(Self::SAMPLE_WIDTH - 6), self.colour, 3);
        let mark = Path::through(self.mark((Self::SAMPLE_WIDTH - 6, 0))).close();
        group([line.dashed(self.dashes.0, self.dashes.1), svg::path(mark).fill(self.colour)])
    }
}
