//! Part of a census: a shard, finished or not. Shard files and checkpoints are its stored form.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Shard;
use super::regions::MOST_PIECE_DEPTH;
use super::tally::{MOST_CELLS, Tally, exact_boards_of};
use crate::analysis::Histogram;
use crate::puzzle::{Board, Size, plain};
use crate::tools::shared::terminal::style::error_lang;

/// The version of the way that regions are dealt to pieces and shards.
pub(super) const CUT: u32 = 1;
const FORMAT: u32 = 1;
const MOST_NAMED: usize = 10;

#[derive(Debug, Clone)]
pub(crate) struct Part {
    pub size: Size,
    pub shard: Shard,
    pub tally: Tally,
    /// Whether each piece is finished.
    done: Vec<bool>,
}

/// A [`Part`] as JSON.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Stored {
    format: u32,
    cut: u32,
    size: String,
    shard: String,
    pieces: usize,
    /// The finished pieces, as ranges that leave out their ends.
    done: Vec<[usize; 2]>,
    boards_by_moves: Vec<u64>,
    hardest: Option<Vec<String>>,
    /// A hash of the fields above, so that a changed digit cannot pass for a count.
    checksum: String,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unusable {
    #[error("{}", error_lang().pick(
        "it is cut short",
        "파일이 중간에 끊겼습니다"
    ))]
    Truncated,
    #[error("{}: {}", error_lang().pick(
        "it is not a census shard or checkpoint",
        "전수 조사의 조각이나 체크포인트가 아닙니다"
    ), .0)]
    Foreign(serde_json::Error),
    #[error("{}", error_lang().pick(
        "it was written by a newer tiltgraph",
        "더 새로운 버전의 tiltgraph가 만든 파일입니다"
    ))]
    Newer,
    #[error("{}", error_lang().pick(
        "it is damaged: its contents do not match its checksum, or each other",
        "내용이 체크섬과 맞지 않거나 서로 어긋나는 손상된 파일입니다"
    ))]
    Damaged,
}

impl Part {
    pub(super) fn new(size: Size, shard: Shard, pieces: usize) -> Self {
        Self { size, shard, tally: Tally::default(), done: vec![false; pieces] }
    }

    pub fn pieces(&self) -> usize {
        self.done.len()
    }

    pub fn missing(&self) -> Vec<usize> {
        (0..self.pieces()).filter(|&piece| !self.done[piece]).collect()
    }

    pub(super) fn add(&mut self, piece: usize, tally: &Tally) {
        self.done[piece] = true;
        self.tally.merge(tally);
    }

    pub fn store(&self) -> Stored {
        let mut done: Vec<[usize; 2]> = Vec::new();
        for piece in (0..self.pieces()).filter(|&piece| self.done[piece]) {
            match done.last_mut() {
                Some([_, end]) if *end == piece => *end += 1,
                _ => done.push([piece, piece + 1]),
            }
        }
        let stored = Stored {
            format: FORMAT,
            cut: CUT,
            size: self.size.to_string(),
            shard: self.shard.to_string(),
            pieces: self.pieces(),
            done,
            boards_by_moves: self.tally.solvable.by_moves(),
            hardest: self.tally.hardest(self.size).as_ref().map(Board::rows),
            checksum: String::new(),
        };
        Stored { checksum: stored.checksum(), ..stored }
    }

    pub fn load(json: &str) -> Result<Self, Unusable> {
        let unreadable = |error: serde_json::Error| {
            if error.is_eof() { Unusable::Truncated } else { Unusable::Foreign(error) }
        };
        let value: serde_json::Value = serde_json::from_str(json).map_err(unreadable)?;
        if value["format"].as_u64() > Some(FORMAT.into())
            || value["cut"].as_u64() > Some(CUT.into())
        {
            return Err(Unusable::Newer);
        }
        Stored::deserialize(value).map_err(unreadable)?.restore().ok_or(Unusable::Damaged)
    }
}

impl Stored {
    /// 64-bit FNV-1a. It is written out here because the format must not follow a crate's changes.
    fn checksum(&self) -> String {
        let text = serde_json::to_string(&Self { checksum: String::new(), ..self.clone() })
            .unwrap_or_default();
        let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        format!("{hash:016x}")
    }

    fn restore(self) -> Option<Part> {
        let size =
            self.size.parse().ok().filter(|size: &Size| size.interior_area() <= MOST_CELLS)?;
        let solvable = Histogram::new(self.boards_by_moves.clone(), 0);
        let total =
            self.boards_by_moves.iter().try_fold(0, |sum: u64, &boards| sum.checked_add(boards))?;
        let is_sound = self.checksum == self.checksum()
            && self.boards_by_moves.first() == Some(&0)
            && total <= exact_boards_of(size);
        if !is_sound || self.pieces > 1 << MOST_PIECE_DEPTH {
            return None;
        }
        let hardest = self.hardest.map(|rows| rows.join("\n").parse::<Board>()).transpose().ok()?;
        let hardest_moves = hardest
            .as_ref()
            .filter(|board| board.size() == size)
            .and_then(|board| plain::shortest(board, u32::MAX));
        let mut part = Part::new(size, self.shard.parse().ok()?, self.pieces);
        for [start, end] in self.done {
            part.done.get_mut(start..end)?.fill(true);
        }
        (hardest_moves.unwrap_or(0) == solvable.max_moves())
            .then(|| Part { tally: Tally::restore(solvable, hardest.as_ref()), ..part })
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unmergeable {
    #[error("{}", error_lang().pick(
        "no shards were given",
        "조각 파일을 지정하지 않았습니다"
    ))]
    Nothing,
    #[error("{}", error_lang().pick(
        format!("{_0} is a checkpoint of an unfinished run"),
        format!("끝나지 않은 작업의 체크포인트입니다: {_0}")
    ))]
    Unfinished(String),
    #[error("{}", error_lang().pick(
        format!("{name} is shard {shard} of {size}, which does not match {first}"),
        format!("{name}({size}의 조각 {shard})과 다음 파일이 서로 맞지 않습니다: {first}")
    ))]
    Mismatched { name: String, shard: Shard, size: Size, first: String },
    #[error("{}", error_lang().pick(
        format!("{_0} and {_1} are duplicates: both are shard {_2}"),
        format!("같은 조각({_2})이 두 번 있습니다: {_0}, {_1}")
    ))]
    Duplicate(String, String, Shard),
    #[error("{}: {}", error_lang().pick(
        "missing shards",
        "빠진 조각"
    ), .0)]
    Missing(String),
    #[error("{}", error_lang().pick(
        "the shards count more boards than there are",
        "조각들의 보드 수를 합하면 전체보다 많습니다"
    ))]
    Excess,
}

/// The whole census from its shards, each with the name by which an error should call it.
pub(crate) fn merge(parts: &[(String, Part)]) -> Result<(Size, Tally), Unmergeable> {
    let (first, Part { size, shard: Shard { count, .. }, .. }) =
        parts.first().ok_or(Unmergeable::Nothing)?;
    let mut names = BTreeMap::new();
    let mut whole = Tally::default();
    for (name, part) in parts {
        if (part.size, part.shard.count) != (*size, *count) {
            let first = format!("{first}, one of {count} shards of {size}");
            return Err(Unmergeable::Mismatched {
                name: name.clone(),
                shard: part.shard,
                size: part.size,
                first,
            });
        }
        if part.done.contains(&false) {
            return Err(Unmergeable::Unfinished(name.clone()));
        }
        if let Some(twin) = names.insert(part.shard.index, name) {
            return Err(Unmergeable::Duplicate(twin.clone(), name.clone(), part.shard));
        }
        if part.tally.solvable.boards() > exact_boards_of(*size) - whole.solvable.boards() {
            return Err(Unmergeable::Excess);
        }
        whole.merge(&part.tally);
    }
    let missing = (0..*count).filter(|index| !names.contains_key(index)).take(MOST_NAMED);
    let named: Vec<String> =
        missing.map(|index| Shard { index, count: *count }.to_string()).collect();
    match *count as usize - names.len() {
        0 => Ok((*size, whole)),
        1..=MOST_NAMED => Err(Unmergeable::Missing(named.join(", "))),
        all => {
            Err(Unmergeable::Missing(format!("{} and {} more", named.join(", "), all - MOST_NAMED)))
        }
    }
}
