//! `tiltgraph chart`

use anyhow::{Result, bail};
use clap::ValueEnum;
use itertools::Itertools;

use crate::analysis::{Depths, Histogram, Relaxed};
use crate::cli::Status;
use crate::cli::batch::Batch;
use crate::cli::groups::{By, Groups};
use crate::cli::inputs::Input;
use crate::cli::options::{Chosen, ManyBoards, SearchArgs};
use crate::cli::output::{self, Destination, Picture};
use crate::cli::picture::PictureArgs;
use crate::cli::words::Terminal;
use crate::draw::chart::MOST_COMPARED;
use crate::draw::{Drawn, Style};
use crate::explore::{Bounds, StateGraph};
use crate::export::Export;
use crate::render::unused::{self, Setting};
use crate::render::{Output, Rendered};
use crate::text::{Lang, Say};
use crate::tools::shared::census_chart;
use crate::tools::shared::source::Source;
use crate::tools::shared::terminal::CommandRefusal;

const EXAMPLES: &str = "\
Examples:
  tiltgraph chart board.txt -o depths.svg
  tiltgraph generate --size 10x10 --count 5000 | tiltgraph chart -o answers.png
  tiltgraph chart easy.in hard.in --by file -o answers.svg
  tiltgraph chart boards.in --kind depths --by verdict -o depths.svg
  tiltgraph chart boards/ --kind reasons --shares -o reasons.svg
  tiltgraph generate --size 10x10 --walls 0..40 --count 50000 | tiltgraph chart --kind walls -o walls.svg
  tiltgraph chart census-8x8.json --kind answers -o census.svg";

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum ChartKind {
    /// States by depth: of each of up to six boards, or the median and quartiles of more
    Depths,
    /// Boards by shortest answer, or a stored census
    Answers,
    /// Boards by length and leading reason
    Reasons,
    /// The share of boards over the limit against their share of walls, a line for each size
    Walls,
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
    kind: Option<ChartKind>,

    /// For answers and depths: a series for each group of boards
    #[arg(long)]
    by: Option<By>,

    /// For reasons: draw each bar as 100%, and pool the thin tails
    #[arg(long)]
    shares: bool,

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
            self.picture.apply(self.search.asked.style(lang))?,
        );
        if self.shares && self.kind != Some(ChartKind::Reasons) {
            output::say_notes(&[unused::note("--shares", lang)]);
        }
        if self.by.is_some()
            && !matches!(self.kind, None | Some(ChartKind::Answers | ChartKind::Depths))
        {
            output::say_notes(&[unused::note("--by", lang)]);
        }
        match self.stored_census(style)? {
            Some(chart) => {
                output::say_notes(&Vec::from_iter(self.by.map(|_| unused::note("--by", lang))));
                let notes = unused::on_sheet(style, &[Setting::NoLegend]);
                self.destination.write_picture(Rendered::from(chart).noting(notes), format)?;
            }
            None => self.of_boards(Batch::read(&self.boards.paths, lang)?, style, format)?,
        }
        Ok(Status::Done)
    }

    /// Charts a census file, with `--kind answers`. Other kinds read only its hardest board.
    fn stored_census(&self, style: Style<'_>) -> Result<Option<Drawn>> {
        let ([path], Some(ChartKind::Answers)) = (&self.boards.paths[..], self.kind) else {
            return Ok(None);
        };
        if !path.is_file() {
            return Ok(None);
        }
        let input = Input::named(path.clone());
        self.destination.protect([&input])?;
        let text = Source::decode(&input.read()?).text;
        let chart = census_chart::draw_stored(&text, style);
        if chart.is_none() && looks_like_census(&text) {
            bail!(CommandRefusal::NotWholeCensus { file: input.label() });
        }
        Ok(chart)
    }

    fn of_boards(&self, batch: Batch, style: Style<'_>, format: Picture) -> Result<()> {
        self.destination.protect(batch.sources())?;
        let write = |output: Output<'_>| self.destination.write_picture(output.render(), format);
        let max_states = self.search.max_states;
        let batch = match self.board {
            Some(_) => Chosen::new(batch, self.board)?.into_batch(),
            None => batch,
        };
        let boards = batch.entries.len();
        let kind =
            self.kind.unwrap_or(if boards == 1 { ChartKind::Depths } else { ChartKind::Answers });
        let has_medians =
            kind == ChartKind::Depths && (self.by.is_some() || boards > MOST_COMPARED);
        if has_medians || matches!(kind, ChartKind::Answers | ChartKind::Reasons | ChartKind::Walls)
        {
            note_censuses(&batch, style.lang)?;
        }
        if self.by.is_none() && (has_medians || kind == ChartKind::Answers) {
            note_pooling(&batch, style.lang);
        }
        let answers = || {
            batch.map(1024, |search, _, board| {
                Ok(search.shortest(board, Bounds::states(max_states))?)
            })
        };
        match kind {
            ChartKind::Depths if has_medians => {
                let groups = Groups::new(&batch, self.by, style)?;
                let depths = count_depths(&batch, &groups, max_states)?;
                let (lines, theme) = groups.lines(&depths, |group| group.boards > 0, style.theme);
                write(Output::MedianDepths(&lines, Style { theme: &theme, ..style }))
            }
            ChartKind::Depths if boards > 1 => {
                let graphs =
                    batch.map(2, |_, _, board| Ok(StateGraph::explore(board, max_states)?))?;
                let names: Vec<String> =
                    batch.entries.iter().map(|board| batch.name(board)).collect();
                let exports: Vec<Export<'_>> = graphs
                    .iter()
                    .zip(&names)
                    .map(|(graph, name)| Export::new(graph).style(style).name(name))
                    .collect();
                write(Output::ComparedDepths(&exports))
            }
            ChartKind::Depths => {
                let chosen = Chosen::new(batch, None)?;
                let graph = chosen.explore(self.search)?;
                write(Output::Depths(Export::new(&graph).style(style).name(&chosen.name)))
            }
            ChartKind::Effort => {
                let chosen = Chosen::new(batch, None)?;
                let graph = chosen.explore(self.search)?;
                write(Output::Effort(Export::new(&graph).style(style).name(&chosen.name)))
            }
            ChartKind::Answers if self.by.is_some() => {
                let groups = Groups::new(&batch, self.by, style)?;
                let mut histograms = vec![Histogram::default(); groups.len()];
                for (entry, shortest) in batch.entries.iter().zip(answers()?) {
                    histograms[groups.of(entry, shortest)].add(shortest, 1);
                }
                let (lines, theme) =
                    groups.lines(&histograms, |group| group.boards() > 0, style.theme);
                write(Output::GroupedAnswers(&lines, Style { theme: &theme, ..style }))
            }
            ChartKind::Answers => write(Output::Answers(&Histogram::from_iter(answers()?), style)),
            ChartKind::Walls if style.limit.0.is_none() => bail!(CommandRefusal::WallsNeedLimit),
            ChartKind::Walls => {
                let boards = batch.entries.iter().map(|entry| &entry.board);
                write(Output::Walls(&boards.zip(answers()?).collect(), style))
            }
            ChartKind::Reasons => {
                let reasons = batch.map(256, |search, _, board| {
                    let relaxed = Relaxed::new(board, search, max_states)?;
                    Ok(relaxed.shortest().zip(relaxed.main_reason(style.limit)))
                })?;
                let reasons = reasons.into_iter().flatten().collect();
                write(if self.shares {
                    Output::ReasonShares(&reasons, style)
                } else {
                    Output::Reasons(&reasons, style)
                })
            }
        }
    }
}

/// Explores the boards a block at a time, and keeps only their counts.
fn count_depths(batch: &Batch, groups: &Groups, max_states: usize) -> Result<Vec<Depths>> {
    let blocks = batch.blocks(|_, index, board| {
        let graph = StateGraph::explore(board, max_states)?;
        Ok((groups.of(&batch.entries[index], graph.shortest()), graph.states_by_depth()))
    });
    let mut depths = vec![Depths::default(); groups.len()];
    for block in blocks {
        block?.iter().for_each(|(group, states)| depths[*group].add(states));
    }
    Ok(depths)
}

fn note_pooling(batch: &Batch, lang: Lang) {
    let files = batch.entries.iter().map(|entry| entry.input).dedup().count();
    if files > 1 {
        output::say_notes(&[Terminal::Pooled { files }.say(lang)]);
    }
}

fn looks_like_census(text: &str) -> bool {
    text.contains(r#""boards_by_moves""#) && text.contains(r#""hardest""#)
}

/// Notes each census file among the inputs, since only its hardest board is charted.
fn note_censuses(batch: &Batch, lang: Lang) -> Result<()> {
    let is_json = |input: &&Input| {
        input.path.as_ref().is_some_and(|path| path.extension().is_some_and(|end| end == "json"))
    };
    for input in batch.sources().filter(is_json) {
        if looks_like_census(&Source::decode(&input.read()?).text) {
            output::say_notes(&[Terminal::CensusAsBoard { file: input.label() }.say(lang)]);
        }
    }
    Ok(())
}
