//! The core's sentences, in English and Korean. Each tool has its own.

mod caption;
mod count;
mod explain;
mod flaw;
mod keyed;
mod lang;
mod messages;
mod play;
mod story;
mod walls;

pub(crate) use caption::{Caption, Standing};
pub(crate) use count::{Count, Nth, grouped};
pub(crate) use explain::{Told, explanation};
pub(crate) use keyed::Keyed;
pub use lang::Lang;
pub(crate) use lang::{Say, printable, unbroken_words};
pub(crate) use messages::messages;
pub(crate) use play::{Played, Remark, Spelled, ending};
