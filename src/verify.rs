//! Checking the answers that documents and tests claim, and correcting them. Results are data.

mod check;
mod fix;
mod json;
mod outcome;
mod report;
mod strict;
mod words;

pub(crate) use check::{File, Fixing, Settings};
pub(crate) use json::Verified;
pub(crate) use outcome::{Counts, Report};
pub(crate) use report::summary;
pub(crate) use words::Checked;
