//! The boards that a command was given, and work spread over them.

use std::ops::Range;
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;

use super::expand::{Expanded, expand};
use super::gather::{InputBoard, Purpose, gather};
use super::inputs::Input;
use super::progress::Progress;
use super::walk::Takes;
use crate::explore::{Search, TooManyStates};
use crate::puzzle::Board;
use crate::text::Lang;
use crate::tools::shared::cores::LARGEST_SHARED_AREA;

#[derive(Debug)]
pub(super) struct Batch {
    inputs: Vec<Input>,
    pub entries: Vec<InputBoard>,
}

impl Batch {
    /// Reads everything first, so that a bad board stops a command before it has printed anything.
    pub fn read(paths: &[PathBuf], lang: Lang) -> Result<Self> {
        Self::of(paths, expand(paths, Takes::Visible), None, lang)
    }

    /// Like `read`, for expanded paths. `first` holds the first input's bytes if they were read.
    pub fn of(
        paths: &[PathBuf],
        files: Expanded,
        first: Option<Vec<u8>>,
        lang: Lang,
    ) -> Result<Self> {
        let entries = gather(paths, &files, first, Purpose::Study, lang)?;
        Ok(Self { inputs: files.inputs, entries })
    }

    /// Reads a folder whole, since one test that is left out can let a wrong program pass.
    pub fn read_tests(paths: &[PathBuf], lang: Lang) -> Result<Self> {
        let files = expand(paths, Takes::All);
        let entries = gather(paths, &files, None, Purpose::Tests, lang)?;
        Ok(Self { inputs: files.inputs, entries })
    }

    /// The inputs that were named or that held a board. A folder's other files may be earlier
    /// output.
    pub fn sources(&self) -> impl Iterator<Item = &Input> {
        let has_board =
            |index| self.entries.binary_search_by_key(&index, |entry| entry.input).is_ok();
        (0..)
            .zip(&self.inputs)
            .filter(move |&(index, input)| input.is_named || has_board(index))
            .map(|(_, input)| input)
    }

    /// The name of the board's file.
    pub fn stem(&self, entry: &InputBoard) -> String {
        self.inputs[entry.input].stem()
    }

    /// The board's file as it was given, for where names clash.
    pub fn label(&self, entry: &InputBoard) -> String {
        self.inputs[entry.input].label()
    }

    pub fn name(&self, entry: &InputBoard) -> String {
        let stem = self.stem(entry);
        entry.number.map_or_else(|| stem.clone(), |number| format!("{stem}-{number}"))
    }

    /// Adds the board's file and number to a `TooManyStates` error. Other errors pass unchanged.
    pub fn blame(&self, entry: &InputBoard, error: anyhow::Error) -> anyhow::Error {
        let file = self.label(entry);
        match entry.number {
            _ if !error.is::<TooManyStates>() => error,
            Some(number) => error.context(format!("{file}, board {number}")),
            None => error.context(file),
        }
    }

    /// Does `work` on each board, in parallel when there are at least `fewest_shared`: starting
    /// threads takes longer than solving a few boards. Results and the error are in input order.
    pub fn map<T: Send>(
        &self,
        fewest_shared: usize,
        work: impl Fn(&mut Search, usize, &Board) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let progress = Progress::new(self.entries.len() as u64);
        self.map_part(0..self.entries.len(), fewest_shared, &progress, work)
    }

    /// As [`Self::map`], a block of boards at a time, so that the results need not all be held.
    pub fn blocks<T: Send>(
        &self,
        work: impl Fn(&mut Search, usize, &Board) -> Result<T> + Sync,
    ) -> impl Iterator<Item = Result<Vec<T>>> {
        const BLOCK: usize = 8192;
        let (boards, progress) = (self.entries.len(), Progress::new(self.entries.len() as u64));
        let block =
            move |first| self.map_part(first..boards.min(first + BLOCK), 64, &progress, &work);
        (0..boards).step_by(BLOCK).map(block)
    }

    fn map_part<T: Send>(
        &self,
        part: Range<usize>,
        fewest_shared: usize,
        progress: &Progress,
        work: impl Fn(&mut Search, usize, &Board) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let run = |first: usize, entries: &[InputBoard]| -> Result<Vec<T>> {
            let mut search = Search::default();
            let each = |(index, entry): (usize, &InputBoard)| {
                work(&mut search, index, &entry.board).map_err(|error| self.blame(entry, error))
            };
            let results = (first..).zip(entries).map(each).collect();
            progress.advance(entries.len() as u64);
            results
        };
        let is_small = |entry: &InputBoard| entry.board.size().area() <= LARGEST_SHARED_AREA;
        let mut results = Vec::with_capacity(part.len());
        for group in self.entries[part.clone()].chunk_by(|a, b| is_small(a) && is_small(b)) {
            let first = part.start + results.len();
            if group.len() < fewest_shared.max(2) {
                results.extend(run(first, group)?);
                continue;
            }
            let chunks = group.par_chunks(fewest_shared).enumerate();
            let parts: Vec<_> =
                chunks.map(|(index, chunk)| run(first + index * fewest_shared, chunk)).collect();
            for part in parts {
                results.extend(part?);
            }
        }
        Ok(results)
    }
}
