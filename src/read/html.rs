//! A saved page as the lines that a browser would show.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Token, Tokenizer};

use super::flattened::Flattened;
use super::ignore::IGNORE_PREFIX;
use super::span::Span;
use super::table::Table;

/// The tags that start or end a line.
const BLOCKS: &str = "article blockquote body br dd details div dl dt figcaption figure h1 h2 h3 h4 \
                      h5 h6 header hr li main ol p section summary textarea title ul";
/// A site's own furniture has numbers too: likes, dates, pages. So have pictures.
const HIDDEN: &str = "button del footer nav s script strike style svg";
const LONGEST_ENTITY: usize = 34;

/// Whether text with no telling file name is a page. Markdown may open with a tag too, but then
/// has headings or fences.
pub(super) fn is_page(text: &str) -> bool {
    let opening: String = text.trim_start().chars().take(16).flat_map(char::to_lowercase).collect();
    let opens_with = |tags: &[&str]| tags.iter().any(|tag| opening.starts_with(tag));
    let is_markdown = || text.contains("\n```") || text.contains("\n## ");
    opens_with(&["<!doctype html", "<html", "<head", "<body", "<meta", "<?xml"])
        || (opens_with(&["<p", "<div", "<h", "<table", "<article", "<section", "<span"])
            && !is_markdown())
}

enum Piece {
    Tag {
        name: Vec<u8>,
        opens: bool,
    },
    /// The tag before it ends in `/>`.
    SelfClosing,
    Text(Span),
    Comment(Span),
}

pub(super) fn flatten(source: &str) -> Flattened {
    let mut emitter =
        CallbackEmitter::new(|event: CallbackEvent<'_>, span: html5gum::Span<usize>| match event {
            CallbackEvent::OpenStartTag { name } => {
                Some(Piece::Tag { name: name.to_vec(), opens: true })
            }
            CallbackEvent::CloseStartTag { self_closing: true } => Some(Piece::SelfClosing),
            CallbackEvent::EndTag { name } => {
                Some(Piece::Tag { name: name.to_vec(), opens: false })
            }
            CallbackEvent::String { .. } => Some(Piece::Text(span.start..span.end)),
            CallbackEvent::Comment { .. } => Some(Piece::Comment(span.start..span.end)),
            _ => None,
        });
    emitter.naively_switch_states(true);

    let mut page = Page { source, ..Page::default() };
    for Ok(piece) in Tokenizer::new_with_emitter(source, emitter) {
        match piece {
            Piece::Tag { name, opens } => {
                page.tag(str::from_utf8(&name).unwrap_or_default(), opens)
            }
            Piece::SelfClosing => {
                page.hidden -= usize::from(std::mem::take(&mut page.has_just_hidden))
            }
            Piece::Text(span) if page.hidden == 0 => page.words(span),
            Piece::Comment(span)
                if source.get(span.clone()).is_some_and(|text| text.contains(IGNORE_PREFIX)) =>
            {
                page.words(span);
                page.flat.end_line();
            }
            _ => {}
        }
    }
    page.flat
}

#[derive(Default)]
struct Page<'a> {
    source: &'a str,
    flat: Flattened,
    /// How many hidden elements are open, and whether the latest tag opened one.
    hidden: usize,
    has_just_hidden: bool,
    is_preformatted: bool,
    /// The open ones, innermost last.
    tables: Vec<Table>,
}

impl Page<'_> {
    fn tag(&mut self, name: &str, opens: bool) {
        let is_among = |names: &str| names.split(' ').any(|known| known == name);
        self.has_just_hidden = opens && is_among(HIDDEN);
        match (name, self.tables.last_mut()) {
            _ if is_among(HIDDEN) => {
                self.hidden = if opens { self.hidden + 1 } else { self.hidden.saturating_sub(1) }
            }
            ("table", _) if opens => self.tables.push(Table::default()),
            ("table", Some(table)) => {
                table.end_row(&mut self.flat.text);
                self.tables.pop();
                self.flat.end_line();
            }
            ("tr", Some(table)) => table.end_row(&mut self.flat.text),
            ("td" | "th", Some(table)) if opens => table.start_cell(&mut self.flat.text),
            ("pre", _) => {
                self.is_preformatted = opens;
                self.flat.fence();
            }
            _ if is_among(BLOCKS) => self.flat.end_line(),
            _ => {}
        }
    }

    fn words(&mut self, span: Span) {
        let mut rest = self.source.get(span).unwrap_or_default();
        // The line break after `<br>` or `</p>` only tidies the source.
        let starts_line = ["\n", "\n "].iter().any(|end| self.flat.text.ends_with(end));
        if !self.is_preformatted
            && (starts_line
                || (!self.tables.is_empty() && rest.contains('\n') && rest.trim().is_empty()))
        {
            rest = rest.trim_start();
        }
        while !rest.is_empty() {
            let entity = leading_entity(rest);
            let next_ampersand =
                || memchr::memchr(b'&', &rest.as_bytes()[1..]).map_or(rest.len(), |at| at + 1);
            let (run, after) = rest.split_at(entity.map_or_else(next_ampersand, str::len));
            match entity {
                Some(entity) => {
                    self.flat.substitute(self.source, run, &String::from_iter(decoded(entity)))
                }
                None => self.flat.copy(self.source, run),
            }
            rest = after;
        }
    }
}

fn leading_entity(text: &str) -> Option<&str> {
    let name = text.strip_prefix('&')?;
    let length = name
        .bytes()
        .take(LONGEST_ENTITY)
        .position(|byte| !byte.is_ascii_alphanumeric() && byte != b'#')?;
    name[length..].starts_with(';').then(|| &text[..length + 2])
}

fn decoded(entity: &str) -> impl Iterator<Item = String> {
    Tokenizer::new(entity).filter_map(|Ok(token)| match token {
        Token::String(text) => Some(String::from_utf8_lossy(&text).into_owned()),
        _ => None,
    })
}
