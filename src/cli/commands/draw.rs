//! `tiltgraph draw`

use anyhow::Result;

use crate::cli::Status;
use crate::cli::options::OneBoard;
use crate::cli::output::{Destination, Picture};
use crate::draw::Style;
use crate::text::Lang;

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  tiltgraph draw board.txt -o board.png")]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    destination: Destination,

    /// The format [default: by the extension of -o, or svg]
    #[arg(long)]
    format: Option<Picture>,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let format = self.destination.format(self.format)?;
        let chosen = self.board.read(lang)?;
        self.destination.protect(chosen.batch.sources())?;
        self.destination
            .write_picture(&chosen.board().svg(Style::default().name(&chosen.name)), format)?;
        Ok(Status::Done)
    }
}
