//! The two replies that many requests share: a board, and a refusal.

use serde_json::{Value, json};
use tiltgraph::Board;

const LONGEST_STUDIO_SIDE: u16 = 32;

/// The name of one of the page's messages, and the value that goes into it.
pub struct Trouble(pub &'static str, pub String);

impl<E: std::error::Error> From<E> for Trouble {
    fn from(error: E) -> Self {
        Self("failed", error.to_string())
    }
}

/// `Board` in `src/tools/studio/scripts/engine.js`.
pub fn present(board: &Board) -> Result<Value, Trouble> {
    let size = board.size();
    if size.rows.max(size.columns) > LONGEST_STUDIO_SIDE {
        return Err(Trouble("too-large", size.to_string()));
    }
    let text = format!("{board}\n");
    Ok(json!({ "rows": board.rows(), "text": text, "svg": board.page_svg() }))
}
