//! XML as a stream of nodes, by their names without prefixes.

use std::borrow::Cow;
use std::str::FromStr;

use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

use crate::tools::shared::source::Unread;

/// The elements that are skipped: copies for older programs, formatting as it was before a tracked
/// change, tab stops, the furniture of a page, and Hangul's hidden comments.
const UNREAD: [&str; 11] = [
    "Fallback",
    "rPrChange",
    "pPrChange",
    "tcPrChange",
    "trPrChange",
    "tabs",
    "tabLst",
    "header",
    "footer",
    "fld",
    "hiddenComment",
];

#[derive(Clone, Copy)]
pub(super) enum Node<'a> {
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

#[derive(Clone, Copy)]
pub(super) struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    /// The value of an attribute. If there are two, such as `id` and `r:id`, the prefixed one wins.
    pub fn get(self, name: &str) -> Option<String> {
        let mut all = self.0.attributes();
        all.with_checks(false)
            .flatten()
            .filter(|attribute| attribute.key.local_name().into_inner() == name)
            .max_by_key(|attribute| attribute.key.prefix().is_some())
            .map(|attribute| attribute.value.into_owned())
    }

    pub fn number<T: FromStr>(self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    pub fn is(self, name: &str, values: &[&str]) -> bool {
        self.get(name).is_some_and(|value| values.contains(&value.as_str()))
    }

    pub fn is_true(self, name: &str) -> bool {
        self.is(name, &["1", "true"])
    }
}

pub(super) fn walk(
    xml: &str,
    mut visit: impl FnMut(Node<'_>) -> Result<(), Unread>,
) -> Result<(), Unread> {
    let mut reader = Reader::from_str(xml);
    let mut depth = 0_usize;
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().map_err(|_| Unread::Damaged)? {
            Event::Start(tag) if UNREAD.contains(&tag.local_name().into_inner()) => {
                reader.read_to_end(tag.name()).map_err(|_| Unread::Damaged)?;
            }
            Event::Start(tag) => {
                depth += 1;
                visit(Node::Open(tag.local_name().into_inner(), Attributes(&tag)))?;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(Node::Close(tag.local_name().into_inner()))?;
            }
            Event::Text(words) => visit(Node::Text(&words.xml10_content()))?,
            Event::CData(words) => visit(Node::Text(&words.xml10_content()))?,
            Event::GeneralRef(name) => {
                let meaning: Cow<'_, str> = match name.resolve_char_ref() {
                    Ok(Some(c)) => c.to_string().into(),
                    _ => resolve_predefined_entity(&name.xml10_content()).unwrap_or("").into(),
                };
                visit(Node::Text(&meaning))?;
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(Unread::Damaged),
            _ => {}
        }
    }
}

/// What `read` makes of each element of this name.
pub(super) fn elements<T>(
    xml: &str,
    name: &str,
    read: impl Fn(Attributes<'_>) -> Option<T>,
) -> Result<Vec<T>, Unread> {
    let mut found = Vec::new();
    walk(xml, |node| {
        match node {
            Node::Open(opened, attributes) if opened == name => found.extend(read(attributes)),
            _ => {}
        }
        Ok(())
    })?;
    Ok(found)
}
