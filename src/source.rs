//! A file as a whole: its encoding, and the count that it may open with.

mod count;
mod decode;

pub(crate) use count::{WrongCount, wrong_count};
pub(crate) use decode::{Edit, Source, is_binary};
