//! `tiltgraph judge`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{ValueEnum, ValueHint};

use super::suite;
use crate::claims::{self, Claim, Claimed, Truth};
use crate::cli::batch::Batch;
use crate::cli::inputs::{Input, shown};
use crate::cli::options::{SearchArgs, seconds};
use crate::cli::output::{self, Destination};
use crate::cli::progress::Progress;
use crate::cli::{Status, interrupt};
use crate::cores::Cores;
use crate::explore::Search;
use crate::export::json;
use crate::judge::{Case, Grade, Judge, Judged, Program, Report, Ruled, Ruling, Suite, test_set};
use crate::read::Document;
use crate::source::Source;
use crate::terminal::Refusal;
use crate::terminal::style;
use crate::text::{Lang, Say, printable};

const EXAMPLES: &str = "\
This is not a sandbox: a program runs with all your rights.

Examples:
  tiltgraph judge -- ./a.out
  tiltgraph judge --problem 15644 --save failed/ -- python3 mine.py
  tiltgraph judge --tests tests/ --program ./a.out --program 'java Main' -o results.csv";

#[derive(Debug, Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Csv,
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("output", |output| output.help("Write every test's verdicts to this CSV file")))]
pub(in crate::cli) struct Args {
    /// The program to run, with its arguments
    #[arg(last = true, required_unless_present = "program", value_hint = ValueHint::CommandWithArguments)]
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

    /// How long the program may take on one board
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,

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
        let (question, programs) = (self.search.asked.question(), self.programs()?);
        let Format::Csv = self.destination.format(None)?;
        self.destination.check()?;
        self.save.as_deref().map_or(Ok(()), output::check_folder)?;
        let suite = suite::build(question, lang);
        let (names, tests) = if self.tests.is_empty() {
            self.built_in_tests(&suite)
        } else {
            self.given_tests(lang)?
        };
        let is_graded = programs.len() > 1;
        let judge = Judge {
            tests: &tests,
            suite: &suite,
            runs_all: is_graded || self.destination.path().is_some(),
        };
        let report = Report { names: &names, tests: &tests, time_limit: self.time_limit, lang };

        // Before the first is judged, so that a typing mistake does not cost a whole class's time.
        for (label, program) in programs.iter().filter(|_| is_graded) {
            let _guard = interrupt::guard();
            program.check_starts().with_context(|| cannot_run(label))?;
        }
        let (mut rulings, mut printed) = (Vec::new(), Ok(()));
        for (label, program) in &programs {
            let ruling = rule(&judge, program).with_context(|| cannot_run(label))?;
            printed = printed.and(match self.json {
                true => output::print(json::line(&Ruled::new(label, question, &names, &ruling))),
                false => output::print_styled(&report.ruling(label, &ruling, is_graded)),
            });
            if let Some((folder, found)) = self.save.as_deref().zip(ruling.counterexample.as_ref())
            {
                style::note(&Judged::Saved { path: shown(&save(folder, &found.case)?) }.say(lang));
            }
            rulings.push((label.as_str(), ruling));
        }

        if self.destination.path().is_some() {
            self.destination.write(report.csv(&rulings)?)?;
        }
        if is_graded && !self.json {
            printed = printed.and(output::print(report.table(&rulings)));
        }
        Status::found_if(rulings.iter().any(|(_, ruling)| ruling.grade() != Grade::Accepted))
            .after(printed)
    }

    /// Each with its label.
    fn programs(&self) -> Result<Vec<(String, Program)>> {
        let mut commands = Vec::new();
        for text in &self.program {
            let words = shlex::split(text)
                .with_context(|| Refusal::UnclosedQuote { program: format!("{text:?}") })?;
            commands.push((text.clone(), words.into_iter().map(OsString::from).collect()));
        }
        if !self.command.is_empty() {
            commands.push((
                self.command.join(" ".as_ref()).to_string_lossy().into_owned(),
                self.command.clone(),
            ));
        }
        let program = |(label, command): (String, Vec<OsString>)| {
            let program = Program::new(&command, self.time_limit, interrupt::is_requested);
            Ok((printable(&label), program.context(Refusal::NoProgram)?))
        };
        commands.into_iter().map(program).collect()
    }

    fn built_in_tests(&self, suite: &Suite) -> (Vec<String>, Vec<Case>) {
        let count = self.count as usize;
        let generated = suite.generated(count.saturating_sub(suite.cases.len()), self.seed);
        let names = test_set::names(suite)
            .chain((suite.cases.len() + 1..).map(|number| format!("{number}-generated")));
        names.zip(suite.cases.iter().cloned().chain(generated)).take(count).unzip()
    }

    fn given_tests(&self, lang: Lang) -> Result<(Vec<String>, Vec<Case>)> {
        let (question, max_states) = (self.search.asked.question(), self.search.max_states);
        let batch = Batch::read(&self.tests, lang)?;
        self.destination.protect(batch.sources())?;
        let tests = batch.map(256, |search, _, board| {
            Ok(Case::new(board.clone(), question, max_states, search)?)
        })?;
        // A stream cannot be read twice.
        let files =
            batch.sources().filter(|input| input.path.as_deref().is_some_and(Path::is_file));
        if let count @ 1.. =
            files.map(|input| count_wrong(input, self.search)).sum::<Result<_>>()?
        {
            style::note(&Judged::TestsDisagree { count }.say(lang));
        }
        Ok((batch.entries.iter().map(|entry| batch.name(entry)).collect(), tests))
    }
}

/// How many of its own answers a test has wrong, in its answer file or else in its text.
fn count_wrong(test: &Input, options: SearchArgs) -> Result<usize> {
    let text = |input: &Input| input.read().map(|bytes| Source::decode(&bytes).text);
    let answers = test.answer_file().map(|path| text(&Input::named(path))).transpose()?;
    let (source, dialect) = (text(test)?, test.dialect());
    let document = Document::new(&source, dialect.markup(), &Cores);
    let claims = match answers {
        Some(text) => {
            claims::read_answers(&text).into_iter().flatten().map(Claimed::Answer).collect()
        }
        None => claims::read_claims(&document, &source, dialect),
    };
    let finds: Vec<_> = document.into_finds().collect();
    let (mut wrong, mut search) = (0, Search::default());
    for (find, claimed) in finds.iter().zip(&claims).filter(|_| finds.len() == claims.len()) {
        if let (Ok(board), Claimed::Answer(claim @ Claim { problem: None, .. })) =
            (&find.board, claimed)
        {
            let truth =
                Truth::new(board, options.asked.question(), options.max_states, &mut search)?;
            wrong += usize::from(truth.mistake(board, &claim.answer()).is_some());
        }
    }
    Ok(wrong)
}

fn rule(judge: &Judge<'_>, program: &Program) -> std::io::Result<Ruling> {
    let (_guard, progress) = (interrupt::guard(), Progress::new(judge.tests.len() as u64));
    judge.rule(program, || progress.advance(1))
}

fn cannot_run(label: &str) -> String {
    format!("cannot run `{label}`")
}

/// Under the first name that no other board has. Returns the input's path.
fn save(folder: &Path, case: &Case) -> Result<PathBuf> {
    let mut pairs =
        (1..).map(|number| test_set::pair(&format!("counterexample-{number}"), "out", case));
    let files = pairs
        .find(|files| suite::first_clash(folder, files).is_none())
        .context("the folder is full")?;
    suite::write(folder, &files)?;
    Ok(folder.join(&files[0].0))
}
