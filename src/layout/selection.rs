//! What a reader asks to see of a state graph.

use crate::explore::StateGraph;

/// Which states and moves to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum View {
    /// In a drawing, the richest view that stays legible; in JSON and GraphML, [`View::Full`].
    #[default]
    Auto,
    /// Every move. A tilt that moves nothing is no move, and is not drawn.
    Full,
    /// Only the move that first reaches each state.
    Tree,
    /// Only the shortest solutions.
    Shortest,
    /// Every state and every move, placed by graph distance.
    Map,
    /// Every state as a dot at its depth, and the moves that go one deeper.
    Layers,
}

/// What colour shows on a map.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Colouring {
    /// The fewest tilts from the start.
    #[default]
    Depth,
    /// The fewest tilts to a win.
    MovesToWin,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Selection<'a> {
    pub graph: &'a StateGraph,
    pub view: View,
    pub colouring: Colouring,
    pub max_depth: Option<u32>,
    /// Whether anything may hint at the solution. On a worksheet, nothing may.
    pub spoilers: bool,
    /// Whether the layout may follow the solution. A straight row would give it away, so a
    /// worksheet's does not, and neither does the picture that reveals its answer.
    pub follows_solution: bool,
}
