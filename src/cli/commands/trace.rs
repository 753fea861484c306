//! `tiltgraph trace`

use anyhow::Result;
use clap::ValueEnum;

use crate::cli::Status;
use crate::cli::options::{OneBoard, SearchArgs};
use crate::cli::output::Destination;
use crate::text::Lang;
use crate::tools::shared::terminal::trace::{Extent, Trace};
use crate::tools::shared::terminal::{style, table};

const EXAMPLES: &str = "\
Examples:
  tiltgraph trace board.txt
  tiltgraph trace board.txt --format markdown >> handout.md
  tiltgraph trace board.txt --all -o search.csv";

#[derive(Debug, Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    #[value(alias = "txt")]
    Text,
    #[value(alias = "md")]
    Markdown,
    Csv,
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    destination: Destination,

    /// The format [default: by the extension of -o, or text]
    #[arg(long)]
    format: Option<Format>,

    /// Go on past the first win and the move limit, until the queue is empty
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let format = self.destination.format(self.format)?;
        let chosen = self.board.read(lang)?;
        self.destination.protect(chosen.batch.sources())?;
        let extent =
            if self.all { Extent::Whole } else { Extent::Solving(self.search.asked.limit()) };
        let trace = Trace::new(chosen.board(), extent, self.search.max_states)
            .map_err(|error| chosen.blame(error))?;
        let rows = trace.rows(lang);
        self.destination.stream(|out| match format {
            Format::Text => table::lines(rows).try_for_each(|line| out.write_all(line.as_bytes())),
            Format::Markdown => table::write_markdown(rows, out),
            Format::Csv => table::write_csv(rows, out),
        })?;
        // Beside the table, which programs read.
        if let Some(ending) = trace.ending(lang) {
            style::note(&ending);
        }
        Ok(Status::Done)
    }
}
