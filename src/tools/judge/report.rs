//! One program's ruling, and an audit, for the terminal.

use super::audit::Miss;
use super::diagnose::Diagnosis;
use super::fault::Fault;
use super::observation::Observation;
use super::ruling::Rejection;
use super::trial::{Failure, Trial};
use super::words::{memory, printed, time};
use super::{Audit, Case, Graded, Judged, Ruling, Standing, Terms};
use crate::explore::{Bounds, DEFAULT_MAX_STATES, Search};
use crate::puzzle::Playthrough;
use crate::puzzle::problem::Answer;
use crate::text::{Count, Lang, Say, printable};
use crate::tools::shared::terminal::style::{self, BAD, GOOD, NOTABLE, STRONG, paint};
use crate::tools::shared::terminal::{Table, boards};

const MOST_STEPS: usize = 40;
/// Of standard error, or of a compiler's message.
const MOST_LINES: usize = 10;

#[derive(Debug)]
pub(crate) struct Report<'a> {
    pub names: &'a [String],
    pub tests: &'a [Case],
    pub terms: Terms,
    /// Leave out the solution, and the explanation of a known fault.
    pub is_brief: bool,
    pub lang: Lang,
}

impl Report<'_> {
    pub fn on(&self, Graded { program, standing }: &Graded) -> String {
        let (colour, details) = match standing {
            Standing::Ruled(ruling) => match &ruling.rejection {
                None => (GOOD, self.acceptance(ruling)),
                Some(rejection) => (BAD, self.rejection(rejection)),
            },
            Standing::CompileError(error) => {
                let message = error.say(self.lang);
                (BAD, format!("\n{}", quoted(message.lines().take(MOST_LINES))))
            }
            Standing::NotJudged { command } => (
                NOTABLE,
                format!(" {}\n", Judged::Lacks { command: command.clone() }.say(self.lang)),
            ),
        };
        let gap = if self.is_brief { "\n" } else { "" };
        format!("{program}: {}:{details}{gap}", paint(colour, standing.say(self.lang)))
    }

    fn acceptance(&self, Ruling { usage, .. }: &Ruling) -> String {
        let (time, memory) = (time(*usage, self.lang), memory(usage.memory));
        format!(" {}\n", Judged::Passed { tests: self.tests.len(), time, memory }.say(self.lang))
    }

    fn rejection(&self, rejection: &Rejection) -> String {
        let (lang, Rejection { test, counterexample, diagnosis }) = (self.lang, rejection);
        let name = self.names[*test].clone();
        let failed_at = Judged::FailedAt { test: test + 1, tests: self.tests.len(), name };
        let heading = match diagnosis {
            Diagnosis::Observed(seen) if matches!(seen[..], [Observation::Flaky(_)]) => {
                Judged::FailedOnce
            }
            _ if counterexample.case.board == self.tests[*test].board => Judged::FailsOn,
            _ => Judged::AlsoFailsOn,
        };
        let mut parts = vec![
            format!(" {}\n", failed_at.say(lang)),
            format!("{}\n{}\n", heading.say(lang), counterexample.case.board),
            self.answers(counterexample),
        ];
        parts.extend(self.stderr(&counterexample.run.stderr_tail));
        parts.extend(self.solution(&counterexample.case).filter(|_| !self.is_brief));
        match diagnosis {
            Diagnosis::Known(faults) => parts.extend(faults.iter().map(|&fault| self.fault(fault))),
            &Diagnosis::Solves(problem) => {
                parts.push(self.paragraph(&Judged::SolvesOther { problem }))
            }
            Diagnosis::Observed(seen) if seen.is_empty() => {
                parts.push(self.paragraph(&Judged::NoDiagnosis));
            }
            Diagnosis::Observed(seen) => parts.extend(seen.iter().map(|one| self.observation(one))),
        }
        parts.join("\n")
    }

    fn answers(&self, trial: &Trial) -> String {
        let (lang, terms) = (self.lang, self.terms);
        let why = trial.failure.as_ref().and_then(|failure| {
            let why = match failure {
                Failure::Wrong(_, mistake) => return mistake.about_letters(lang),
                Failure::Garbled if trial.run.stdout.trim_ascii().is_empty() => return None,
                Failure::Garbled => Judged::Garbled,
                Failure::Flood => Judged::Flood,
                Failure::TimeLimit => {
                    Judged::TimedOut { seconds: terms.time.as_secs_f64().to_string() }
                }
                Failure::MemoryLimit => Judged::Overgrown { memory: memory(terms.memory) },
                Failure::Crash(status) => Judged::Crashed { status: status.to_string() },
            };
            Some(why.say(lang))
        });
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
            ..=MOST_STEPS => {
                boards::steps(board, &Playthrough::new(board, &tilts), self.lang).collect()
            }
            _ => crate::puzzle::letters(&tilts),
        };
        Some(format!("{}\n{}\n", heading.say(self.lang), steps.trim_end()))
    }

    fn fault(&self, fault: Fault) -> String {
        let heading =
            paint(STRONG, Judged::LikelyFault { name: fault.name() }.say(self.lang)) + "\n";
        if self.is_brief {
            return heading;
        }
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

/// Somebody else's lines, indented and safe to print.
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
