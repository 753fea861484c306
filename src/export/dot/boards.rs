//! Boards as Graphviz's tables.

use itertools::Itertools;

use super::plan::MINI_CELL;
use super::text::coloured;
use crate::draw::{Colour, Theme};
use crate::layout::Excerpt;
use crate::puzzle::{Board, Cell, Layout, Marble, State};

const MOST_MINI_BOARDS: usize = 64;
const LONGEST_MINI_SIDE: u16 = 14;
/// A larger board would dwarf the graph, and take more text than all of it.
const LONGEST_RULED_SIDE: u16 = 32;

pub(super) fn are_few(excerpt: &Excerpt<'_>) -> bool {
    let size = excerpt.selection.graph.board().size();
    excerpt.shown().len() <= MOST_MINI_BOARDS && size.longer_side() <= LONGEST_MINI_SIDE
}

/// The rows of a board with no border. `wall` is paler on a dead state.
pub(super) fn mini_rows(layout: &Layout, state: State, wall: Colour, theme: &Theme) -> String {
    let size = layout.size();
    let cell =
        |row, column| table_cell(layout, state, Cell { row, column }, MINI_CELL, wall, theme);
    let row = |row| {
        format!("<TR>{}</TR>", (1..size.columns - 1).map(|column| cell(row, column)).join(""))
    };
    (1..size.rows - 1).map(row).join("")
}

/// The board at its start, with its row and column numbers on the border. `None` if it is too large.
pub(super) fn ruled(board: &Board, type_size: u32, theme: &Theme) -> Option<String> {
    let (layout, size) = (board.layout(), board.size());
    let side = type_size as usize * 11 / 10;
    let cell = |cell: Cell| {
        let number = match (cell.row, cell.column) {
            (0, column) if (1..size.columns - 1).contains(&column) => column,
            (row, 0) if (1..size.rows - 1).contains(&row) => row,
            _ => return table_cell(layout, board.start(), cell, side, theme.wall, theme),
        };
        let number = coloured(theme.on_wall, &number.to_string());
        format!(r#"<TD WIDTH="{side}" HEIGHT="{side}" BGCOLOR="{}">{number}</TD>"#, theme.wall)
    };
    let row = |row| {
        format!("<TR>{}</TR>", (0..size.columns).map(|column| cell(Cell { row, column })).join(""))
    };
    (size.longer_side() <= LONGEST_RULED_SIDE).then(|| {
        format!(
            r#"<FONT POINT-SIZE="{}"><TABLE BORDER="0" BGCOLOR="{}" CELLSPACING="0" CELLPADDING="0">{}</TABLE></FONT>"#,
            side * 7 / 10,
            theme.floor,
            (0..size.rows).map(row).join("")
        )
    })
}

fn table_cell(
    layout: &Layout,
    state: State,
    cell: Cell,
    side: usize,
    wall: Colour,
    theme: &Theme,
) -> String {
    let piece = Marble::BOTH.into_iter().find(|marble| marble.cell(state) == cell);
    let (fill, text) = match piece {
        Some(marble) => marble_token(marble, theme),
        None if cell == layout.hole() => hole_token(theme),
        None if layout.is_wall(cell) => (format!(r#" BGCOLOR="{wall}""#), String::new()),
        None => Default::default(),
    };
    // The first row and column size the rest.
    let width = if cell.row <= 1 { format!(r#" WIDTH="{side}""#) } else { String::new() };
    let height = if cell.column <= 1 { format!(r#" HEIGHT="{side}""#) } else { String::new() };
    format!("<TD{width}{height}{fill}>{text}</TD>")
}

/// The attributes and content of a table's cell.
pub(super) type Token = (String, String);

pub(super) fn token(fill: Colour, ink: Colour, text: &str) -> Token {
    (format!(r#" BGCOLOR="{fill}""#), coloured(ink, text))
}

pub(super) fn marble_token(marble: Marble, theme: &Theme) -> Token {
    match marble {
        Marble::Red => token(theme.red, theme.paper, "R"),
        Marble::Blue => token(theme.blue, theme.blue_edge, "B"),
    }
}

pub(super) fn hole_token(theme: &Theme) -> Token {
    token(theme.floor, theme.ink, "◎")
}
