//! Numbers with their nouns.

use super::{Lang, Say};
use crate::analysis::Leg;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(crate) enum Count {
    Moves(u32),
    States(usize),
    Cells(usize),
    Boards(u64),
}

impl Count {
    pub fn moves(count: usize) -> Self {
        Self::Moves(count as u32)
    }
}

impl Say for Count {
    fn say(&self, lang: Lang) -> String {
        let (count, noun, before, counter) = match *self {
            Self::Moves(count) => (count.into(), "move", "", "번"),
            Self::States(count) => (count as u64, "state", "상태 ", "개"),
            Self::Cells(count) => (count as u64, "cell", "", "칸"),
            Self::Boards(count) => (count, "board", "보드 ", "개"),
        };
        let (number, plural) = (grouped(count), if count == 1 { "" } else { "s" });
        lang.pick(format!("{number} {noun}{plural}"), format!("{before}{number}{counter}"))
    }
}

/// A count of moves that stands by itself, where the Korean "3번" would read as "No. 3".
#[derive(Debug, Clone, Copy)]
pub(crate) struct Tally(pub u32);

impl Say for Tally {
    fn say(&self, lang: Lang) -> String {
        lang.pick(Count::Moves(self.0).say(lang), format!("{}회", self.0))
    }
}

/// A number written with a comma between thousands.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A share as a percentage, to three significant digits even if it is tiny.
pub(crate) fn percent(share: f64) -> String {
    let percent = 100.0 * share;
    if percent < 1e-17 {
        return "0%".into();
    }
    format!("{percent:.*}%", (2.0 - percent.log10().floor()).max(0.0) as usize)
}

/// A step of a route.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Nth(pub usize);

impl Say for Nth {
    fn say(&self, lang: Lang) -> String {
        format!("{}{}", self.0, lang.pick("", "번째"))
    }
}

/// A range of moves, both ends included.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Moves(pub usize, pub usize);

impl From<Leg> for Moves {
    fn from(leg: Leg) -> Self {
        Self(leg.from, leg.to)
    }
}

impl Say for Moves {
    fn say(&self, lang: Lang) -> String {
        let Self(first, last) = *self;
        if first == last {
            return lang.pick(format!("move {first}"), format!("{first}번째 이동"));
        }
        let joint = if last == first + 1 { "and" } else { "to" };
        lang.pick(format!("moves {first} {joint} {last}"), format!("{first}~{last}번째 이동"))
    }
}
