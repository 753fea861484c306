//! `tiltgraph explain`

use anyhow::Result;

use crate::analysis::{Explanation, Fact};
use crate::cli::options::{OneBoard, SearchArgs};
use crate::cli::output::{Destination, Picture};
use crate::cli::picture::PictureArgs;
use crate::cli::words::Terminal;
use crate::cli::{Status, output};
use crate::export::Export;
use crate::puzzle::{Board, Limit};
use crate::render::{Output, Worked, unused};
use crate::text::{self, Lang, Say};
use crate::tools::shared::terminal::{boards, style};

const EXAMPLES: &str = "\
Cells are (row, column), counted from 0 with the border.

Examples:
  tiltgraph explain board.txt
  tiltgraph explain board.txt --lang ko
  tiltgraph explain board.txt -o why.png
  tiltgraph explain board.txt --json | jq .what_if";

/// The most rows and columns printed. A larger board would push the sentences off the screen.
const MOST_PRINTED: (u16, u16) = (16, 38);

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("output", |output| output.help("Draw the explanation as a storyboard, in this file (.svg, .png)")))]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    board: OneBoard,

    /// Print every figure and list as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    destination: Destination,

    /// The format of the picture [default: by the extension of -o, or svg]
    #[arg(long, requires = "output")]
    format: Option<Picture>,

    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    picture: PictureArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let format = self.destination.format(self.format)?;
        let chosen = self.board.read(lang)?;
        self.destination.protect(chosen.batch.sources())?;
        let graph = chosen.explore(self.search)?;
        let style = self.picture.apply(self.search.style(lang)).name(&chosen.name);
        let (export, worked) = (Export::new(&graph).style(style), Worked::default());
        if self.destination.is_given() {
            self.destination.write_picture(Output::Why(export).render_with(&worked), format)?;
        } else {
            output::say_notes(&unused::in_text(style));
        }
        if self.json {
            output::print(Output::Explanation(export).render_with(&worked).into_string())?;
        }
        if self.json || self.destination.is_given() {
            return Ok(Status::Done);
        }

        let why = worked.why(&graph);
        let told = text::explanation(graph.board(), why, style.question(), lang);
        let verdict = style::paint(style::STRONG, style::wrap(&told.verdict, "")) + "\n";
        let story: String =
            told.story.iter().map(|paragraph| style::wrap(paragraph, "") + "\n").collect();
        let changes = told.wall_changes.iter().map(|sentence| style::wrap(sentence, "- ") + "\n");
        let paragraphs = [board(graph.board(), why, lang), verdict + &story, changes.collect()];
        output::print_styled(&paragraphs.join("\n"))?;
        Ok(Status::Done)
    }
}

fn board(board: &Board, why: &Explanation, lang: Lang) -> String {
    let size = board.size();
    if size.rows > MOST_PRINTED.0 || size.columns > MOST_PRINTED.1 {
        return style::wrap(&Terminal::TooLargeToPrint { size }.say(lang), "") + "\n";
    }
    let marked = why.story(board, Limit::NONE).into_iter().find_map(|fact| match fact {
        Fact::WalledOff { region, .. } => Some((region, Terminal::Region)),
        Fact::Confined { rests } => Some((rests, Terminal::Rests)),
        _ => None,
    });
    let drawn = boards::ruled_board(board, marked.as_ref().map_or(&[], |(cells, _)| cells));
    match marked.filter(|_| drawn.contains('*')) {
        Some((_, key)) => format!("{drawn}    * {}\n", key.say(lang)),
        None => drawn,
    }
}
