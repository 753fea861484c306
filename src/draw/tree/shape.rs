//! The choice of a tree's direction, wrapping and size of node.

use itertools::{Itertools, iproduct};

use crate::draw::Style;
use crate::draw::marks::{self, LONGEST_MINI_SIDE, WIN};
use crate::draw::painter::{self, CELL, LEAST_CELL, MINI_INSET};
use crate::layout::tree::{Grid, Plan, Spacing};
use crate::layout::{Direction, EdgeRole, Excerpt, Point};
use crate::puzzle::{Size, Step};

/// The most columns in a band, when no size is asked for. A deeper tree is wrapped.
const MOST_COLUMNS: u32 = 26;
const MOST_BANDS: u32 = 8;
/// Each band must make the boards this much larger to be worth reading.
const BAND_COST: f64 = 1.3;
const SCALE_STEP: f64 = 0.05;
const LARGEST_SCALE: f64 = 7.0;
/// Boards of this scale are large enough: to enlarge them is no reason to turn a tree, or to wrap it.
const AMPLE_SCALE: f64 = 3.0;
/// The most by which a gap is widened to fill a sheet.
const MOST_SPREAD: f64 = 100.0;

#[derive(Debug)]
pub(crate) struct Shape {
    pub(super) direction: Direction,
    /// The scale of a mini board; `None` if the board is too large, and cells are named instead.
    pub(super) scale: Option<f64>,
    /// The width and height of a node.
    pub node: Point,
    pub(super) plan: Plan,
}

/// The shapes that one tree can take.
#[derive(Debug)]
pub(crate) struct Shapes<'a> {
    grid: Grid,
    board: Size,
    /// Whether some state has tilts that end play, whose marks need room beside it.
    has_endings: bool,
    has_moves_back: bool,
    may_wrap: bool,
    style: Style<'a>,
}

impl<'a> Shapes<'a> {
    pub fn new(excerpt: &Excerpt<'_>, style: Style<'a>, may_wrap: bool) -> Self {
        let graph = excerpt.selection.graph;
        let ends_play = |(&id, end)| graph.tilts_that(id, end).next().is_some();
        let has_endings = iproduct!(&excerpt.kept, [Step::Win, Step::Loss]).any(ends_play);
        let has_moves_back =
            excerpt.edges_among(excerpt.kept.len()).any(|edge| edge.role == EdgeRole::Back);
        Self {
            grid: Grid::new(excerpt),
            board: graph.board().size(),
            has_endings,
            has_moves_back,
            may_wrap,
            style,
        }
    }

    /// The shape at a size that is easy to read, however large the picture gets.
    pub fn natural(&self) -> Shape {
        let bands = if self.may_wrap { self.grid.columns().div_ceil(MOST_COLUMNS) } else { 1 };
        let starts = self.grid.wrappings(bands).next().unwrap_or(vec![0]);
        let direction = self.style.direction.unwrap_or(Direction::Right);
        let tight = self.shape(self.natural_scale(), direction, &starts);
        tight.with_gap(&self.grid, tight.plan.spacing.gap + Point::new(20, 8))
    }

    /// The shape with the largest boards that `room` holds, spread to fill it.
    pub fn within(&self, room: Point) -> Option<Shape> {
        Some(self.largest(room, LARGEST_SCALE)?.spread(&self.grid, room))
    }

    /// The same, if its boards are then larger than natural.
    pub fn enlarged(&self, room: Point) -> Option<Shape> {
        self.within(room).filter(|shape| shape.scale > self.natural_scale())
    }

    /// The shape for a picture whose height is free, where `room` is only as tall as it may get.
    pub fn across(&self, room: Point) -> Option<Shape> {
        let shape = self.largest(room, self.natural_scale().unwrap_or_default())?;
        let room = Point::new(room.x, shape.size().y);
        Some(shape.spread(&self.grid, room))
    }

    fn largest(&self, room: Point, most_scale: f64) -> Option<Shape> {
        let least = LEAST_CELL / f64::from(CELL);
        let steps = (0..).map(|step| least + f64::from(step) * SCALE_STEP);
        let scales = match self.natural_scale() {
            Some(_) => steps.take_while(|&scale| scale <= most_scale).map(Some).collect(),
            None => vec![None],
        };
        let largest = |(direction, starts): (Direction, &Vec<u32>)| {
            let shape = |scale| self.shape(scale, direction, starts);
            let fitting = scales.partition_point(|&scale| shape(scale).fits(room));
            Some(shape(scales[fitting.checked_sub(1)?]))
        };
        let directions = [Direction::Right, Direction::Down]
            .into_iter()
            .filter(|&way| self.style.direction.is_none_or(|asked| asked == way));
        let most_bands = if self.may_wrap { MOST_BANDS } else { 1 };
        let wrappings = (1..=most_bands).flat_map(|bands| self.grid.wrappings(bands)).collect_vec();
        iproduct!(directions, &wrappings)
            .filter_map(largest)
            .min_by(|one, other| other.merit().total_cmp(&one.merit()))
    }

    fn shape(&self, scale: Option<f64>, direction: Direction, starts: &[u32]) -> Shape {
        let node = marks::state_size(self.board, scale);
        let id_room = if self.style.has_ids { 16.0 } else { 0.0 };
        let beside = if self.has_endings { 28.0 } else { 14.0 };
        let between = if self.has_moves_back { 72.0 } else { 46.0 };
        let (ruler, gap) = match direction {
            Direction::Right => (52.0 + id_room, Point::new(between, beside + id_room)),
            Direction::Down => (88.0, Point::new(between, 28)),
        };
        // The win takes the place of a state.
        let taken = direction.orient((node.x.max(WIN.x), node.y.max(WIN.y)));
        let spacing = Spacing { node: taken, win: direction.orient(WIN).y, gap, ruler };
        Shape { direction, scale, node, plan: Plan::new(&self.grid, starts, spacing) }
    }

    fn natural_scale(&self) -> Option<f64> {
        let extent = painter::mini_extent(self.board, MINI_INSET);
        let scale = (92.0 / (extent.x * extent.y).sqrt()).clamp(1.1, 2.4);
        (self.board.longer_side() <= LONGEST_MINI_SIDE).then_some((scale * 100.0).round() / 100.0)
    }
}

impl Shape {
    pub(super) fn is_wrapped(&self) -> bool {
        self.plan.bands.len() > 1
    }

    /// The side of a mini board's cell, in pixels.
    pub(super) fn cell(&self) -> Option<f64> {
        self.scale.map(|scale| scale * f64::from(CELL))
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
        // Bands side by side are read as so many trees, where bands under each other are read as lines.
        let cost = if self.direction == Direction::Down { BAND_COST.powi(2) } else { BAND_COST };
        self.scale.unwrap_or(1.0).min(AMPLE_SCALE) / cost.powi(self.plan.bands.len() as i32 - 1)
    }

    fn with_gap(&self, grid: &Grid, gap: Point) -> Self {
        let starts = self.plan.bands.iter().map(|band| band.depths.start).collect_vec();
        Self { plan: Plan::new(grid, &starts, Spacing { gap, ..self.plan.spacing }), ..*self }
    }

    /// Widens the gaps to fill `room`, but not so far that the tree falls apart.
    fn spread(mut self, grid: &Grid, room: Point) -> Self {
        let widest =
            self.plan.spacing.node.x.max(self.plan.spacing.node.y).min(MOST_SPREAD / 2.0) as u32;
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
