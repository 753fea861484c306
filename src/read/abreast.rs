//! Boards that stand side by side.

use unicode_width::UnicodeWidthStr;

use super::row::{Row, is_blank, is_walled};
use super::span::offset_in;

/// The rows of each board that starts on the first of `lines`, and how many lines they take.
pub(super) fn boards<'a>(
    mut lines: impl Iterator<Item = &'a str>,
) -> Option<(Vec<Vec<Row<'a>>>, usize)> {
    let tops = rows(lines.next()?);
    if tops.len() < 2 || !tops.iter().all(|(_, row)| row.is_all_wall()) {
        return None;
    }
    let mut lanes: Vec<Lane<'a>> = tops
        .into_iter()
        .map(|(column, top)| Lane { column, rows: vec![top], has_inside: false })
        .collect();
    let mut height = 1;
    for line in lines {
        let rows = rows(line);
        let open = lanes.iter().filter(|lane| lane.is_open()).count();
        if rows.is_empty() || open == 0 || (height == 1 && rows.len() != open) {
            break;
        }
        // Rows go to boards in order until a shorter board ends, and after that by their column.
        let is_whole = rows.len() == lanes.len();
        for (index, (column, row)) in rows.into_iter().enumerate() {
            let distance =
                |&lane: &usize| (!lanes[lane].is_open(), lanes[lane].column.abs_diff(column));
            let lane = if is_whole { index } else { (0..lanes.len()).min_by_key(distance)? };
            lanes[lane].has_inside |= !row.is_all_wall();
            lanes[lane].rows.push(row);
        }
        height += 1;
    }
    (height >= 3).then(|| (lanes.into_iter().map(|lane| lane.rows).collect(), height))
}

struct Lane<'a> {
    column: usize,
    rows: Vec<Row<'a>>,
    has_inside: bool,
}

impl Lane<'_> {
    fn is_open(&self) -> bool {
        !self.has_inside || !self.rows.last().is_some_and(Row::is_all_wall)
    }
}

/// The rows on a line, each with the column at which it starts.
fn rows(line: &str) -> Vec<(usize, Row<'_>)> {
    const LONGEST_LINE: usize = 2000;
    if line.len() > LONGEST_LINE || line.contains(['"', '\'']) {
        return Vec::new();
    }
    let words =
        line.split(|c| is_blank(c) || c == '|').filter(|word| is_walled(word) && word.len() >= 3);
    let mut rows: Vec<Row<'_>> = words.filter_map(Row::parse_packed).collect();
    if rows.is_empty() {
        // A single space may part the cells of a row, and a wider gap the boards.
        let is_spaced = |part: &&str| part.trim().contains(' ');
        let parts = line.split(['\t', '→']).flat_map(|part| part.split("  "));
        rows = parts.filter(is_spaced).filter_map(Row::parse_spaced).collect();
    }
    rows.into_iter().map(|row| (line[..offset_in(line, row.text)].width(), row)).collect()
}
