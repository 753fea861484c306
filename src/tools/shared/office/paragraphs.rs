//! The XML of Word, PowerPoint and Hangul as lines. All three call their parts by much the same
//! names.

use itertools::Itertools;
use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

use crate::read::table::Table;
use crate::tools::shared::source::{Extract, Place, Unread};

/// Second copies for older programs, moved text, tab stops, and the furniture of a page.
const UNREAD: [&str; 8] =
    ["Fallback", "moveFrom", "tabs", "tabLst", "header", "footer", "fld", "del"];

/// Writes one part after another into an extract.
#[derive(Debug, Default)]
pub(super) struct Writer {
    pub extract: Extract,
    /// How many paragraphs there have been, if they are what places are counted in.
    pub paragraphs: Option<usize>,
    /// Where each box of the current slide ends.
    box_ends: Vec<usize>,
    /// The open ones, innermost last.
    tables: Vec<Table>,
    is_in_text: bool,
    /// The current run is struck through.
    is_struck: bool,
}

impl Writer {
    pub fn part(&mut self, xml: &str) -> Result<(), Unread> {
        let (mut reader, mut depth) = (Reader::from_str(xml), 0_usize);
        loop {
            match reader.read_event().map_err(|_| Unread::Damaged)? {
                Event::Start(tag) if UNREAD.contains(&tag.local_name().into_inner()) => {
                    reader.read_to_end(tag.name()).map_err(|_| Unread::Damaged)?;
                }
                Event::Start(tag) => {
                    depth += 1;
                    self.open(&tag);
                }
                Event::Empty(tag) => {
                    self.open(&tag);
                    self.close(tag.local_name().into_inner());
                }
                Event::End(tag) => {
                    depth = depth.saturating_sub(1);
                    self.close(tag.local_name().into_inner());
                }
                Event::Text(words) => self.words(&words.xml10_content()),
                Event::CData(words) => self.words(&words.xml10_content()),
                Event::GeneralRef(name) => match name.resolve_char_ref() {
                    Ok(Some(c)) => self.words(&c.to_string()),
                    _ => self.words(
                        resolve_predefined_entity(&name.xml10_content()).unwrap_or_default(),
                    ),
                },
                Event::Eof if depth == 0 => return Ok(()),
                Event::Eof => return Err(Unread::Damaged),
                _ => {}
            }
        }
    }

    /// Boxes are stored in the order in which they were made. On a slide with one board, whatever
    /// the others say is about that board, so they go after it.
    pub fn put_board_first(&mut self, slide_start: usize) {
        let ends = std::mem::take(&mut self.box_ends);
        let boxes = std::iter::once(slide_start)
            .chain(ends)
            .filter(|&at| at >= slide_start)
            .tuple_windows();
        let text = &mut self.extract.text;
        let has_walls =
            |&(start, end): &(usize, usize)| text[start..end].matches('#').count() >= 10;
        if let Ok((start, end)) = boxes.filter(has_walls).exactly_one() {
            let swapped = [&text[start..end], &text[slide_start..start]].concat();
            text.replace_range(slide_start..end, &swapped);
        }
    }

    fn open(&mut self, tag: &BytesStart<'_>) {
        let text = &mut self.extract.text;
        match (tag.local_name().into_inner(), self.tables.last_mut()) {
            ("t", _) => self.is_in_text = true,
            ("r", _) => self.is_struck = false,
            ("strike", _) => {
                self.is_struck = !matches!(attribute(tag, "val").as_deref(), Some("0" | "false"))
            }
            ("rPr", _) => {
                self.is_struck = attribute(tag, "strike").is_some_and(|kind| kind != "noStrike")
            }
            ("br", _) if attribute(tag, "type").as_deref() == Some("page") => {
                text.push_str("\n\x0c")
            }
            ("br" | "cr" | "lineBreak", _) => text.push('\n'),
            ("tab" | "nbSpace" | "fwSpace", _) => text.push('\t'),
            ("noBreakHyphen", _) => text.push('-'),
            ("tbl", _) => {
                self.start_paragraph();
                self.tables.push(Table::default());
            }
            ("tc", Some(table)) => table.start_cell(text),
            ("p", None) => self.start_paragraph(),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        let text = &mut self.extract.text;
        match (name, self.tables.last_mut()) {
            ("t", _) => self.is_in_text = false,
            ("tr", Some(table)) => table.end_row(text),
            ("tbl", _) => {
                self.tables.pop();
                text.push('\n');
            }
            // A blank line after each box, which stands apart on its slide.
            ("sp" | "graphicFrame", _) => {
                text.push('\n');
                self.box_ends.push(text.len());
            }
            ("p", _) => text.push('\n'),
            _ => {}
        }
    }

    /// A table counts as one.
    fn start_paragraph(&mut self) {
        let Extract { text, places, .. } = &mut self.extract;
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        if let Some(count) = self.paragraphs.as_mut().filter(|_| self.tables.is_empty()) {
            *count += 1;
            places.0.push((text.len(), Place::Paragraph(*count)));
        }
    }

    fn words(&mut self, words: &str) {
        if self.is_in_text && !self.is_struck {
            self.extract.text.push_str(words);
        }
    }
}

/// By its name without a prefix. Of `id` and `r:id`, the one with a prefix.
pub(super) fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let named = tag
        .attributes()
        .flatten()
        .filter(|attribute| attribute.key.local_name().into_inner() == name);
    named
        .max_by_key(|attribute| attribute.key.prefix().is_some())
        .map(|attribute| attribute.value.into_owned())
}
