//! The state at which an unsolvable board is decided: where red's best way to the hole ends.

use super::free_routes::free_region;
use super::junction::junction;
use super::{Cause, Mishap, Relaxed};
use crate::explore::{Id, Search, StateGraph};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Cell, Playthrough};

/// The most states for which a picture gives the cause, since finding it takes three more searches.
const MOST_EXPLAINED: usize = 5000;

#[derive(Debug, Clone)]
pub(crate) enum Decider {
    /// Red is shut in these cells from the start.
    WalledOff(Vec<Cell>),
    /// A route that would take red into the hole, but for blue, goes wrong in this roll.
    Mishap(Roll, Mishap),
    /// This roll takes red over the cell nearest the hole, on which it never rests.
    RollsPast(Roll, Cell),
}

impl Decider {
    /// `None` if the board is solvable or too large, or no one state decides it.
    pub fn of(graph: &StateGraph) -> Option<Self> {
        let (board, relaxed) = (graph.board(), relaxed_if_unsolvable(graph)?);
        let way = match relaxed.cause()? {
            Cause::WalledOff => {
                return Some(Self::WalledOff(free_region(board.start().red, board.layout())));
            }
            Cause::CannotLineUp => {
                let junction = junction(graph)?;
                let roll = Playthrough::new(board, &junction.route).rolls.pop()?;
                return Some(Self::RollsPast(roll, junction.cell));
            }
            Cause::BlueAlwaysFalls => relaxed.hazardous_way(board)?,
            Cause::BlockedByBlue => relaxed.own_way(board)?,
        };
        Some(Self::Mishap(way.last(), way.mishap))
    }

    pub fn id(&self, graph: &StateGraph) -> Id {
        let state = match self {
            Self::WalledOff(_) => graph.board().start(),
            Self::Mishap(roll, _) | Self::RollsPast(roll, _) => roll.from,
        };
        graph
            .ids()
            .find(|&id| graph.state(id) == state)
            .expect("play reaches only the graph's states")
    }
}

/// Why the board is unsolvable; `None` if it is not, or is too large to say.
pub(crate) fn cause(graph: &StateGraph) -> Option<Cause> {
    relaxed_if_unsolvable(graph)?.cause()
}

fn relaxed_if_unsolvable(graph: &StateGraph) -> Option<Relaxed> {
    let is_asked = graph.shortest().is_none() && graph.len() <= MOST_EXPLAINED;
    is_asked.then(|| Relaxed::of_graph(graph, &mut Search::default()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::analysis::free_way;
    use crate::puzzle::{Outcome, plain};
    use crate::testing::{boards, seeded};

    fn is_between(one: Cell, middle: Cell, other: Cell) -> bool {
        one.distance(middle) + middle.distance(other) == one.distance(other)
    }

    proptest! {
        #![proptest_config(seeded(600))]

        #[test]
        fn what_decides_happens_in_plain_play_from_a_state_of_the_graph(board in boards(9)) {
            let graph = StateGraph::explore(&board, usize::MAX).unwrap();
            let Some(decider) = Decider::of(&graph) else {
                prop_assert!(matches!(cause(&graph), None | Some(Cause::CannotLineUp)));
                return Ok(());
            };
            let played = |roll: Roll| plain::roll(board.layout(), graph.state(decider.id(&graph)), roll.tilt);
            let mut reds = graph.ids().map(|id| graph.state(id).red);
            let holds = match decider {
                Decider::WalledOff(ref cells) => !cells.contains(&board.hole()) && reds.all(|red| cells.contains(&red)),
                Decider::Mishap(roll, Mishap::HeldBack) => played(roll).blue_stopped_red,
                Decider::Mishap(roll, mishap) => {
                    let Roll { outcome, to, .. } = played(roll);
                    outcome == Outcome::Loss && (to.red == board.hole()) == (mishap == Mishap::BothFall)
                }
                Decider::RollsPast(roll, cell) => {
                    let Roll { from, to, .. } = played(roll);
                    let corners = free_way(cell, &board);
                    let is_on_way_in = |red: Cell| corners.windows(2).any(|run| is_between(run[0], red, run[1]));
                    is_between(from.red, cell, to.red) && !reds.any(is_on_way_in)
                }
            };
            prop_assert!(holds, "{:?}", decider);
        }
    }
}
