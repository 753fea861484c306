//! A census as tables for the terminal.

use super::sample::Estimate;
use super::words::Counted;
use crate::analysis::{Cause, Histogram, Reason, interval};
use crate::draw::{Drawn, Style};
use crate::puzzle::{Board, Limit, Size};
use crate::text::{Caption, Count, Lang, Say, Standing, grouped, percent};
use crate::tools::shared::census_chart::{self, Heading};
use crate::tools::shared::terminal::Table;

#[derive(Debug, Clone, Copy)]
pub(crate) struct CensusReport<'a> {
    pub size: Size,
    pub histogram: &'a Histogram,
    pub hardest: Option<&'a Board>,
    /// Set if the counts are of a sample.
    pub estimate: Option<&'a Estimate>,
    pub limit: Limit,
    pub lang: Lang,
}

impl CensusReport<'_> {
    pub fn chart(&self, style: Style<'_>) -> Drawn {
        census_chart::draw(&self.heading(), self.histogram, style)
    }

    pub fn text(&self) -> String {
        let Self { histogram, limit, lang, .. } = *self;
        let by_moves =
            histogram.bars().filter_map(|(moves, boards)| Some((moves?.to_string(), boards)));
        let verdicts = limit
            .verdicts()
            .map(|verdict| (Standing(verdict, limit).say(lang), histogram.count(limit, verdict)));
        let mut parts = vec![
            self.heading().say(lang) + "\n",
            self.shares(&Counted::Moves, by_moves, histogram.boards()),
            self.shares(&Counted::Verdict, verdicts, histogram.boards()),
        ];
        if let Some(Estimate { reasons, causes, .. }) = self.estimate {
            let named = Reason::ALL.map(|reason| reason.say(lang)).into_iter().zip(*reasons);
            parts.push(self.shares(&Counted::OverLimitReason, named, reasons.iter().sum()));
            let named = Cause::ALL.iter().map(|cause| cause.say(lang)).zip(*causes);
            parts.push(self.shares(&Counted::UnsolvableCause, named, causes.iter().sum()));
        }
        if let Some(board) = self.hardest {
            let moves = Count::Moves(histogram.max_moves());
            let heading = if self.estimate.is_some() {
                Counted::HardestDrawn { moves }
            } else {
                Counted::Hardest { moves }
            };
            parts.push(format!("{}\n{board}\n", heading.say(lang)));
        }
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    fn heading(&self) -> Heading {
        let walls = self.estimate.and_then(|estimate| estimate.walls);
        Heading::new(self.size, self.histogram, self.estimate.is_some(), walls)
    }

    fn shares(
        &self,
        heading: &impl Say,
        rows: impl IntoIterator<Item = (String, u64)>,
        of: u64,
    ) -> String {
        if of == 0 {
            return String::new();
        }
        let lang = self.lang;
        let mut table = Table::default();
        let last = self.estimate.map(|_| Counted::Interval.say(lang));
        table.push(
            [heading.say(lang), Caption::Boards.say(lang), Counted::Share.say(lang)]
                .into_iter()
                .chain(last),
        );
        for (label, count) in rows {
            let last = self
                .estimate
                .map(|_| interval(count, of))
                .map(|(low, high)| format!("{} - {}", percent(low), percent(high)));
            table.push(
                [label, grouped(count), percent(count as f64 / of as f64)].into_iter().chain(last),
            );
        }
        table.text()
    }
}
