//! Data formats, one file each. Their types stand apart from the domain's, so that those can change
//! while the formats hold.

mod dot;
mod dot_map;
mod dot_plain;
pub(crate) mod explanation;
mod graphml;
pub(crate) mod json;
mod name;
mod node_link;
mod presented;
pub(crate) mod stats;
pub(crate) mod verdict;

pub(crate) use name::Name;
pub use presented::Export;
