//! The search as a page steps through it: the moments and the sentences of `tiltgraph trace`.

use itertools::Itertools;
use serde::Serialize;

use super::game;
use super::words::Stepping;
use crate::draw::Style;
use crate::explore::trace::{End, Extent, Moment, Stride, Trace};
use crate::explore::{Id, StateGraph};
use crate::text::{Nth, Say, Searching, joined};

/// Nobody steps further by hand. The last step takes all the rest.
const MOST_STEPS: usize = 1000;

/// The data that `scripts/types.js` describes as `Searches`.
#[derive(Serialize)]
pub(super) struct Searches {
    solving: Strides,
    /// The search that goes on past the win and the limit.
    whole: Strides,
}

#[derive(Serialize)]
struct Strides {
    layer: Vec<Step>,
    state: Vec<Step>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Step {
    first_tilted: Id,
    visited: Id,
    first_new: Id,
    known: Id,
    seen: Vec<Id>,
    has_won: bool,
    told: String,
    /// Why the search ends, or else what it has passed.
    standing: String,
    is_late: bool,
}

impl Searches {
    pub fn new(graph: &StateGraph, style: Style<'_>) -> Self {
        let strides = |extent| {
            let trace = Trace::down_to(graph.board(), extent, game::deepest_whole_layer(graph));
            let winner = trace.first_win().map(|(last, _)| last);
            let teller = Teller { trace, winner, shortest: graph.shortest(), style };
            Strides { layer: teller.steps(Stride::Layer), state: teller.steps(Stride::State) }
        };
        Self { solving: strides(Extent::Solving(style.limit)), whole: strides(Extent::Whole) }
    }
}

struct Teller<'a> {
    trace: Trace<'a>,
    /// The first state from which a tilt wins, if the trace gets that far.
    winner: Option<Id>,
    /// The shortest solution, whatever the limit.
    shortest: Option<u32>,
    style: Style<'a>,
}

impl Teller<'_> {
    fn steps(&self, stride: Stride) -> Vec<Step> {
        let moments = self.trace.moments_within(stride, MOST_STEPS);
        (1..)
            .zip(&moments)
            .map(|(number, moment)| self.step(moment, number == moments.len()))
            .collect()
    }

    fn step(&self, moment: &Moment, is_last: bool) -> Step {
        let Self { trace, winner, shortest, style } = self;
        let (Moment { frontier, found }, &Style { limit, lang, .. }) = (moment, style);
        let moves = frontier.clone().next_back().map_or(0, |last| trace.depth_of(last) + 1);
        let win = winner.filter(|&winner| winner < frontier.end).and(*shortest);
        let is_late = win.unwrap_or(moves) > limit.most();
        let is_at_limit = is_last && matches!(trace.end, End::Limit(_));
        let standing = match (win.map(|moves| Nth(moves as usize)), is_late) {
            _ if is_last => {
                let beyond = is_at_limit.then(|| Searching::beyond(*shortest));
                joined(
                    &Searching::ending(trace, style.question()).chain(beyond).collect_vec(),
                    lang,
                )
            }
            (Some(step), true) => Stepping::WonLate { step, limit: limit.most() }.say(lang),
            (Some(step), false) => Stepping::Won { step }.say(lang),
            (None, true) => Stepping::Passed { limit: limit.most() }.say(lang),
            (None, false) => String::new(),
        };
        Step {
            first_tilted: frontier.start,
            visited: frontier.end,
            first_new: found.start,
            known: found.end,
            seen: trace.repeats(frontier.clone()).into_iter().map(|(_, to)| to).collect(),
            has_won: win.is_some(),
            told: Searching::step(trace, moment, lang),
            standing,
            is_late: is_late || is_at_limit,
        }
    }
}
