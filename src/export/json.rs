//! What the JSON documents share.

use std::io::{self, Write};

use serde::Serialize;

use crate::puzzle::Cell;

pub(crate) const FORMAT: u32 = 1;

/// A cell as `[row, column]`.
pub(super) type CellJson = [u16; 2];

pub(super) fn cell(cell: Cell) -> CellJson {
    [cell.row, cell.column]
}

pub(crate) fn write_line(mut out: impl Write, document: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut out, document)?;
    writeln!(out)
}

/// A document on one line, with its line end.
pub(crate) fn line(document: &impl Serialize) -> String {
    serde_json::to_string(document).expect("documents have only string keys") + "\n"
}
