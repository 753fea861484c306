//! The core's sentences, in English and Korean. Each tool has its own.

mod annotation;
mod caption;
mod count;
mod document;
mod explain;
mod flaw;
mod inside;
mod lang;
mod legs;
mod messages;
mod play;
mod search;
mod story;
mod storyboard;
#[cfg(test)]
mod tests;
pub(crate) mod versus;
mod walls;

pub(crate) use annotation::Annotation;
pub(crate) use caption::{Caption, InFull, Standing};
pub(crate) use count::{Count, Moves, Nth, Tally, grouped, percent};
pub(crate) use explain::{Narration, Sentence, explanation};
pub use lang::Lang;
pub(crate) use lang::{Say, joined, printable, unbroken_words};
pub(crate) use messages::messages;
pub(crate) use play::{Played, Replayed, Route, Spelled};
pub(crate) use search::Searching;
pub(crate) use story::Point;
pub(crate) use storyboard::{Label, Storyboard};
