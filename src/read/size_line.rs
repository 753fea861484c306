//! The line that gives a board's rows and columns.

use super::row::{is_blank, narrow};

/// `7 5`, `7x5` or `Input: 7 5` as the text of the two numbers, the rows and the columns.
pub(super) fn size_line(text: &str) -> Option<(&str, usize, usize)> {
    let is_digit = |c: char| narrow(c).is_ascii_digit();
    let narrowed = |digits: &str| digits.chars().map(narrow).collect::<String>().parse();
    let number = |digits: &str| digits.parse().or_else(|_| narrowed(digits)).ok();
    let before_columns = text.trim_end_matches(is_digit);
    let before_gap = before_columns
        .trim_end_matches(|c| is_blank(c) || matches!(c, ',' | ';' | 'x' | 'X' | '×'));
    let label = before_gap.trim_end_matches(is_digit);
    let (rows, columns) =
        (number(&before_gap[label.len()..])?, number(&text[before_columns.len()..])?);
    let is_input_label = || label.trim_end().ends_with(':') && names_input(label);
    (label.is_empty() || is_input_label()).then_some((&text[label.len()..], rows, columns))
}

fn names_input(label: &str) -> bool {
    const WORDS: [&str; 6] = ["input", "stdin", "board", "grid", "map", "보드"];
    let label = label.to_lowercase();
    label.contains("입력")
        || label.split(|c: char| !c.is_alphabetic()).any(|word| WORDS.contains(&word))
}
