//! Web pages. Each is one file that works offline, in both languages.
//!
//! A lesson and the studio are one [`stage`], which shows a [`study`] of a board. A lesson carries
//! its study with it, and the studio makes one after each edit.

pub(crate) mod board;
mod game;
pub(crate) mod lesson;
pub(crate) mod link;
pub(crate) mod modules;
mod night;
mod pictures;
pub(crate) mod shell;
pub(crate) mod stage;
mod steps;
mod study;
pub(crate) mod words;
