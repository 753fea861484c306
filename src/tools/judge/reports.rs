//! Rulings and audits as sentences, tables and JSON.

pub(super) mod class;
pub(super) mod json;
mod message;
mod observations;
pub(super) mod report;
pub(super) mod words;
