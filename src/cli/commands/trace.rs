//! `tiltgraph trace`

use anyhow::{Result, bail};
use clap::ValueEnum;

use crate::cli::Status;
use crate::cli::frames::{self, FramesArgs};
use crate::cli::options::{Chosen, OneBoard, SearchArgs, one_of};
use crate::cli::output::{self, Destination, Picture};
use crate::cli::picture::PictureArgs;
use crate::cli::words::Terminal;
use crate::draw::{Drawn, Style};
use crate::explore::trace::{End, Extent, Stride, Trace};
use crate::export::trace;
use crate::render::series::{Filmed, Frames, Series};
use crate::render::{Rendered, unused};
use crate::text::{Lang, Say, Searching};
use crate::tools::shared::terminal::{style, table};

const EXAMPLES: &str = "\
Examples:
  tiltgraph trace board.txt
  tiltgraph trace board.txt --format markdown >> handout.md
  tiltgraph trace board.txt --blank --format markdown >> exercise.md
  tiltgraph trace board.txt --all -o search.csv
  tiltgraph trace board.txt -o search.gif
  tiltgraph trace board.txt --by state --frames slides";

#[derive(Debug, Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    #[value(alias = "txt")]
    Text,
    #[value(alias = "md")]
    Markdown,
    Csv,
    /// The search, animated
    Gif,
    /// The picture of how it ends
    Svg,
    /// The same, in pixels
    Png,
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    destination: Destination,

    /// The format [default: by the extension of -o, or text]
    #[arg(long)]
    format: Option<Format>,

    /// Go on past the first win and the move limit, until the queue is empty
    #[arg(long)]
    all: bool,

    /// Give the table's first row, and leave the others for a student to fill in
    #[arg(long, conflicts_with = "folder")]
    blank: bool,

    #[command(flatten)]
    frames: FramesArgs,

    /// What one step of the pictures is [default: layer]
    #[arg(long, value_parser = one_of(&[Stride::Layer, Stride::State], stride_name))]
    by: Option<Stride>,

    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    picture: PictureArgs,
}

fn stride_name(stride: Stride) -> &'static str {
    match stride {
        Stride::Layer => "layer",
        Stride::State => "state",
    }
}

impl Format {
    fn still(self) -> Option<Picture> {
        match self {
            Self::Svg => Some(Picture::Svg),
            Self::Png => Some(Picture::Png),
            Self::Text | Self::Markdown | Self::Csv | Self::Gif => None,
        }
    }
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let (destination, format) = (&self.destination, self.destination.format(self.format)?);
        let chosen = self.board.read(lang)?;
        destination.protect(chosen.batch.sources())?;
        let style = self.picture.apply(self.search.style(lang))?.name(&chosen.name);
        let extent = if self.all { Extent::Whole } else { Extent::Solving(style.limit) };
        let series = Series::Search(extent, self.by.unwrap_or(Stride::Layer));
        if self.blank && !matches!(format, Format::Text | Format::Markdown | Format::Csv) {
            bail!(Terminal::BlankNeedsTable.say(lang));
        }
        match (&self.frames.folder, format, format.still()) {
            (Some(folder), ..) => {
                let format = self.format.map_or(Some(Picture::Png), Format::still);
                frames::write_stills(folder, format, series, &chosen, style)
            }
            (None, Format::Gif, _) => frames::write_gif(destination, series, &chosen, style),
            (None, _, Some(picture)) => {
                let Filmed { frames, notes } = chosen.film(series, Frames::Last, style)?;
                let last = Drawn::from(frames.map(|frame| frame.svg).collect::<String>());
                destination.write_picture(Rendered::from(last).noting(notes), picture)
            }
            (None, _, None) => self.write_table(&chosen, extent, format, style),
        }?;
        Ok(Status::Done)
    }

    fn write_table(
        &self,
        chosen: &Chosen,
        extent: Extent,
        format: Format,
        style: Style<'_>,
    ) -> Result<()> {
        let traced = Trace::new(chosen.board(), extent, style.max_states)
            .map_err(|error| chosen.blame(error))?;
        let rows = trace::rows(&traced, style.lang).enumerate().map(|(index, mut row)| {
            // Each row keeps its state's number, by which the others refer to it.
            if self.blank && index > 1 {
                row[1..].fill(String::new());
            }
            row
        });
        self.destination.stream(|out| match format {
            Format::Markdown => {
                trace::markdown(rows).try_for_each(|line| out.write_all(line.as_bytes()))
            }
            Format::Csv => table::write_csv(rows, out),
            _ => table::lines(rows).try_for_each(|line| out.write_all(line.as_bytes())),
        })?;
        // The last row shows any other ending. This one is a note, as programs read the table.
        if let (End::Limit(_), false) = (traced.end, self.blank) {
            style::note(&Searching::end(&traced).say(style.lang));
        }
        output::say_notes(&unused::in_text(style));
        output::say_notes(self.by.map(|_| unused::note("--by", style.lang)).as_slice());
        Ok(())
    }
}
