//! A saved page as the lines that a browser would show.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Token, Tokenizer};

use super::ignore::IGNORE_PREFIX;
use super::span::{Span, span_in};

/// The tags that start or end a line.
const BLOCKS: &str = "article blockquote body br dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 \
                      header hr li main ol p pre section summary table textarea title tr ul";
/// A site's own furniture has numbers too: likes, dates, pages.
const HIDDEN: &str = "button footer nav script style";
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

#[derive(Debug, Default)]
pub(super) struct Flattened {
    pub text: String,
    pub origins: Origins,
}

/// Where each part of a flattened text came from.
#[derive(Debug, Default)]
pub(super) struct Origins {
    runs: Vec<Run>,
}

impl Origins {
    pub fn in_source(&self, span: Span) -> Span {
        let source_of = |offset: usize| {
            let index = self.runs.partition_point(|run| run.start <= offset).saturating_sub(1);
            let Run { start, source, is_entity } =
                self.runs.get(index).cloned().unwrap_or_default();
            let byte = source.start + offset.saturating_sub(start);
            if is_entity { source } else { byte.min(source.end)..(byte + 1).min(source.end) }
        };
        let start = source_of(span.start).start;
        start..if span.is_empty() { start } else { source_of(span.end - 1).end }
    }
}

/// A stretch of the flattened text, and what it came from.
#[derive(Debug, Clone, Default)]
struct Run {
    start: usize,
    source: Span,
    /// Otherwise it is a copy, byte for byte.
    is_entity: bool,
}

enum Piece {
    Tag { name: Vec<u8>, opens: bool },
    Text(Span),
    Comment(Span),
}

impl Flattened {
    pub fn new(source: &str) -> Self {
        let mut emitter = CallbackEmitter::new(
            |event: CallbackEvent<'_>, span: html5gum::Span<usize>| match event {
                CallbackEvent::OpenStartTag { name } => {
                    Some(Piece::Tag { name: name.to_vec(), opens: true })
                }
                CallbackEvent::EndTag { name } => {
                    Some(Piece::Tag { name: name.to_vec(), opens: false })
                }
                CallbackEvent::String { .. } => Some(Piece::Text(span.start..span.end)),
                CallbackEvent::Comment { .. } => Some(Piece::Comment(span.start..span.end)),
                _ => None,
            },
        );
        emitter.naively_switch_states(true);

        let is_among =
            |names: &str, name: &[u8]| names.split(' ').any(|known| known.as_bytes() == name);
        let mut page = Self::default();
        let (mut hidden, mut preformatted) = (0_usize, false);
        for Ok(piece) in Tokenizer::new_with_emitter(source, emitter) {
            match piece {
                Piece::Tag { name, opens } if is_among(HIDDEN, &name) => {
                    hidden = if opens { hidden + 1 } else { hidden.saturating_sub(1) }
                }
                Piece::Tag { name, opens } if is_among(BLOCKS, &name) => {
                    preformatted = if name == b"pre" { opens } else { preformatted };
                    page.end_line();
                }
                Piece::Tag { name, .. } if is_among("td th", &name) => page.text.push(' '),
                Piece::Text(span) if hidden == 0 => page.push_text(source, span, preformatted),
                Piece::Comment(span)
                    if source
                        .get(span.clone())
                        .is_some_and(|text| text.contains(IGNORE_PREFIX)) =>
                {
                    page.push_text(source, span, false);
                    page.end_line();
                }
                _ => {}
            }
        }
        page
    }

    fn end_line(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with(['\n', '\r']) {
            self.text.push('\n');
        }
    }

    fn push_text(&mut self, source: &str, span: Span, preformatted: bool) {
        let mut rest = source.get(span).unwrap_or_default();
        // The line break after `<br>` or `</p>` only tidies the source.
        if !preformatted && self.text.ends_with('\n') {
            rest = rest.trim_start();
        }
        while !rest.is_empty() {
            let entity = leading_entity(rest);
            let next_ampersand =
                || memchr::memchr(b'&', &rest.as_bytes()[1..]).map_or(rest.len(), |at| at + 1);
            let length = entity.map_or_else(next_ampersand, str::len);
            let (run, after) = rest.split_at(length);
            self.origins.runs.push(Run {
                start: self.text.len(),
                source: span_in(source, run),
                is_entity: entity.is_some(),
            });
            match entity {
                Some(entity) => self.text.extend(decoded(entity)),
                None => self.text.push_str(run),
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
