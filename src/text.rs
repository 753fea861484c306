//! The core's sentences, in English and Korean. Each tool has its own.

mod caption;
mod count;
mod explain;
mod flaw;
mod lang;
mod messages;
mod play;

pub(crate) use caption::Caption;
pub(crate) use count::{Count, grouped};
pub(crate) use explain::explanation;
pub use lang::Lang;
pub(crate) use lang::{Say, printable};
pub(crate) use messages::messages;
pub(crate) use play::{Played, Spelled, ending};
