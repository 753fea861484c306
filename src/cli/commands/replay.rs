//! `tiltgraph replay`

use anyhow::{Result, anyhow};
use clap::ValueEnum;

use crate::cli::options::{OneBoard, SearchArgs};
use crate::cli::output::{self, Destination, Picture};
use crate::cli::{Status, style};
use crate::explore::{Bounds, Search};
use crate::export::filmstrip;
use crate::puzzle::{Playthrough, parse_letters};
use crate::text::{Count, Lang, Played, Say, Terminal};

const EXAMPLES: &str = "\
Examples:
  tiltgraph replay board.txt
  tiltgraph replay board.txt --tilts LDRU
  tiltgraph replay board.txt -o solution.gif";

#[derive(Debug, Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    #[value(alias = "txt")]
    Text,
    Svg,
    Png,
    Gif,
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    board: OneBoard,

    /// The tilts to play, as the letters D, L, R and U [default: the shortest solution]
    #[arg(long, value_name = "LETTERS")]
    tilts: Option<String>,

    #[command(flatten)]
    destination: Destination,

    /// The format [default: by the extension of -o, or text]
    #[arg(long)]
    format: Option<Format>,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let (destination, limit) = (&self.destination, self.search.asked.limit());
        let format = destination.format(self.format)?;
        let given = self.tilts.as_deref().map(parse_letters).transpose();
        let given =
            given.map_err(|letter| anyhow!("{letter:?} in --tilts is not a tilt; the letters are D, L, R and U"))?;
        let chosen = self.board.read(lang)?;
        destination.protect(chosen.batch.sources())?;

        let board = chosen.board();
        let solve = || Search::default().solve(board, Bounds::states(self.search.max_states));
        let tilts = match given {
            Some(tilts) => Some(tilts),
            None => solve().map_err(|error| chosen.batch.blame(chosen.entry(), error.into()))?,
        };
        let play = Playthrough::new(board, tilts.as_deref().unwrap_or_default());
        let mut sentences = vec![if tilts.is_some() {
            Played::from(&play).sentence(lang)
        } else {
            Terminal::NothingToReplay.say(lang)
        }];
        if play.is_solution() {
            let moves = play.rolls.len() as u32;
            let shorter = solve().ok().flatten().map(|tilts| tilts.len() as u32).filter(|&shortest| shortest < moves);
            sentences
                .extend(limit.0.filter(|&limit| moves > limit).map(|limit| Terminal::OverLimit { limit }.say(lang)));
            sentences.extend(shorter.map(|moves| Terminal::NotShortest { moves: Count::Moves(moves) }.say(lang)));
        }

        let ending = sentences.join(" ");
        let caption = filmstrip::caption(&play, &ending, lang);
        let filmstrip = || filmstrip::draw(board, &play, &chosen.name, &caption, lang);
        match format {
            Format::Text => {
                let text = style::steps(board, &play, lang) + &style::wrap(&ending, "") + "\n";
                match destination.path() {
                    Some(_) => destination.write(anstream::adapter::strip_str(&text).to_string()),
                    None => output::print_styled(&text),
                }
            }
            Format::Svg => destination.write_picture(&filmstrip(), Picture::Svg),
            Format::Png => destination.write_picture(&filmstrip(), Picture::Png),
            #[cfg(feature = "raster")]
            Format::Gif => destination.write_raster(crate::export::gif::draw(board, &play, &caption, lang)?),
            #[cfg(not(feature = "raster"))]
            Format::Gif => Err(anyhow!(output::NO_RASTER)),
        }?;
        Ok(Status::Done)
    }
}
