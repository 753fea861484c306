//! One pass over a text that tells rows and size lines from everything else.

use super::find::Find;
use super::row::{self, Row, Spelling, is_blank, is_wall, is_walled, trim_margins};
use super::size_line::size_line;
use super::sketch::{self, SizeLine, Sketch};
use super::span::{Span, lines, offset_in, span_in};
use crate::puzzle::Size;

pub(super) fn scan_span(text: &str, span: Span) -> Vec<Find> {
    let mut scanner = Scanner { text, start: span.start, ..Scanner::default() };
    lines(&text[span]).for_each(|line| scanner.line(line));
    scanner.finish();
    scanner.finds
}

/// Such a line is never a row.
pub(super) fn is_only_numbers(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ')
        && line.trim_ascii().contains(' ')
}

#[derive(Debug, Default)]
struct Scanner<'a> {
    text: &'a str,
    /// Where in the text this scan began.
    start: usize,
    finds: Vec<Find>,
    sketch: Sketch<'a>,
    after_blank: bool,
    /// The size line stood in a `#` comment, so the first `#` of a spaced row is no wall.
    in_hash_comment: bool,
    /// Prose has been met, among which two numbers need not be a size line.
    has_prose: bool,
    line: Line,
}

/// What the current line has held so far.
#[derive(Debug, Default)]
struct Line {
    has_row: bool,
    has_size: bool,
    /// Since its size line, if it has one.
    has_words: bool,
}

impl<'a> Scanner<'a> {
    fn line(&mut self, line: &'a str) {
        self.line = Line::default();
        let bare = line.trim_ascii();
        if let Some(row) = Row::exact(bare).or_else(|| self.expected_row(line)) {
            return self.row(row);
        }
        if is_only_numbers(bare) {
            self.words(bare);
        } else {
            self.mixed_line(line);
        }
        if self.line.has_size {
            self.in_hash_comment = bare.starts_with('#');
        }
        // Words beside a row are a remark or code. On a line of their own they end the board.
        match self.line {
            Line { has_row: true, .. } | Line { has_size: true, .. } => {}
            Line { has_words: true, .. } => self.finish(),
            Line { .. } => self.after_blank = true,
        }
    }

    /// One that may hold anything: rows, words, code.
    fn mixed_line(&mut self, line: &'a str) {
        for part in
            row::split_at_written_breaks(line).flat_map(|part| part.split(['[', ']', '{', '}']))
        {
            if !self.spaced_row(part) {
                part.split(['"', '\'', '`']).for_each(|segment| self.segment(segment));
            }
        }
    }

    /// A line that stands where a row is due and has a row's width is one, whatever is in it.
    fn expected_row(&self, line: &'a str) -> Option<Row<'a>> {
        let (body, promised) = (trim_margins(line), self.sketch.promised_width());
        let width = self.sketch.open_width().or(promised)?;
        if self.sketch.first().is_some_and(|first| first.spelling == Spelling::Spaced) {
            let text = line.trim_matches(is_blank);
            return (is_walled(text) && !self.in_hash_comment).then(|| Row::spaced(text));
        }
        let is_bare_row =
            promised.is_some() && !body.contains(|c| is_blank(c) || "\"'`".contains(c));
        let row = (body.len() <= 4 * width).then(|| Row::packed(body))?;
        let is_spaced = self.sketch.first().is_none() && body.contains(is_blank);
        (row.width() == width && (is_walled(body) || is_bare_row) && !is_spaced).then_some(row)
    }

    fn spaced_row(&mut self, text: &'a str) -> bool {
        let uncommented = text.trim_start().strip_prefix("# ").filter(|_| self.in_hash_comment);
        Row::parse_spaced(uncommented.unwrap_or(text)).map(|row| self.row(row)).is_some()
    }

    /// A stretch of a line with no quote or bracket in it.
    fn segment(&mut self, segment: &'a str) {
        let body = trim_margins(segment);
        if !body.contains(is_wall) {
            return match Row::packed(body) {
                row if self.is_row_without_walls(&row) => self.row(row),
                _ => self.words(body),
            };
        }
        if self.spaced_row(segment) {
            return;
        }
        let tokens =
            || body.split(|c| is_blank(c) || "/|,:=".contains(c)).filter(|token| !token.is_empty());
        let whole = Row::packed(body);
        let has_gaps = || tokens().any(|token| !is_walled(token) || token.len() < 3);
        if is_walled(body)
            && whole.counts.open() > whole.counts.stray_letters
            && whole.counts.strays() <= 2
            && has_gaps()
        {
            return self.row(whole);
        }

        let mut words_start = 0;
        for row in tokens().filter_map(Row::parse_packed) {
            let span = span_in(body, row.text);
            if span.start == 0 && self.is_heading(&row, &body[span.end..]) {
                continue;
            }
            self.words(trim_margins(&body[words_start..span.start]));
            self.row(row);
            words_start = span.end;
        }
        self.words(trim_margins(&body[words_start..]));
    }

    /// `..R..` is a row with open sides; `...` and `BOB` are rows only inside a board.
    fn is_row_without_walls(&self, row: &Row<'_>) -> bool {
        let has_both = row.counts.floor > 0 && row.text.contains(['R', 'B', 'O']);
        row.width() >= 3
            && row.counts.strays() == 0
            && (has_both || self.sketch.open_width() == Some(row.width()))
    }

    /// Whether `### Title` is Markdown, and not a row with a remark or more rows after it.
    fn is_heading(&self, row: &Row<'_>, rest: &str) -> bool {
        let is_due = self.sketch.open_width().or(self.sketch.promised_width()) == Some(row.width());
        let rest = rest.trim_start();
        let is_title = !rest.is_empty() && !rest.starts_with(['#', '/', '|', ',', '<', '←']);
        row.is_all_wall() && row.width() <= 6 && is_title && !is_due
    }

    fn words(&mut self, text: &'a str) {
        if let Some((text, rows, columns)) = size_line(text) {
            self.finish();
            self.sketch.size_line = Some(SizeLine { text, rows, columns });
            self.line = Line { has_size: true, ..Line::default() };
        } else if text.contains(char::is_alphanumeric) {
            self.line.has_words = true;
            self.has_prose |= text.contains(char::is_alphabetic);
            if self.sketch.is_closed() {
                self.finish();
            }
        }
    }

    fn row(&mut self, row: Row<'a>) {
        let after_blank = std::mem::take(&mut self.after_blank);
        if self.sketch.ends_before(&row, after_blank) {
            self.finish();
        } else if let Some(next_board) = self.sketch.split_before(&row) {
            self.finish();
            next_board.into_iter().for_each(|row| self.sketch.push(row, false));
        }
        self.sketch.push(row, after_blank);
        self.line.has_row = true;
    }

    fn finish(&mut self) {
        let unmet = self.sketch.size_line.filter(|size| {
            self.sketch.first().is_none() && Size::new(size.rows, size.columns).is_some()
        });
        // In a file of nothing but boards, a size line with no rows means that the file was cut.
        let follows_board = |size: &SizeLine<'_>| {
            let gap_start = self.finds.last().map_or(self.start, |find| find.span.end);
            self.text[gap_start..offset_in(self.text, size.text)].trim_start().is_empty()
        };
        let cut_off = unmet.filter(|size| !self.has_prose && follows_board(size));
        self.finds.extend(cut_off.map(|size| sketch::cut_off(size, span_in(self.text, size.text))));
        self.finds.extend(self.sketch.finish(self.text));
        self.in_hash_comment = false;
    }
}
