//! `tiltgraph judge`

mod entrants;
mod feedback;
mod given;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::{ValueEnum, ValueHint};
use itertools::Itertools;

use self::entrants::{Entrant, HandedIn, Roster};
use self::feedback::Feedback;
use self::given::Tests;
use super::suite;
use crate::cli::inputs::shown;
use crate::cli::options::{SearchArgs, seconds};
use crate::cli::output::{self, Destination, Protected};
use crate::cli::progress::Progress;
use crate::cli::{Status, clash, interrupt, replace};
use crate::export::json;
use crate::text::{Lang, Say};
use crate::tools::judge::{
    Built, Case, Class, Graded, Hindrance, Judge, Judged, Program, Report, Ruled, Standing, Suite,
    Terms, test_set,
};
use crate::tools::shared::terminal::style;

const EXAMPLES: &str = "\
This is not a sandbox: a program runs with all your rights.

Examples:
  tiltgraph judge kim.cpp
  tiltgraph judge submissions/ --summary marks.csv --feedback reports/
  tiltgraph judge --problem 15644 --save failed/ -- node mine.js";

#[derive(Debug, Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Csv,
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("output", |output| output.help("Write every test's verdicts to this CSV file")))]
pub(in crate::cli) struct Args {
    /// Sources in C, C++, Java or Python, folders of them, or executables
    #[arg(value_name = "PATH", required_unless_present_any = ["command", "program"], value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,

    /// Any other program, with its arguments
    #[arg(last = true, value_hint = ValueHint::CommandWithArguments)]
    command: Vec<OsString>,

    /// A program with its arguments, quoted as for a shell; repeat it to grade several
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandString)]
    program: Vec<String>,

    /// Use the boards in this folder or file in place of the built-in tests
    #[arg(long, value_name = "DIR", value_hint = ValueHint::AnyPath)]
    tests: Vec<PathBuf>,

    /// How many built-in tests to run: the suite, then generated boards
    #[arg(long, value_name = "N", default_value_t = 200, conflicts_with = "tests", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,

    /// The seed of the generated boards
    #[arg(long, value_name = "S", default_value_t = 0, conflicts_with = "tests")]
    seed: u64,

    /// How much CPU time the program may use on one board; the clock stops it at three times that
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,

    /// How much memory it may hold, in MiB or as `2G`
    #[arg(long, value_name = "MIB", default_value = "1024", value_parser = bytes)]
    memory_limit: u64,

    /// Write one row for each program to this CSV file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    summary: Option<PathBuf>,

    /// Write each rejected program's own report into this folder, to hand back
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    feedback: Option<PathBuf>,

    /// Keep each counterexample in this folder, as a test
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    save: Option<PathBuf>,

    /// Print one line of JSON for each program
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    destination: Destination,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let Roster { entrants, without_row } = self.roster(lang)?;
        let given = (!self.tests.is_empty()).then(|| given::read(&self.tests, self.search, lang));
        let given = given.transpose()?;
        let suite = suite::build(self.search.asked.question(), lang);
        let tests = given.unwrap_or_else(|| self.built_in_tests(&suite, lang));
        let feedback = self.feedback.as_ref();
        let feedback = feedback.map(|folder| Feedback::new(folder, &entrants, &self.paths));
        let feedback = feedback.unwrap_or_default();
        self.check_outputs(&entrants, &tests, &feedback, lang)?;

        let is_class = entrants.len() > 1 || self.paths.iter().any(|path| path.is_dir());
        if is_class {
            check_commands(&entrants, self.terms())?;
        }
        let runs_all = is_class || self.destination.path().or(self.summary.as_deref()).is_some();
        let judge = Judge { tests: &tests.cases, suite: &suite, runs_all };
        let names = tests.names.as_slice();
        let terms = self.terms();
        let report = Report { names, tests: &tests.cases, terms, lang };

        feedback.remove_stale(lang)?;
        let mut programs = Vec::new();
        let mut printed = Ok(());
        for entrant in entrants {
            let (companions, Entrant { label, handed_in }) = (entrant.companions(), entrant);
            let standing = grade(handed_in, &judge, terms).with_context(|| cannot_run(&label))?;
            let graded = Graded { program: label, companions, standing };
            let printing = if self.json {
                output::print(json::line(&Ruled::new(&graded, suite.question, names)))
            } else if is_class {
                output::print_styled(&report.headline(&graded))
            } else {
                output::print_styled(&report.on(&graded))
            };
            printed = printed.and(printing);
            self.save_counterexample(&graded.standing, lang)?;
            feedback.write(programs.len(), &graded, &report)?;
            programs.push(graded);
            // Files are rewritten after each program, so an interrupted run keeps its rows.
            self.write_tables(
                &Class { programs: &programs, tests: names, terms, lang },
                is_on_disk,
            )?;
        }

        let class = Class { programs: &programs, tests: names, terms, lang };
        self.write_tables(&class, |path| !is_on_disk(path))?;
        if is_class && !self.json {
            let others: String = without_row.iter().map(|words| format!("\n{words}\n")).collect();
            printed = printed.and(output::print(format!("\n{}{others}", class.table())));
        }
        check_all_judged(&programs, lang)?;
        Status::found_if(!programs.iter().all(|graded| graded.standing.is_accepted()))
            .after(printed)
    }

    fn terms(&self) -> Terms {
        let is_interrupted = interrupt::is_requested;
        Terms { time: self.time_limit, memory: self.memory_limit, is_interrupted }
    }

    fn roster(&self, lang: Lang) -> Result<Roster> {
        let mut roster = entrants::at(&self.paths, lang)?;
        for text in &self.program {
            roster.entrants.push(Entrant::typed(text)?);
        }
        if !self.command.is_empty() {
            roster.entrants.push(Entrant::command(self.command.clone())?);
        }
        Ok(roster)
    }

    fn built_in_tests(&self, suite: &Suite, lang: Lang) -> Tests {
        let count = self.count as usize;
        if count < suite.cases.len() {
            style::note(&Judged::SuiteCut { tests: suite.cases.len() }.say(lang));
        }
        let generated = suite.generated(count.saturating_sub(suite.cases.len()), self.seed);
        let names = test_set::names(suite)
            .chain((suite.cases.len() + 1..).map(|number| format!("{number}-generated")));
        let (names, cases) =
            names.zip(suite.cases.iter().cloned().chain(generated)).take(count).unzip();
        Tests { names, cases, inputs: Vec::new() }
    }

    fn summary(&self) -> Destination {
        Destination::new(self.summary.clone())
    }

    fn check_outputs(
        &self,
        entrants: &[Entrant],
        tests: &Tests,
        feedback: &Feedback,
        lang: Lang,
    ) -> Result<()> {
        let inputs = || entrants.iter().filter_map(Entrant::input).chain(&tests.inputs);
        feedback.check(&Protected::new(inputs()), lang)?;
        for table in [&self.destination, &self.summary()] {
            table.protect(inputs())?;
            let Format::Csv = table.format(None)?;
        }
        let summary = self.summary();
        let tables = [self.destination.path(), summary.path()].into_iter().flatten();
        for folder in [&self.save, &self.feedback].into_iter().flatten() {
            clash::check(&tables.clone().chain([folder.as_path()]).collect_vec())?;
            output::check_folder(folder)?;
        }
        clash::check_with_stdout(&tables.collect_vec())
    }

    fn write_tables(&self, class: &Class<'_>, is_due: fn(&Path) -> bool) -> Result<()> {
        if self.destination.path().is_some_and(is_due) {
            self.destination.write(class.by_test()?)?;
        }
        if self.summary.as_deref().is_some_and(is_due) {
            self.summary().write(class.summary()?)?;
        }
        Ok(())
    }

    fn save_counterexample(&self, standing: &Standing, lang: Lang) -> Result<()> {
        let rejection = standing.ruling().and_then(|ruling| ruling.rejection.as_ref());
        if let Some((folder, rejection)) = self.save.as_deref().zip(rejection) {
            let path = save(folder, &rejection.diagnosis.counterexample.case)?;
            style::note(&Judged::Saved { path: shown(&path) }.say(lang));
        }
        Ok(())
    }
}

fn is_on_disk(path: &Path) -> bool {
    path.as_os_str() != "-" && !replace::is_stream(path)
}

/// Parses an amount of memory into bytes. MB is read as MiB, as on judges' sites.
fn bytes(text: &str) -> Result<u64, &'static str> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let scale: Option<u32> = match unit {
        "" | "M" | "MB" | "MIB" => Some(1 << 20),
        "G" | "GB" | "GIB" => Some(1 << 30),
        _ => None,
    };
    let number = number.trim().parse().ok().filter(|&number: &f64| number > 0.0);
    let bytes = number.zip(scale).map(|(number, scale)| (number * f64::from(scale)) as u64);
    bytes.ok_or("give a number of MiB above 0, such as 512, or one of GiB, such as 2G")
}

/// Checks that every command starts, so that a typo does not stop a class halfway through.
fn check_commands(entrants: &[Entrant], terms: Terms) -> Result<()> {
    for Entrant { label, handed_in } in entrants {
        if let HandedIn::Command(command) = handed_in {
            let _guard = interrupt::guard();
            Program::new(command.clone(), terms)
                .check_starts()
                .with_context(|| cannot_run(label))?;
        }
    }
    Ok(())
}

/// Builds and judges one entrant. The guard makes Ctrl-C wait until its processes and folder go.
fn grade(handed_in: HandedIn, judge: &Judge<'_>, terms: Terms) -> io::Result<Standing> {
    let _guard = interrupt::guard();
    let program = match handed_in {
        HandedIn::Command(command) => Program::new(command, terms),
        HandedIn::Source(_, submission) => match submission.build(terms)? {
            Built::Program(program) => program,
            Built::Refused(error) => return Ok(Standing::CompileError(error)),
            Built::Lacks(command) => return Ok(Standing::NotJudged(Hindrance::Lacks(command))),
        },
        HandedIn::Unusable(hindrance) => return Ok(Standing::NotJudged(hindrance)),
    };
    let progress = Progress::new(judge.tests.len() as u64);
    Ok(Standing::Ruled(Box::new(judge.rule(&program, || progress.advance(1))?)))
}

fn check_all_judged(programs: &[Graded], lang: Lang) -> Result<()> {
    let lacking = programs.iter().filter_map(|graded| match &graded.standing {
        Standing::NotJudged(Hindrance::Lacks(command)) => Some(format!("`{command}`")),
        _ => None,
    });
    if let count @ 1.. = lacking.clone().count() {
        bail!(
            Judged::SomeUnmarked { count, commands: lacking.sorted().dedup().join(", ") }.say(lang)
        );
    }
    Ok(())
}

fn cannot_run(label: &str) -> String {
    format!("cannot run `{label}`")
}

/// Saves a counterexample under the first name that no other board has. Returns the input's path.
fn save(folder: &Path, case: &Case) -> Result<PathBuf> {
    let mut pairs =
        (1..).map(|number| test_set::pair(&format!("counterexample-{number}"), "out", case));
    let files = pairs
        .find(|files| suite::first_clash(folder, files).is_none())
        .context("the folder is full")?;
    suite::write(folder, &files)?;
    Ok(folder.join(&files[0].0))
}
