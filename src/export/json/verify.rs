//! `verify --json`.

use serde::Serialize;

use super::FORMAT;
use crate::puzzle::Question;

#[derive(Debug, Serialize)]
pub(crate) struct Verified<'a> {
    format: u32,
    problem: &'static str,
    limit: Option<u32>,
    claims: &'a [ClaimJson],
    counts: Counts,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ClaimStatus {
    Right,
    Wrong,
    Unclaimed,
    Malformed,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct ClaimJson {
    pub path: String,
    /// Of the board's first row, from 1.
    pub line: usize,
    /// As found, before any fix.
    pub status: ClaimStatus,
    pub claimed: Option<i64>,
    pub answer: Option<i64>,
    /// Why it is wrong or malformed.
    pub message: Option<String>,
    pub notes: Vec<String>,
    /// `--fix` rewrote it, or with `--dry-run` would have.
    pub fixed: bool,
}

impl ClaimJson {
    /// What a find is until it proves to be more.
    pub fn malformed(path: String, line: usize) -> Self {
        let status = ClaimStatus::Malformed;
        Self { path, line, status, claimed: None, answer: None, message: None, notes: Vec::new(), fixed: false }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct Counts {
    pub right: usize,
    pub wrong: usize,
    pub unclaimed: usize,
    pub malformed: usize,
    pub fixed: usize,
}

impl Counts {
    pub fn new(claims: &[ClaimJson]) -> Self {
        let count = |status| claims.iter().filter(|claim| claim.status == status).count();
        Self {
            right: count(ClaimStatus::Right),
            wrong: count(ClaimStatus::Wrong),
            unclaimed: count(ClaimStatus::Unclaimed),
            malformed: count(ClaimStatus::Malformed),
            fixed: claims.iter().filter(|claim| claim.fixed).count(),
        }
    }
}

impl<'a> Verified<'a> {
    pub fn new(question: Question, claims: &'a [ClaimJson]) -> Self {
        Self {
            format: FORMAT,
            problem: question.problem.number(),
            limit: question.limit.0,
            claims,
            counts: Counts::new(claims),
        }
    }
}
