//! Where each state of the search tree goes, in pixels.

use std::ops::Range;

use super::{Excerpt, tidy};

/// A deeper graph is cut into bands, which are set like lines of text.
const MOST_COLUMNS: u32 = 26;
const COLUMN_GAP: i32 = 60;
const ROW_GAP: i32 = 30;
const RULER: i32 = 58;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Pixel {
    pub x: i32,
    pub y: i32,
}

#[derive(Debug)]
pub(crate) struct Band {
    pub depths: Range<u32>,
    pub top: i32,
    pub bottom: i32,
}

#[derive(Debug)]
pub(crate) struct Plan {
    /// For each kept state, then for the win.
    pub centres: Vec<Pixel>,
    pub bands: Vec<Band>,
    /// Half the size of a node.
    pub half: Pixel,
    /// From one column to the next.
    pub pitch: i32,
    indent: i32,
    pub width: i32,
    pub height: i32,
}

impl Plan {
    pub fn new(excerpt: &Excerpt<'_>, half: Pixel, may_wrap: bool) -> Self {
        let (depths, rows) = depths_and_rows(excerpt);
        let columns = depths.iter().max().map_or(1, |deepest| deepest + 1);
        let band_count = if may_wrap { columns.div_ceil(MOST_COLUMNS) } else { 1 };
        let band_columns = columns.div_ceil(band_count);

        let (pitch, half_row) = (2 * half.x + COLUMN_GAP, (2 * half.y + ROW_GAP) / tidy::ROW);
        let indent = if band_count > 1 { COLUMN_GAP } else { 12 };
        let width = indent + band_columns as i32 * pitch - COLUMN_GAP / 2;
        let centres = vec![Pixel::default(); depths.len()];
        let mut plan = Self { centres, bands: Vec::new(), half, pitch, indent, width, height: 0 };
        for first in (0..columns).step_by(band_columns as usize) {
            let band = first..columns.min(first + band_columns);
            let members = || (0..depths.len()).filter(|&node| band.contains(&depths[node]));
            let top_row = members().map(|node| rows[node]).min().unwrap_or(0);
            let top = plan.height + 14;
            for node in members() {
                let y = top + RULER + half.y + (rows[node] - top_row) * half_row;
                plan.centres[node] = Pixel { x: plan.column_x(depths[node] - first), y };
                plan.height = plan.height.max(y + half.y + ROW_GAP + 8);
            }
            plan.bands.push(Band { depths: band, top, bottom: plan.height });
        }
        plan
    }

    pub fn column_x(&self, column: u32) -> i32 {
        self.indent + self.half.x + column as i32 * self.pitch
    }
}

fn depths_and_rows(excerpt: &Excerpt<'_>) -> (Vec<u32>, Vec<i32>) {
    let (graph, kept) = (excerpt.selection.graph, &excerpt.kept);
    let index = |id| excerpt.index(id).expect("the parent of a kept state is kept");
    let mut depths: Vec<u32> = kept.iter().map(|&id| graph.depth_of(id)).collect();
    let mut parents: Vec<usize> =
        kept.iter().map(|&id| graph.parent(id).map_or(0, |(parent, _)| index(parent))).collect();
    if let Some((last, _, moves)) = excerpt.finish() {
        depths.push(moves);
        parents.push(index(last));
    }
    let is_straight =
        |node: usize| kept.get(node).is_none_or(|&id| excerpt.solution_tilt(id).is_some());
    (depths, tidy::rows(&parents, is_straight))
}
