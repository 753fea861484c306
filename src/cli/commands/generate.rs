//! `tiltgraph generate`

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use crate::analysis::Cause;
use crate::census::Census;
use crate::cli::options::{one_of, seconds};
use crate::cli::output::Destination;
use crate::cli::progress::Progress;
use crate::cli::{Status, style};
use crate::export::json::Name;
use crate::generate::{self, Goal, Request};
use crate::puzzle::{Board, Size};
use crate::text::{Count, Lang, Say, Terminal};

const EXAMPLES: &str = "\
Examples:
  tiltgraph generate --size 10x10 --moves 11 --count 100
  tiltgraph generate --size 6x6 --moves 4 --states 6..10
  tiltgraph generate --size 8x8 --cause blocked_by_blue
  tiltgraph generate --size 10x10 --hardest --seconds 60";

/// Up to this many interior cells, a census tells in a blink whether a request can be met.
const MOST_CELLS_COUNTED: usize = 20;
const PROGRESS_STEPS: u64 = 1000;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("output", |output| output.help("Write to this file")))]
pub(in crate::cli) struct Args {
    /// Rows and columns, the border included
    #[arg(long, value_name = "RxC")]
    size: Size,

    /// Boards whose shortest solution has exactly this many moves
    #[arg(long, value_name = "N", group = "goal", value_parser = clap::value_parser!(u32).range(1..))]
    moves: Option<u32>,

    /// Boards that are unsolvable for this cause
    #[arg(long, group = "goal", value_parser = one_of(&Cause::ALL, Cause::name))]
    cause: Option<Cause>,

    /// The boards with the longest solutions that a search can find
    #[arg(long, group = "goal")]
    hardest: bool,

    /// Only boards whose graph has this many states: 12, 8..12, ..12 or 8..
    #[arg(long, value_name = "RANGE", conflicts_with = "hardest", value_parser = range)]
    states: Option<RangeInclusive<usize>>,

    /// How many distinct boards to make
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: usize,

    /// The same seed gives the same boards
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// Search for this long, in place of a fixed amount of work
    #[arg(long, value_name = "T", value_parser = seconds)]
    seconds: Option<Duration>,

    #[command(flatten)]
    destination: Destination,
}

fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let range = end(least, 1).zip(end(most, usize::MAX)).map(|(least, most)| least..=most);
    range.filter(|range| !range.is_empty()).ok_or("write a range as N, LEAST..MOST, ..MOST or LEAST..")
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let size = self.size;
        if size.interior_area() < 3 {
            bail!("a {size} board has no room inside its border for a hole and two marbles");
        }
        if let Some(moves) = self.moves
            && let Some(most) = most_moves(size).filter(|&most| most < moves)
        {
            style::note(&Terminal::Impossible { size, moves: Count::Moves(moves), most }.say(lang));
            return Ok(Status::FoundSomething);
        }

        self.destination.check_folder()?;
        let boards = if self.hardest { self.hardest(lang) } else { self.search() };
        self.destination.stream(|out| boards.iter().try_for_each(|board| writeln!(out, "{board}")))?;
        if boards.len() < self.count {
            style::note(&Terminal::GaveUp { found: boards.len(), asked: Count::Boards(self.count as u64) }.say(lang));
        }
        Ok(Status::found_if(boards.len() < self.count))
    }

    fn search(&self) -> Vec<Board> {
        let goal = self.moves.map(Goal::Moves).or(self.cause.map(Goal::Cause)).unwrap_or(Goal::Any);
        let request = Request { size: self.size, goal, states: self.states.clone(), seed: self.seed };
        let (start, progress) = (Instant::now(), Progress::new(self.count as u64));
        request.boards(self.count, |found, is_stalled| {
            progress.reach(found as u64);
            self.seconds.map_or(!is_stalled, |seconds| start.elapsed() < seconds)
        })
    }

    fn hardest(&self, lang: Lang) -> Vec<Board> {
        let (start, progress) = (Instant::now(), Progress::new(PROGRESS_STEPS));
        let found = generate::hardest(self.size, self.count, self.seed, |climbs| {
            let spent = self.seconds.map_or(climbs, |seconds| start.elapsed().div_duration_f64(seconds));
            progress.reach((spent * PROGRESS_STEPS as f64) as u64);
            spent < 1.0
        });
        drop(progress);
        if let Some(&(moves, _)) = found.first() {
            style::note(&Terminal::Hardest { moves: Count::Moves(moves) }.say(lang));
        }
        found.into_iter().map(|(_, board)| board).collect()
    }
}

fn most_moves(size: Size) -> Option<u32> {
    // In a single line, a tilt that does not win at once never will.
    if size.rows.min(size.columns) == 3 {
        return Some(1);
    }
    let census = (size.interior_area() <= MOST_CELLS_COUNTED).then(|| Census::new(size))??;
    Some(census.run().histogram(size).max_moves())
}
