//! What adding or removing one wall does to the answer.

use std::collections::BTreeMap;

use crate::explore::{Bounds, Search};
use crate::puzzle::{Board, Cell, Tilt};

/// The squares set up and states visited over all the changed boards. About a second's work.
const BUDGET: usize = 20_000_000;
/// A changed board larger than this would use up the budget long before the last cell.
const MOST_STATES: usize = 500_000;

/// One wall added or removed, and the answer after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct WhatIf {
    /// The cell that changes.
    pub cell: Cell,
    /// Whether the change adds a wall, rather than removing one.
    pub adds_wall: bool,
    /// The fewest tilts that then win; `None` if none do.
    pub shortest: Option<u32>,
}

/// The single changes that alter `shortest`, row by row. `None` if the board is too large.
pub(crate) fn wall_changes(
    board: &Board,
    shortest: Option<u32>,
    search: &mut Search,
) -> Option<Vec<WhatIf>> {
    let size = board.size();
    let mut budget = BUDGET.checked_sub(size.area() * size.interior_area())?;
    let mut changes = Vec::new();
    for cell in size.interior() {
        let Ok(changed) = board.flipped(cell) else { continue };
        let now = search.shortest(&changed, Bounds::states(budget.min(MOST_STATES))).ok()?;
        budget -= search.states().len();
        if now != shortest {
            changes.push(WhatIf { cell, adds_wall: changed.layout().is_wall(cell), shortest: now });
        }
    }
    Some(changes)
}

/// Groups of the same change with the same result, on cells that join up. A marble in a corridor
/// does not part it.
pub(super) fn neighbouring(board: &Board, changes: Vec<WhatIf>) -> Vec<Vec<WhatIf>> {
    let mut ungrouped: BTreeMap<Cell, WhatIf> =
        changes.into_iter().map(|change| (change.cell, change)).collect();
    let mut groups = Vec::new();
    while let Some((_, first)) = ungrouped.pop_first() {
        let is_alike =
            |other: &WhatIf| (other.adds_wall, other.shortest) == (first.adds_wall, first.shortest);
        let (mut group, mut frontier) = (vec![first], vec![first.cell]);
        let mut bridges = vec![board.start().red, board.start().blue];
        while let Some(cell) = frontier.pop() {
            for next in Tilt::ALL.map(|tilt| cell.neighbour(tilt)) {
                if ungrouped.get(&next).is_some_and(is_alike) {
                    group.extend(ungrouped.remove(&next));
                    frontier.push(next);
                }
                frontier.extend(
                    bridges.extract_if(.., |&mut bridge| bridge == next && first.adds_wall),
                );
            }
        }
        group.sort_by_key(|change| change.cell);
        groups.push(group);
    }
    groups
}
