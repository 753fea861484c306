//! The choice of a tree's direction, wrapping and size of node.

use itertools::iproduct;

use crate::draw::Style;
use crate::draw::marks::{self, LONGEST_MINI_SIDE, WIN};
use crate::draw::painter::{self, CELL, LEAST_CELL, MINI_INSET};
use crate::layout::tree::{Grid, Plan, Spacing};
use crate::layout::{Direction, Excerpt, Point};
use crate::puzzle::Size;

/// The most columns in a band, when no size is asked for. A deeper tree is wrapped.
const MOST_COLUMNS: u32 = 26;
const MOST_BANDS: u32 = 8;
/// Each band must make the boards this much larger to be worth reading.
const BAND_COST: f64 = 1.4;
const SCALE_STEP: f64 = 0.05;

#[derive(Debug)]
pub(crate) struct Shape {
    pub(super) direction: Direction,
    /// The scale of a mini board; `None` if the board is too large, and cells are named instead.
    pub(super) scale: Option<f64>,
    /// The width and height of a node.
    pub node: Point,
    pub(super) plan: Plan,
}

impl Shape {
    /// The shape at a size that is easy to read, however large the picture gets.
    pub fn natural(excerpt: &Excerpt<'_>, style: Style<'_>, may_wrap: bool) -> Self {
        let (grid, board) = (Grid::new(excerpt), excerpt.selection.graph.board().size());
        let bands = if may_wrap { grid.columns().div_ceil(MOST_COLUMNS) } else { 1 };
        let direction = style.direction.unwrap_or(Direction::Right);
        let tight = Self::new(&grid, board, natural_scale(board), direction, bands, style);
        let gap = tight.plan.spacing.gap + Point::new(20, 8);
        tight.with_gap(&grid, gap)
    }

    /// The shape with the largest boards that `room` holds, spread to fill it. If `is_height_free`,
    /// `room` is only as tall as it may get.
    pub fn within(
        excerpt: &Excerpt<'_>,
        style: Style<'_>,
        may_wrap: bool,
        room: Point,
        is_height_free: bool,
    ) -> Option<Self> {
        let (grid, board) = (Grid::new(excerpt), excerpt.selection.graph.board().size());
        let scales: Vec<Option<f64>> = match natural_scale(board) {
            Some(natural) => {
                let largest = if is_height_free { natural } else { 2.0 * natural };
                let least = LEAST_CELL / f64::from(CELL);
                (0..)
                    .map(|step| least + f64::from(step) * SCALE_STEP)
                    .take_while(|&scale| scale <= largest)
                    .map(Some)
                    .collect()
            }
            None => vec![None],
        };
        let largest = |(direction, bands)| {
            let shape = |scale| Self::new(&grid, board, scale, direction, bands, style);
            let fitting = scales.partition_point(|&scale| shape(scale).fits(room));
            Some(shape(scales[fitting.checked_sub(1)?]))
        };
        let directions = [Direction::Down, Direction::Right]
            .into_iter()
            .filter(|&way| style.direction.is_none_or(|asked| asked == way));
        let bands = 1..=if may_wrap { MOST_BANDS.min(grid.columns()) } else { 1 };
        let best = iproduct!(directions, bands)
            .filter_map(largest)
            .max_by(|one, other| one.merit().total_cmp(&other.merit()))?;
        let room = if is_height_free { Point::new(room.x, best.size().y) } else { room };
        Some(best.spread(&grid, room))
    }

    fn new(
        grid: &Grid,
        board: Size,
        scale: Option<f64>,
        direction: Direction,
        bands: u32,
        style: Style<'_>,
    ) -> Self {
        let node = marks::state_size(board, scale);
        let id_room = if style.has_ids { 16.0 } else { 0.0 };
        let (ruler, gap) = match direction {
            Direction::Right => (52.0 + id_room, Point::new(40, 24.0 + id_room)),
            Direction::Down => (88.0, Point::new(40, 24)),
        };
        // The win takes the place of a state.
        let taken = direction.orient((node.x.max(WIN.x), node.y.max(WIN.y)));
        let plan = Plan::new(
            grid,
            Spacing { node: taken, win: direction.orient(WIN).y, gap, ruler, bands },
        );
        Self { direction, scale, node, plan }
    }

    pub fn size(&self) -> Point {
        self.direction.orient(self.plan.size)
    }

    /// How far along the middle of each depth of the first band lies.
    pub fn columns(&self) -> impl Iterator<Item = f64> {
        self.plan.bands[0].depths.clone().map(|depth| self.plan.column(depth))
    }

    /// How far a page, which sets the ruler itself, may shrink the tree and keep it legible.
    pub fn least_zoom(&self, style: Style<'_>) -> f64 {
        match self.scale {
            Some(scale) if !style.has_ids => (LEAST_CELL / f64::from(CELL) / scale).max(0.72),
            _ => 1.0,
        }
    }

    fn fits(&self, room: Point) -> bool {
        self.size().x <= room.x && self.size().y <= room.y
    }

    fn merit(&self) -> f64 {
        self.scale.unwrap_or(1.0) / BAND_COST.powi(self.plan.spacing.bands as i32)
    }

    fn with_gap(&self, grid: &Grid, gap: Point) -> Self {
        Self { plan: Plan::new(grid, Spacing { gap, ..self.plan.spacing }), ..*self }
    }

    /// Widens the gaps to fill `room`, but not so far that the tree falls apart.
    fn spread(mut self, grid: &Grid, room: Point) -> Self {
        let widest = self.plan.spacing.node.x.max(self.plan.spacing.node.y) as u32;
        for (step, steps) in [(Point::new(2, 0), widest), (Point::new(0, 2), widest / 2)] {
            for _ in 0..steps {
                let wider = self.with_gap(grid, self.plan.spacing.gap + step);
                if !wider.fits(room) {
                    break;
                }
                self = wider;
            }
        }
        self
    }
}

fn natural_scale(board: Size) -> Option<f64> {
    let extent = painter::mini_extent(board, MINI_INSET);
    let scale = (92.0 / extent.x.max(extent.y)).clamp(1.1, 2.4);
    (board.longer_side() <= LONGEST_MINI_SIDE).then_some((scale * 100.0).round() / 100.0)
}
