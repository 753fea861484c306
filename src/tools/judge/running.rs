//! Building a student's source, and running it within limits.

pub(super) mod build;
mod companions;
mod imports;
pub(super) mod languages;
mod orphans;
pub(super) mod process;
pub(super) mod program;
mod room;
pub(super) mod second_chance;
pub(super) mod usage;
