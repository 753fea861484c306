//! Web pages. Each is one file that works offline, and holds both languages.

pub(crate) mod lesson;
mod lesson_data;
pub(crate) mod shell;
mod wall_map;
mod words;
