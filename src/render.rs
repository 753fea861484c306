//! The one way to every picture and format. The command, the pages and the studio all take it.
//!
//! `docs/architecture.md` lists the five places that a new picture or format touches.

mod files;
mod make;
mod output;
pub(crate) mod refusal;
mod rendered;
pub(crate) mod series;
mod shorthand;
pub(crate) mod unused;

pub(crate) use files::Download;
pub(crate) use make::Worked;
pub use output::Output;
pub use refusal::Refusal;
pub use rendered::Rendered;
