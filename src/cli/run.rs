//! From the process's arguments to its exit status.

use std::error::Error;
use std::io::Write;
use std::num::NonZeroU16;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use itertools::Itertools;

use super::commands::Command;
use super::status::{Status, is_closed_pipe};
use super::{documents, interrupt, options};
use crate::explore::TooManyStates;
use crate::terminal::Refusal;
use crate::terminal::{Pinpointed, style};
use crate::text::Lang;

const EXAMPLES: &str = "\
Examples:
  tiltgraph solve board.txt                the judge's answer
  tiltgraph explain board.txt              why it takes that many moves
  tiltgraph graph board.txt -o graph.png   the state graph, for a slide
  tiltgraph analyze boards/                figures, pictures and a lesson page for each
  tiltgraph verify handout.md              check the answers in a document
  tiltgraph judge mine.py                  find a board that breaks a program

Exit status: 0 done, 1 a check found something, 2 bad usage or input.";

/// Solve, draw, explain and judge the marble-escape puzzle (Baekjoon 13460)
#[derive(Debug, Parser)]
#[command(name = "tiltgraph", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// The language of sentences and captions
    #[arg(long, global = true, default_value = "en", display_order = 900, value_parser = options::one_of(&Lang::ALL, Lang::code))]
    lang: Lang,

    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", display_order = 901)]
    threads: Option<NonZeroU16>,
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    if std::env::args_os().skip(1).eq([documents::PDF_READER]) {
        return documents::read_pdf_for_parent();
    }
    // No shell of Windows expands wildcards, so `wild` does it there.
    match run(Cli::parse_from(wild::args_os())) {
        _ if interrupt::is_requested() => ExitCode::from(interrupt::EXIT_STATUS),
        Ok(Status::Done) => ExitCode::SUCCESS,
        Ok(Status::FoundSomething) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error gone too, the exit status is all that is left to say.
            let _ = writeln!(anstream::stderr(), "{}", describe(&error));
            ExitCode::from(2)
        }
    }
}

fn run(cli: Cli) -> anyhow::Result<Status> {
    style::set_error_lang(cli.lang);
    if let Some(threads) = cli.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads.get().into()).build_global()?;
    }
    cli.command.run(cli.lang, Cli::command)
}

fn describe(error: &anyhow::Error) -> String {
    if let Some(pinpointed) = error.downcast_ref::<Pinpointed>() {
        return pinpointed.to_string();
    }
    let worded = |cause: &(dyn Error + 'static)| match cause.downcast_ref::<TooManyStates>() {
        Some(error) => Refusal::TooManyStates { most: error.max_states }.to_string(),
        None => cause.to_string(),
    };
    format!(
        "{}: {}",
        style::paint(style::BAD, style::error_prefix()),
        error.chain().map(worded).join(": ")
    )
}
