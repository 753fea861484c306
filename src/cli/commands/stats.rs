//! `tiltgraph stats`

use anyhow::Result;

use crate::cli::batch::Batch;
use crate::cli::options::{ManyBoards, SearchArgs};
use crate::cli::{Status, output};
use crate::export::json;
use crate::export::stats::Stats;
use crate::text::Lang;
use crate::tools::stats::headcount;

const EXAMPLES: &str = "\
Examples:
  tiltgraph stats board.txt
  tiltgraph stats boards/ | jq 'select(.verdict == \"over_limit\") | .shortest'";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    boards: ManyBoards,
    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let lines = Batch::read(&self.boards.paths, lang)?.map(256, |_, _, board| {
            let figures = headcount::figures(board, self.search.max_states)?;
            Ok(json::line(&Stats::new(board, &figures, self.search.asked.limit())))
        })?;
        output::to_stdout(|out| lines.iter().try_for_each(|line| out.write_all(line.as_bytes())))?;
        Ok(Status::Done)
    }
}
