//! The marks of a whole class, as tables.

use std::io;

use itertools::Itertools;

use super::build::CompileError;
use super::diagnose::Diagnosis;
use super::words::{memory, time};
use super::{Grade, Judged, Ruling};
use crate::export::Name;
use crate::text::{Lang, Say};
use crate::tools::shared::terminal::Table;

/// How much of a compiler's message a table's cell holds.
const MOST_QUOTED: usize = 70;

#[derive(Debug)]
pub(crate) struct Graded {
    pub program: String,
    pub standing: Standing,
}

#[derive(Debug)]
pub(crate) enum Standing {
    Ruled(Box<Ruling>),
    CompileError(CompileError),
    /// The machine lacks this command, which is no fault of the student's.
    NotJudged {
        command: String,
    },
}

impl Standing {
    pub fn ruling(&self) -> Option<&Ruling> {
        if let Self::Ruled(ruling) = self { Some(ruling) } else { None }
    }

    pub fn is_accepted(&self) -> bool {
        self.ruling().is_some_and(|ruling| ruling.rejection.is_none())
    }

    pub(super) fn fault_names(&self) -> Vec<String> {
        self.ruling().into_iter().flat_map(Ruling::faults).map(|fault| fault.name()).collect()
    }

    pub(super) fn observation_names(&self) -> Vec<&'static str> {
        match self.ruling().and_then(Ruling::diagnosis) {
            Some(Diagnosis::Solves(_)) => vec!["other_problem"],
            _ => self.ruling().into_iter().flat_map(Ruling::observations).map(Name::name).collect(),
        }
    }

    /// What went wrong, in a few words.
    fn remark(&self, lang: Lang) -> String {
        match self {
            Self::Ruled(ruling) => match ruling.diagnosis() {
                None => String::new(),
                Some(Diagnosis::Known(_)) => self.fault_names().join(", "),
                Some(&Diagnosis::Solves(problem)) => Judged::Solves { problem }.say(lang),
                Some(Diagnosis::Observed(seen)) => {
                    seen.iter().map(|one| one.brief(lang)).join("; ")
                }
            },
            Self::CompileError(error) => first_error(&error.say(lang)),
            Self::NotJudged { command } => Judged::Lacks { command: command.clone() }.say(lang),
        }
    }
}

/// The verdict.
impl Name for &Standing {
    fn name(self) -> &'static str {
        match self {
            Standing::Ruled(ruling) => ruling.grade().name(),
            Standing::CompileError(_) => "compile_error",
            Standing::NotJudged { .. } => "not_judged",
        }
    }
}

/// The verdict.
impl Say for Standing {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Ruled(ruling) => ruling.grade().say(lang),
            Self::CompileError(_) => Judged::CompileError.say(lang),
            Self::NotJudged { .. } => Judged::Unmarked.say(lang),
        }
    }
}

fn first_error(message: &str) -> String {
    let unlinked = message.find("undefined reference").map(|at| &message[at..]);
    let names_error = |line: &&str| line.contains("error") || line.contains("Error");
    let mut lines = unlinked.unwrap_or(message).lines();
    let line = lines.clone().find(names_error).filter(|_| unlinked.is_none()).or(lines.next());
    let line = line.unwrap_or_default();
    match line.char_indices().nth(MOST_QUOTED) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    }
}

#[derive(Debug)]
pub(crate) struct Class<'a> {
    pub programs: &'a [Graded],
    /// The tests' names.
    pub tests: &'a [String],
    pub lang: Lang,
}

impl Class<'_> {
    /// One row a program, for the terminal.
    pub fn table(&self) -> String {
        let (lang, mut table) = (self.lang, Table::default());
        let headings = [
            Judged::Program,
            Judged::Verdict,
            Judged::PassedColumn,
            Judged::Time,
            Judged::Memory,
            Judged::Diagnosis,
        ];
        table.push(headings.map(|heading| heading.say(lang)));
        for Graded { program, standing } in self.programs {
            let figures = |ruling: &Ruling| {
                let passed = format!("{}/{}", ruling.passed(), self.tests.len());
                [passed, time(ruling.usage, lang), memory(ruling.usage.memory)]
            };
            let [passed, time, memory] = standing.ruling().map(figures).unwrap_or_default();
            table.push([
                program.clone(),
                standing.say(lang),
                passed,
                time,
                memory,
                standing.remark(lang),
            ]);
        }
        table.text()
    }

    /// The same for a spreadsheet, which would take `3/10` for a date.
    pub fn summary(&self) -> io::Result<Vec<u8>> {
        let mut table = Table::default();
        let headings = "program verdict passed tests seconds memory diagnosis observations remark";
        table.push(headings.split(' ').map(String::from));
        for Graded { program, standing } in self.programs {
            let ruling = standing.ruling();
            let figure = |read: fn(&Ruling) -> String| ruling.map(read).unwrap_or_default();
            table.push([
                program.clone(),
                standing.name().into(),
                match standing {
                    // A formula would take 0 for a mark.
                    Standing::NotJudged { .. } => String::new(),
                    _ => ruling.map_or(0, Ruling::passed).to_string(),
                },
                self.tests.len().to_string(),
                figure(|ruling| ruling.usage.seconds().to_string()),
                figure(|ruling| ruling.usage.memory.to_string()),
                standing.fault_names().join(" "),
                standing.observation_names().join(" "),
                standing.remark(self.lang),
            ]);
        }
        table.csv()
    }

    /// One row a test and one column a program, as CSV.
    pub fn by_test(&self) -> io::Result<Vec<u8>> {
        let mut table = Table::default();
        let programs = self.programs.iter().map(|graded| graded.program.clone());
        table.push([Judged::Test.say(self.lang)].into_iter().chain(programs));
        for (test, name) in self.tests.iter().enumerate() {
            let grades =
                self.programs.iter().map(|Graded { standing, .. }| match standing.ruling() {
                    Some(ruling) => ruling.grades.get(test).copied().map_or("not_run", Grade::name),
                    None => standing.name(),
                });
            table.push([name.as_str()].into_iter().chain(grades).map(String::from));
        }
        table.csv()
    }
}
