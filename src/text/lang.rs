//! The two languages, and what can be said in them.

use crate::puzzle::{Cell, Problem, Size, Tilt};

/// The language of sentences and captions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Korean.
    Ko,
}

impl Lang {
    pub(crate) const ALL: [Self; 2] = [Self::En, Self::Ko];

    pub(crate) fn pick<T>(self, en: T, ko: T) -> T {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }

    pub(crate) fn code(self) -> &'static str {
        self.pick("en", "ko")
    }
}

pub(crate) trait Say {
    fn say(&self, lang: Lang) -> String;
}

/// Sentences as one paragraph.
pub(crate) fn joined(sentences: &[impl Say], lang: Lang) -> String {
    sentences.iter().map(|sentence| sentence.say(lang)).collect::<Vec<_>>().join(" ")
}

macro_rules! same_in_both_languages {
    ($($type:ty),*) => {$(
        impl Say for $type {
            fn say(&self, _: Lang) -> String {
                self.to_string()
            }
        }
    )*};
}

same_in_both_languages!(u32, i64, usize, String, Cell, Size, Tilt, Problem);

/// A user's text with its control characters made visible, so that it cannot break a line, an XML
/// document or a terminal.
pub(crate) fn printable(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}' | '\u{202a}'..='\u{202e}');
    text.replace(is_unsafe, "\u{fffd}")
}

/// The words of a sentence, between which a line may break. A cell such as `(5, 4)` is one, and a number
/// at the very end stays with the word before it.
pub(crate) fn unbroken_words(sentence: &str) -> impl Iterator<Item = &str> {
    let is_in_cell = |at: usize| {
        let row = sentence[..at]
            .strip_suffix(',')
            .map(|row| row.trim_end_matches(|c: char| c.is_ascii_digit()));
        row.is_some_and(|before| before.ends_with('('))
    };
    let is_before_last_number =
        |at: usize| sentence[at + 1..].trim_end_matches('.').parse::<i64>().is_ok();
    let spaces = sentence.match_indices(' ').map(|(at, _)| at);
    let gaps = spaces.filter(move |&at| !is_in_cell(at) && !is_before_last_number(at));
    let starts = std::iter::once(0).chain(gaps.clone().map(|gap| gap + 1));
    let ends = gaps.chain([sentence.len()]);
    starts.zip(ends).map(|(start, end)| &sentence[start..end]).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_line_breaks_in_a_cell_or_before_the_last_number() {
        let words: Vec<&str> = unbroken_words("Move 2 ends on (5, 4): answer -1.").collect();
        assert_eq!(words, ["Move", "2", "ends", "on", "(5, 4):", "answer -1."]);
    }
}
