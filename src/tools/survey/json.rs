//! The `summary.json` of `analyze`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Digest, reasons};
use crate::analysis::{Cause, Histogram, Reason, Role};
use crate::export::Name;
use crate::export::json::FORMAT;
use crate::export::verdict::{VerdictJson, answer};
use crate::puzzle::{Limit, Verdict};

type Counts = BTreeMap<&'static str, usize>;

#[derive(Debug, Serialize)]
pub(crate) struct Summary<'a> {
    format: u32,
    limit: Option<u32>,
    boards: u64,
    unsolvable: u64,
    boards_by_moves: Vec<u64>,
    verdicts: Counts,
    causes: Counts,
    blue_roles: Counts,
    /// The main reason of each board that is over the limit.
    over_limit_reasons: Counts,
    /// For each leading reason, the boards by `shortest`.
    reasons_by_moves: BTreeMap<&'static str, Vec<u64>>,
    results: Vec<SummarizedBoard<'a>>,
}

#[derive(Debug, Serialize)]
struct SummarizedBoard<'a> {
    name: &'a str,
    verdict: VerdictJson,
    answer: i64,
    shortest: Option<u32>,
    states: usize,
    dead_states: usize,
    blue_roles: Vec<&'static str>,
    cause: Option<&'static str>,
    reason: Option<&'static str>,
    swap: bool,
}

impl<'a> Summary<'a> {
    pub fn new(boards: &[(&'a str, &Digest)], limit: Limit) -> Self {
        let digests = || boards.iter().map(|&(_, digest)| digest);
        let histogram: Histogram = digests().map(|digest| digest.shortest).collect();
        let over = digests().filter(|digest| digest.verdict == Verdict::OverLimit);
        let entry = |&(name, digest): &(&'a str, &Digest)| SummarizedBoard {
            name,
            verdict: digest.verdict.into(),
            answer: answer(digest.shortest, limit),
            shortest: digest.shortest,
            states: digest.states,
            dead_states: digest.dead_states,
            blue_roles: digest.roles.iter().map(|role| role.name()).collect(),
            cause: digest.cause.map(Name::name),
            reason: digest.reason.map(Name::name),
            swap: digest.has_swap,
        };
        let by_moves = reasons(digests()).by_moves;
        let longest = by_moves.keys().copied().max().unwrap_or(0);
        let column = |(index, reason): (usize, Reason)| {
            let boards = |moves| by_moves.get(&moves).map_or(0, |counts| counts[index]);
            (reason.name(), (0..=longest).map(boards).collect())
        };
        Self {
            format: FORMAT,
            limit: limit.0,
            boards: histogram.boards(),
            unsolvable: histogram.unsolvable,
            boards_by_moves: histogram.by_moves(),
            verdicts: count(&Verdict::ALL, digests().map(|digest| digest.verdict)),
            causes: count(Cause::ALL, digests().filter_map(|digest| digest.cause)),
            blue_roles: count(
                &Role::ALL,
                digests().flat_map(|digest| digest.roles.iter().copied()),
            ),
            over_limit_reasons: count(&Reason::ALL, over.filter_map(|digest| digest.reason)),
            reasons_by_moves: Reason::ALL.into_iter().enumerate().map(column).collect(),
            results: boards.iter().map(entry).collect(),
        }
    }
}

/// Counts `found` by name. Each of `all` gets an entry, so that scripts meet no missing key.
fn count<T: Name>(all: &[T], found: impl Iterator<Item = T>) -> Counts {
    let mut counts: Counts = all.iter().map(|value| (value.name(), 0)).collect();
    found.for_each(|value| *counts.entry(value.name()).or_default() += 1);
    counts
}
