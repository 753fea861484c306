//! Boards as Graphviz's tables.

use itertools::Itertools;

use super::paper::Paper;
use super::text::{Entry, coloured};
use crate::draw::{Colour, Style, Theme};
use crate::puzzle::{Board, Cell, Layout, Marble, State};
use crate::text::{Caption, Say};

/// A larger board would dwarf the graph, and take more text than all of it.
const LONGEST_RULED_SIDE: u16 = 32;
/// The side of its cell, in sizes of type.
pub(super) const RULED_CELL: f64 = 1.2;

/// The colour of walls, and that of the floor unless it is the table's own.
type Fills = (Colour, Option<Colour>);

/// The rows of a board with no border, whose cells have this `side`.
pub(super) fn mini_rows(
    layout: &Layout,
    state: State,
    side: u32,
    fills: Fills,
    theme: &Theme,
) -> String {
    let size = layout.size();
    let cell = |row, column| table_cell(layout, state, Cell { row, column }, side, fills, theme);
    let row = |row| {
        format!("<TR>{}</TR>", (1..size.columns - 1).map(|column| cell(row, column)).join(""))
    };
    (1..size.rows - 1).map(row).join("")
}

/// The board at its start, with its row and column numbers on the border. `None` if it is too large.
pub(super) fn ruled(board: &Board, paper: Paper<'_>) -> Option<String> {
    let (layout, size) = (board.layout(), board.size());
    let (side, theme) = (paper.ems(RULED_CELL), paper.style.theme);
    let cell = |cell: Cell| {
        let number = match (cell.row, cell.column) {
            (0, column) if (1..size.columns - 1).contains(&column) => column,
            (row, 0) if (1..size.rows - 1).contains(&row) => row,
            _ => return table_cell(layout, board.start(), cell, side, (theme.wall, None), theme),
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
            paper.ems(0.9),
            theme.floor,
            (0..size.rows).map(row).join("")
        )
    })
}

fn table_cell(
    layout: &Layout,
    state: State,
    cell: Cell,
    side: u32,
    fills: Fills,
    theme: &Theme,
) -> String {
    let (wall, floor) = fills;
    let piece = Marble::BOTH.into_iter().find(|marble| marble.cell(state) == cell);
    let (fill, letter) = match piece {
        Some(Marble::Red) => (Some(theme.red), Some((theme.paper, "R"))),
        Some(Marble::Blue) => (Some(theme.blue), Some((theme.blue_edge, "B"))),
        None if cell == layout.hole() => (floor, Some((theme.ink, "O"))),
        None => (layout.is_wall(cell).then_some(wall).or(floor), None),
    };
    let fill = fill.map_or(String::new(), |fill| format!(r#" BGCOLOR="{fill}""#));
    let text =
        letter.map_or(String::new(), |(ink, letter)| format!("<B>{}</B>", coloured(ink, letter)));
    // The first row and column size the rest.
    let width = if cell.row <= 1 { format!(r#" WIDTH="{side}""#) } else { String::new() };
    let height = if cell.column <= 1 { format!(r#" HEIGHT="{side}""#) } else { String::new() };
    format!("<TD{width}{height}{fill}>{text}</TD>")
}

/// The entries of the legend for what stands on a board.
pub(super) fn keys(Style { theme, lang, .. }: Style<'_>) -> [Entry; 3] {
    [
        (theme.red, "R".into(), Caption::Red.say(lang)),
        (theme.blue_edge, "B".into(), Caption::Blue.say(lang)),
        (theme.ink, "O".into(), Caption::Hole.say(lang)),
    ]
}
