//! `tiltgraph worksheet`

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueHint;
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::cli::batch::Batch;
use crate::cli::options::ManyBoards;
use crate::cli::output::{self, Destination, Protected};
use crate::cli::theme::ThemeArg;
use crate::cli::{Status, clash};
use crate::draw::Style;
use crate::explore::{Bounds, DEFAULT_MAX_STATES};
use crate::puzzle::Limit;
use crate::text::Lang;
use crate::tools::quiz::{Puzzle, Quiz};

const EXAMPLES: &str = "\
Open the file in a browser, and print it or save it as PDF.

Examples:
  tiltgraph generate --size 7x7 --moves 4..6 --count 30 -o quiz.txt
  tiltgraph worksheet quiz.txt -o quiz.html
  tiltgraph worksheet quiz.txt --per-page 1 --title \"Week 7\" -o quiz.html --key key.html";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("output", |output| output.help("Write to this HTML file")))]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    boards: ManyBoards,
    #[command(flatten)]
    destination: Destination,

    /// Write the key to this file [default: on pages of its own, at the end]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    key: Option<PathBuf>,

    /// How many boards a page has, from 1 to 12
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u8).range(1..=12))]
    per_page: u8,

    /// The heading of every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// The colours of the boards: print, light, or a JSON file of your own
    #[arg(long, default_value = "print", value_parser = PathBufValueParser::new().try_map(ThemeArg::parse))]
    theme: ThemeArg,

    /// The move limit: 0 or more, or `none`
    #[arg(long, value_name = "N", default_value = "10")]
    limit: Limit,

    /// Give up on a board that has more states than this
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_STATES)]
    max_states: usize,
}

#[derive(Debug, Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    #[value(alias = "htm")]
    Html,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let Format::Html = self.destination.format(None)?;
        let batch = Batch::read(&self.boards.paths, lang)?;
        self.check_files(&batch)?;
        let solutions = batch.map(64, |search, _, board| {
            Ok(search.solve(board, Bounds::states(self.max_states))?)
        })?;
        let puzzles = batch
            .entries
            .iter()
            .zip(solutions)
            .map(|(entry, solution)| Puzzle { board: &entry.board, solution });
        let style = Style { title: self.title.as_deref(), limit: self.limit, ..Style::default() };
        let quiz = Quiz {
            puzzles: puzzles.collect(),
            per_page: self.per_page.into(),
            style: style.lang(lang).own_theme(self.theme.theme()?),
        };
        match &self.key {
            Some(key) => {
                self.destination.write(quiz.document(&[quiz.sheets()]))?;
                output::write_file(key, quiz.document(&[quiz.key()]))?;
            }
            None => self.destination.write(quiz.document(&[quiz.sheets(), quiz.key()]))?,
        }
        Ok(Status::Done)
    }

    fn check_files(&self, batch: &Batch) -> Result<()> {
        self.destination.protect(batch.sources())?;
        let Some(key) = &self.key else { return Ok(()) };
        match self.destination.path() {
            Some(sheets) => clash::check(&[sheets, key]),
            None => clash::check_with_stdout(&[key]),
        }?;
        Protected::new(batch.sources()).check(key)?;
        output::check_file(key)
    }
}
