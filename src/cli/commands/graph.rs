//! `tiltgraph graph`

use anyhow::{Result, bail};
use clap::ValueEnum;

use crate::cli::Status;
use crate::cli::options::{OneBoard, SearchArgs, one_of};
use crate::cli::output::{Destination, Picture};
use crate::cli::picture::PictureArgs;
use crate::draw;
use crate::export::Export;
use crate::layout::{Colouring, Room, Selection, View};
use crate::text::{Lang, grouped};
use crate::tools::shared::terminal::Refusal;

const EXAMPLES: &str = "\
Views:
  auto      every move of a small graph, else the search tree; in SVG and PNG, the map wherever
            the tree would lose states; JSON and GraphML are complete
  full      every move
  tree      only the move that first reaches each state
  shortest  only the shortest solutions
  map       every state and every move, placed by graph distance

Examples:
  tiltgraph graph board.txt -o graph.png
  tiltgraph graph board.txt --view map --colour to-win -o map.svg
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
    Svg,
    Png,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum DotStyle {
    /// Mini boards, colours, a ruler and a legend
    Rich,
    /// Text labels and CSS classes only, to be styled by you
    Plain,
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    destination: Destination,

    /// The format [default: by the extension of -o, or dot]
    #[arg(long)]
    format: Option<Format>,

    /// Which states and moves to show
    #[arg(long, default_value = "auto", value_parser = one_of(&[View::Auto, View::Full, View::Tree, View::Shortest, View::Map], view_name))]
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
    ["auto", "full", "tree", "shortest", "map"][view as usize]
}

fn colouring_name(colouring: Colouring) -> &'static str {
    ["depth", "to-win"][colouring as usize]
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let Self { destination, view, max_depth, .. } = self;
        if self.no_solution && view == View::Shortest {
            bail!(Refusal::Spoiler { option: "--view shortest".into() });
        }
        if self.no_solution && self.colour == Colouring::MovesToWin {
            bail!(Refusal::Spoiler { option: "--colour to-win".into() });
        }
        let format = destination.format(self.format)?;
        if self.style == DotStyle::Plain && !matches!(format, Format::Dot) {
            bail!(Refusal::PlainIsDot);
        }
        let chosen = self.board.read(lang)?;
        destination.protect(chosen.batch.sources())?;
        let graph = chosen.explore(self.search)?;
        let most = Room::MAP.whole;
        if view == View::Map && graph.len() > most && !matches!(format, Format::Svg | Format::Png) {
            bail!(Refusal::MapTooLarge {
                states: grouped(graph.len() as u64),
                most: grouped(most as u64)
            });
        }
        let selection = Selection {
            graph: &graph,
            view,
            colouring: self.colour,
            max_depth,
            spoilers: !self.no_solution,
            follows_solution: !self.no_solution && !self.reveal,
        };
        let export = Export {
            selection,
            style: self.picture.apply(self.search.asked.style(lang)).name(&chosen.name),
        };
        match format {
            Format::Dot if self.style == DotStyle::Plain => {
                destination.stream(|out| export.write_plain_dot(out))
            }
            Format::Dot => destination.stream(|out| export.write_dot(out)),
            Format::Json => destination.stream(|out| export.write_json(out)),
            Format::Graphml => destination.stream(|out| export.write_graphml(out)),
            Format::Svg => {
                destination.write_picture(draw::graph::draw(selection, export.style), Picture::Svg)
            }
            Format::Png => {
                destination.write_picture(draw::graph::draw(selection, export.style), Picture::Png)
            }
        }?;
        Ok(Status::Done)
    }
}
