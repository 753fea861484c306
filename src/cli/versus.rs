//! The second board of `--versus`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::ValueHint;

use super::batch::Batch;
use super::options::{Chosen, SearchArgs};
use super::output::Destination;
use crate::explore::StateGraph;
use crate::export::Export;
use crate::puzzle::{Board, Cell};
use crate::text::{Lang, Say, messages};
use crate::tools::shared::terminal::CommandRefusal;

messages! {
    /// The name of a board that is another with one wall flipped.
    enum Flipped {
        With { cell: Cell } => "with a wall at {cell}", "{cell}에 벽을 놓으면";
        Without { cell: Cell } => "without the wall at {cell}", "{cell}의 벽을 없애면";
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct VersusArgs {
    /// Compare with another board: a file, or ROW,COLUMN for this board with that cell's wall
    /// flipped, such as any wall change that `explain` suggests
    #[arg(long, value_name = "FILE|ROW,COLUMN", value_hint = ValueHint::FilePath, allow_hyphen_values = true)]
    pub versus: Option<PathBuf>,
}

#[derive(Debug)]
pub(super) struct Rival {
    /// The names of the first board and of this one.
    names: [String; 2],
    pub graph: StateGraph,
}

impl Rival {
    /// The first board and this one, in the style of the first.
    pub fn beside<'a>(&'a self, first: Export<'a>) -> [Export<'a>; 2] {
        let second = Export::new(&self.graph).style(first.style);
        [first.name(&self.names[0]), second.name(&self.names[1])]
    }
}

impl VersusArgs {
    /// Explores the board that `first` is compared with, and keeps `destination` off its file.
    pub fn rival(
        &self,
        first: &Chosen,
        search: SearchArgs,
        destination: &Destination,
        lang: Lang,
    ) -> Result<Option<Rival>> {
        let Some(given) = &self.versus else { return Ok(None) };
        if let Some(numbers) = given.to_str().and_then(row_and_column) {
            let (name, board) = flipped(first.board(), numbers)?;
            let name = name.say(lang);
            let graph = StateGraph::explore(&board, search.max_states).context(name.clone())?;
            return Ok(Some(Rival { names: [first.name.clone(), name], graph }));
        }
        let batch = Batch::read(std::slice::from_ref(given), lang);
        let batch = if given.exists() { batch? } else { batch.context(CommandRefusal::NoRival)? };
        destination.protect(batch.sources())?;
        if batch.entries.len() > 1 {
            bail!(CommandRefusal::RivalIsMany { count: batch.entries.len() });
        }
        let second = Chosen::new(batch, None)?;
        let is_ambiguous = first.name == second.name;
        let name = |one: &Chosen| {
            if is_ambiguous { one.batch.label(one.entry()) } else { one.name.clone() }
        };
        Ok(Some(Rival { names: [first, &second].map(name), graph: second.explore(search)? }))
    }
}

/// Reads `5,4`, or `(5, 4)` as `explain` prints it.
fn row_and_column(text: &str) -> Option<(i64, i64)> {
    let (row, column) =
        text.trim().trim_start_matches('(').trim_end_matches(')').split_once(',')?;
    Some((row.trim().parse().ok()?, column.trim().parse().ok()?))
}

/// The board with one cell's wall flipped, and its name.
fn flipped(board: &Board, (row, column): (i64, i64)) -> Result<(Flipped, Board)> {
    let size = board.size();
    let cell = u16::try_from(row).ok().zip(u16::try_from(column).ok());
    let Some(cell) =
        cell.map(|(row, column)| Cell { row, column }).filter(|&cell| size.is_interior(cell))
    else {
        let (rows, columns) = (usize::from(size.rows) - 2, usize::from(size.columns) - 2);
        bail!(CommandRefusal::NotInterior { row, column, rows, columns });
    };
    let Ok(changed) = board.flipped(cell) else { bail!(CommandRefusal::NotWallOrFloor { cell }) };
    let name = if board.layout().is_wall(cell) {
        Flipped::Without { cell }
    } else {
        Flipped::With { cell }
    };
    Ok((name, changed))
}
