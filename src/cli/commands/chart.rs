//! `tiltgraph chart`

use anyhow::Result;

use crate::analysis::Histogram;
use crate::cli::Status;
use crate::cli::batch::Batch;
use crate::cli::options::{Chosen, ManyBoards, SearchArgs};
use crate::cli::output::{Destination, Picture};
use crate::explore::Bounds;
use crate::export::Export;
use crate::text::Lang;

const EXAMPLES: &str = "\
Examples:
  tiltgraph chart board.txt -o depths.svg
  tiltgraph generate --size 10x10 --count 5000 | tiltgraph chart -o answers.png";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    boards: ManyBoards,

    /// Chart only this board, from 1
    #[arg(long, value_name = "K")]
    board: Option<usize>,

    #[command(flatten)]
    destination: Destination,

    /// The format [default: by the extension of -o, or svg]
    #[arg(long)]
    format: Option<Picture>,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let (format, style) =
            (self.destination.format(self.format)?, self.search.asked.style(lang));
        let batch = Batch::read(&self.boards.paths, lang)?;
        self.destination.protect(batch.sources())?;
        let svg = if batch.entries.len() == 1 || self.board.is_some() {
            let chosen = Chosen::new(batch, self.board)?;
            Export::new(&chosen.explore(self.search)?).style(style.name(&chosen.name)).depth_chart()
        } else {
            let bounds = Bounds::states(self.search.max_states);
            let answers =
                batch.map(1024, |search, _, board| Ok(search.shortest(board, bounds)?))?;
            Histogram::from_iter(answers).svg(style)
        };
        self.destination.write_picture(&svg, format)?;
        Ok(Status::Done)
    }
}
