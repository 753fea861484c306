//! `tiltgraph studio`

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::ValueHint;

use crate::cli::Status;
use crate::cli::batch::Batch;
use crate::cli::options::Chosen;
use crate::cli::output::Destination;
use crate::cli::words::Terminal;
use crate::page::link::LONGEST_STUDIO_SIDE;
use crate::puzzle::Limit;
use crate::text::{Lang, Say};
use crate::tools::studio::{self, Opening};

const EXAMPLES: &str = "\
The page is one file. Open it in a browser, or put it on any web host to share its links.

Examples:
  tiltgraph studio -o studio.html
  tiltgraph studio board.txt --lang ko -o week7.html";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("output", |output| output.help("Write to this HTML file")))]
pub(in crate::cli) struct Args {
    /// A file with the board to open on; `-` reads standard input [default: an example]
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// Which board to take, from 1, where there are several
    #[arg(long, value_name = "K", requires = "file")]
    board: Option<usize>,

    #[command(flatten)]
    destination: Destination,

    /// The move limit: 0 or more, or `none`
    #[arg(long, value_name = "N", default_value = "10")]
    limit: Limit,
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
        let opening = match self.file {
            Some(file) => {
                let chosen = Chosen::new(Batch::read(&[file], lang)?, self.board)?;
                self.destination.protect(chosen.batch.sources())?;
                Opening { board: chosen.board().clone(), name: chosen.name, limit: self.limit }
            }
            None => Opening::example(self.limit),
        };
        let too_large = Terminal::TooLargeForStudio {
            size: opening.board.size(),
            most: LONGEST_STUDIO_SIDE.into(),
        };
        let page = studio::page(&opening, lang).ok_or_else(|| anyhow!(too_large.say(lang)))?;
        self.destination.write(page)?;
        Ok(Status::Done)
    }
}
