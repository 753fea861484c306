//! Where each state of the search tree goes. Points here are (along, across): depth runs along.

use std::ops::Range;

use super::{Excerpt, Point, tidy};

/// The tree with no sizes: a depth and a row for each kept state, then for the win.
#[derive(Debug)]
pub(crate) struct Grid {
    depths: Vec<u32>,
    /// The rows, as [`tidy::rows`] gives them. The win has none if it stands in the lane.
    rows: Vec<i32>,
    /// A worksheet's layout must not tell where the win is. It keeps a lane beside the rows and one
    /// more column, so that the win can be revealed at any depth.
    has_win_lane: bool,
}

impl Grid {
    pub fn new(excerpt: &Excerpt<'_>) -> Self {
        let (depths, rows) = depths_and_rows(excerpt);
        Self { depths, rows, has_win_lane: !excerpt.selection.follows_solution }
    }

    pub fn columns(&self) -> u32 {
        let deepest = self.depths[..self.rows.len()].iter().max().copied().unwrap_or(0);
        deepest + 1 + u32::from(self.has_win_lane)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Spacing {
    /// The room that a node takes.
    pub node: Point,
    /// The room that the win takes across.
    pub win: f64,
    pub gap: Point,
    /// The room for the ruler, before the first row of each band.
    pub ruler: f64,
    /// How many bands the tree is cut into. They are set like lines of text.
    pub bands: u32,
}

#[derive(Debug)]
pub(crate) struct Band {
    pub depths: Range<u32>,
    pub across: Range<f64>,
}

#[derive(Debug)]
pub(crate) struct Plan {
    /// The centre of each node, in the order of the grid.
    pub centres: Vec<Point>,
    pub bands: Vec<Band>,
    pub spacing: Spacing,
    pub size: Point,
}

impl Plan {
    pub fn new(grid: &Grid, spacing: Spacing) -> Self {
        let (Grid { depths, rows, .. }, Spacing { node, gap, ruler, .. }) = (grid, spacing);
        let (columns, row_pitch) = (grid.columns(), (node.y + gap.y) / f64::from(tidy::ROW));
        let band_columns = columns.div_ceil(spacing.bands);
        let centres = vec![Point::default(); depths.len()];
        let mut plan = Self { centres, bands: Vec::new(), spacing, size: Point::default() };
        plan.size.x = (plan.column(band_columns - 1) + node.x / 2.0 + 14.0).ceil();
        for first in (0..columns).step_by(band_columns as usize) {
            let (band, start) = (first..columns.min(first + band_columns), plan.size.y);
            let members = || (0..rows.len()).filter(|&member| band.contains(&depths[member]));
            let first_row = members().map(|member| rows[member]).min().unwrap_or(0);
            plan.size.y += ruler;
            for member in members() {
                let across =
                    start + ruler + node.y / 2.0 + f64::from(rows[member] - first_row) * row_pitch;
                plan.centres[member] =
                    Point::new(plan.column(depths[member] - first), across).rounded();
                plan.size.y = plan.size.y.max((across + node.y / 2.0 + gap.y).ceil());
            }
            if grid.has_win_lane {
                if let Some(win) = depths.get(rows.len()).filter(|&win| band.contains(win)) {
                    let across = plan.size.y + spacing.win / 2.0;
                    plan.centres[rows.len()] =
                        Point::new(plan.column(win - first), across).rounded();
                }
                plan.size.y += spacing.win + 4.0;
            }
            plan.bands.push(Band { depths: band, across: start..plan.size.y });
        }
        plan
    }

    /// The middle of a band's column. A later band needs room for the edges that run into it.
    pub fn column(&self, column: u32) -> f64 {
        let Spacing { node, gap, bands, .. } = self.spacing;
        let indent = if bands > 1 { 36.0 } else { 10.0 };
        (indent + node.x / 2.0 + f64::from(column) * (node.x + gap.x)).round()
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
        parents.extend(excerpt.selection.follows_solution.then(|| index(last)));
    }
    let is_straight = |node: usize| {
        excerpt.selection.follows_solution
            && kept.get(node).is_none_or(|&id| excerpt.solution_tilt(id).is_some())
    };
    (depths, tidy::rows(&parents, is_straight))
}
