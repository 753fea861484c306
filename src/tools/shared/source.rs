//! A file as a whole: its kind, its encoding, and the count that it may open with.

mod count;
mod decode;
mod dialect;
mod place;

pub(crate) use count::{WrongCount, wrong_count};
pub(crate) use decode::{Edit, Source, is_binary};
pub(crate) use dialect::{Comments, Dialect};
pub(crate) use place::{Extract, Format, Place, Places, Unread};
