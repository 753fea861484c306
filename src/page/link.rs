//! The address of a board in the studio.

use crate::puzzle::{Board, Limit};

/// The file that lessons expect beside their folders.
pub(crate) const STUDIO: &str = "studio.html";
/// The longest side of a board that the studio opens.
pub(crate) const LONGEST_STUDIO_SIDE: u16 = 32;

/// What follows `#` in the address; `None` if the board is too large for the studio.
pub(crate) fn fragment(board: &Board, limit: Limit) -> Option<String> {
    let rows = board.rows().join("-").replace('#', "X");
    let limit = match limit.0 {
        _ if limit == Limit::USUAL => String::new(),
        Some(most) => format!("&limit={most}"),
        None => "&limit=none".into(),
    };
    (board.size().longer_side() <= LONGEST_STUDIO_SIDE).then(|| format!("board={rows}{limit}"))
}
