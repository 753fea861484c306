//! What the studio's script may ask, and how it is answered.

use serde::Deserialize;
use serde_json::json;
use tiltgraph::{Board, Generator, ParseError, Size};

use crate::edit::Edit;
use crate::files::Options;

const LONGEST_STUDIO_SIDE: u16 = 32;
/// Where the board in hand is too small for a wanted length.
const JUDGES_SIZE: Size = Size { rows: 10, columns: 10 };

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Read { text: String, options: Options },
    Edit { board: String, edit: Edit },
    Generate { board: String, moves: u32, seed: u64 },
    Study { board: String, pane: String, options: Options },
    File { board: String, file: String, tilts: String, options: Options },
}

/// The name of one of the page's messages, and the value that goes into it.
pub struct Trouble(pub &'static str, pub String);

impl<E: std::error::Error> From<E> for Trouble {
    fn from(error: E) -> Self {
        Self("failed", error.to_string())
    }
}

pub fn reply(request: &[u8]) -> String {
    carry_out(request).unwrap_or_else(|Trouble(name, value)| {
        json!({ "trouble": name, "value": value }).to_string()
    })
}

fn carry_out(request: &[u8]) -> Result<String, Trouble> {
    match serde_json::from_slice(request)? {
        Request::Read { text, options } => read(&text, &options),
        Request::Edit { board, edit } => present(&edit.apply(&board.parse()?)?, 1),
        Request::Generate { board, moves, seed } => {
            let find = |size| Generator::new(size).moves(moves).seed(seed).boards(1).pop();
            let size = board.parse::<Board>()?.size();
            let is_small = size.rows < JUDGES_SIZE.rows || size.columns < JUDGES_SIZE.columns;
            let found = find(size).or_else(|| is_small.then(|| find(JUDGES_SIZE))?);
            present(&found.ok_or(Trouble("not-found", moves.to_string()))?, 1)
        }
        Request::Study { board, pane, options } => {
            options.page_data(&board.parse()?, pane.parse()?)
        }
        Request::File { board, file, tilts, options } => {
            Ok(json!({ "content": options.file(&file, &board.parse()?, &tilts)? }).to_string())
        }
    }
}

fn read(text: &str, options: &Options) -> Result<String, Trouble> {
    let unreadable = |error: ParseError| Trouble("unreadable", pinpointed(&error, text, options));
    match &Board::parse_all(text).map_err(unreadable)?[..] {
        [] => present(&text.parse().map_err(unreadable)?, 1),
        boards => present(&boards[0], boards.len()),
    }
}

/// The message, then the faulty line after its number, with a caret under the fault.
fn pinpointed(error: &ParseError, text: &str, options: &Options) -> String {
    const MOST_BEFORE: usize = 34;
    let message = error.message(options.lang());
    let Some(at) = error.position() else { return message };
    let lines = text.replace("\r\n", "\n");
    let line = lines.split(['\n', '\r']).nth(at.line - 1).unwrap_or_default();
    let skipped = (at.column - 1).saturating_sub(MOST_BEFORE);
    let shown: String =
        line.replace('\t', " ").chars().skip(skipped).take(MOST_BEFORE + 8).collect();
    let margin = format!("{}:{} | ", at.line, at.column);
    format!("{message}\n{margin}{shown}\n{:>1$}", "^", margin.len() + at.column - skipped)
}

/// `Board` in `src/tools/studio/scripts/engine.js`. `among` is how many boards its text has.
fn present(board: &Board, among: usize) -> Result<String, Trouble> {
    let size = board.size();
    if size.rows.max(size.columns) > LONGEST_STUDIO_SIDE {
        return Err(Trouble("too-large", size.to_string()));
    }
    let text = format!("{board}\n");
    Ok(json!({ "rows": board.rows(), "text": text, "svg": board.page_svg(), "among": among })
        .to_string())
}
