//! `tiltgraph draw`

use anyhow::Result;

use crate::cli::Status;
use crate::cli::options::{OneBoard, SearchArgs, one_of};
use crate::cli::output::{Destination, Picture};
use crate::cli::picture::PictureArgs;
use crate::draw::Overlay;
use crate::render::Output;
use crate::text::Lang;

const EXAMPLES: &str = "\
Overlays:
  red-stops     the fewest tilts that bring red to rest on each cell
  blue-stops    the same for blue
  wall-changes  the shortest answer once that cell alone is changed

Examples:
  tiltgraph draw board.txt -o board.png
  tiltgraph draw board.txt --overlay wall-changes -o walls.svg";
const OVERLAYS: [Overlay; 3] = [Overlay::RedStops, Overlay::BlueStops, Overlay::WallChanges];

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    destination: Destination,

    /// The format [default: by the extension of -o, or svg]
    #[arg(long)]
    format: Option<Picture>,

    /// Write a number on each cell
    #[arg(long, value_parser = one_of(&OVERLAYS, overlay_name))]
    overlay: Option<Overlay>,

    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    picture: PictureArgs,
}

fn overlay_name(overlay: Overlay) -> &'static str {
    match overlay {
        Overlay::RedStops => "red-stops",
        Overlay::BlueStops => "blue-stops",
        Overlay::WallChanges => "wall-changes",
    }
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let format = self.destination.format(self.format)?;
        let chosen = self.board.read(lang)?;
        self.destination.protect(chosen.batch.sources())?;
        let style = self.picture.apply(self.search.style(lang))?.name(&chosen.name);
        let output = match self.overlay {
            None => Output::Board(chosen.board(), style),
            Some(overlay) => Output::Overlay(chosen.board(), overlay, style),
        };
        self.destination.write_picture(chosen.render(output)?, format)?;
        Ok(Status::Done)
    }
}
