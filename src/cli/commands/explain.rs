//! `tiltgraph explain`

use anyhow::Result;

use crate::analysis::versus::Versus;
use crate::analysis::{Explanation, Fact};
use crate::cli::options::{OneBoard, SearchArgs};
use crate::cli::output::{Destination, Picture};
use crate::cli::picture::PictureArgs;
use crate::cli::versus::VersusArgs;
use crate::cli::words::Terminal;
use crate::cli::{Status, output};
use crate::export::Export;
use crate::puzzle::{Board, Cell, Limit, Question};
use crate::render::{Output, Worked, unused};
use crate::text::{self, Lang, Say, joined};
use crate::tools::shared::terminal::{boards, style};

const EXAMPLES: &str = "\
Cells are (row, column), counted from 0 with the border.

Examples:
  tiltgraph explain board.txt
  tiltgraph explain board.txt --lang ko
  tiltgraph explain board.txt -o why.png
  tiltgraph explain board.txt --versus 5,4
  tiltgraph explain board.txt --versus other.txt -o both.png
  tiltgraph explain board.txt --json | jq .what_if";

/// The most rows and columns printed. A larger board would push the sentences off the screen.
const MOST_PRINTED: (u16, u16) = (16, 38);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    #[default]
    Svg,
    Png,
    Json,
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("output", |output| output.help("Draw the explanation as a storyboard, in this file (.svg, .png); or write its .json")))]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    board: OneBoard,
    #[command(flatten)]
    versus: VersusArgs,

    /// Print every figure and list as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    destination: Destination,

    /// The format [default: by the extension of -o, or svg; with no -o, text]
    #[arg(long, requires_ifs = [("svg", "output"), ("png", "output")])]
    format: Option<Format>,

    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    picture: PictureArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let format = self.destination.format(self.format)?;
        let chosen = self.board.read(lang)?;
        self.destination.protect(chosen.batch.sources().chain(self.picture.theme.file()))?;
        let rival = self.versus.rival(&chosen, self.search, &self.destination, lang)?;
        let graph = chosen.explore(self.search)?;
        let style = self.picture.apply(self.search.style(lang))?.name(&chosen.name);
        let export = Export::new(&graph).style(style);
        let both = rival.as_ref().map(|rival| rival.beside(export));
        let worked = Worked::default();
        let picture = match format {
            Format::Svg => Some(Picture::Svg).filter(|_| self.destination.is_given()),
            Format::Png => Some(Picture::Png),
            Format::Json => None,
        };
        match picture {
            Some(format) => {
                let why = both.as_ref().map_or(Output::Why(export), Output::WhyVersus);
                self.destination.write_picture(why.render_with(&worked), format)?;
            }
            None => output::say_notes(&unused::in_text(style)),
        }
        let json = both.as_ref().map_or(Output::Explanation(export), Output::ExplanationVersus);
        if format == Format::Json {
            self.destination.write(json.render_with(&worked).into_string())?;
        } else if self.json {
            output::print(json.render_with(&worked).into_string())?;
        } else if picture.is_none() {
            output::print_styled(&match &rival {
                Some(rival) => {
                    compared(&Versus::new([&graph, &rival.graph]), style.question(), lang)
                }
                None => explained(graph.board(), worked.why(&graph), style.question(), lang),
            })?;
        }
        Ok(Status::Done)
    }
}

fn explained(board: &Board, why: &Explanation, question: Question, lang: Lang) -> String {
    let marked = why.story(board, Limit::NONE).into_iter().find_map(|fact| match fact {
        Fact::WalledOff { region, .. } => Some((region, Terminal::Region)),
        Fact::Confined { rests } => Some((rests, Terminal::Rests)),
        _ => None,
    });
    let mut drawn = printed(board, marked.as_ref().map_or(&[], |(cells, _)| cells), lang);
    if let Some((_, key)) = marked.filter(|_| drawn.contains('*')) {
        drawn += &format!("    * {}\n", key.say(lang));
    }
    let told = text::explanation(board, why, question, lang);
    let verdict = style::paint(style::STRONG, style::wrap(&told.verdict, "")) + "\n";
    let story: String =
        told.story.iter().map(|paragraph| style::wrap(paragraph, "") + "\n").collect();
    let changes = told.wall_changes.iter().map(|sentence| style::wrap(sentence, "- ") + "\n");
    [drawn, verdict + &story, changes.collect()].join("\n")
}

fn compared(versus: &Versus<'_>, question: Question, lang: Lang) -> String {
    let [first, second] = versus.boards.map(|board| printed(board, &[], lang));
    let paragraphs = versus.paragraphs(question).into_iter();
    let told = paragraphs.map(|paragraph| style::wrap(&joined(&paragraph, lang), "") + "\n");
    [boards::abreast(&first, &second), told.collect()].join("\n")
}

fn printed(board: &Board, marked: &[Cell], lang: Lang) -> String {
    let size = board.size();
    if size.rows > MOST_PRINTED.0 || size.columns > MOST_PRINTED.1 {
        return style::wrap(&Terminal::TooLargeToPrint { size }.say(lang), "") + "\n";
    }
    boards::ruled_board(board, marked)
}
