//! Numbers with their nouns.

use super::{Lang, Say};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Count {
    Moves(u32),
    Runs(u32),
    States(usize),
    Cells(usize),
    Boards(u64),
}

impl Say for Count {
    fn say(&self, lang: Lang) -> String {
        let (count, noun, before, counter) = match *self {
            Self::Moves(count) => (count.into(), "move", "", "번"),
            Self::Runs(count) => (count.into(), "straight run", "직선 이동 ", "번"),
            Self::States(count) => (count as u64, "state", "상태 ", "개"),
            Self::Cells(count) => (count as u64, "cell", "", "칸"),
            Self::Boards(count) => (count, "board", "보드 ", "개"),
        };
        let (number, plural) = (grouped(count), if count == 1 { "" } else { "s" });
        lang.pick(format!("{number} {noun}{plural}"), format!("{before}{number}{counter}"))
    }
}

/// With a comma between thousands.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
