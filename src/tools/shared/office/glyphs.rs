//! Glyphs on a page as lines of text. A PDF has no lines, and LaTeX writes no spaces.

/// A page's number stands within this share of its height from the top or the bottom.
const MARGIN: f64 = 0.2;

#[derive(Debug, Clone)]
pub(super) struct Glyph {
    pub x: f64,
    /// Of its baseline, from the top.
    pub y: f64,
    pub width: f64,
    pub size: f64,
    pub text: String,
}

/// In the order in which they were drawn, which keeps columns and boxes apart.
pub(super) fn lines(glyphs: &[Glyph], page_height: f64) -> String {
    let rows: Vec<&[Glyph]> =
        glyphs.chunk_by(|a, b| (a.y - b.y).abs() < 0.4 * a.size.max(b.size)).collect();
    let mut text = String::new();
    for (index, row) in rows.iter().enumerate() {
        let distance = |other: &[Glyph]| (other[0].y - row[0].y).abs() / row[0].size;
        let words = words(row);
        let is_in_margin = !(MARGIN..1.0 - MARGIN).contains(&(row[0].y / page_height));
        let is_alone = || rows.iter().filter(|other| distance(other) < 2.2).count() == 1;
        if is_in_margin && is_page_number(&words) && is_alone() {
            continue;
        }
        if index > 0 && distance(rows[index - 1]) > 2.2 {
            text.push('\n');
        }
        text.extend([&words, "\n"]);
    }
    text
}

fn words(row: &[Glyph]) -> String {
    let (mut words, mut end) = (String::new(), row[0].x);
    for glyph in row {
        words += match (glyph.x - end) / glyph.size {
            ..-1.0 | 3.0.. => "\t",
            0.15.. => " ",
            _ => "",
        };
        words += &glyph.text;
        end = glyph.x + glyph.width;
    }
    words
}

/// `3`, `- 3 -` or `3 / 12`, but not `-1`.
fn is_page_number(words: &str) -> bool {
    let is_negative = words.starts_with('-') && !words.ends_with('-');
    !is_negative && words.chars().all(|c| c.is_ascii_digit() || "-/ \t".contains(c))
}
