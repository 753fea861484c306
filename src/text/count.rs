//! Numbers with their nouns.

use super::{Lang, Say};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Count {
    Moves(u32),
    States(usize),
    Cells(usize),
    Boards(u64),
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

/// A number written with a comma between thousands.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A step of a route. Korean counts the first ten in its own words.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Nth(pub usize);

impl Say for Nth {
    fn say(&self, lang: Lang) -> String {
        const NATIVE: [&str; 10] =
            ["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];
        match (lang, NATIVE.get(self.0.wrapping_sub(1))) {
            (Lang::En, _) => self.0.to_string(),
            (Lang::Ko, Some(word)) => format!("{word} 번째"),
            (Lang::Ko, None) => format!("{}번째", self.0),
        }
    }
}
