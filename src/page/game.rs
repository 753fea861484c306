//! What a page's script knows of the puzzle. It follows these edges and has no rules of its own.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::draw::painter;
use crate::explore::{Id, StateGraph};
use crate::puzzle::{Question, State, Step, Tilt, plain};

/// A graph up to this size can be played whole.
const MOST_STATES: usize = 20_000;
/// In a larger graph, this many states near the start can be played, and their ways to the win.
const NEAREST_STATES: Id = 5_000;
/// The most states that ways to the win may bring the total to. Only a huge solution reaches it.
const MOST_WITH_HINTS: usize = 50_000;

/// Red's x and y, then blue's, in the painter's units.
type Places = [i32; 4];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Game {
    limit: Option<u32>,
    /// The answer where no win is within the limit.
    failure: i64,
    states: BTreeMap<Id, Position>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Position {
    places: Places,
    to_win: Option<u32>,
    hint: Option<char>,
    parent: Option<(Id, char)>,
    /// What each tilt leads to. One that moves nothing has no entry.
    tilts: BTreeMap<char, Target>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Target {
    State(Id),
    End { wins: bool, places: Places },
}

impl Game {
    pub fn new(graph: &StateGraph, question: Question) -> Self {
        Self {
            limit: question.limit.0,
            failure: question.number(None),
            states: playable(graph).into_iter().map(|id| (id, Position::new(graph, id))).collect(),
        }
    }
}

/// The greatest depth down to which a page holds every state.
pub(super) fn deepest_whole_layer(graph: &StateGraph) -> u32 {
    if graph.len() <= MOST_STATES { u32::MAX } else { graph.depth_of(NEAREST_STATES) - 1 }
}

/// The states that a page holds. They follow the hints, so that it never refuses its own advice.
fn playable(graph: &StateGraph) -> BTreeSet<Id> {
    if graph.len() <= MOST_STATES {
        return graph.ids().collect();
    }
    let mut playable: BTreeSet<Id> = (0..NEAREST_STATES).collect();
    for mut id in 0..NEAREST_STATES {
        while let Some(Step::Move(next)) = graph.best_tilt(id).map(|tilt| graph.step(id, tilt))
            && playable.len() < MOST_WITH_HINTS
            && playable.insert(next)
        {
            id = next;
        }
    }
    playable
}

impl Position {
    fn new(graph: &StateGraph, id: Id) -> Self {
        let target = |(tilt, step): (Tilt, _)| {
            let target = match step {
                Step::Move(to) => Target::State(to),
                Step::Win | Step::Loss => {
                    let roll = plain::roll(graph.board().layout(), graph.state(id), tilt);
                    Target::End { wins: step == Step::Win, places: places(roll.to) }
                }
                Step::Still => return None,
            };
            Some((tilt.letter(), target))
        };
        Self {
            places: places(graph.state(id)),
            to_win: graph.to_win(id),
            hint: graph.best_tilt(id).map(Tilt::letter),
            parent: graph.parent(id).map(|(parent, tilt)| (parent, tilt.letter())),
            tilts: graph.steps(id).filter_map(target).collect(),
        }
    }
}

fn places(state: State) -> Places {
    let (red, blue) = (painter::corner(state.red), painter::corner(state.blue));
    [red.0, red.1, blue.0, blue.1]
}
