//! The one painter of boards. It draws in units of which a cell has ten.

use super::svg::{self, Type};
use super::theme::{self, Colour};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Layout, Size, State};

pub(super) const CELL: i32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Marble {
    Red,
    Blue,
}

impl Marble {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub fn id(self) -> &'static str {
        ["red", "blue"][self as usize]
    }

    pub fn cell(self, state: State) -> Cell {
        [state.red, state.blue][self as usize]
    }

    fn line_colour(self) -> Colour {
        [theme::RED, theme::BLUE_EDGE][self as usize]
    }

    /// The marble on the cell at the origin. Its letter is strokes, so it needs no font.
    pub fn shape(self) -> String {
        let (fill, ink, letter) = match self {
            Self::Red => (theme::RED, theme::PAPER, "M3.7 7.3V2.7H5.2a1.25 1.25 0 0 1 0 2.5H3.7M5.2 5.2 6.6 7.3"),
            Self::Blue => {
                (theme::BLUE, theme::BLUE_EDGE, "M3.7 4.9H5.2a1.1 1.1 0 0 0 0-2.2H3.7V7.3H5.4a1.2 1.2 0 0 0 0-2.4")
            }
        };
        format!(
            r#"<circle cx="5" cy="5" r="4.2" fill="{fill}" stroke="{}" stroke-width=".5"/><path d="{letter}" fill="none" stroke="{ink}" stroke-width=".9" stroke-linecap="round" stroke-linejoin="round"/>"#,
            self.line_colour()
        )
    }
}

/// The top left corner of a cell.
pub(super) fn corner(cell: Cell) -> (i32, i32) {
    (i32::from(cell.column) * CELL, i32::from(cell.row) * CELL)
}

pub(super) fn extent(size: Size) -> (i32, i32) {
    corner(Cell { row: size.rows, column: size.columns })
}

pub(super) fn on_cell(cell: Cell, shape: &str) -> String {
    let (x, y) = corner(cell);
    format!(r#"<g transform="translate({x} {y})">{shape}</g>"#)
}

pub(super) fn hole() -> String {
    format!(r#"<circle cx="5" cy="5" r="3.3" fill="{}" stroke="{}" stroke-width="1.9"/>"#, theme::PAPER, theme::INK)
}

/// Walls, floor and hole. `inset` shaves the border, to leave more room for the inside.
pub(super) fn layout(layout: &Layout, inset: i32) -> String {
    let (size, (width, height)) = (layout.size(), extent(layout.size()));
    let (inner_width, inner_height) = (width - 2 * CELL, height - 2 * CELL);
    let columns = (2..size.columns - 1).map(|column| format!("M{} {CELL}v{inner_height}", i32::from(column) * CELL));
    let rows = (2..size.rows - 1).map(|row| format!("M{CELL} {}h{inner_width}", i32::from(row) * CELL));
    let grid: String = columns.chain(rows).collect();

    let interior: Vec<Cell> = size.interior().collect();
    let runs =
        interior.chunk_by(|&left, &right| left.row == right.row && layout.is_wall(left) == layout.is_wall(right));
    let mut walls = format!("M9 9H{}V{}H9zm1 1v{inner_height}h{inner_width}V10z", width - 9, height - 9);
    for run in runs.filter(|run| layout.is_wall(run[0])) {
        let ((x, y), length) = (corner(run[0]), run.len() as i32 * CELL);
        walls += &format!("M{x} {y}h{length}v{CELL}H{x}z");
    }
    format!(
        r#"<rect x="{inset}" y="{inset}" width="{}" height="{}" rx="2" fill="{wall}"/><path d="M{CELL} {CELL}h{inner_width}v{inner_height}H{CELL}z" fill="{}"/><path d="{grid}" stroke="{}" stroke-width=".4"/><path d="{walls}" fill="{wall}"/>{}"#,
        width - 2 * inset,
        height - 2 * inset,
        theme::FLOOR,
        theme::GRID,
        on_cell(layout.hole(), &hole()),
        wall = theme::WALL,
    )
}

pub(super) fn marbles(state: State) -> String {
    Marble::BOTH.map(|marble| on_cell(marble.cell(state), &marble.shape())).concat()
}

/// Defines the layout and the marbles once, for pictures that show them many times.
pub(super) fn definitions(of: &Layout, inset: i32) -> String {
    let marbles = Marble::BOTH.map(|marble| format!(r#"<g id="{}">{}</g>"#, marble.id(), marble.shape())).concat();
    format!(r#"<defs><g id="layout">{}</g>{marbles}</defs>"#, layout(of, inset))
}

/// One state, from the [`definitions`]. `between` lies over the floor and under the marbles.
pub(super) fn reused(state: State, between: &str) -> String {
    let marbles = Marble::BOTH.map(|marble| {
        let (x, y) = corner(marble.cell(state));
        format!(r##"<use xlink:href="#{}" x="{x}" y="{y}"/>"##, marble.id())
    });
    format!(r##"<use xlink:href="#layout"/>{between}{}"##, marbles.concat())
}

/// An arrow along the way that each marble rolled.
pub(super) fn trails(roll: &Roll) -> String {
    let (down, right) = roll.tilt.heading();
    let (down, right) = (f32::from(down), f32::from(right));
    let trail = |marble: Marble| {
        let (from, to) = (marble.cell(roll.from), marble.cell(roll.to));
        // Side by side, in case both marbles take one line.
        let aside = if marble == Marble::Red { -1.3 } else { 1.3 };
        let point = |cell, along: f32, across: f32| {
            let (x, y) = corner(cell);
            let across = across + aside;
            format!(
                "{:.1} {:.1}",
                x as f32 + 5.0 + along * right + across * down.abs(),
                y as f32 + 5.0 + along * down + across * right.abs()
            )
        };
        let (tail, neck, colour) = (point(from, -2.0, 0.0), point(to, -7.0, 0.0), marble.line_colour());
        let head = [point(to, -4.4, 0.0), point(to, -7.8, 1.9), point(to, -7.8, -1.9)].join("L");
        let dashes = if marble == Marble::Blue { r#" stroke-dasharray="2 1""# } else { "" };
        (from != to).then(|| format!(r#"<path d="M{tail}L{neck}" stroke="{colour}" stroke-width="1.1"{dashes}/><path d="M{head}z" fill="{colour}"/>"#))
    };
    Marble::BOTH.into_iter().filter_map(trail).collect()
}

/// Row and column numbers, written on the border.
pub(super) fn rulers(size: Size) -> String {
    let number = |row, column, label: u16| {
        let (x, y) = corner(Cell { row, column });
        Type::new(4, theme::RULE).centred().set(x + 5, y + 6, &label.to_string())
    };
    let columns = (1..size.columns - 1).map(|column| number(0, column, column));
    columns.chain((1..size.rows - 1).map(|row| number(row, 0, row))).collect()
}

pub(super) fn whole(board: &Board) -> String {
    [layout(board.layout(), 0), rulers(board.size()), marbles(board.start())].concat()
}

/// The board alone, for a worksheet.
pub(crate) fn draw(board: &Board, name: &str) -> String {
    const MARGIN: i32 = 8;
    let (width, height) = extent(board.size());
    let scale = (200 / i32::from(board.size().longer_side())).clamp(1, 5);
    let body = whole(board);
    let body = format!("<g transform=\"translate({MARGIN} {MARGIN}) scale({scale})\">{body}</g>\n");
    svg::document(width * scale + 2 * MARGIN, height * scale + 2 * MARGIN, name, &body)
}
