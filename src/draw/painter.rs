//! The parts of a board, in units of which a cell has ten. Every SVG board is made of these.

use super::path::Path;
use super::svg::{self, Element, circle, group, rect};
use super::typeface::SMALLEST;
use super::{Colour, Theme, Type};
use crate::layout::Point;
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Layout, Marble, Outcome, Size, State};

pub(crate) const CELL: i32 = 10;
/// The least side of a cell in a fitted picture, in pixels.
pub(crate) const LEAST_CELL: f64 = 5.0;
/// How much of a mini board's border is shaved off.
pub(crate) const MINI_INSET: i32 = 8;
/// The middle of the cell at the origin.
pub(crate) const MIDDLE: Point = Point { x: 5.0, y: 5.0 };

impl Marble {
    pub fn id(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
        }
    }

    pub fn line_colour(self, theme: &Theme) -> Colour {
        match self {
            Self::Red => theme.red,
            Self::Blue => theme.blue_edge,
        }
    }

    /// The marble on the cell at the origin.
    pub fn shape(self, theme: &Theme) -> Element {
        let (fill, ink) = match self {
            Self::Red => (theme.red, theme.paper),
            Self::Blue => (theme.blue, theme.blue_edge),
        };
        let ball = circle(MIDDLE, 4.2).fill(fill).stroke(self.line_colour(theme), 0.5);
        group([ball, svg::line(self.letter(), ink, 0.9).round_ends()])
    }

    /// The marble's letter as strokes, so that it needs no font.
    fn letter(self) -> Path {
        match self {
            Self::Red => {
                let bowl = Path::at((3.7, 7.3)).down(-4.6).right(1.5).bulge(2.5).right(-1.5);
                bowl.jump_to((5.2, 5.2)).line_to((6.6, 7.3))
            }
            Self::Blue => {
                let upper_bowl = Path::at((3.7, 4.9)).right(1.5).bulge(-2.2).right(-1.5);
                upper_bowl.down(4.6).right(1.7).bulge(-2.4)
            }
        }
    }
}

/// The top left corner of a cell.
pub(crate) fn corner(cell: Cell) -> (i32, i32) {
    (i32::from(cell.column) * CELL, i32::from(cell.row) * CELL)
}

pub(crate) fn extent(size: Size) -> (i32, i32) {
    corner(Cell { row: size.rows, column: size.columns })
}

/// The size of a board with `inset` shaved off all round.
pub(crate) fn mini_extent(size: Size, inset: i32) -> Point {
    let (width, height) = extent(size);
    Point::new(width - 2 * inset, height - 2 * inset)
}

pub(crate) fn middle(cell: Cell) -> Point {
    Point::from(corner(cell)) + MIDDLE
}

/// `board`, in the painter's units, scaled and with its middle on `centre`.
pub(crate) fn placed(board: Element, size: Size, scale: f64, centre: Point) -> Element {
    group([board])
        .scaled(scale)
        .moved((centre - Point::from(extent(size)) * (scale / 2.0)).tidied())
}

pub(crate) fn hole(theme: &Theme) -> Element {
    circle(MIDDLE, 3.3).fill(theme.paper).stroke(theme.ink, 1.9)
}

/// Walls, floor and hole. `inset` shaves the border, to leave more room for the inside.
pub(crate) fn layout(layout: &Layout, inset: i32, theme: &Theme) -> Element {
    let (width, height) = extent(layout.size());
    let border = rect((inset, inset), (width - 2 * inset, height - 2 * inset)).round_corners(2);
    let floor = rect((CELL, CELL), (width - 2 * CELL, height - 2 * CELL));
    group([
        border.fill(theme.wall),
        floor.fill(theme.floor),
        svg::line(grid(layout.size()), theme.grid, 0.4),
        svg::path(walls(layout)).fill(theme.wall),
        hole(theme).moved(corner(layout.hole())),
    ])
}

fn grid(size: Size) -> Path {
    let (width, height) = extent(size);
    let mut grid = Path::default();
    for column in 2..size.columns - 1 {
        grid = grid.jump_to(corner(Cell { row: 1, column })).down(height - 2 * CELL);
    }
    for row in 2..size.rows - 1 {
        grid = grid.jump_to(corner(Cell { row, column: 1 })).right(width - 2 * CELL);
    }
    grid
}

/// The walls as one outline that laps over the border, so that no seam shows between them.
fn walls(layout: &Layout) -> Path {
    let (width, height) = extent(layout.size());
    let (across, down) = (width - 2 * CELL, height - 2 * CELL);
    let lap =
        Path::at((CELL - 1, CELL - 1)).right(across + 2).down(down + 2).right(-across - 2).close();
    let mut walls = lap.jump_to((CELL, CELL)).down(down).right(across).down(-down).close();

    let interior: Vec<Cell> = layout.size().interior().collect();
    let are_alike = |a: &Cell, b: &Cell| a.row == b.row && layout.is_wall(*a) == layout.is_wall(*b);
    for run in interior.chunk_by(are_alike).filter(|run| layout.is_wall(run[0])) {
        let length = run.len() as i32 * CELL;
        walls = walls.jump_to(corner(run[0])).right(length).down(CELL).right(-length).close();
    }
    walls
}

pub(crate) fn marbles(state: State, theme: &Theme) -> [Element; 2] {
    Marble::BOTH.map(|marble| marble.shape(theme).moved(corner(marble.cell(state))))
}

/// Defines the layout and the marbles once, for pictures that show them many times.
pub(crate) fn definitions(of: &Layout, inset: i32, theme: &Theme) -> Element {
    let marbles = Marble::BOTH.map(|marble| marble.shape(theme).set("id", marble.id()));
    svg::definitions([layout(of, inset, theme).set("id", "layout")]).with_all(marbles)
}

/// One state at rest, from the [`definitions`].
pub(crate) fn at_rest(board: &Board, state: State) -> Element {
    let shown = reused(state, []);
    if state == board.start() { shown.showing(board) } else { shown }
}

/// One state, from the [`definitions`]. `between` lies over the floor and under the marbles.
pub(super) fn reused(state: State, between: impl IntoIterator<Item = Element>) -> Element {
    let marbles = Marble::BOTH.map(|marble| svg::reuse(marble.id()).at(corner(marble.cell(state))));
    group([svg::reuse("layout")]).with_all(between).with_all(marbles)
}

/// The board after a roll, from the [`definitions`]. The hole is ringed if a marble fell.
pub(crate) fn rolled(board: &Board, roll: &Roll, win: Colour, theme: &Theme) -> Element {
    let ring = |colour| circle(middle(board.hole()), 5.4).hollow().stroke(colour, 1.6);
    let ring = match roll.outcome {
        Outcome::Win => Some(ring(win)),
        Outcome::Loss => Some(ring(theme.loss)),
        Outcome::Move(_) | Outcome::Still => None,
    };
    if roll.to.red != roll.to.blue {
        return reused(roll.to, trails(roll, theme)).with_all(ring);
    }
    let trails = trails(roll, theme);
    group([svg::reuse("layout")]).with_all(trails).with_all(ring).with_all(sharing(board.hole()))
}

/// Both marbles on one cell, each a little smaller, from the [`definitions`].
pub(crate) fn sharing(cell: Cell) -> [Element; 2] {
    [(Marble::Red, (-0.9, -0.9)), (Marble::Blue, (3.9, 3.9))].map(|(marble, aside)| {
        svg::reuse(marble.id()).scaled(0.7).moved(Point::from(corner(cell)) + aside.into())
    })
}

/// An arrow along the way that each marble rolled.
pub(crate) fn trails(roll: &Roll, theme: &Theme) -> Vec<Element> {
    let (down, right) = roll.tilt.heading();
    let (forwards, sideways) = (Point::new(right, down), Point::new(down.abs(), right.abs()));
    let trail = |marble: Marble| {
        // The arrows lie side by side, in case both marbles take one line.
        let aside = if marble == Marble::Red { -1.3 } else { 1.3 };
        let near = |state, along: f64, across: f64| {
            Point::from(corner(marble.cell(state)))
                + MIDDLE
                + forwards * along
                + sideways * (across + aside)
        };
        let colour = marble.line_colour(theme);
        let shaft = Path::line(near(roll.from, -2.0, 0.0), near(roll.to, -7.0, 0.0));
        let shaft = svg::line(shaft, colour, 1.1);
        let head = [(-4.4, 0.0), (-7.8, 1.9), (-7.8, -1.9)]
            .map(|(along, across)| near(roll.to, along, across));
        let shaft = if marble == Marble::Blue { shaft.dashed(2, 1) } else { shaft };
        [shaft, svg::path(Path::polygon(head)).fill(colour)]
    };
    let has_rolled = |marble: &Marble| marble.cell(roll.from) != marble.cell(roll.to);
    Marble::BOTH.into_iter().filter(has_rolled).flat_map(trail).collect()
}

/// Row and column numbers, written on the border; none if a cell of `scale` cannot hold them.
pub(crate) fn rulers(size: Size, scale: f64, theme: &Theme) -> Option<Element> {
    let digits = (size.longer_side() - 2).to_string().len();
    let font_size = number_size(digits, scale)?;
    let number = |row, column, label: u16| {
        number(Cell { row, column }, &label.to_string(), font_size, theme.on_wall)
    };
    let columns = (1..size.columns - 1).map(|column| number(0, column, column));
    Some(group(columns.chain((1..size.rows - 1).map(|row| number(row, 0, row)))))
}

/// The font size in units at which `digits` fit a cell, if that can be read at `scale`.
pub(crate) fn number_size(digits: usize, scale: f64) -> Option<f64> {
    let (largest, least) =
        ((12.6 / digits as f64).min(6.4), (f64::from(SMALLEST) / scale * 100.0).ceil() / 100.0);
    (least <= largest).then(|| least.max(largest.min(4.2)))
}

pub(crate) fn number(cell: Cell, digits: &str, size: f64, colour: Colour) -> Element {
    let baseline = (middle(cell) + Point::new(0, 0.36 * size)).tidied();
    Type::new(0, colour).centred().set(baseline, digits).number("font-size", size)
}

pub(crate) fn whole(board: &Board, scale: f64, theme: &Theme) -> Element {
    group([layout(board.layout(), 0, theme)])
        .with_all(rulers(board.size(), scale, theme))
        .with_all(marbles(board.start(), theme))
        .showing(board)
}

/// The largest scale, to a hundredth, at which a board fits `room`; `None` if its cells are then
/// too small.
pub(crate) fn scale_within(size: Size, room: Point) -> Option<f64> {
    let units = Point::from(extent(size));
    let scale = ((room.x / units.x).min(room.y / units.y) * 100.0).floor() / 100.0;
    (scale * f64::from(CELL) >= LEAST_CELL).then_some(scale)
}

pub(crate) fn tint(cells: impl IntoIterator<Item = Cell>, colour: Colour) -> Element {
    let square = |outline: Path, cell| {
        outline.jump_to(corner(cell)).right(CELL).down(CELL).right(-CELL).close()
    };
    svg::path(cells.into_iter().fold(Path::default(), square)).fill(colour)
}
