//! The studio: one page in which a board is edited and studied, with the core as WebAssembly.
//!
//! `engine.wasm.gz` is built from `examples/studio` by its `build.sh`.

mod dialogs;
mod page;
mod words;

pub(crate) use page::{Opening, page};
