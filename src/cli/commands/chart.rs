//! `tiltgraph chart`

use anyhow::{Result, bail};
use clap::ValueEnum;

use crate::analysis::{Figures, Histogram, Relaxed};
use crate::cli::batch::Batch;
use crate::cli::inputs::Input;
use crate::cli::options::{Chosen, ManyBoards, SearchArgs};
use crate::cli::output::{Destination, Picture};
use crate::cli::picture::PictureArgs;
use crate::cli::{Status, census_chart};
use crate::draw::chart::{self, MOST_COMPARED};
use crate::draw::{Drawn, Style};
use crate::explore::{Bounds, StateGraph};
use crate::text::Lang;
use crate::tools::shared::source::Source;
use crate::tools::shared::terminal::Refusal;

const EXAMPLES: &str = "\
Examples:
  tiltgraph chart board.txt -o depths.svg
  tiltgraph generate --size 10x10 --count 5000 | tiltgraph chart -o answers.png
  tiltgraph chart boards/ --kind reasons -o reasons.svg
  tiltgraph chart census-8x8.json --kind answers -o census.svg";

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    /// States by depth, of one board or of up to six on shared axes
    Depths,
    /// Boards by shortest answer, or a stored census
    Answers,
    /// Boards by length and leading reason
    Reasons,
    /// The tilts that searches try on one board, with a visited set and without
    Effort,
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    boards: ManyBoards,

    /// What to chart [default: depths for one board, answers for several]
    #[arg(long)]
    kind: Option<Kind>,

    /// Chart only this board, from 1
    #[arg(long, value_name = "K")]
    board: Option<usize>,

    #[command(flatten)]
    destination: Destination,

    /// The format [default: by the extension of -o, or svg]
    #[arg(long)]
    format: Option<Picture>,

    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    picture: PictureArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let (format, style) = (
            self.destination.format(self.format)?,
            self.picture.apply(self.search.asked.style(lang)),
        );
        let chart = match self.stored_census(style)? {
            Some(chart) => chart,
            None => self.of_boards(Batch::read(&self.boards.paths, lang)?, style)?,
        };
        self.destination.write_picture(chart, format)?;
        Ok(Status::Done)
    }

    /// Without `--kind answers`, such a file stands for the hardest board that it holds.
    fn stored_census(&self, style: Style<'_>) -> Result<Option<Drawn>> {
        let ([path], Some(Kind::Answers)) = (&self.boards.paths[..], self.kind) else {
            return Ok(None);
        };
        if !path.is_file() {
            return Ok(None);
        }
        let input = Input::named(path.clone());
        self.destination.protect([&input])?;
        let text = Source::decode(&input.read()?).text;
        let chart = census_chart::draw_stored(&text, style);
        if chart.is_none() && text.contains(r#""boards_by_moves""#) && text.contains(r#""hardest""#)
        {
            bail!(Refusal::NotWholeCensus { file: input.label() });
        }
        Ok(chart)
    }

    fn of_boards(&self, mut batch: Batch, style: Style<'_>) -> Result<Drawn> {
        self.destination.protect(batch.sources())?;
        let (max_states, is_one) =
            (self.search.max_states, batch.entries.len() == 1 || self.board.is_some());
        let kind = self.kind.unwrap_or(if is_one { Kind::Depths } else { Kind::Answers });
        if is_one || kind == Kind::Effort {
            let chosen = Chosen::new(batch, self.board)?;
            let style = style.name(&chosen.name);
            match kind {
                Kind::Depths => {
                    return Ok(chart::depths(&Figures::new(&chosen.explore(self.search)?), style));
                }
                Kind::Effort => return Ok(chart::effort(&chosen.explore(self.search)?, style)),
                Kind::Answers | Kind::Reasons => batch = chosen.into_batch(),
            }
        }
        Ok(match kind {
            Kind::Reasons => {
                let reasons = batch.map(256, |search, _, board| {
                    let relaxed = Relaxed::new(board, search, max_states)?;
                    Ok(relaxed.shortest().zip(relaxed.main_reason(style.limit)))
                })?;
                chart::reasons(&reasons.into_iter().flatten().collect(), style)
            }
            Kind::Answers => {
                let answers = batch.map(1024, |search, _, board| {
                    Ok(search.shortest(board, Bounds::states(max_states))?)
                })?;
                chart::answers(&Histogram::from_iter(answers), style).draw(style)
            }
            _ if batch.entries.len() > MOST_COMPARED => {
                bail!(Refusal::TooManyToCompare { count: batch.entries.len(), most: MOST_COMPARED })
            }
            _ => {
                let depths = batch.map(2, |_, _, board| {
                    Ok(StateGraph::explore(board, max_states)?.states_by_depth())
                })?;
                let names: Vec<String> =
                    batch.entries.iter().map(|entry| batch.name(entry)).collect();
                chart::compared_depths(
                    &names.iter().map(String::as_str).zip(depths).collect::<Vec<_>>(),
                    style,
                )
            }
        })
    }
}
