//! A table as lines of text, for every format that has tables.
//!
//! A row of single characters is a row of a board. Under a row of headings, each cell follows its
//! heading, so that a number in the column "Points" is not taken for an answer.

use super::row::is_blank;
use super::span::Span;

const LONGEST_HEADING: usize = 60;

/// Follows a table while its cells are written to a text. It moves no byte once that is written.
#[derive(Debug, Default)]
pub(crate) struct Table {
    /// `None` during the first row.
    headings: Option<Vec<String>>,
    /// Where the line break before each cell of this row is, and where its content starts.
    cells: Vec<Span>,
}

impl Table {
    pub fn start_cell(&mut self, text: &mut String) {
        let start = text.len();
        // The space keeps room for the floor that an empty cell of a board stands for.
        text.push_str("\n ");
        if let Some(heading) = self.headings.iter().flatten().nth(self.cells.len()) {
            text.extend([heading, ":\n"]);
        }
        self.cells.push(start..text.len());
    }

    pub fn end_row(&mut self, text: &mut String) {
        let starts = std::mem::take(&mut self.cells);
        let Some(row_start) = starts.first().map(|first| first.start) else { return };
        let ends = starts.iter().skip(1).map(|next| next.start).chain([text.len()]);
        let content = |(start, end): (&Span, usize)| text[start.end..end].trim_matches(is_blank);
        let cells: Vec<&str> = starts.iter().zip(ends).map(content).collect();

        let has_headings = !self.headings.get_or_insert_with(|| headings(&cells)).is_empty();
        let is_one_line = !has_headings && cells.iter().all(|cell| !cell.contains('\n'));
        let is_board_row =
            cells.contains(&"#") && cells.iter().all(|cell| cell.chars().count() <= 1);
        let is_floor = |at: usize| {
            cells[at].is_empty() && cells[..at].contains(&"#") && cells[at..].contains(&"#")
        };
        let floor: Vec<usize> =
            (0..cells.len()).filter(|&at| is_board_row && is_floor(at)).collect();
        if is_one_line {
            let row = text.split_off(row_start + 1).replace(['\n', '\r'], " ");
            text.push_str(&row);
            for start in floor.into_iter().map(|at| starts[at].start + 1) {
                text.replace_range(start..=start, ".");
            }
        }
    }
}

/// None, unless every cell is a few words.
fn headings(cells: &[&str]) -> Vec<String> {
    let is_heading = |cell: &&str| {
        let is_words = cell.contains(char::is_alphabetic) && !cell.contains(['#', '\n']);
        cell.len() <= LONGEST_HEADING && (is_words || matches!(*cell, "" | "#"))
    };
    let has_words = cells.iter().filter(|cell| cell.len() > 1).count() >= 2;
    if has_words && cells.iter().all(is_heading) {
        cells.iter().map(|&cell| cell.into()).collect()
    } else {
        Vec::new()
    }
}
