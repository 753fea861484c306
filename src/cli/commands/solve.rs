//! `tiltgraph solve`

use anyhow::Result;

use crate::cli::batch::Batch;
use crate::cli::options::{ManyBoards, SearchArgs};
use crate::cli::{Status, output};
use crate::text::Lang;

const EXAMPLES: &str = "\
Examples:
  tiltgraph solve board.txt
  tiltgraph solve --problem 15644 tests/
  tiltgraph solve --limit none board.txt";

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
        let (question, bounds) = (self.search.asked.question(), self.search.bounds());
        let batch = Batch::read(&self.boards.paths, lang)?;
        let answers = batch.map(2048, |search, _, board| {
            Ok(question.answer(search.solve(board, bounds)?.as_deref()))
        })?;
        output::to_stdout(|out| answers.iter().try_for_each(|answer| writeln!(out, "{answer}")))?;
        Ok(Status::Done)
    }
}
