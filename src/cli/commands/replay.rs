//! `tiltgraph replay`

use anyhow::{Result, anyhow};
use clap::ValueEnum;

use crate::cli::Status;
use crate::cli::frames::{self, FramesArgs};
use crate::cli::options::{Chosen, OneBoard, SearchArgs};
use crate::cli::output::{self, Destination, Picture};
use crate::cli::picture::PictureArgs;
use crate::draw::{Style, filmstrip};
use crate::puzzle::Tilt;
use crate::render::series::{self, Series};
use crate::render::{Output, unused};
use crate::text::{Lang, Replayed};
use crate::tools::shared::terminal::{CommandRefusal, boards, style};

const EXAMPLES: &str = "\
Examples:
  tiltgraph replay board.txt
  tiltgraph replay board.txt --tilts LDRU
  tiltgraph replay board.txt -o solution.gif
  tiltgraph replay board.txt --frames slides
  tiltgraph replay board.txt --inside 3 -o tilt.png";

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

    /// Show only this move, slowly: each marble alone, and then both
    #[arg(long, value_name = "K")]
    inside: Option<usize>,

    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    frames: FramesArgs,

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
        let destination = &self.destination;
        let format = destination.format(self.format)?;
        let given = self.tilts.as_deref().map(Tilt::parse_all).transpose();
        let given = given.map_err(|error| {
            anyhow!(CommandRefusal::NotATilt { letter: format!("{:?}", error.letter) })
        })?;
        let chosen = self.board.read(lang)?;
        destination.protect(chosen.batch.sources())?;

        let (board, tilts) = (chosen.board(), given.as_deref());
        let style = self.picture.apply(self.search.style(lang))?.name(&chosen.name);
        let (series, whole) = match self.inside {
            Some(number) => {
                (Series::Inside(tilts, number), Output::Inside(board, tilts, number, style))
            }
            None => (Series::Replay(tilts), Output::Replay(board, tilts, style)),
        };
        match (&self.frames.folder, format, format.still()) {
            (Some(folder), ..) => {
                let format = self.format.map_or(Some(Picture::Png), Format::still);
                frames::write_stills(folder, format, series, &chosen, style)
            }
            (None, Format::Gif, _) => frames::write_gif(destination, series, &chosen, style),
            (None, _, Some(picture)) => destination.write_picture(chosen.render(whole)?, picture),
            (None, _, None) => self.write_text(&chosen, tilts, style),
        }?;
        Ok(Status::Done)
    }

    fn write_text(&self, chosen: &Chosen, tilts: Option<&[Tilt]>, style: Style<'_>) -> Result<()> {
        let (board, Style { limit, lang, .. }) = (chosen.board(), style);
        output::say_notes(&unused::in_text(style));
        let Some(number) = self.inside else {
            let Replayed { mut play, ending } =
                series::replayed(board, tilts, style).map_err(|why| chosen.refuse(why))?;
            let shown = filmstrip::most_steps(board.size());
            let ending = [vec![ending], filmstrip::left_out(&play, shown, lang)].concat().join(" ");
            play.rolls.truncate(shown);
            return self.write_parts(
                boards::steps(board, &play, limit, lang).chain([style::wrap(&ending, "") + "\n"]),
            );
        };
        let inside =
            series::inside_of(board, tilts, number, style).map_err(|why| chosen.refuse(why))?;
        let phases = inside.told(board.hole(), limit, lang).into_iter();
        let phases = phases
            .map(|(heading, caption)| style::wrap(&format!("{heading}: {caption}"), "") + "\n");
        self.write_parts(boards::one_step(board, number, &inside.roll, limit, lang).chain(phases))
    }

    fn write_parts(&self, mut parts: impl Iterator<Item = String>) -> Result<()> {
        match self.destination.path() {
            Some(_) => self.destination.stream(|out| {
                parts.try_for_each(|part| write!(out, "{}", anstream::adapter::strip_str(&part)))
            }),
            None => parts.try_for_each(|part| output::print_styled(&part)),
        }
    }
}

impl Format {
    fn still(self) -> Option<Picture> {
        match self {
            Self::Svg => Some(Picture::Svg),
            Self::Png => Some(Picture::Png),
            Self::Text | Self::Gif => None,
        }
    }
}
