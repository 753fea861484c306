//! Data formats, one file each. Their types stand apart from the domain's, so that those can change
//! while the formats hold.

pub(crate) mod dot;
pub(crate) mod explanation;
pub(crate) mod graphml;
pub(crate) mod json;
pub(crate) mod mermaid;
mod name;
pub(crate) mod node_link;
mod presented;
pub(crate) mod stats;
pub(crate) mod verdict;

pub(crate) use name::Name;
pub use presented::Export;
