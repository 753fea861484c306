//! Where each state of the search tree goes. Points here are (along, across): depth runs along.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::{EdgeRole, Excerpt, Point, tidy};

/// The room before a band and after it: for the edge of a node, or for the stubs of moves.
const ENDS: (f64, f64) = (10.0, 14.0);
const ENDS_WITH_STUBS: (f64, f64) = (62.0, 38.0);
/// The most room after the last row of a band, however far the rows are spread.
const MOST_FOOT: f64 = 32.0;

/// The tree with no sizes: a depth and a row for each kept state, then for the win.
#[derive(Debug)]
pub(crate) struct Grid {
    depths: Vec<u32>,
    /// The rows, as [`tidy::rows`] gives them. The win has none if it stands in the lane.
    rows: Vec<i32>,
    /// A worksheet's layout must not tell where the win is. It keeps a lane beside the rows and one
    /// more column, so that the win can be revealed at any depth.
    has_win_lane: bool,
    /// The depths at which no band may start, since a move back would have to leave it.
    uncut: Vec<u32>,
}

impl Grid {
    pub fn new(excerpt: &Excerpt<'_>) -> Self {
        let (depths, rows) = depths_and_rows(excerpt);
        let depth_of = |id| excerpt.selection.graph.depth_of(id);
        let back =
            excerpt.edges_among(excerpt.kept.len()).filter(|edge| edge.role == EdgeRole::Back);
        let uncut = back.flat_map(|edge| depth_of(edge.to) + 1..=depth_of(edge.from));
        let uncut = uncut.sorted().dedup().collect();
        Self { depths, rows, has_win_lane: !excerpt.selection.follows_solution, uncut }
    }

    pub fn columns(&self) -> u32 {
        let deepest = self.depths[..self.rows.len()].iter().max().copied().unwrap_or(0);
        deepest + 1 + u32::from(self.has_win_lane)
    }

    /// How many rows the tree takes in one band.
    pub fn height(&self) -> f64 {
        let (top, bottom) = self.rows.iter().minmax().into_option().unwrap_or((&0, &0));
        f64::from(bottom - top + tidy::ROW) / f64::from(tidy::ROW)
    }

    /// The ways to cut the tree into so many bands, each as the depths at which they start. Bands are
    /// set like lines of text. A first one that is short may keep a tall part of the tree in one piece.
    pub fn wrappings(&self, bands: u32) -> impl Iterator<Item = Vec<u32>> {
        let (columns, even) = (self.columns(), self.columns().div_ceil(bands));
        let wrappings = iproduct!(even..=even + 2, (1..=even + 2).rev())
            .filter(|&(width, first)| (width / 2..=width).contains(&first))
            .map(move |(width, first)| {
                std::iter::once(0).chain((first..columns).step_by(width as usize)).collect_vec()
            });
        let is_allowed = move |starts: &Vec<u32>| {
            starts.len() == bands as usize && !starts.iter().any(|start| self.uncut.contains(start))
        };
        wrappings.filter(is_allowed).dedup()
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
    /// The room before the first column.
    indent: f64,
    pub size: Point,
}

impl Plan {
    /// `starts` are the depths at which the bands start.
    pub fn new(grid: &Grid, starts: &[u32], spacing: Spacing) -> Self {
        let (Grid { depths, rows, .. }, Spacing { node, gap, ruler, .. }) = (grid, spacing);
        let row_pitch = (node.y + gap.y) / f64::from(tidy::ROW);
        let bands = starts.iter().copied().chain([grid.columns()]).tuple_windows();
        let widest = bands.clone().map(|(first, end)| end - first).max().unwrap_or(1);
        let (indent, tail) = if starts.len() > 1 { ENDS_WITH_STUBS } else { ENDS };
        let centres = vec![Point::default(); depths.len()];
        let mut plan = Self { centres, bands: Vec::new(), spacing, indent, size: Point::default() };
        plan.size.x = (plan.column(widest - 1) + node.x / 2.0 + tail).ceil();
        for (first, end) in bands {
            let (band, start) = (first..end, plan.size.y);
            let members = || (0..rows.len()).filter(|&member| band.contains(&depths[member]));
            let closed_up = closed_up(members().map(|member| rows[member]));
            plan.size.y += ruler;
            for member in members() {
                let across =
                    start + ruler + node.y / 2.0 + f64::from(closed_up[&rows[member]]) * row_pitch;
                plan.centres[member] =
                    Point::new(plan.column(depths[member] - first), across).rounded();
                plan.size.y =
                    plan.size.y.max((across + node.y / 2.0 + gap.y.min(MOST_FOOT)).ceil());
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

    /// The middle of a band's column.
    pub fn column(&self, column: u32) -> f64 {
        let Spacing { node, gap, .. } = self.spacing;
        (self.indent + node.x / 2.0 + f64::from(column) * (node.x + gap.x)).round()
    }
}

/// The place of each row in its band, from 0, without the rows that only other bands fill.
fn closed_up(rows: impl Iterator<Item = i32>) -> BTreeMap<i32, i32> {
    let mut places = BTreeMap::new();
    for row in rows.sorted().dedup() {
        let after = |(above, place): (&i32, &i32)| place + (row - above).min(tidy::ROW);
        places.insert(row, places.last_key_value().map_or(0, after));
    }
    places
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
