//! The JSON documents. Their types stand apart from the domain's, so that those can change while
//! the format holds.

mod explanation;
mod stats;
mod summary;

use std::io::{self, Write};

use serde::Serialize;

pub(crate) use explanation::{Explain, Name};
pub(crate) use stats::Stats;
pub(crate) use summary::Summary;

use crate::puzzle::Cell;

pub(crate) const FORMAT: u32 = 1;

/// `[row, column]`.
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
