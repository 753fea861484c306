//! The worst cases of small sizes, so that an impossible request ends at once.

use crate::puzzle::Size;

/// The most moves that any board of this size needs, for up to 20 interior cells or a single line.
/// The tests of the census count them again.
pub(crate) fn most_moves(size: Size) -> Option<u32> {
    let by_longer_side: &[u32] = match size.rows.min(size.columns) {
        // In a single line, a tilt that does not win at once never will.
        3 => return Some(1),
        4 => &[1, 3, 5, 7, 10, 14, 17, 20, 23],
        5 => &[7, 10, 15, 21],
        6 => &[17, 26],
        _ => &[],
    };
    by_longer_side.get(usize::from(size.rows.abs_diff(size.columns))).copied()
}
