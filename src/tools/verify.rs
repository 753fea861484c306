//! Checking the answers that documents and tests claim, and correcting them. Results are data.

mod check;
mod file;
mod fix;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzz;
mod json;
mod outcome;
mod referee;
mod refusal;
mod report;
mod strict;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use file::File;
pub(crate) use json::ReportJson;
pub(crate) use outcome::{Counts, Report, Spared};
pub(crate) use referee::{Fixes, Settings};
pub(crate) use refusal::VerifyRefusal;
pub(crate) use report::summary;
pub(crate) use words::Checked;
