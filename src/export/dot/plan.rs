//! The direction, and the form and size of a state, in which a graph reads best. Graphviz does the
//! placing, so sizes here are estimates, in the pixels of the finished picture.

use super::paper::{Paper, TYPE};
use crate::draw::Style;
use crate::draw::marks::LONGEST_MINI_SIDE;
use crate::draw::painter::LEAST_CELL;
use crate::layout::tree::Grid;
use crate::layout::{Candidate, Direction, EdgeRole, Excerpt, Form, Point};

/// The most states that are drawn as mini boards.
const MOST_MINI_BOARDS: usize = 60;
/// The side of a cell: the least that is easy to read, the usual and the greatest.
const FAIR_CELL: f64 = 7.0;
const USUAL_CELL: f64 = 13.0;
const LARGEST_CELL: f64 = 64.0;
/// The side of the largest square that a board may cover.
const LARGEST_BOARD: f64 = 190.0;
/// The least side of a cell in points. In a smaller one, Graphviz could not set a marble's letter.
const LEAST_CELL_POINTS: f64 = 16.0;
/// The least and the usual width of a dot.
const DOTS: (f64, f64) = (5.0, 20.0);
/// The size of a state that is written as its cells.
const CELLS: Point = Point { x: 76.0, y: 44.0 };
/// The side of the key of a tilt.
pub(super) const KEY: f64 = 19.0;
/// The gaps between states, along and across. A key stands in the first.
const GAP: Point = Point { x: KEY + 30.0, y: 18.0 };
/// How much better a graph must read to be turned from the usual direction.
const TURNING_COST: f64 = 1.35;
/// `dot` spreads a graph over more rows than its widest layer has states.
const SPREAD: f64 = 1.45;
const ROWS_A_MOVE_BACK: f64 = 0.9;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Look {
    Boards {
        cell: f64,
    },
    /// The state is written as the marbles' rows and columns.
    Cells,
    Dots {
        width: f64,
    },
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Plan {
    pub look: Look,
    pub direction: Direction,
    /// The gaps between states, along and across.
    pub gap: Point,
    /// The size of the graph with its ruler.
    size: Point,
    /// The room that the paper has for it.
    room: Point,
}

impl Plan {
    /// The plan in the better direction, whether or not it fits.
    pub fn new(excerpt: &Excerpt<'_>, form: Form, style: Style<'_>) -> Self {
        let towards = |direction| Self::towards(direction, excerpt, form, style);
        style.direction.map(towards).unwrap_or_else(|| {
            let [right, down] = [Direction::Right, Direction::Down].map(towards);
            if down.merit() > TURNING_COST * right.merit() { down } else { right }
        })
    }

    /// Whether the plan will do for this candidate, or the next should be tried.
    pub fn suits(&self, candidate: Candidate, excerpt: &Excerpt<'_>, style: Style<'_>) -> bool {
        let is_too_small = matches!(self.look, Look::Boards { cell } if cell < FAIR_CELL);
        // Graphviz sets the keys of moves back wherever it finds room, even on other moves.
        let is_fair = excerpt.shown().len() <= MOST_MINI_BOARDS
            && !is_too_small
            && excerpt.lone_moves_back() == 0;
        let fits = style.fit.is_none() || self.overflow() <= 1.0;
        fits && (is_fair || !candidate.must_be_fair)
    }

    /// Whether a move has room for the key of its tilt. Among close dots, only the solution has.
    pub fn has_key(&self, role: EdgeRole) -> bool {
        let is_roomy = match (self.look, role) {
            (Look::Dots { .. }, EdgeRole::Onward) => self.gap.y >= KEY,
            (Look::Dots { .. }, EdgeRole::Back) => false,
            _ => true,
        };
        is_roomy && self.gap.x >= KEY + 8.0
    }

    pub fn paper<'a>(&self, style: Style<'a>) -> Paper<'a> {
        let points = match self.look {
            Look::Boards { cell } => (LEAST_CELL_POINTS / cell).max(1.0),
            Look::Cells | Look::Dots { .. } => 1.0,
        };
        Paper::new(style, self.size, self.overflow(), points)
    }

    fn towards(direction: Direction, excerpt: &Excerpt<'_>, form: Form, style: Style<'_>) -> Self {
        let board = excerpt.selection.graph.board().size();
        let is_few = excerpt.shown().len() <= MOST_MINI_BOARDS;
        let has_boards = form != Form::Layers && is_few && board.longer_side() <= LONGEST_MINI_SIDE;
        let (room, places) = (Paper::room(style, !has_boards), places(excerpt, has_boards));
        let ruler = Point::new(0, if direction == Direction::Right { 4.0 } else { 7.0 } * TYPE);
        let inside = direction.orient(room) - ruler;
        // Each state has this much of the room, along and across.
        let share = Point::new(inside.x / places.x, inside.y / places.y);
        let gap =
            if excerpt.lone_moves_back() > 0 { GAP + Point::new(2.0 * KEY, KEY) } else { GAP };
        let (look, node, gap) = match (form, has_boards) {
            (_, true) => {
                boards(direction.orient((board.columns - 2, board.rows - 2)), share, gap, style)
            }
            (Form::Layers, _) => dots(share, is_few, style),
            _ => (Look::Cells, direction.orient(CELLS), gap),
        };
        let size = Point::new(places.x * (node.x + gap.x), places.y * (node.y + gap.y)) + ruler;
        Self { look, direction, gap, size: direction.orient(size), room }
    }

    /// How many times too large the graph is for its room, or 1 if it fits but for rounding.
    fn overflow(&self) -> f64 {
        ((self.size.x / self.room.x).max(self.size.y / self.room.y) - 0.01).max(1.0)
    }

    fn merit(&self) -> f64 {
        let legibility = match self.look {
            Look::Boards { cell } => cell.min(USUAL_CELL),
            Look::Cells => 1.0,
            Look::Dots { width } => {
                width + if self.has_key(EdgeRole::Solution) { DOTS.1 / 2.0 } else { 0.0 }
            }
        };
        legibility / self.overflow()
    }
}

/// A look, the room that a state takes in it, and the gaps.
type Measured = (Look, Point, Point);

/// The largest boards that a state's share holds. `cells` counts those of a board, along and across.
fn boards(cells: Point, share: Point, gap: Point, style: Style<'_>) -> Measured {
    let frame = Point::new(8, 8);
    let free = share - gap - frame;
    let least = if style.fit.is_some() { LEAST_CELL } else { USUAL_CELL };
    // Where the height is free, large boards would only make the picture long.
    let is_long = share.x.is_infinite() && cells.x > 1.0;
    let most = if is_long {
        USUAL_CELL
    } else {
        LARGEST_CELL.min(LARGEST_BOARD / (cells.x * cells.y).sqrt())
    };
    let cell = (free.x / cells.x).min(free.y / cells.y).min(most).max(least).floor();
    (Look::Boards { cell }, cells * cell + frame, gap)
}

/// Dots that fill their shares. Only a few stand so far apart that each move has a key.
fn dots(share: Point, is_few: bool, style: Style<'_>) -> Measured {
    let (width, along) = match style.fit {
        Some(_) => ((0.55 * share.x).min(0.8 * share.y).clamp(DOTS.0, DOTS.1), share.x),
        None => (DOTS.1, share.x.max(DOTS.1 + KEY + 12.0)),
    };
    let widest_gap = if along.is_infinite() { KEY + 12.0 } else { 120.0 };
    let widest_across = if is_few { KEY + 4.0 } else { 0.9 * width };
    let gap = Point::new(
        (along - width).clamp(4.0, widest_gap),
        (share.y - width).clamp(0.25 * width, widest_across),
    );
    (Look::Dots { width }, Point::new(width, width), gap)
}

/// How many places for a state the graph takes, along and across.
fn places(excerpt: &Excerpt<'_>, has_boards: bool) -> Point {
    let widest = excerpt.shown_layers().map(<[_]>::len).max().unwrap_or(1) as f64;
    let rows = match has_boards {
        // Among so few, the tidy tree is close to what `dot` draws.
        true => Grid::new(&excerpt.clone().cropped()).height().max(widest),
        false => SPREAD * widest,
    };
    // A move back takes a way of its own between the rows.
    let moves_back = excerpt.lone_moves_back() as f64;
    let crowding = 1.0 + ROWS_A_MOVE_BACK * moves_back / excerpt.shown().len() as f64;
    Point::new(ranks(excerpt), crowding * rows)
}

/// How many ranks there are. The win may lie one past the last state.
pub(super) fn ranks(excerpt: &Excerpt<'_>) -> u32 {
    let win = excerpt.shown_finish().map_or(0, |(_, _, moves)| moves);
    (win + 1).max(excerpt.shown_layers().count() as u32)
}
