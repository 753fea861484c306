//! `tiltgraph graph`

use anyhow::{Result, bail};
use clap::ValueEnum;

use crate::cli::Status;
use crate::cli::options::{OneBoard, SearchArgs, one_of};
use crate::cli::output::{Destination, Picture};
use crate::draw;
use crate::export::Export;
use crate::layout::{Colouring, Room, Selection, View};
use crate::text::{Lang, grouped};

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
  tiltgraph graph board.txt --max-depth 3 --no-solution -o slide-3.svg";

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

    #[command(flatten)]
    search: SearchArgs,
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
            bail!(
                "--view shortest shows the solution, which --no-solution hides; drop one of them"
            );
        }
        if self.no_solution && self.colour == Colouring::MovesToWin {
            bail!(
                "--colour to-win shows the way to the win, which --no-solution hides; drop one of \
                 them"
            );
        }
        let format = destination.format(self.format)?;
        let chosen = self.board.read(lang)?;
        destination.protect(chosen.batch.sources())?;
        let graph = chosen.explore(self.search)?;
        let most = Room::MAP.whole;
        if view == View::Map && graph.len() > most && !matches!(format, Format::Svg | Format::Png) {
            bail!(
                "the board has {} states, but the limit of a map is {}",
                grouped(graph.len() as u64),
                grouped(most as u64)
            );
        }
        let selection = Selection {
            graph: &graph,
            view,
            colouring: self.colour,
            max_depth,
            spoilers: !self.no_solution,
        };
        let export = Export { selection, style: self.search.asked.style(lang).name(&chosen.name) };
        match format {
            Format::Dot => destination.write(export.dot()),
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
