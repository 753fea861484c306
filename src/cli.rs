//! The command: arguments, files, the terminal and progress.

mod batch;
mod bulk;
mod clash;
mod commands;
mod contents;
mod documents;
mod expand;
mod folder;
mod frames;
#[cfg(fuzzing)]
pub(crate) mod fuzz;
mod gather;
mod groups;
mod help;
mod inputs;
mod interrupt;
mod neighbours;
mod opened;
mod options;
mod output;
mod own_files;
mod picture;
mod progress;
mod replace;
mod run;
mod status;
mod test_files;
mod theme;
mod verified;
mod versus;
mod walk;
mod words;

pub use run::main;
use status::Status;
