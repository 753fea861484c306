//! Breadth-first search as a table: each state dequeued, and what each tilt does.

use super::table::Table;
use crate::explore::{Id, StateGraph};
use crate::puzzle::{Limit, Step, Tilt};
use crate::text::{Caption, Lang, Say, messages};

messages! {
    enum Traced {
        State => "state", "상태";
        Queue => "queue after", "이후의 큐";
        Enqueued { id: u32 } => "enqueued #{id}", "#{id} 큐에 넣음";
        AlreadySeen { id: u32 } => "already seen #{id}", "#{id} 이미 방문";
        Still => "still", "그대로";
        Loss => "loss", "실패";
        Win => "win", "성공";
        EmptyQueue => "empty", "비어 있음";
    }
}

/// How far the table follows the search.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Extent {
    /// As a solution to the problem would: to the first win, or the limit.
    Solving(Limit),
    Whole,
}

pub(crate) fn table(graph: &StateGraph, extent: Extent, lang: Lang) -> Table {
    let mut table = Table::default();
    let places = [Caption::Depth, Caption::Red, Caption::Blue].map(|caption| caption.say(lang));
    let tilts = Tilt::ALL.map(|tilt| tilt.to_string());
    table.push(
        [Traced::State.say(lang)]
            .into_iter()
            .chain(places)
            .chain(tilts)
            .chain([Traced::Queue.say(lang)]),
    );

    let mut enqueued: Id = 1;
    for id in graph.ids() {
        let (state, depth) = (graph.state(id), graph.depth_of(id));
        if matches!(extent, Extent::Solving(limit) if depth >= limit.most()) {
            break;
        }
        let outcomes = Tilt::ALL.map(|tilt| match graph.step(id, tilt) {
            Step::Move(id) if id == enqueued => {
                enqueued += 1;
                Traced::Enqueued { id }
            }
            Step::Move(id) => Traced::AlreadySeen { id },
            Step::Still => Traced::Still,
            Step::Win => Traced::Win,
            Step::Loss => Traced::Loss,
        });
        let queue = match enqueued - (id + 1) {
            0 => Traced::EmptyQueue.say(lang),
            1..=4 => (id + 1..enqueued).map(|id| format!("#{id}")).collect::<Vec<_>>().join(" "),
            _ => format!("#{} ... #{}", id + 1, enqueued - 1),
        };
        let places =
            [format!("#{id}"), depth.to_string(), state.red.to_string(), state.blue.to_string()];
        table.push(
            places.into_iter().chain(outcomes.map(|outcome| outcome.say(lang))).chain([queue]),
        );
        if matches!(extent, Extent::Solving(_)) && graph.to_win(id) == Some(1) {
            break;
        }
    }
    table
}
