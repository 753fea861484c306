//! From the process's arguments to its exit status.

use std::error::Error;
use std::io::Write;
use std::num::NonZeroU16;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use itertools::Itertools;

use super::commands::Command;
use super::status::{Status, is_closed_pipe};
use super::{documents, help, interrupt, options};
use crate::explore::TooManyStates;
use crate::text::Lang;
use crate::tools::shared::terminal::CommandRefusal;
use crate::tools::shared::terminal::{Pinpointed, style};

/// Draw, chart and verify the marble-escape puzzle (Baekjoon 13460)
#[derive(Debug, Parser)]
#[command(name = "tiltgraph", version, max_term_width = 100)]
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
    match run(parse()) {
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

fn parse() -> Cli {
    // No shell of Windows expands wildcards, so `wild` does it there.
    let mut matches = help::grouped(Cli::command()).get_matches_from(wild::args_os());
    Cli::from_arg_matches_mut(&mut matches).unwrap_or_else(|error| error.exit())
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
        Some(error) => CommandRefusal::TooManyStates { most: error.max_states }.to_string(),
        None => cause.to_string(),
    };
    format!(
        "{}: {}",
        style::paint(style::BAD, style::error_prefix()),
        error.chain().map(worded).join(": ")
    )
}
