//! `tiltgraph solve`

use anyhow::Result;

use crate::cli::batch::Batch;
use crate::cli::bulk::{self, Bulk};
use crate::cli::expand::expand;
use crate::cli::options::{ManyBoards, SearchArgs};
use crate::cli::walk::Takes;
use crate::cli::{Status, output};
use crate::explore::Search;
use crate::puzzle::Board;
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
        let question = self.search.asked.question();
        let bounds = self.search.bounds();
        let answer = |search: &mut Search, board: &Board| {
            Ok(question.answer(search.solve(board, bounds)?.as_deref()))
        };
        let files = expand(&self.boards.paths, Takes::Visible);
        match bulk::answer(&files, answer)? {
            Bulk::Answered(pieces) => {
                output::to_stdout(|out| pieces.iter().try_for_each(|piece| out.write_all(piece)))?
            }
            Bulk::Declined(bytes) => {
                let batch = Batch::of(&self.boards.paths, files, bytes, lang)?;
                let answers = batch.map(2048, |search, _, board| answer(search, board))?;
                output::to_stdout(|out| {
                    answers.iter().try_for_each(|answer| writeln!(out, "{answer}"))
                })?;
            }
        }
        Ok(Status::Done)
    }
}
