//! The groups of `chart --by`.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use itertools::Itertools;

use super::batch::Batch;
use super::gather::InputBoard;
use crate::draw::chart::MOST_COMPARED;
use crate::draw::{Style, Theme};
use crate::puzzle::Limit;
use crate::text::{Say, Standing, messages};
use crate::tools::shared::terminal::CommandRefusal;

messages! {
    enum Name {
        AllBoards => "all", "전체";
        WallCount { walls: String } => "walls: {walls}", "벽 {walls}개";
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum By {
    /// Up to six files
    File,
    /// Up to six sizes
    Size,
    /// The count of walls inside the border, pooled into at most six ranges
    Walls,
    /// Within the limit, at it, over it, or unsolvable
    Verdict,
}

#[derive(Debug)]
pub(super) struct Groups {
    by: Option<By>,
    limit: Limit,
    /// The least key and the name of each group, in order.
    groups: Vec<(Key, String)>,
}

/// What a board is sorted by. Only a size needs two numbers.
type Key = (usize, usize);

impl Groups {
    /// With no `by`, all the boards are one group.
    pub fn new(
        batch: &Batch,
        by: Option<By>,
        Style { limit, lang, .. }: Style<'_>,
    ) -> Result<Self> {
        // One board stands for each key.
        let kinds = |by| {
            batch.entries.iter().map(|entry| (key(by, entry), entry)).collect::<BTreeMap<_, _>>()
        };
        let groups: Vec<(Key, String)> = match by {
            None => vec![((0, 0), Name::AllBoards.say(lang))],
            Some(By::Verdict) => {
                let name = |verdict| Standing(verdict, limit).say(lang);
                limit.verdicts().map(|verdict| ((verdict as usize, 0), name(verdict))).collect()
            }
            Some(By::Size) => kinds(By::Size)
                .into_iter()
                .map(|(key, entry)| (key, entry.board.size().to_string()))
                .collect(),
            Some(By::File) => {
                let files = kinds(By::File);
                let are_distinct =
                    files.values().map(|entry| batch.stem(entry)).sorted().dedup().count()
                        == files.len();
                let name = if are_distinct { Batch::stem } else { Batch::label };
                files.into_iter().map(|(key, entry)| (key, name(batch, entry))).collect()
            }
            Some(By::Walls) => {
                let counts = kinds(By::Walls).into_keys().collect_vec();
                let range = |pool: &[Key]| {
                    let walls = [pool[0].0, pool[pool.len() - 1].0].iter().dedup().join("–");
                    (pool[0], Name::WallCount { walls }.say(lang))
                };
                let pools = counts.len().min(MOST_COMPARED);
                let starts = (0..=pools).map(|pool| pool * counts.len() / pools);
                starts.tuple_windows().map(|(start, end)| range(&counts[start..end])).collect()
            }
        };
        if groups.len() > MOST_COMPARED {
            bail!(CommandRefusal::TooManyGroups { count: groups.len(), most: MOST_COMPARED });
        }
        Ok(Self { by, limit, groups })
    }

    pub fn len(&self) -> usize {
        self.groups.len()
    }

    /// The index of the group of a board with this shortest answer.
    pub fn of(&self, entry: &InputBoard, shortest: Option<u32>) -> usize {
        let key = match self.by {
            None => return 0,
            Some(By::Verdict) => (self.limit.verdict(shortest) as usize, 0),
            Some(by) => key(by, entry),
        };
        self.groups.partition_point(|(least, _)| *least <= key) - 1
    }

    /// What was counted for each group that `has_boards`, with its name, and the theme for their
    /// lines. A verdict keeps the colour that it has in every other picture.
    pub fn lines<'a, T>(
        &'a self,
        counted: &'a [T],
        has_boards: fn(&T) -> bool,
        usual: &Theme,
    ) -> (Vec<(&'a str, &'a T)>, Theme) {
        let drawn = counted.iter().positions(has_boards).collect_vec();
        let mut series = usual.series;
        if self.by == Some(By::Verdict) {
            let verdicts = self.limit.verdicts().collect_vec();
            for (colour, &group) in series.iter_mut().zip(&drawn) {
                *colour = usual.of_verdict(verdicts[group]);
            }
        }
        let named = |&group: &usize| (self.groups[group].1.as_str(), &counted[group]);
        (drawn.iter().map(named).collect(), Theme { series, ..usual.clone() })
    }
}

/// The key that is known before a board is solved.
fn key(by: By, entry: &InputBoard) -> Key {
    let size = entry.board.size();
    match by {
        By::File => (entry.input, 0),
        By::Size => (size.area(), size.rows.into()),
        By::Walls => (entry.board.walls().count(), 0),
        By::Verdict => (0, 0),
    }
}
