//! `tiltgraph verify`

mod file;

use std::sync::Mutex;

use anyhow::{Result, bail};
use rayon::prelude::*;

use self::file::{Fix, Report, Settings};
use crate::check::Verifier;
use crate::cli::batch::no_board_in;
use crate::cli::inputs::Input;
use crate::cli::options::{ManyBoards, SearchArgs};
use crate::cli::progress::Progress;
use crate::cli::test_files::boardless_among_tests;
use crate::cli::{Status, inputs, output, style};
use crate::export::json::{self, Counts, Verified};
use crate::text::{Checked, Count, Lang, Say};

const EXAMPLES: &str = "\
To exempt a sketch or a deliberately wrong example, write `tiltgraph:ignore` above it, in a comment
if you like. `tiltgraph:ignore-file` exempts a whole file.

Examples:
  tiltgraph verify handout.md tests/
  tiltgraph verify --problem 15644 --strict tests/
  tiltgraph verify --fix --dry-run course/";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    boards: ManyBoards,

    /// Print every claim as JSON
    #[arg(long)]
    json: bool,

    /// Rewrite wrong answers in place
    #[arg(long)]
    fix: bool,

    /// Show what --fix would change, and write nothing
    #[arg(long, requires = "fix")]
    dry_run: bool,

    /// Fail if a board has no claimed answer
    #[arg(long)]
    require_answers: bool,

    /// Hold test inputs to the judge's exact format
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let inputs = inputs::expand(&self.boards.paths)?;
        let writes = self.fix && !self.dry_run;
        if writes && inputs.iter().any(|input| input.path.is_none()) {
            bail!("--fix rewrites files, so it cannot take standard input; name a file, or add --dry-run");
        }
        let question = self.search.asked.question();
        let fix = self
            .fix
            .then_some(Fix { is_dry: self.dry_run, spares_other_problems: self.search.asked.problem.is_none() });
        let settings = Settings { lang, strict: self.strict, fix, large_board: Mutex::new(()) };

        let progress = Progress::new(inputs.len() as u64);
        let verify =
            |verifier: &mut Verifier, input| file::verify(input, verifier, &settings).inspect(|_| progress.advance(1));
        let reports: Vec<Result<Report>> =
            inputs.par_iter().map_init(|| Verifier::new(question, self.search.max_states), verify).collect();
        drop(progress);
        let mut reports = reports.into_iter().collect::<Result<Vec<_>>>()?;
        if reports.iter().all(|report| !report.has_board) {
            return Err(no_board_in(&self.boards.paths));
        }

        for index in boardless_among_tests(&inputs, |index| reports[index].has_board) {
            let input = &inputs[index];
            if input.answer_file().is_some() {
                reports[index] = Report::boardless(input, lang);
            } else if input.is_stray_answer() {
                style::note(&Checked::StrayAnswer { file: input.label() }.say(lang));
            }
        }

        let ignored = reports.iter().map(|report| report.ignored).sum();
        let (mut claims, mut text) = (Vec::new(), String::new());
        for (input, report) in inputs.iter().zip(reports) {
            if !report.has_board && input.is_named && !input.is_answer_file() {
                style::note(&Checked::NoBoardIn { file: input.label() }.say(lang));
            }
            if let Some((path, bytes)) = report.rewrite.filter(|_| writes) {
                output::write_file(&path, bytes)?;
            }
            claims.extend(report.claims);
            text += &report.text;
        }

        let counts = Counts::new(&claims);
        let printed = if self.json {
            output::print(json::line(&Verified::new(question, &claims)))
        } else {
            output::print_styled(&(text + &self.tally(&counts, claims.len(), ignored, lang)))
        };
        let still_wrong = counts.wrong - if writes { counts.fixed } else { 0 };
        let unclaimed = if self.require_answers { counts.unclaimed } else { 0 };
        Status::found_if(still_wrong + counts.malformed + unclaimed > 0).after(printed)
    }

    fn tally(&self, counts: &Counts, boards: usize, ignored: usize, lang: Lang) -> String {
        let fixed = self.fix.then_some((if self.dry_run { Checked::WouldFix } else { Checked::Fixed }, counts.fixed));
        let statuses = [
            (Checked::Right, counts.right),
            (Checked::Wrong, counts.wrong),
            (Checked::Unclaimed, counts.unclaimed),
            (Checked::Malformed, counts.malformed),
        ];
        let phrase = |(status, count): (Checked, usize)| {
            lang.pick(format!("{count} {}", status.say(lang)), format!("{} {count}", status.say(lang)))
        };
        let ignored = (ignored > 0).then_some((Checked::Ignored, ignored));
        let phrases: Vec<String> = statuses.into_iter().chain(fixed).chain(ignored).map(phrase).collect();
        format!("{}: {}\n", Count::Boards(boards as u64).say(lang), phrases.join(", "))
    }
}

/// How many of the answers claimed in these files are wrong.
pub(super) fn count_wrong<'a>(inputs: impl Iterator<Item = &'a Input>, search: SearchArgs) -> Result<usize> {
    let settings = Settings { lang: Lang::En, strict: false, fix: None, large_board: Mutex::new(()) };
    let mut verifier = Verifier::new(search.asked.question(), search.max_states);
    let wrong = |input| Ok(Counts::new(&file::verify(input, &mut verifier, &settings)?.claims).wrong);
    // A stream cannot be read twice.
    inputs.filter(|input| input.path.as_ref().is_some_and(|path| path.is_file())).map(wrong).sum()
}
