//! `tiltgraph graph`

use anyhow::{Result, bail};
use clap::ValueEnum;

use crate::cli::Status;
use crate::cli::options::{OneBoard, SearchArgs, one_of};
use crate::cli::output::{self, Destination, Picture};
use crate::cli::picture::PictureArgs;
use crate::cli::versus::VersusArgs;
use crate::export::Export;
use crate::layout::{Colouring, View};
use crate::render::{Output, unused};
use crate::text::Lang;
use crate::tools::shared::terminal::CommandRefusal;

const EXAMPLES: &str = "\
Views:
  auto      mini boards while they fit, then layers, and the map for graphs over 40 deep; JSON
            and GraphML are complete
  full      every move; tilts that move nothing are not drawn, here or in any view
  tree      only the move that first reaches each state
  shortest  only the shortest solutions
  layers    every state as a dot at its depth, with the limit and the win
  map       every state and every move, placed by graph distance

Examples:
  tiltgraph graph board.txt -o graph.png
  tiltgraph graph board.txt --view layers -o layers.svg
  tiltgraph graph board.txt --view map --colour to-win -o map.svg
  tiltgraph graph board.txt --versus 5,4 -o both.png
  tiltgraph graph board.txt | dot -Tpdf > graph.pdf
  tiltgraph graph board.txt --fit slide --theme dark --no-solution -o question.png
  tiltgraph graph board.txt --fit slide --theme dark --reveal -o answer.png";

#[derive(Debug, Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    #[value(alias = "gv")]
    Dot,
    Json,
    Graphml,
    #[value(alias = "mmd")]
    Mermaid,
    Svg,
    Png,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum DotStyle {
    /// Mini boards, colours, a ruler and a legend
    Rich,
    /// Text labels and CSS classes only, to be styled by you
    Plain,
    /// Plain, with a rank for each depth and a node for the win
    Ranked,
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("versus", |versus| versus.conflicts_with_all(["max_depth", "no_solution", "reveal"])))]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    versus: VersusArgs,
    #[command(flatten)]
    destination: Destination,

    /// The format [default: by the extension of -o, or dot]
    #[arg(long)]
    format: Option<Format>,

    /// Which states and moves to show
    #[arg(long, default_value = "auto", value_parser = one_of(&[View::Auto, View::Full, View::Tree, View::Shortest, View::Layers, View::Map], view_name))]
    view: View,

    /// What colour shows on the map
    #[arg(long, alias = "color", default_value = "depth", value_parser = one_of(&[Colouring::Depth, Colouring::MovesToWin], colouring_name))]
    colour: Colouring,

    /// Leave out deeper states; in SVG and PNG the rest keep their places
    #[arg(long, value_name = "N")]
    max_depth: Option<u32>,

    /// Give nothing away: no solution, wins, losses or dead states
    #[arg(long)]
    no_solution: bool,

    /// Draw the solution on the layout of --no-solution, for the slide after it
    #[arg(long, conflicts_with = "no_solution")]
    reveal: bool,

    /// How DOT looks
    #[arg(long, default_value = "rich")]
    style: DotStyle,

    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    picture: PictureArgs,
}

fn view_name(view: View) -> &'static str {
    match view {
        View::Auto => "auto",
        View::Full => "full",
        View::Tree => "tree",
        View::Shortest => "shortest",
        View::Layers => "layers",
        View::Map => "map",
    }
}

fn colouring_name(colouring: Colouring) -> &'static str {
    match colouring {
        Colouring::Depth => "depth",
        Colouring::MovesToWin => "to-win",
    }
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let destination = self.destination;
        let format = destination.format(self.format)?;
        if self.style != DotStyle::Rich && !matches!(format, Format::Dot) {
            bail!(CommandRefusal::PlainIsDot);
        }
        if self.versus.versus.is_some() && !matches!(format, Format::Svg | Format::Png) {
            bail!(CommandRefusal::VersusIsPicture);
        }
        let chosen = self.board.read(lang)?;
        destination.protect(chosen.batch.sources().chain(self.picture.theme.file()))?;
        let rival = self.versus.rival(&chosen, self.search, &destination, lang)?;
        let graph = chosen.explore(self.search)?;
        let style = self.picture.apply(self.search.style(lang))?.name(&chosen.name);
        let export = Export::new(&graph).style(style).view(self.view).colouring(self.colour);
        let export = export.max_depth(self.max_depth);
        let export = if self.reveal { export.reveal() } else { export.spoilers(!self.no_solution) };
        let both = rival.as_ref().map(|rival| rival.beside(export));
        if both.is_some() && !matches!(self.view, View::Auto | View::Layers) {
            output::say_notes(&[unused::note("--view", lang)]);
        }
        let output = match (format, self.style) {
            _ if let Some(both) = &both => Output::GraphVersus(both),
            (Format::Dot, DotStyle::Rich) => Output::Dot(export),
            (Format::Dot, DotStyle::Plain) => Output::PlainDot(export),
            (Format::Dot, DotStyle::Ranked) => Output::RankedDot(export),
            (Format::Mermaid, _) => Output::Mermaid(export),
            (Format::Json, _) => Output::Json(export),
            (Format::Graphml, _) => Output::GraphMl(export),
            (Format::Svg | Format::Png, _) => Output::Graph(export),
        };
        match format {
            Format::Png => destination.write_picture(output.render(), Picture::Png)?,
            _ => destination.write_rendered(&output.render())?,
        }
        Ok(Status::Done)
    }
}
