//! `tiltgraph generate`

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use crate::analysis::Cause;
use crate::analysis::Reason;
use crate::cli::Status;
use crate::cli::options::{self, one_of, seconds};
use crate::cli::output::Destination;
use crate::cli::progress::Progress;
use crate::cli::words::Terminal;
use crate::export::Name;
use crate::generate::gears::{self, Gears};
use crate::generate::random::WallCount;
use crate::generate::request::{Goal, Request};
use crate::puzzle::{Board, Size};
use crate::text::{Count, Lang, Say};
use crate::tools::shared::cores::Cores;
use crate::tools::shared::terminal::CommandRefusal;
use crate::tools::shared::terminal::style;

const EXAMPLES: &str = "\
Examples:
  tiltgraph generate --size 10x10 --moves 11 --count 100
  tiltgraph generate --size 6x6 --moves 4 --states 6..10
  tiltgraph generate --size 7x7 --moves 4..6 --reason brake --count 30
  tiltgraph generate --size 8x8 --cause blocked_by_blue
  tiltgraph generate --size 10x10 --hardest --seconds 60
  tiltgraph generate --size 10x10 --walls 12 --count 1000
  tiltgraph generate --size 40x40 --family gears";

const PROGRESS_STEPS: u64 = 1000;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("output", |output| output.help("Write to this file")))]
pub(in crate::cli) struct Args {
    /// Rows and columns, the border included
    #[arg(long, value_name = "RxC")]
    size: Size,

    /// Boards whose shortest solution has this many moves: 11, or a range such as 4..6
    #[arg(long, value_name = "N", group = "goal", value_parser = lengths)]
    moves: Option<(u32, u32)>,

    /// Boards with this leading reason, as `explain` gives it
    #[arg(long, conflicts_with_all = ["cause", "hardest"], value_parser = one_of(&Reason::ALL, Reason::name))]
    reason: Option<Reason>,

    /// Boards that are unsolvable for this cause
    #[arg(long, group = "goal", value_parser = one_of(Cause::ALL, Cause::name))]
    cause: Option<Cause>,

    /// The boards with the longest solutions that a search can find
    #[arg(long, group = "goal")]
    hardest: bool,

    /// The longest board of a family whose answers grow with the fourth power of the side
    #[arg(long, group = "goal", conflicts_with_all = ["reason", "states", "count", "seed", "seconds"])]
    family: Option<Family>,

    /// Boards drawn uniformly from those with this many interior walls: 12, or a range such as 4..30
    #[arg(long, value_name = "N", conflicts_with_all = ["moves", "hardest", "family"])]
    walls: Option<WallCount>,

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

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
enum Family {
    /// Each marble circles a loop of its own, until they line up
    Gears,
}

fn lengths(text: &str) -> Result<(u32, u32), &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let lengths = least.parse().ok().zip(most.parse().ok());
    lengths
        .filter(|&(least, most)| (1..=most).contains(&least))
        .ok_or("write N or LEAST..MOST, from 1")
}

fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let range = end(least, 1).zip(end(most, usize::MAX)).map(|(least, most)| least..=most);
    range
        .filter(|range| !range.is_empty())
        .ok_or("write a range as N, LEAST..MOST, ..MOST or LEAST..")
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let size = self.size;
        if size.interior_area() < 3 {
            bail!(CommandRefusal::NoRoom { size });
        }
        options::check_walls(self.walls, size)?;
        if let Some(((moves, _), most)) = self.moves.zip(self.request().known_shortfall()) {
            style::note(&Terminal::Impossible { size, moves: Count::Moves(moves), most }.say(lang));
            return Ok(Status::FoundSomething);
        }

        self.destination.check()?;
        let boards = match self.family {
            Some(Family::Gears) => vec![self.gears(lang)?],
            None if self.hardest => self.hardest(lang),
            None => self.search(),
        };
        // A search that found nothing must not empty an earlier file.
        if !boards.is_empty() {
            self.destination
                .stream(|out| boards.iter().try_for_each(|board| writeln!(out, "{board}")))?;
        }
        if boards.len() < self.count {
            style::note(
                &Terminal::GaveUp { found: boards.len(), asked: Count::Boards(self.count as u64) }
                    .say(lang),
            );
        }
        Ok(Status::found_if(boards.len() < self.count))
    }

    fn request(&self) -> Request {
        let lengths = self.moves.map(|(least, most)| Goal::between(least, most));
        let goal = lengths.or(self.cause.map(Goal::Cause)).unwrap_or(Goal::Any);
        Request {
            size: self.size,
            goal,
            states: self.states.clone(),
            reason: self.reason,
            walls: self.walls,
            seed: self.seed,
        }
    }

    fn search(&self) -> Vec<Board> {
        let start = Instant::now();
        let progress = Progress::new(self.count as u64);
        self.request().boards(self.count, &Cores, |found, is_stalled| {
            progress.reach(found as u64);
            self.seconds.map_or(!is_stalled, |seconds| start.elapsed() < seconds)
        })
    }

    fn gears(&self, lang: Lang) -> Result<Board> {
        let (size, [squarer, narrower]) = (self.size, gears::SMALLEST);
        let Some(gears) = Gears::longest(size) else {
            bail!(Terminal::NoGears { size, squarer, narrower }.say(lang));
        };
        style::note(&Terminal::Gears { moves: Count::Moves(gears.moves()) }.say(lang));
        Ok(gears.board())
    }

    fn hardest(&self, lang: Lang) -> Vec<Board> {
        let start = Instant::now();
        let progress = Progress::new(PROGRESS_STEPS);
        let found = self.request().hardest(self.count, &Cores, |climbs| {
            let spent =
                self.seconds.map_or(climbs, |seconds| start.elapsed().div_duration_f64(seconds));
            progress.reach((spent * PROGRESS_STEPS as f64) as u64);
            spent < 1.0
        });
        drop(progress);
        if let Some(&(moves, _)) = found.first() {
            style::note(&Terminal::Hardest { moves: Count::Moves(moves) }.say(lang));
            if let Some(gears) = Gears::longest(self.size).filter(|gears| gears.moves() > moves) {
                style::note(
                    &Terminal::GearsAreLonger { moves: Count::Moves(gears.moves()) }.say(lang),
                );
            }
        }
        found.into_iter().map(|(_, board)| board).collect()
    }
}
