//! A table as aligned text, Markdown or CSV.

use unicode_width::UnicodeWidthStr;

use crate::text::printable;

/// The first row is the heading.
#[derive(Debug, Clone, Default)]
pub(crate) struct Table {
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn push(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().map(|cell| printable(&cell)).collect());
    }

    /// Columns of numbers are set to the right.
    pub fn text(&self) -> String {
        let columns = self.rows.first().map_or(0, Vec::len);
        let column = |index: usize| self.rows.iter().map(move |row| &row[index]);
        let is_number = |cell: &String| cell.bytes().all(|byte| b"0123456789,.-%".contains(&byte));
        let shapes: Vec<(usize, bool)> = (0..columns)
            .map(|index| {
                (
                    column(index).map(|cell| cell.width()).max().unwrap_or(0),
                    column(index).skip(1).all(is_number),
                )
            })
            .collect();
        let mut out = String::new();
        for row in &self.rows {
            let cells = row.iter().zip(&shapes).map(|(cell, &(width, to_right))| {
                let padding = " ".repeat(width - cell.width());
                if to_right { padding + cell } else { cell.clone() + &padding }
            });
            out += cells.collect::<Vec<_>>().join("  ").trim_end();
            out.push('\n');
        }
        out
    }

    pub fn markdown(&self) -> String {
        let mut out = String::new();
        for (index, row) in self.rows.iter().enumerate() {
            out += &format!("| {} |\n", row.join(" | "));
            if index == 0 {
                out += &format!("|{}\n", "---|".repeat(row.len()));
            }
        }
        out
    }

    /// Excel reads Hangul only after a BOM, and would run a cell that opens like a formula.
    pub fn csv(&self) -> csv::Result<Vec<u8>> {
        let is_ascii = self.rows.iter().flatten().all(|cell| cell.is_ascii());
        let mut writer =
            csv::Writer::from_writer(if is_ascii { Vec::new() } else { "\u{feff}".into() });
        for row in &self.rows {
            let is_formula = |cell: &str| {
                cell.trim_start().starts_with(['=', '+', '-', '@']) && cell.parse::<i64>().is_err()
            };
            writer.write_record(
                row.iter().map(
                    |cell| {
                        if is_formula(cell) { format!("'{cell}") } else { cell.clone() }
                    },
                ),
            )?;
        }
        Ok(writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }
}
