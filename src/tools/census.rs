//! Counting every board of a size by its shortest answer.
//!
//! Only the connected floor around the hole, its **region**, bears on the answer. So the census
//! walks the [`regions`], one of each symmetry class, has the [`kernel`] solve all placements of
//! hole, red and blue in each at once, and weights each by the ways to fill the cells around it.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod json;
mod kernel;
mod lanes;
mod pairs;
mod part;
mod refusal;
mod regions;
mod report;
mod row;
mod run;
mod sample;
mod shape;
mod shard;
mod tally;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use json::CensusJson;
pub(crate) use kernel::Instructions;
pub(crate) use part::{Part, merge};
pub(crate) use refusal::CensusRefusal;
pub(crate) use report::CensusReport;
pub(crate) use run::Census;
pub(crate) use sample::{Estimate, LONGEST_SAMPLED_SIDE};
pub(crate) use shard::Shard;
pub(crate) use tally::{MOST_CELLS, Tally, boards_of};
