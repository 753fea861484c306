//! The marks of a whole class, as tables.

use std::io;

use itertools::Itertools;

use super::words::{memory, printed, time};
use crate::export::Name;
use crate::text::{Lang, Say};
use crate::tools::judge::running::build::CompileError;
use crate::tools::judge::trial::Trial;
use crate::tools::judge::{Grade, Judged, Ruling, Terms};
use crate::tools::shared::terminal::{Table, style};

/// How much of a compiler's message a table's cell holds.
const MOST_QUOTED: usize = 70;

#[derive(Debug)]
pub(crate) struct Graded {
    pub program: String,
    /// The files that were built with it, and have no row of their own.
    pub companions: Vec<String>,
    pub standing: Standing,
}

#[derive(Debug)]
pub(crate) enum Standing {
    Ruled(Box<Ruling>),
    CompileError(CompileError),
    NotJudged(Hindrance),
}

/// Why a submission could not be judged. It is no verdict on the student's code.
#[derive(Debug, Clone)]
pub(crate) enum Hindrance {
    /// The machine lacks this command.
    Lacks(String),
    Archive,
    DanglingLink,
}

impl Say for Hindrance {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Lacks(command) => Judged::Lacks { command: command.clone() },
            Self::Archive => Judged::Archive,
            Self::DanglingLink => Judged::DanglingLink,
        }
        .say(lang)
    }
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
        self.ruling().into_iter().flat_map(Ruling::observations).map(Name::name).collect()
    }

    /// What went wrong, in a few words.
    pub(super) fn remark(&self, lang: Lang) -> String {
        match self {
            Self::Ruled(ruling) => {
                let seen = ruling.observations().iter().map(|one| one.brief(lang));
                seen.chain(self.fault_names()).join("; ")
            }
            Self::CompileError(error) => first_error(&error.say(lang)),
            Self::NotJudged(hindrance) => hindrance.say(lang),
        }
    }
}

impl Name for &Standing {
    fn name(self) -> &'static str {
        match self {
            Standing::Ruled(ruling) => ruling.grade().name(),
            Standing::CompileError(_) => "compile_error",
            Standing::NotJudged(_) => "not_judged",
        }
    }
}

impl Say for Standing {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Ruled(ruling) => ruling.grade().say(lang),
            Self::CompileError(_) => Judged::CompileError.say(lang),
            Self::NotJudged(_) => Judged::Unmarked.say(lang),
        }
    }
}

fn first_error(message: &str) -> String {
    let unlinked = message.find("undefined reference").map(|at| &message[at..]);
    let names_error = |line: &&str| line.contains("error") || line.contains("Error");
    let line = match unlinked {
        Some(unlinked) => unlinked.lines().next(),
        None => message.lines().find(names_error).or(message.lines().next()),
    };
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
    pub terms: Terms,
    pub lang: Lang,
}

impl Class<'_> {
    /// A terminal table with one row for each program, and each diagnosis beneath its row.
    pub fn table(&self) -> String {
        let lang = self.lang;
        let mut table = Table::default();
        let headings = [
            Judged::Program,
            Judged::Verdict,
            Judged::PassedColumn,
            Judged::Time,
            Judged::Memory,
            Judged::Diagnosis,
        ];
        table.push(headings.map(|heading| heading.say(lang)));
        for Graded { program, standing, .. } in self.programs {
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
        let beneath = self.programs.iter().map(|graded| self.beneath_row(graded));
        let table = table.text();
        let rows = table.lines().zip([None].into_iter().chain(beneath));
        rows.map(|(row, beneath)| format!("{row}\n{}", beneath.unwrap_or_default())).collect()
    }

    fn beneath_row(&self, graded: &Graded) -> Option<String> {
        const INDENT: &str = "    ";
        let lang = self.lang;
        let failed = &graded.standing.ruling()?.diagnosis()?.counterexample;
        let answers = [
            format!("{}: {}", Judged::Expected.say(lang), failed.case.truth.answer().on_one_line()),
            format!("{}: {}", Judged::Printed.say(lang), printed(&failed.run, lang)),
        ];
        let beside = answers.into_iter().chain(std::iter::repeat(String::new()));
        let rows = failed.case.board.rows().into_iter().zip(beside);
        let mut rows =
            rows.map(|(row, beside)| format!("{INDENT}{row}   {beside}").trim_end().to_owned());
        let message = style::wrap(&self.message(graded), INDENT);
        Some(format!("{message}\n{}\n\n", rows.join("\n")))
    }

    fn message(&self, Graded { companions, standing, .. }: &Graded) -> String {
        let told = match standing.ruling().and_then(Ruling::diagnosis) {
            Some(diagnosis) => diagnosis.message(self.terms, self.lang),
            None => standing.remark(self.lang),
        };
        let built_with = (!companions.is_empty())
            .then(|| Judged::BuiltWith { files: companions.join(", ") }.say(self.lang));
        let run = standing.ruling().map_or(self.tests.len(), |ruling| ruling.grades.len());
        let not_run = (run < self.tests.len())
            .then(|| Judged::NotRun { count: self.tests.len() - run }.say(self.lang));
        [Some(told), not_run, built_with].iter().flatten().join(" ").trim_start().into()
    }

    /// One CSV row for each program. `passed` and `tests` are apart, as `3/10` would become a date.
    pub fn summary(&self) -> io::Result<Vec<u8>> {
        let mut table = Table::default();
        let headings = "program verdict passed tests seconds memory diagnosis observations remark \
                        message board expected got";
        table.push(headings.split(' ').map(String::from));
        for graded @ Graded { program, standing, .. } in self.programs {
            let ruling = standing.ruling();
            let figure = |read: fn(&Ruling) -> String| ruling.map(read).unwrap_or_default();
            let failed = ruling.and_then(Ruling::diagnosis).map(|found| &found.counterexample);
            let of_failed = |read: &dyn Fn(&Trial) -> String| failed.map(read).unwrap_or_default();
            table.push([
                program.clone(),
                standing.name().into(),
                match standing {
                    // The cell stays empty, since a formula would take 0 for a mark.
                    Standing::NotJudged(_) => String::new(),
                    _ => ruling.map_or(0, Ruling::passed).to_string(),
                },
                self.tests.len().to_string(),
                figure(|ruling| ruling.usage.seconds().to_string()),
                figure(|ruling| ruling.usage.memory.to_string()),
                standing.fault_names().join(" "),
                standing.observation_names().join(" "),
                standing.remark(self.lang),
                self.message(graded),
                of_failed(&|trial| trial.case.board.rows().join("/")),
                of_failed(&|trial| trial.case.truth.answer().on_one_line()),
                of_failed(&|trial| match trial.run.is_silent() {
                    true => String::new(),
                    false => printed(&trial.run, self.lang),
                }),
            ]);
        }
        table.csv()
    }

    /// A CSV table with one row for each test and one column for each program.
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
