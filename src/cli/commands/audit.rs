//! `tiltgraph audit`

use anyhow::Result;

use super::suite;
use crate::cli::batch::Batch;
use crate::cli::options::{ManyBoards, QuestionArgs};
use crate::cli::{Status, output};
use crate::export::json;
use crate::text::{Count, Lang, Say};
use crate::tools::judge::{Audit, Audited, Judged, audit_table};
use crate::tools::shared::terminal::style;

const EXAMPLES: &str = "\
A fault counts as caught only if some test exposes it whatever order a program tries the tilts in.

Examples:
  tiltgraph audit tests/
  tiltgraph audit --problem 15644 --json tests/";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    boards: ManyBoards,

    /// Print JSON, with each missed fault explained
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    asked: QuestionArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let question = self.asked.question();
        let entries = Batch::read_tests(&self.boards.paths, lang)?.entries;
        let large =
            entries.iter().filter(|entry| entry.board.size().area() > Audit::LARGEST_AREA).count();
        if large > 0 {
            style::note(
                &Judged::TooLargeToAudit {
                    boards: Count::Boards(large as u64),
                    cells: Audit::LARGEST_AREA,
                }
                .say(lang),
            );
        }
        let boards = Count::Boards((entries.len() - large) as u64);
        let audit =
            Audit::new(entries.into_iter().map(|entry| entry.board), &suite::build(question, lang));
        let report = if self.json {
            json::line(&Audited::new(question, &audit, lang))
        } else {
            audit_table(&audit, boards, lang)
        };
        Status::found_if(!audit.missed.is_empty()).after(output::print(report))
    }
}
