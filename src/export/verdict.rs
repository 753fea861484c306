//! A verdict and an answer, as several documents give them.

use serde::Serialize;

use crate::puzzle::{Limit, Problem, Question, Verdict};

/// How the shortest solution stands to the move limit.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Verdict"))]
#[serde(rename_all = "snake_case")]
pub(crate) enum VerdictJson {
    WithinLimit,
    AtLimit,
    OverLimit,
    Unsolvable,
}

impl From<Verdict> for VerdictJson {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::WithinLimit => Self::WithinLimit,
            Verdict::AtLimit => Self::AtLimit,
            Verdict::OverLimit => Self::OverLimit,
            Verdict::Unsolvable => Self::Unsolvable,
        }
    }
}

/// The field `answer`, which has 13460's form under every problem.
pub(crate) fn answer(shortest: Option<u32>, limit: Limit) -> i64 {
    Question { problem: Problem::Fewest, limit }.number(shortest)
}
