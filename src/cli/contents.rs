//! The boards in one file, for the commands that need no claims.

use anyhow::{Result, anyhow, bail};

use super::documents;
use super::inputs::Input;
use super::words::Terminal;
use crate::puzzle::Board;
use crate::read::Document;
use crate::read::find::{Evidence, Malformed};
use crate::text::{Lang, Say};
use crate::tools::shared::cores::Cores;
use crate::tools::shared::source::{self, Places, Source, Unread};
use crate::tools::shared::terminal::{Pinpointed, Quote, style};

#[derive(Debug, Default)]
pub(super) struct Contents {
    pub boards: Vec<Board>,
    pub has_exempted: bool,
    /// Of a grid that may not be meant as a board. It is an error only where one must be.
    pub first_flaw: Option<Pinpointed>,
}

impl Contents {
    pub fn new(input: &Input, bytes: Vec<u8>, lang: Lang) -> Result<Self> {
        let (text, places) = text(input, bytes, lang)?;
        let quote = |span: std::ops::Range<usize>| {
            Quote::new(&places.label(&input.label(), span.start), &text, span)
        };
        let pinpoint = |bad: &Malformed| quote(bad.span.clone()).error(&bad.flaw.say(lang));
        let document = Document::new(&text, input.dialect().markup(), &Cores);
        if let Some(too_deep) = document.too_deep {
            let why = format!("{}: {}", input.label(), Unread::from(too_deep).say(lang));
            if input.is_named {
                bail!(why);
            }
            style::note(&why);
        }
        let wrong_count = source::wrong_count(&document);
        let mut contents = Self {
            has_exempted: document.finds.iter().any(|find| find.ignored),
            ..Self::default()
        };
        let mut sketches = 0;
        for find in document.into_finds() {
            match find.board {
                Ok(board) => contents.boards.push(board),
                Err(bad) if bad.evidence == Evidence::Board => bail!(pinpoint(&bad)),
                Err(bad) => {
                    if bad.evidence == Evidence::Sketch {
                        sketches += 1;
                    }
                    contents.first_flaw.get_or_insert_with(|| pinpoint(&bad));
                }
            }
        }
        if let Some(count) = wrong_count {
            bail!(quote(count.span.clone()).error(&count.say(lang)));
        }
        if sketches > 0 && !(input.is_named && contents.boards.is_empty()) {
            style::note(&Terminal::Sketches { file: input.label(), count: sketches }.say(lang));
        }
        Ok(contents)
    }
}

/// Slides and handouts are read only when named.
fn text(input: &Input, bytes: Vec<u8>, lang: Lang) -> Result<(String, Places)> {
    let label = input.label();
    let unread = |why: Unread| anyhow!("{label}: {}", why.say(lang));
    if let Some(format) = input.format().filter(|_| input.is_named) {
        let extract = documents::extract(format, &bytes).map_err(unread)?;
        if let Some(why) = extract.unread() {
            style::note(&unread(why).to_string());
        }
        return Ok((extract.text, extract.places));
    }
    let source = Source::decode(&bytes);
    if source.is_mixed() && input.is_named {
        return Err(unread(Unread::Mixed));
    }
    match Unread::of_extension(input.extension()) {
        Some(why) if input.is_named && !source.text.contains("###") => Err(unread(why)),
        _ => Ok((source.text, Places::default())),
    }
}
