//! `tiltgraph draw`

use anyhow::Result;

use crate::cli::Status;
use crate::cli::options::{OneBoard, SearchArgs, one_of};
use crate::cli::output::{Destination, Picture};
use crate::cli::picture::PictureArgs;
use crate::draw::{self, Overlay, overlay};
use crate::explore::{Bounds, Search};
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
    ["red-stops", "blue-stops", "wall-changes"][overlay as usize]
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let format = self.destination.format(self.format)?;
        let chosen = self.board.read(lang)?;
        self.destination.protect(chosen.batch.sources())?;
        let (board, style) =
            (chosen.board(), self.picture.apply(self.search.asked.style(lang)).name(&chosen.name));
        let picture = match self.overlay {
            None => draw::board::draw(board, style),
            Some(Overlay::WallChanges) => {
                let shortest =
                    Search::default().shortest(board, Bounds::states(self.search.max_states));
                overlay::wall_changes(board, shortest.map_err(|error| chosen.blame(error))?, style)
            }
            Some(stops) => overlay::stops_of(&chosen.explore(self.search)?, stops, style),
        };
        self.destination.write_picture(picture, format)?;
        Ok(Status::Done)
    }
}
