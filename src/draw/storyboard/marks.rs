//! What one panel marks on the board.

use itertools::Itertools;

use super::trails::{self, Trail};
use crate::analysis::{Mishap, ShortWay};
use crate::draw::painter::{self, MIDDLE, middle};
use crate::draw::path::Path;
use crate::draw::svg::{self, Element, circle, group};
use crate::draw::{Theme, glyph};
use crate::layout::Point;
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Marble, State};

/// The opacity of a marble where it starts.
const GHOST: f64 = 0.33;

#[derive(Debug, Clone, Default)]
pub(super) struct Marks {
    pub shaded: Vec<Cell>,
    /// Where red can rest.
    pub dots: Vec<Cell>,
    /// The corners of a way that a marble would take.
    pub dotted_way: Vec<Cell>,
    /// The cells that the caption speaks of. A ring would look like a second hole.
    pub squares: Vec<Cell>,
    /// The marbles as they are when a route goes wrong by blue's doing.
    pub mishap: Option<State>,
    pub trails: Vec<Trail>,
    pub ghosts: Vec<(Marble, Cell)>,
    pub marbles: Vec<(Marble, Cell)>,
}

impl Marks {
    pub fn standing(state: State) -> Self {
        Self { marbles: both(state), ..Self::default() }
    }

    pub fn between(start: State, end: State) -> Self {
        Self { ghosts: both(start), ..Self::standing(end) }
    }

    /// The marks of some moves. `rolls` must not be empty, and its first is move number `first`.
    pub fn played(rolls: &[Roll], first: usize) -> Self {
        let (start, end) = (rolls[0].from, rolls[rolls.len() - 1].to);
        let trails = Marble::BOTH.map(|marble| Trail::of(marble, rolls, first)).concat();
        Self { trails, ..Self::between(start, end) }
    }

    /// The marks of a route that goes wrong, with red's `cells` on the whole of it.
    pub fn failing(way: &ShortWay, cells: &[Cell]) -> Self {
        let mut trails = Trail::through(Marble::Red, cells);
        trails.iter_mut().for_each(|trail| trail.is_reached = trail.step <= way.rolls.len());
        let mishap = (way.mishap != Mishap::NoBrake).then(|| way.last().to);
        trails.extend(Trail::of(Marble::Blue, &way.rolls, 1));
        Self { trails, mishap, ..Self::between(way.rolls[0].from, way.last().to) }
    }

    /// The marks of red starting and resting on these cells, with no blue.
    pub fn of_red(cells: &[Cell]) -> Self {
        let red = |cell: Option<&Cell>| cell.map(|&cell| (Marble::Red, cell)).into_iter().collect();
        Self {
            trails: Trail::through(Marble::Red, cells),
            ghosts: red(cells.first()),
            marbles: red(cells.last()),
            ..Self::default()
        }
    }

    /// Draws the board and its marks in the painter's units, from the painter's definitions.
    pub fn draw(&self, board: &Board, scale: f64, theme: &Theme) -> Element {
        let ghost = |&(marble, cell): &(Marble, Cell)| {
            // It peeps out from behind the other marble, if that ends where this one starts.
            let shift = if self.marbles.contains(&(marble.other(), cell)) { -3.5 } else { 0.0 };
            let corner = Point::from(painter::corner(cell)) + Point::new(shift, shift);
            svg::reuse(marble.id()).at(corner).faded(GHOST)
        };
        let mishap = self.mishap.map(|state| place_of_mishap(state, board.hole()));
        let marbles = self.marbles.iter().chain(&self.ghosts).map(|&(_, cell)| middle(cell));
        let occupied = marbles.chain(mishap).chain([middle(board.hole())]).collect_vec();
        let (arrows, numbers) = trails::draw(&self.trails, &occupied, scale, theme);
        let layout = svg::reuse("layout");
        let is_drawn = |start| self.marbles.contains(start) || self.ghosts.contains(start);
        group([
            if both(board.start()).iter().all(is_drawn) { layout.showing(board) } else { layout },
            painter::tint(
                self.shaded.iter().copied().filter(|&cell| cell != board.hole()),
                theme.shade,
            ),
        ])
        .with_all(self.squares.iter().map(|&cell| square(theme).moved(middle(cell))))
        .with_all(self.dots.iter().map(|&cell| circle(middle(cell), 2).fill(theme.red)))
        .with(self.way(scale, theme))
        .with_all(self.ghosts.iter().map(ghost))
        .with(arrows)
        .with_all(self.marbles(board.hole()))
        .with_all(mishap.map(|place| cross(theme).moved(place)))
        .with(numbers)
    }

    fn way(&self, scale: f64, theme: &Theme) -> Element {
        let mut corners: Vec<Point> =
            self.dotted_way.iter().map(|&cell| middle(cell)).dedup().collect();
        if let [start, next, ..] = &mut corners[..] {
            *start = *start + (*next - *start).unit() * 5.0;
        }
        // Dots grow on a large board, where they would be smaller than a pixel.
        dotted(corners, (2.4 / scale).max(1.0), theme)
    }

    /// Draws the marbles. One that has fallen is smaller, so that the hole stays in sight.
    fn marbles(&self, hole: Cell) -> Vec<Element> {
        if let [(_, red), (_, blue)] = self.marbles[..]
            && red == blue
        {
            return painter::sharing(hole).into();
        }
        let marble = |&(marble, cell): &(Marble, Cell)| {
            let scale = if cell == hole { 0.66 } else { 1.0 };
            svg::reuse(marble.id()).scaled(scale).moved((middle(cell) - MIDDLE * scale).tidied())
        };
        self.marbles.iter().map(marble).collect()
    }
}

fn dotted(corners: Vec<Point>, size: f64, theme: &Theme) -> Element {
    let dots = |colour, width: f64| {
        svg::line(Path::through(corners.clone()), colour, width * size)
            .dashed(0.01, 2.5 * size)
            .round_ends()
    };
    group([dots(theme.paper, 1.8), dots(theme.ink, 1.15)])
}

/// A dotted way, at the size of a legend and centred on the origin.
pub(super) fn way_sample(theme: &Theme) -> Element {
    dotted(vec![Point::new(-10, 0), Point::new(11, 0)], 2.7, theme)
}

/// A marble where it starts, at the size of a legend and centred on the origin.
pub(super) fn ghost_sample(theme: &Theme) -> Element {
    Marble::Red.shape(theme).scaled(2).moved((-10, -10)).faded(GHOST)
}

/// The mark of a cell, centred on the origin.
pub(super) fn square(theme: &Theme) -> Element {
    let square = || svg::rect(MIDDLE * -1.0, MIDDLE * 2.0).hollow();
    group([square().stroke(theme.paper, 2.0), square().stroke(theme.solution, 1.3)])
}

/// The mark of a mishap, centred on the origin.
pub(super) fn cross(theme: &Theme) -> Element {
    let ground = circle(Point::default(), 2.7).fill(theme.loss).stroke(theme.paper, 0.5);
    group([ground, glyph::cross(3.4, theme.paper)])
}

/// On the hole's rim if blue fell, and else beside the point where the marbles touch.
fn place_of_mishap(State { red, blue }: State, hole: Cell) -> Point {
    match blue == hole {
        true => middle(hole) + Point::new(4.5, -4.5),
        false => (middle(red) + middle(blue)) * 0.5 + (middle(blue) - middle(red)).left() * 0.42,
    }
}

fn both(state: State) -> Vec<(Marble, Cell)> {
    Marble::BOTH.map(|marble| (marble, marble.cell(state))).into()
}
