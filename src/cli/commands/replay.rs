//! `tiltgraph replay`

use anyhow::{Result, anyhow};
use clap::ValueEnum;

use crate::cli::Status;
use crate::cli::options::{OneBoard, SearchArgs};
use crate::cli::output::{self, Destination, Picture};
use crate::cli::picture::PictureArgs;
use crate::draw::filmstrip;
use crate::explore::{Bounds, Search};
use crate::puzzle::{Playthrough, Tilt};
use crate::text::{self, Lang, Remark, Say};
use crate::tools::shared::raster;
use crate::tools::shared::terminal::Refusal;
use crate::tools::shared::terminal::{boards, style};

const EXAMPLES: &str = "\
Examples:
  tiltgraph replay board.txt
  tiltgraph replay board.txt --tilts LDRU
  tiltgraph replay board.txt -o solution.gif";

#[derive(Debug, Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    #[value(alias = "txt")]
    Text,
    Svg,
    Png,
    Gif,
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    board: OneBoard,

    /// The tilts to play, as the letters D, L, R and U [default: the shortest solution]
    #[arg(long, value_name = "LETTERS")]
    tilts: Option<String>,

    #[command(flatten)]
    destination: Destination,

    /// The format [default: by the extension of -o, or text]
    #[arg(long)]
    format: Option<Format>,

    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    picture: PictureArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let (destination, limit) = (&self.destination, self.search.asked.limit());
        let format = destination.format(self.format)?;
        let given = self.tilts.as_deref().map(Tilt::parse_all).transpose();
        let given = given.map_err(|error| {
            anyhow!(Refusal::NotATilt { letter: format!("{:?}", error.letter) })
        })?;
        let chosen = self.board.read(lang)?;
        destination.protect(chosen.batch.sources())?;

        let board = chosen.board();
        let solve = || Search::default().solve(board, Bounds::states(self.search.max_states));
        let tilts = match given {
            Some(tilts) => Some(tilts),
            None => solve().map_err(|error| chosen.blame(error))?,
        };
        let play = Playthrough::new(board, tilts.as_deref().unwrap_or_default());
        let shortest = || Some(solve().ok()??.len() as u32);
        let ending = match tilts {
            Some(_) => text::ending(&play, limit, shortest, lang),
            None => Remark::NothingToReplay.say(lang),
        };
        let style = self.picture.apply(self.search.asked.style(lang)).name(&chosen.name);
        let filmstrip = || filmstrip::draw(board, &play, &ending, style);
        match format {
            Format::Text => {
                let mut parts =
                    boards::steps(board, &play, lang).chain([style::wrap(&ending, "") + "\n"]);
                match destination.path() {
                    Some(_) => destination.stream(|out| {
                        parts.try_for_each(|part| {
                            write!(out, "{}", anstream::adapter::strip_str(&part))
                        })
                    }),
                    None => parts.try_for_each(|part| output::print_styled(&part)),
                }
            }
            Format::Gif if style.is_transparent => Err(anyhow!(Refusal::TransparentGif)),
            Format::Svg => destination.write_picture(filmstrip(), Picture::Svg),
            Format::Png => destination.write_picture(filmstrip(), Picture::Png),
            Format::Gif => destination.write_raster(raster::gif(board, &play, &ending, style)?),
        }?;
        Ok(Status::Done)
    }
}
