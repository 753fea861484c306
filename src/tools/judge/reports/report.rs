//! One program's ruling, and an audit, for the terminal.

use itertools::Itertools;

use super::words::{memory, printed, time};
use crate::explore::{Bounds, DEFAULT_MAX_STATES, Search};
use crate::puzzle::Playthrough;
use crate::puzzle::problem::Answer;
use crate::text::{Count, Lang, Say, printable};
use crate::tools::judge::diagnosis::diagnose::Diagnosis;
use crate::tools::judge::diagnosis::observation::Observation;
use crate::tools::judge::faults::audit::Miss;
use crate::tools::judge::faults::fault::Fault;
use crate::tools::judge::ruling::Rejection;
use crate::tools::judge::running::build::CompileError;
use crate::tools::judge::trial::Trial;
use crate::tools::judge::{Audit, Case, Graded, Judged, Ruling, Standing, Terms};
use crate::tools::shared::terminal::style::{self, BAD, GOOD, NOTABLE, STRONG, paint};
use crate::tools::shared::terminal::{Table, boards};

const MOST_STEPS: usize = 40;
/// A report quotes this many lines of standard error, or of a compiler's message.
const MOST_LINES: usize = 10;

#[derive(Debug)]
pub(crate) struct Report<'a> {
    pub names: &'a [String],
    pub tests: &'a [Case],
    pub terms: Terms,
    pub lang: Lang,
}

impl Report<'_> {
    /// The verdict, on one line.
    pub fn headline(&self, Graded { program, standing, .. }: &Graded) -> String {
        let lang = self.lang;
        let (colour, detail) = match standing {
            Standing::Ruled(ruling) => match ruling.rejection {
                None => (GOOD, self.acceptance(ruling)),
                Some(Rejection { test, .. }) => {
                    let (tests, name) = (self.tests.len(), self.names[test].clone());
                    (BAD, Judged::FailedAt { test: test + 1, tests, name }.say(lang))
                }
            },
            Standing::CompileError(_) => (BAD, standing.remark(lang)),
            Standing::NotJudged(hindrance) => (NOTABLE, hindrance.say(lang)),
        };
        format!("{program}: {}: {detail}\n", paint(colour, standing.say(lang)))
    }

    pub fn on(&self, graded: &Graded) -> String {
        let details = match &graded.standing {
            Standing::Ruled(ruling) => ruling.rejection.as_ref().map(|one| self.rejection(one)),
            Standing::CompileError(error) => Some(self.compiler_message(error)),
            Standing::NotJudged(_) => None,
        };
        [self.headline(graded)].into_iter().chain(details).join("\n")
    }

    fn compiler_message(&self, error: &CompileError) -> String {
        let message = error.say(self.lang);
        let more = message.lines().count().saturating_sub(MOST_LINES);
        let cut = (more > 0).then(|| Judged::MoreLines { count: more }.say(self.lang));
        quoted(message.lines().take(MOST_LINES).chain(cut.as_deref()))
    }

    fn acceptance(&self, Ruling { usage, .. }: &Ruling) -> String {
        let time = time(*usage, self.lang);
        let memory = memory(usage.memory);
        Judged::Passed { tests: self.tests.len(), time, memory }.say(self.lang)
    }

    fn rejection(&self, rejection: &Rejection) -> String {
        let (lang, Rejection { test, diagnosis }) = (self.lang, rejection);
        let Diagnosis { counterexample, observations, faults } = diagnosis;
        let heading = match observations.last() {
            Some(Observation::Flaky(_) | Observation::NearLimit) => Judged::FailedOnce,
            _ if counterexample.case.board == self.tests[*test].board => Judged::FailsOn,
            _ => Judged::AlsoFailsOn,
        };
        let mut parts = vec![
            format!("{}\n{}\n", heading.say(lang), counterexample.case.board),
            self.answers(counterexample),
        ];
        parts.extend(self.stderr(&counterexample.run.stderr_tail));
        parts.extend(self.solution(&counterexample.case));
        parts.extend(observations.iter().map(|one| self.observation(one)));
        parts.extend(faults.iter().map(|&fault| self.fault(fault)));
        if observations.is_empty() && faults.is_empty() && !counterexample.grade().is_costly() {
            parts.push(self.paragraph(&Judged::NoDiagnosis));
        }
        parts.join("\n")
    }

    fn answers(&self, trial: &Trial) -> String {
        let lang = self.lang;
        let why = trial.how_it_failed(self.terms, lang);
        let mut table = Table::default();
        table.push([Judged::Expected.say(lang), trial.case.truth.answer().on_one_line()]);
        table.push([Judged::Printed.say(lang), printed(&trial.run, lang)]);
        table.text() + &why.map(|why| why + "\n").unwrap_or_default()
    }

    fn stderr(&self, tail: &str) -> Option<String> {
        let lines = tail.trim_end().lines();
        let last = quoted(lines.clone().skip(lines.count().saturating_sub(MOST_LINES)));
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
            ..=MOST_STEPS => boards::steps(
                board,
                &Playthrough::new(board, &tilts),
                truth.question.limit,
                self.lang,
            )
            .collect(),
            _ => crate::puzzle::letters(&tilts),
        };
        Some(format!("{}\n{}\n", heading.say(self.lang), steps.trim_end()))
    }

    fn fault(&self, fault: Fault) -> String {
        let heading =
            paint(STRONG, Judged::LikelyFault { name: fault.name() }.say(self.lang)) + "\n";
        heading + &self.paragraph(&fault) + &self.paragraph(&Judged::Fix { fix: fault.fix() })
    }

    fn observation(&self, observation: &Observation) -> String {
        let picture = |from: &Trial, rolls| {
            let before = Judged::Before.say(self.lang);
            let frames: String = boards::outcomes(&from.case.board, before, rolls).collect();
            format!("{}\n", frames.trim_end())
        };
        let picture = match observation {
            Observation::WrongTilt { from, roll, .. } => picture(from, std::slice::from_ref(roll)),
            Observation::FalseWin { from, rolls, .. } => picture(from, rolls),
            _ => String::new(),
        };
        self.paragraph(observation) + &picture
    }

    fn paragraph(&self, words: &impl Say) -> String {
        style::wrap(&words.say(self.lang), "") + "\n"
    }
}

/// Indents a program's or a compiler's lines, and makes them safe to print.
fn quoted<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|line| format!("  {}\n", printable(&line.replace('\t', "    ")))).collect()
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
