//! What the studio's script may ask, and how it is answered.

use serde::Deserialize;
use serde_json::json;
use tiltgraph::{Board, Generator, Size};

use crate::edit::Edit;
use crate::files::{Options, language};
use crate::open;
use crate::reply::{Trouble, present};

/// Where the board in hand is too small for a wanted length.
const JUDGES_SIZE: Size = Size { rows: 10, columns: 10 };

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Read { board: String, lang: String },
    Open { name: String, lang: String },
    Edit { board: String, edit: Edit },
    Generate { board: String, moves: u32, seed: u64 },
    Study { board: String, pane: String, options: Options },
    File { board: String, file: String, tilts: String, options: Options },
}

pub fn reply(request: &[u8]) -> String {
    carry_out(request).unwrap_or_else(|Trouble(name, value)| {
        json!({ "trouble": name, "value": value }).to_string()
    })
}

fn carry_out(request: &[u8]) -> Result<String, Trouble> {
    let mut parts = request.splitn(2, |&byte| byte == b'\n');
    let (request, file) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let reply = match serde_json::from_slice(request)? {
        Request::Read { board, lang } => open::lone_board(&board, language(&lang)),
        Request::Open { name, lang } => open::open(&name, file, language(&lang)),
        Request::Edit { board, edit } => present(&edit.apply(&board.parse()?)?),
        Request::Generate { board, moves, seed } => {
            let find = |size| Generator::new(size).moves(moves).seed(seed).boards(1).pop();
            let size = board.parse::<Board>()?.size();
            let is_small = size.rows < JUDGES_SIZE.rows || size.columns < JUDGES_SIZE.columns;
            let found = find(size).or_else(|| is_small.then(|| find(JUDGES_SIZE))?);
            present(&found.ok_or(Trouble("not-found", moves.to_string()))?)
        }
        Request::Study { board, pane, options } => {
            return options.page_data(&board.parse()?, pane.parse()?);
        }
        Request::File { board, file, tilts, options } => {
            Ok(json!({ "content": options.file(&file, &board.parse()?, &tilts)? }))
        }
    };
    Ok(reply?.to_string())
}
