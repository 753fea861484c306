//! Many boards at a glance: the table, the summary and the index page of `analyze`.

mod digest;
mod index;
mod json;
mod table;
mod words;

pub(crate) use digest::{Digest, Listed, reasons};
pub(crate) use index::index;
pub(crate) use json::Summary;
pub(crate) use table::table;
