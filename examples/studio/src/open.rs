//! What the studio makes of a file, or of a text that is pasted: a board, or a handout.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use serde_json::Value;
use tiltgraph::{Board, Lang, ParseError, Status, Verifier};

use crate::handout;
use crate::reply::{Trouble, present};

/// The extensions of documents whose text a page cannot get at.
const DOCUMENTS: [&str; 10] =
    ["doc", "docm", "docx", "hwp", "hwpx", "odt", "pdf", "ppt", "pptx", "rtf"];
const PICTURES: [&str; 6] = ["gif", "jpeg", "jpg", "png", "svg", "webp"];

/// `name` is the file's, or empty.
pub fn open(name: &str, bytes: &[u8], lang: Lang) -> Result<Value, Trouble> {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase();
    if PICTURES.contains(&extension.as_str()) {
        return present(&Board::from_picture(bytes).ok_or(Trouble("no-carried", name.into()))?);
    }
    if DOCUMENTS.contains(&extension.as_str()) {
        return Err(Trouble("document", name.into()));
    }
    let text = decoded(bytes);
    if text.contains('\0') {
        return Err(Trouble("not-text", name.into()));
    }
    let boards = Verifier::new().verify(name, &text);
    let boards = boards.map_err(|error| Trouble("unreadable", cause(&error)))?;
    match &boards[..] {
        [] if text.contains("tiltgraph:ignore") => Err(Trouble("ignored", String::new())),
        [] => lone_board(&text, lang),
        [only] => match (only.board(), only.status()) {
            (Some(board), Status::Unclaimed) => present(board),
            (None, _) => match lone_board(&text, lang) {
                Err(pinpointed @ Trouble("unreadable", _)) => Err(pinpointed),
                _ => Ok(handout::report(&boards)),
            },
            _ => Ok(handout::report(&boards)),
        },
        _ => Ok(handout::report(&boards)),
    }
}

/// As the command decodes a file. Short texts need a hint, and most legacy files here are Korean.
fn decoded(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

fn cause(error: &dyn std::error::Error) -> String {
    error.source().unwrap_or(error).to_string()
}

/// For a text in which nothing is claimed: its board, or the place at which that is broken.
pub fn lone_board(text: &str, lang: Lang) -> Result<Value, Trouble> {
    let trouble = |error: ParseError| match pinpointed(&error, text, lang) {
        Some(fault) => Trouble("unreadable", fault),
        None => Trouble("no-board", String::new()),
    };
    present(&text.parse().map_err(trouble)?)
}

/// The message, then the faulty line after its number, with a caret under the fault.
fn pinpointed(error: &ParseError, text: &str, lang: Lang) -> Option<String> {
    const MOST_BEFORE: usize = 34;
    let (message, at) = (error.message(lang), error.position()?);
    let lines = text.replace("\r\n", "\n");
    let line = lines.split(['\n', '\r']).nth(at.line - 1).unwrap_or_default();
    let skipped = (at.column - 1).saturating_sub(MOST_BEFORE);
    let shown: String =
        line.replace('\t', " ").chars().skip(skipped).take(MOST_BEFORE + 8).collect();
    let margin = format!("{}:{} | ", at.line, at.column);
    Some(format!("{message}\n{margin}{shown}\n{:>1$}", "^", margin.len() + at.column - skipped))
}
