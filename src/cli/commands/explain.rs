//! `tiltgraph explain`

use anyhow::Result;

use crate::analysis::{Cause, Explanation};
use crate::cli::options::{OneBoard, SearchArgs};
use crate::cli::words::Terminal;
use crate::cli::{Status, output};
use crate::export::explanation::Explain;
use crate::export::json;
use crate::puzzle::Board;
use crate::terminal::{boards, style};
use crate::text::{self, Lang, Say};

const EXAMPLES: &str = "\
Cells are (row, column), counted from 0 with the border.

Examples:
  tiltgraph explain board.txt
  tiltgraph explain board.txt --lang ko
  tiltgraph explain board.txt --json | jq .what_if";

/// A larger board would push the sentences off the screen.
const MOST_PRINTED: (u16, u16) = (16, 38);

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    board: OneBoard,

    /// Print every figure and list as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let graph = self.board.read(lang)?.explore(self.search)?;
        let (why, question) = (Explanation::new(&graph), self.search.asked.question());
        if self.json {
            output::print(json::line(&Explain::new(&graph, &why, question.limit)))?;
            return Ok(Status::Done);
        }

        let [verdict, reasons, changes] = text::explanation(graph.board(), &why, question, lang);
        let verdict = verdict
            .iter()
            .map(|sentence| style::paint(style::STRONG, style::wrap(sentence, "")) + "\n");
        let reasons = reasons.iter().map(|sentence| style::wrap(sentence, "") + "\n");
        let changes = changes.iter().map(|sentence| style::wrap(sentence, "- ") + "\n");
        let paragraphs =
            [board(graph.board(), &why, lang), verdict.chain(reasons).collect(), changes.collect()];
        output::print_styled(&paragraphs.join("\n"))?;
        Ok(Status::Done)
    }
}

fn board(board: &Board, why: &Explanation, lang: Lang) -> String {
    let size = board.size();
    if size.rows > MOST_PRINTED.0 || size.columns > MOST_PRINTED.1 {
        return style::wrap(&Terminal::TooLargeToPrint { size }.say(lang), "") + "\n";
    }
    let drawn = boards::ruled_board(board, &why.evidence);
    let key = if why.relaxed.cause() == Some(Cause::WalledOff) {
        Terminal::RedRegion
    } else {
        Terminal::RedRests
    };
    if drawn.contains('*') { format!("{drawn}    {}\n", key.say(lang)) } else { drawn }
}
