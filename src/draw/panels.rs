//! Panels as in a comic strip: each a heading, a board and a caption.

use std::cmp::Ordering;

use super::painter;
use super::svg::{Element, group};
use super::typeface::SMALLEST;
use super::{Colour, Style, Theme, Type};
use crate::layout::{Direction, Point};
use crate::puzzle::{Board, Size};

const GAP: f64 = 22.0;
/// How much of a board's border is shaved off, to leave room for its inside.
const INSET: i32 = 6;
const LARGEST_TYPE: i32 = 21;
const LARGEST_SCALE: f64 = 8.0;
const NARROWEST: f64 = 110.0;
/// The longer side of a board and the least width of a panel, where the height is free.
const FAIR_BOARD: f64 = 330.0;
const FAIR_WIDTH: f64 = 270.0;

#[derive(Debug, Clone)]
pub(super) struct Panel {
    pub heading: String,
    pub colour: Colour,
    /// A line under the heading, which may be empty.
    pub subheading: String,
    pub caption: String,
}

/// What the boards of panels are made from.
pub(super) fn definitions(board: &Board, theme: &Theme) -> Element {
    painter::definitions(board.layout(), INSET, theme)
}

/// Where panels go.
#[derive(Debug, Clone, Copy)]
pub(super) struct Grid {
    board: Size,
    columns: usize,
    rows: usize,
    width: f64,
    type_size: i32,
    /// The heights of the tallest heading, of all that stands above a board, and of all below.
    heading: f64,
    above: f64,
    below: f64,
    pub scale: f64,
}

impl Grid {
    /// The grid of `places` panels with the largest boards in `room`, whose height may be infinite.
    pub fn within(
        board: Size,
        panels: &[Panel],
        places: usize,
        room: Point,
        style: Style<'_>,
    ) -> Option<Self> {
        let is_allowed = |&columns: &usize| match style.direction {
            Some(Direction::Right) => columns == places,
            Some(Direction::Down) => columns == 1,
            None => true,
        };
        let with_columns = |columns| {
            let width = ((room.x + GAP) / columns as f64 - GAP).floor();
            let largest_type = ((width / 14.0) as i32).clamp(SMALLEST, LARGEST_TYPE);
            let grids = (SMALLEST..=largest_type).filter_map(|type_size| {
                let rows = places.div_ceil(columns);
                let bare = Self {
                    board,
                    columns,
                    rows,
                    width,
                    type_size,
                    heading: 0.0,
                    above: 0.0,
                    below: 0.0,
                    scale: 0.0,
                };
                bare.filled(panels, room.y)
            });
            grids.max_by(Self::by_merit).filter(|_| width >= NARROWEST)
        };
        let grids = (1..=places).filter(is_allowed).filter_map(with_columns);
        let has_no_gap = |grid: &Self| grid.rows * grid.columns == places;
        match room.y.is_finite() {
            true => grids.max_by(Self::by_merit),
            false => grids.max_by_key(|grid| {
                (grid.width >= FAIR_WIDTH, has_no_gap(grid) || grid.columns == 2, grid.columns)
            }),
        }
    }

    /// Large type takes room from the boards, so the two are weighed together.
    fn by_merit(&self, other: &Self) -> Ordering {
        let merit = |grid: &Self| grid.scale * f64::from(grid.type_size);
        merit(self).total_cmp(&merit(other))
    }

    fn filled(self, panels: &[Panel], height: f64) -> Option<Self> {
        let tallest = |face: Type, words: fn(&Panel) -> &str| {
            let lines = panels.iter().map(|panel| face.wrap(words(panel), self.width as i32).len());
            f64::from(lines.max().unwrap_or(0) as i32 * face.line_height())
        };
        let plain = Type::new(self.type_size, Colour(0));
        let heading = tallest(plain.bold(), |panel| &panel.heading);
        let above = heading + tallest(self.lesser(Colour(0)), |panel| &panel.subheading) + 6.0;
        let below = tallest(plain, |panel| &panel.caption) + 6.0;
        let room = match height.is_finite() {
            true => Point::new(
                self.width,
                (height + GAP / 2.0) / self.rows as f64 - GAP / 2.0 - above - below,
            ),
            false => Point::new(
                self.width,
                FAIR_BOARD.max(painter::LEAST_CELL * f64::from(self.board.rows)),
            ),
        };
        let units = painter::mini_extent(self.board, INSET);
        let scale =
            ((room.x / units.x).min(room.y / units.y).min(LARGEST_SCALE) * 100.0).floor() / 100.0;
        let is_legible = scale * f64::from(painter::CELL) >= painter::LEAST_CELL;
        is_legible.then_some(Self { heading, above, below, scale, ..self })
    }

    fn lesser(self, colour: Colour) -> Type {
        Type::new((self.type_size - 3).max(SMALLEST), colour)
    }

    fn board_size(self) -> Point {
        painter::mini_extent(self.board, INSET) * self.scale
    }

    fn pitch(self) -> Point {
        Point::new(
            self.width + GAP,
            (self.above + self.board_size().y + self.below + GAP / 2.0).floor(),
        )
    }

    pub fn size(self) -> Point {
        let pitch = self.pitch();
        Point::new(pitch.x * self.columns as f64 - GAP, pitch.y * self.rows as f64 - GAP / 2.0)
    }

    /// One panel, at its place. `board` is in the painter's units.
    pub fn draw(self, place: usize, panel: &Panel, board: Element, style: Style<'_>) -> Element {
        let middle = (self.width / 2.0).round();
        let set = |face: Type, words: &str, top: f64| {
            let baseline = move |number: i32| {
                (top + f64::from(face.size() + number * face.line_height())).round()
            };
            let lines = (0..).zip(face.wrap(words, self.width as i32));
            group(lines.map(|(number, line)| face.centred().set((middle, baseline(number)), &line)))
        };
        let height = self.board_size().y;
        let (column, row) = ((place % self.columns) as f64, (place / self.columns) as f64);
        group([
            set(Type::new(self.type_size, panel.colour).bold(), &panel.heading, 0.0),
            set(self.lesser(style.theme.muted), &panel.subheading, self.heading - 2.0),
            painter::placed(
                board,
                self.board,
                self.scale,
                Point::new(middle, self.above + height / 2.0),
            ),
            set(
                Type::new(self.type_size, style.theme.ink),
                &panel.caption,
                self.above + height + 8.0,
            ),
        ])
        .moved((column * self.pitch().x, row * self.pitch().y))
    }
}
