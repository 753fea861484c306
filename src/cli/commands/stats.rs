//! `tiltgraph stats`

use std::io;

use anyhow::Result;

use crate::cli::batch::Batch;
use crate::cli::options::{ManyBoards, SearchArgs};
use crate::cli::output::Destination;
use crate::cli::{Status, clash};
use crate::export::json;
use crate::export::stats::Stats;
use crate::text::Lang;
use crate::tools::shared::terminal::table;
use crate::tools::stats;

const EXAMPLES: &str = "\
Examples:
  tiltgraph stats board.txt
  tiltgraph stats boards/ | jq 'select(.verdict == \"over_limit\") | .shortest'
  tiltgraph stats boards/ -o boards.csv";

#[derive(Debug, Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// One line a board
    #[default]
    #[value(alias = "jsonl")]
    Json,
    /// One row a board, with its reasons, for pandas or Excel
    Csv,
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    boards: ManyBoards,
    #[command(flatten)]
    destination: Destination,

    /// The format [default: by the extension of -o, or json]
    #[arg(long)]
    format: Option<Format>,

    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let format = self.destination.format(self.format.or(self.json.then_some(Format::Json)))?;
        let batch = Batch::read(&self.boards.paths, lang)?;
        self.destination.protect(batch.sources())?;
        match format {
            Format::Json => self.write_json(&batch),
            Format::Csv => self.write_csv(&batch),
        }?;
        Ok(Status::Done)
    }

    fn write_json(&self, batch: &Batch) -> Result<()> {
        let lines = batch.map(256, |_, _, board| {
            let figures = stats::figures(board, self.search.max_states)?;
            Ok(json::line(&Stats::new(board, &figures, self.search.asked.limit())))
        })?;
        self.destination
            .stream(|out| lines.iter().try_for_each(|line| out.write_all(line.as_bytes())))
    }

    fn write_csv(&self, batch: &Batch) -> Result<()> {
        let (limit, max_states) = (self.search.asked.limit(), self.search.max_states);
        let names = batch.entries.iter().map(|entry| batch.name(entry)).collect();
        let names = clash::distinct([], names);
        let name = |index: usize| names[index].clone();
        let blocks = batch.blocks(|search, index, board| {
            stats::table::row(name(index), board, limit, max_states, search)
        });
        // A board's error aborts the write, so no file is half written, and is kept to be returned.
        let mut failure = None;
        let written = self.destination.stream(|out| {
            let mut heading = Some(stats::table::COLUMNS.map(String::from));
            for block in blocks {
                let rows =
                    block.map_err(|error| io::Error::other(failure.insert(error).to_string()))?;
                if heading.is_some() {
                    table::start_csv((0..batch.entries.len()).map(name), out)?;
                }
                table::write_csv_rows(heading.take().into_iter().chain(rows), out)?;
            }
            Ok(())
        });
        failure.map_or(written, Err)
    }
}
