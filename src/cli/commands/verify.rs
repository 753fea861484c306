//! `tiltgraph verify`

use std::path::PathBuf;

use anyhow::{Result, bail};
use rayon::prelude::*;

use crate::cli::batch::no_board_in;
use crate::cli::inputs::Input;
use crate::cli::options::{ManyBoards, SearchArgs};
use crate::cli::progress::Progress;
use crate::cli::test_files::boardless_among_tests;
use crate::cli::{Status, inputs, output};
use crate::explore::Search;
use crate::export::json;
use crate::source::Source;
use crate::terminal::style;
use crate::text::{Lang, Say};
use crate::verify::{self, Checked, Counts, File, Fixing, Report, Settings, Verified};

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
            bail!(
                "--fix rewrites files, so it cannot take standard input; name a file, or add \
                 --dry-run"
            );
        }
        let question = self.search.asked.question();
        let fixing = match self.search.asked.problem {
            _ if !self.fix => Fixing::Nothing,
            None => Fixing::Cautiously,
            Some(_) => Fixing::Everything,
        };
        let settings = Settings {
            question,
            max_states: self.search.max_states,
            is_strict: self.strict,
            fixing,
        };

        let progress = Progress::new(inputs.len() as u64);
        let check = |search: &mut Search, input| {
            check(input, settings, search).inspect(|_| progress.advance(1))
        };
        let checked: Vec<_> = inputs.par_iter().map_init(Search::default, check).collect();
        drop(progress);
        let (mut reports, rewrites): (Vec<_>, Vec<_>) =
            checked.into_iter().collect::<Result<_>>()?;
        if !reports.iter().any(Report::has_board) {
            return Err(no_board_in(&self.boards.paths));
        }
        account_for_boardless(&inputs, &mut reports, lang);
        for (path, bytes) in rewrites.into_iter().flatten().filter(|_| writes) {
            output::write_file(&path, bytes)?;
        }

        let counts = Counts::new(&reports);
        let printed = if self.json {
            output::print(json::line(&Verified::new(question, &reports, lang)))
        } else {
            let fixed = if self.dry_run { Checked::WouldFix } else { Checked::Fixed };
            let text: String = reports.iter().map(|report| report.text(&fixed, lang)).collect();
            output::print_styled(
                &(text + &verify::summary(counts, self.fix.then_some(fixed), lang)),
            )
        };
        let still_wrong = counts.wrong - if writes { counts.fixed } else { 0 };
        let unclaimed = if self.require_answers { counts.unclaimed } else { 0 };
        Status::found_if(still_wrong + counts.malformed + unclaimed > 0).after(printed)
    }
}

/// A file's path and its corrected bytes.
type Rewrite = (PathBuf, Vec<u8>);

fn check(
    input: &Input,
    settings: Settings,
    search: &mut Search,
) -> Result<(Report, Option<Rewrite>)> {
    let open = |input: &Input| -> Result<File> {
        let is_test =
            input.path.as_ref().is_none_or(|path| path.extension().is_some_and(|end| end == "in"));
        Ok(File {
            path: input.label(),
            source: Source::decode(input.read()?),
            dialect: input.dialect(),
            is_test,
        })
    };
    let answer_input = input.answer_file().map(Input::named);
    let (file, answers) = (open(input)?, answer_input.as_ref().map(open).transpose()?);
    let report = settings.verify(&file, answers.as_ref(), search)?;
    let (claims_input, claims_file) =
        (answer_input.as_ref().unwrap_or(input), answers.unwrap_or(file));
    let rewrite = match claims_input.path.clone().filter(|_| !report.edits.is_empty()) {
        Some(path) => Some((path, claims_file.source.splice(&claims_input.read()?, &report.edits))),
        None => None,
    };
    Ok((report, rewrite))
}

fn account_for_boardless(inputs: &[Input], reports: &mut [Report], lang: Lang) {
    for index in boardless_among_tests(inputs, |index| reports[index].has_board()) {
        let input = &inputs[index];
        if input.answer_file().is_some() {
            reports[index] = Report::boardless(input.label());
        } else if input.is_stray_answer() {
            style::note(&Checked::StrayAnswer { file: input.label() }.say(lang));
        }
    }
    for (input, report) in inputs.iter().zip(reports) {
        if !report.has_board() && input.is_named && !input.is_answer_file() {
            style::note(&Checked::NoBoardIn { file: input.label() }.say(lang));
        }
    }
}
