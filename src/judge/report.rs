//! Rulings and audits, for the terminal and for a spreadsheet.

use std::time::Duration;

use super::audit::Miss;
use super::fault::Fault;
use super::ruling::Counterexample;
use super::trial::Failure;
use super::{Audit, Case, Grade, Judged, Ruling};
use crate::explore::{Bounds, DEFAULT_MAX_STATES, Search};
use crate::export::Name;
use crate::puzzle::Playthrough;
use crate::puzzle::problem::Answer;
use crate::terminal::style::{self, BAD, GOOD, STRONG, paint};
use crate::terminal::{Table, boards};
use crate::text::{Count, Lang, Say, printable};

const MOST_ROWS: usize = 40;
const MOST_STEPS: usize = 40;
const MOST_PRINTED: usize = 60;
const STDERR_LINES: usize = 10;

#[derive(Debug)]
pub(crate) struct Report<'a> {
    pub names: &'a [String],
    pub tests: &'a [Case],
    pub time_limit: Duration,
    pub lang: Lang,
}

impl Report<'_> {
    /// A brief one leaves out the solution and the fault's explanation.
    pub fn ruling(&self, program: &str, ruling: &Ruling, is_brief: bool) -> String {
        let (lang, tests, grade) = (self.lang, self.tests.len(), ruling.grade().say(self.lang));
        let Some(found) = &ruling.counterexample else {
            let gap = if is_brief { "\n" } else { "" };
            return format!(
                "{program}: {}: {}\n{gap}",
                paint(GOOD, grade),
                Judged::Passed { tests }.say(lang)
            );
        };
        let test =
            Judged::FailedAt { test: found.test + 1, tests, name: self.names[found.test].clone() };
        let mut parts = vec![
            format!("{program}: {}: {}\n", paint(BAD, grade), test.say(lang)),
            self.counterexample(found),
        ];
        parts.extend(self.stderr(&found.stderr_tail));
        parts.extend(self.solution(&found.case).filter(|_| !is_brief));
        parts.extend(ruling.diagnosis.iter().map(|&fault| self.fault(fault, is_brief)));
        if ruling.diagnosis.is_empty() {
            let why = ruling
                .solves
                .map_or(Judged::NoDiagnosis, |problem| Judged::SolvesOther { problem });
            parts.push(why.say(lang) + "\n");
        }
        parts.join("\n") + if is_brief { "\n" } else { "" }
    }

    fn counterexample(&self, found: &Counterexample) -> String {
        let (lang, Case { board, truth }) = (self.lang, &found.case);
        let heading = if *board == self.tests[found.test].board {
            Judged::FailsOn
        } else {
            Judged::FailsOnShrunk
        };
        let why = match &found.failure {
            Failure::Wrong(_, mistake) => mistake.about_letters(lang),
            Failure::Garbled => Some(Judged::Garbled.say(lang)),
            Failure::Flood => Some(Judged::Flood.say(lang)),
            Failure::TimeLimit => Some(
                Judged::TimedOut { seconds: self.time_limit.as_secs_f64().to_string() }.say(lang),
            ),
            Failure::Crash(status) => {
                Some(Judged::Crashed { status: status.to_string() }.say(lang))
            }
        };
        let words = printable(&found.stdout.split_whitespace().collect::<Vec<_>>().join(" "));
        let printed = match words.char_indices().nth(MOST_PRINTED) {
            _ if words.is_empty() => Judged::Nothing.say(lang),
            Some((end, _)) => format!("{}…", &words[..end]),
            None => words,
        };
        let mut table = Table::default();
        table.push([Judged::Expected.say(lang), truth.answer().on_one_line()]);
        table.push([Judged::Printed.say(lang), printed]);
        format!(
            "{}\n{board}\n\n{}{}",
            heading.say(lang),
            table.text(),
            why.map(|why| why + "\n").unwrap_or_default()
        )
    }

    fn stderr(&self, tail: &str) -> Option<String> {
        let lines: Vec<String> = tail
            .trim_end()
            .lines()
            .map(|line| format!("  {}\n", printable(&line.replace('\t', "    "))))
            .collect();
        let last = lines[lines.len().saturating_sub(STDERR_LINES)..].concat();
        (!last.is_empty()).then(|| format!("{}\n{last}", Judged::StderrTail.say(self.lang)))
    }

    fn solution(&self, Case { board, truth }: &Case) -> Option<String> {
        let Some(tilts) =
            Search::default().solve(board, Bounds::states(DEFAULT_MAX_STATES)).ok()?
        else {
            return Some(Judged::NoSolution.say(self.lang) + "\n");
        };
        let moves = Count::Moves(tilts.len() as u32);
        let heading = if truth.solution.is_some() {
            Judged::RightSolution { moves }
        } else {
            Judged::TooLong { moves }
        };
        let steps = match tilts.len() {
            ..=MOST_STEPS => {
                boards::steps(board, &Playthrough::new(board, &tilts), self.lang).collect()
            }
            _ => crate::puzzle::letters(&tilts),
        };
        Some(format!("{}\n{}\n", heading.say(self.lang), steps.trim_end()))
    }

    fn fault(&self, fault: Fault, is_brief: bool) -> String {
        let heading =
            paint(STRONG, Judged::LikelyFault { name: fault.name() }.say(self.lang)) + "\n";
        let paragraphs = [fault.say(self.lang), Judged::Fix { fix: fault.fix() }.say(self.lang)];
        paragraphs
            .iter()
            .filter(|_| !is_brief)
            .fold(heading, |text, paragraph| text + &style::wrap(paragraph, "") + "\n")
    }

    /// Of many tests, only the first that somebody failed.
    pub fn table(&self, rulings: &[(&str, Ruling)]) -> String {
        let is_failed = |&test: &usize| {
            rulings.iter().any(|(_, ruling)| ruling.grades.get(test) != Some(&Grade::Accepted))
        };
        let tests: Vec<usize> = (0..self.tests.len())
            .filter(|test| self.tests.len() <= MOST_ROWS || is_failed(test))
            .collect();
        let cell = |grade: Option<Grade>| grade.map_or("-".into(), |grade| grade.say(self.lang));
        let mut table = self.by_test(rulings, tests.iter().copied().take(MOST_ROWS), cell);
        let passed =
            rulings.iter().map(|(_, ruling)| format!("{}/{}", ruling.passed(), self.tests.len()));
        table.push([Judged::PassedRow.say(self.lang)].into_iter().chain(passed));
        let more = tests
            .get(MOST_ROWS)
            .map(|_| Judged::MoreFailed { tests: tests.len() - MOST_ROWS }.say(self.lang) + "\n");
        table.text() + &more.unwrap_or_default()
    }

    pub fn csv(&self, rulings: &[(&str, Ruling)]) -> std::io::Result<Vec<u8>> {
        self.by_test(rulings, 0..self.tests.len(), |grade| {
            grade.map_or("not_run", Grade::name).into()
        })
        .csv()
    }

    fn by_test(
        &self,
        rulings: &[(&str, Ruling)],
        tests: impl Iterator<Item = usize>,
        cell: impl Fn(Option<Grade>) -> String,
    ) -> Table {
        let mut table = Table::default();
        table.push(
            [Judged::Test.say(self.lang)]
                .into_iter()
                .chain(rulings.iter().map(|&(program, _)| program.into())),
        );
        for test in tests {
            let grades = rulings.iter().map(|(_, ruling)| cell(ruling.grades.get(test).copied()));
            table.push([self.names[test].clone()].into_iter().chain(grades));
        }
        table
    }
}

pub(crate) fn audit_table(audit: &Audit, boards: Count, lang: Lang) -> String {
    let mut table = Table::default();
    table.push(
        [Judged::MissedFault, Judged::Expected, Judged::Printed, Judged::CatchingBoard]
            .map(|column| column.say(lang)),
    );
    for Miss { fault, witness, printed } in &audit.missed {
        let printed = printed.as_ref().map_or_else(|| Judged::Crash.say(lang), Answer::on_one_line);
        table.push([
            fault.name(),
            witness.truth.answer().on_one_line(),
            printed,
            witness.board.rows().join("/"),
        ]);
    }
    let (caught, missed) = (audit.caught.len(), audit.missed.len());
    let table = if missed > 0 { table.text() + "\n" } else { String::new() };
    table + &Judged::Catches { boards, caught, faults: caught + missed }.say(lang) + "\n"
}
