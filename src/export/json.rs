//! The JSON documents. Their types stand apart from the domain's, so that those can change while
//! the format holds.

#[cfg(feature = "cli")]
mod census;
mod explanation;
#[cfg(feature = "cli")]
mod judge;
mod name;
mod stats;
mod summary;
#[cfg(feature = "cli")]
mod verify;

use std::io::{self, Write};

use serde::Serialize;

#[cfg(feature = "cli")]
pub(crate) use census::Census;
pub(crate) use explanation::Explain;
pub(crate) use name::Name;
pub(crate) use stats::Stats;
pub(crate) use summary::Summary;
#[cfg(feature = "cli")]
pub(crate) use {
    judge::{Audited, Ruled},
    verify::{ClaimJson, ClaimStatus, Counts, Verified},
};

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
