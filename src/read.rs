//! Text to boards, as people really write them down, each with its span.
//!
//! [`html`] flattens a page. [`scan`] cuts the text into [`row`]s, which [`sketch`] gathers and
//! checks.

mod document;
pub(crate) mod find;
mod html;
mod ignore;
mod parse;
mod pieces;
mod position;
pub(crate) mod row;
mod scan;
mod size_line;
mod sketch;
pub(crate) mod span;

pub(crate) use document::Document;
pub use parse::ParseError;
pub(crate) use parse::Unparsed;
pub(crate) use position::Locator;
pub use position::Position;
