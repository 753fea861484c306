//! The marker with which an author exempts a board.

use super::find::Find;
use super::span::lines;

/// The marker's start. `ignore` after it exempts the board below, and `ignore-file` all boards.
pub(super) const IGNORE_PREFIX: &str = "tiltgraph:";

pub(super) fn mark(text: &str, finds: &mut [Find]) {
    let marker = |at: usize| text[at + IGNORE_PREFIX.len()..].trim_start_matches(' ');
    // A marker in backticks is only being talked about.
    let is_marker = |&at: &usize| marker(at).starts_with("ignore") && !text[..at].ends_with('`');
    let markers: Vec<usize> =
        memchr::memmem::find_iter(text.as_bytes(), IGNORE_PREFIX).filter(is_marker).collect();
    let exempts_file = markers.iter().any(|&at| marker(at).starts_with("ignore-file"));
    let mut previous_end = 0;
    for find in finds {
        let nearest = markers[..markers.partition_point(|&at| at < find.span.end)].last();
        // A marker meant for a sketch that reads as no board must not hide a real one further down.
        let reaches = |&at: &usize| {
            let between = lines(text.get(at..find.span.start).unwrap_or_default()).skip(1);
            let is_words =
                |line: &&str| line.contains(char::is_alphabetic) && !line.contains("```");
            at >= previous_end && between.filter(is_words).count() <= 1
        };
        find.ignored = exempts_file || nearest.is_some_and(reaches);
        previous_end = find.span.end;
    }
}
