//! The subcommands, each in a file of its own.

mod analyze;
mod audit;
mod census;
mod chart;
mod draw;
mod explain;
mod generate;
mod graph;
mod judge;
mod replay;
mod solve;
mod stats;
mod studio;
mod suite;
mod trace;
mod verify;
mod worksheet;

use anyhow::Result;
use clap::Subcommand;
use clap_complete::Shell;

use super::{Status, output};
use crate::text::Lang;

// In the order of the help's groups. Deferred, so that a run builds only its own command's options.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    /// Draw a board's state graph as SVG or PNG, or export DOT, JSON or GraphML
    Graph(graph::Args),
    /// Draw the board, alone or with a number on each cell
    Draw(draw::Args),
    /// Show the solution, or any tilts, step by step
    Replay(replay::Args),
    /// Chart states by depth, boards by answer or reason, or a search's effort
    Chart(chart::Args),
    /// Print the figures of each board's state graph, as one line of JSON
    Stats(stats::Args),
    /// Check the answers claimed in documents and test folders
    Verify(verify::Args),
    /// Print what the judge expects, board after board
    Solve(solve::Args),
    /// Say why a board takes the moves that it takes
    Explain(explain::Args),
    /// Write figures, pictures and a lesson page for each board
    Analyze(analyze::Args),
    /// Write the studio: a page in which to edit a board and watch its graph
    Studio(studio::Args),
    /// Show breadth-first search as a table
    Trace(trace::Args),
    /// Write boards to solve on paper, and their key
    Worksheet(worksheet::Args),
    /// Test a program or a class, and find where and why each fails
    Judge(judge::Args),
    /// Write a test set that exposes every known fault
    Suite(suite::Args),
    /// Say which known faults a test set misses
    Audit(audit::Args),
    /// Make boards: random, with a given answer or cause, or as hard as possible
    Generate(generate::Args),
    /// Count every board of a size by its shortest answer
    Census(census::Args),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  tiltgraph completions bash > ~/.local/share/bash-completion/completions/tiltgraph"
    )]
    Completions { shell: Shell },
}

impl Command {
    /// `whole` builds the description of the whole command line, which `completions` needs.
    pub fn run(self, lang: Lang, whole: fn() -> clap::Command) -> Result<Status> {
        match self {
            Self::Solve(args) => args.run(lang),
            Self::Stats(args) => args.run(lang),
            Self::Analyze(args) => args.run(lang),
            Self::Graph(args) => args.run(lang),
            Self::Chart(args) => args.run(lang),
            Self::Explain(args) => args.run(lang),
            Self::Draw(args) => args.run(lang),
            Self::Replay(args) => args.run(lang),
            Self::Trace(args) => args.run(lang),
            Self::Worksheet(args) => args.run(lang),
            Self::Studio(args) => args.run(lang),
            Self::Verify(args) => args.run(lang),
            Self::Judge(args) => args.run(lang),
            Self::Suite(args) => args.run(lang),
            Self::Audit(args) => args.run(lang),
            Self::Generate(args) => args.run(lang),
            Self::Census(args) => args.run(lang),
            Self::Completions { shell } => {
                // Through a buffer, because clap_complete panics on a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut whole(), "tiltgraph", &mut script);
                output::print(script)?;
                Ok(Status::Done)
            }
        }
    }
}
