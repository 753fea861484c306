//! `census --json`, exact or estimated.

use std::collections::BTreeMap;

use serde::Serialize;

use super::sample::{Estimate, boards_with};
use super::tally::boards_of;
use crate::analysis::{Cause, Histogram, Reason, interval};
use crate::export::Name;
use crate::export::json::FORMAT;
use crate::puzzle::{Board, Limit, Size, Verdict};

/// The result of a census.
#[derive(Debug, Serialize)]
pub(crate) struct CensusJson {
    format: u32,
    size: String,
    /// If set, the counts are of a sample, and `sample` says what they tell of the whole.
    estimate: bool,
    boards: u64,
    unsolvable: u64,
    boards_by_moves: Vec<u64>,
    max_moves: u32,
    hardest: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sample: Option<Sample>,
}

#[derive(Debug, Serialize)]
struct Sample {
    seed: u64,
    /// The least and the most interior walls, if those were asked for.
    walls: Option<[u32; 2]>,
    /// How many boards the size has, with so many walls.
    population: f64,
    confidence: f64,
    limit: Option<u32>,
    verdicts: BTreeMap<&'static str, Share>,
    shares_by_moves: Vec<Share>,
    /// Shares of the boards over the limit.
    over_limit_reasons: BTreeMap<&'static str, Share>,
    /// Shares of the unsolvable boards.
    causes: BTreeMap<&'static str, Share>,
}

#[derive(Debug, Serialize)]
struct Share {
    count: u64,
    share: f64,
    low: f64,
    high: f64,
}

impl Share {
    fn new(count: u64, of: u64) -> Self {
        let (low, high) = interval(count, of);
        Self { count, share: count as f64 / of.max(1) as f64, low, high }
    }

    fn by_name<T: Name>(all: &[T], counts: &[u64]) -> BTreeMap<&'static str, Self> {
        all.iter()
            .zip(counts)
            .map(|(value, &count)| (value.name(), Self::new(count, counts.iter().sum())))
            .collect()
    }
}

impl CensusJson {
    pub fn exact(size: Size, histogram: &Histogram, hardest: Option<&Board>) -> Self {
        Self {
            format: FORMAT,
            size: size.to_string(),
            estimate: false,
            boards: histogram.boards(),
            unsolvable: histogram.unsolvable,
            boards_by_moves: histogram.by_moves(),
            max_moves: histogram.max_moves(),
            hardest: hardest.map(Board::rows),
            sample: None,
        }
    }

    pub fn estimated(size: Size, estimate: &Estimate, seed: u64, limit: Limit) -> Self {
        let histogram = &estimate.histogram;
        let sample = Sample {
            seed,
            walls: estimate.walls.map(|walls| [walls.least, walls.most]),
            population: estimate
                .walls
                .map_or_else(|| boards_of(size), |walls| boards_with(walls, size)),
            confidence: 0.95,
            limit: limit.0,
            verdicts: Share::by_name(
                &Verdict::ALL,
                &Verdict::ALL.map(|verdict| histogram.count(limit, verdict)),
            ),
            shares_by_moves: histogram
                .by_moves()
                .iter()
                .map(|&count| Share::new(count, histogram.boards()))
                .collect(),
            over_limit_reasons: Share::by_name(&Reason::ALL, &estimate.reasons),
            causes: Share::by_name(Cause::ALL, &estimate.causes),
        };
        Self {
            estimate: true,
            sample: Some(sample),
            ..Self::exact(size, histogram, estimate.hardest.as_ref())
        }
    }
}
