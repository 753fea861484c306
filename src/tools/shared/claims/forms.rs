//! The forms in which people write an answer down. To add one, write a file with a `read` and a
//! table of examples, and list it here.

pub(super) mod above;
mod assertion;
mod bare;
mod case;
mod column;
mod labelled;
mod record;

use super::claim::Mention;
use super::site::Site;

/// The first that finds a sure claim has the say. [`above`] is apart, since what it finds may be
/// the previous board's.
pub(super) const FORMS: [fn(&Site<'_>) -> Vec<Mention>; 5] =
    [column::read, record::read, assertion::read, case::read, below];

/// In one pool, so that a label outranks a bare number.
fn below(site: &Site<'_>) -> Vec<Mention> {
    [bare::read(site), labelled::read(site)].concat()
}
