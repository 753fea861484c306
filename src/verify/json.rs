//! `verify --json`.

use serde::Serialize;

use super::outcome::{Counts, Entry, Outcome, Report};
use crate::export::json::FORMAT;
use crate::puzzle::Question;
use crate::text::{Lang, Say};

#[derive(Debug, Serialize)]
pub(crate) struct Verified<'a> {
    format: u32,
    problem: &'static str,
    limit: Option<u32>,
    claims: Vec<ClaimJson<'a>>,
    counts: CountsJson,
}

#[derive(Debug, Serialize)]
struct ClaimJson<'a> {
    path: &'a str,
    /// Of the board's first row, from 1.
    line: usize,
    /// As found, before any fix.
    status: &'static str,
    claimed: Option<i64>,
    answer: Option<i64>,
    /// Why it is wrong or malformed.
    message: Option<String>,
    notes: Vec<String>,
    /// `--fix` rewrote it, or with `--dry-run` would have.
    fixed: bool,
}

#[derive(Debug, Serialize)]
struct CountsJson {
    right: usize,
    wrong: usize,
    unclaimed: usize,
    malformed: usize,
    fixed: usize,
}

impl<'a> Verified<'a> {
    pub fn new(question: Question, reports: &'a [Report], lang: Lang) -> Self {
        let claims = |report: &'a Report| {
            report.boards.iter().map(move |entry| ClaimJson::new(&report.path, entry, lang))
        };
        let Counts { right, wrong, unclaimed, malformed, fixed, .. } = Counts::new(reports);
        Self {
            format: FORMAT,
            problem: question.problem.number(),
            limit: question.limit.0,
            claims: reports.iter().flat_map(claims).collect(),
            counts: CountsJson { right, wrong, unclaimed, malformed, fixed },
        }
    }
}

impl<'a> ClaimJson<'a> {
    fn new(path: &'a str, entry: &Entry, lang: Lang) -> Self {
        let (status, truth) = match &entry.outcome {
            Outcome::Right(truth) => ("right", Some(truth)),
            Outcome::Wrong(truth, _) => ("wrong", Some(truth)),
            Outcome::Unclaimed(truth) => ("unclaimed", Some(truth)),
            Outcome::Malformed(..) => ("malformed", None),
        };
        Self {
            path,
            line: entry.line,
            status,
            claimed: entry.claimed.as_ref().map(|claimed| claimed.number),
            answer: truth.map(|truth| truth.answer().number),
            message: entry.message(lang),
            notes: entry.notes.iter().map(|note| note.say(lang)).collect(),
            fixed: entry.fix.is_some(),
        }
    }
}
