//! Breadth-first search as a table: each state dequeued, and what each tilt does.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::table::Rows;
use crate::explore::search::Onward;
use crate::explore::{Bounds, Id, Search, TooManyStates};
use crate::puzzle::{Board, Limit, Rules, Step, Tilt};
use crate::text::{Caption, Count, Lang, Say, messages};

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
        EndsAtLimit { limit: u32, states: Count } =>
            "The search ends at the limit of {limit}, with no win and {states} still in the queue.",
            "성공하지 못한 채 제한({limit}번)에 이르러 탐색을 멈춥니다. 큐에는 {states}가 남아 \
             있습니다.";
    }
}

/// How far the table follows the search.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Extent {
    /// As a solution to the problem would: to the first win, or the limit.
    Solving(Limit),
    Whole,
}

/// A search that went only as far as its table does.
#[derive(Debug)]
pub(crate) struct Trace<'a> {
    board: &'a Board,
    search: Search,
    /// Four for each state that was dequeued.
    steps: Vec<Step<Id>>,
    /// The limit, if that is what ended the search.
    stopped_at: Option<u32>,
}

impl<'a> Trace<'a> {
    pub fn new(board: &'a Board, extent: Extent, max_states: usize) -> Result<Self, TooManyStates> {
        let (limit, ends_at_win) = match extent {
            Extent::Solving(limit) => (limit, true),
            Extent::Whole => (Limit::NONE, false),
        };
        let (rules, mut search) = (Rules::new(board.layout()), Search::default());
        let (mut steps, mut has_won) = (Vec::new(), false);
        let record = |step| {
            steps.push(step);
            has_won |= ends_at_win && step == Step::Win;
            let is_row_done = steps.len().is_multiple_of(Tilt::ALL.len());
            if has_won && is_row_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let (bounds, tilt) = (Bounds { limit, max_states }, |from, tilt| rules.tilt(from, tilt));
        search.run(rules.area(), board.start_pair(), bounds, Onward::All, tilt, record)?;
        let is_cut_short = !has_won && steps.len() < Tilt::ALL.len() * search.states().len();
        Ok(Self { board, search, steps, stopped_at: limit.0.filter(|_| is_cut_short) })
    }

    /// Why the table ends, where its last row does not show that.
    pub fn ending(&self, lang: Lang) -> Option<String> {
        let states = Count::States(self.search.states().len() - self.steps.len() / Tilt::ALL.len());
        self.stopped_at.map(|limit| Traced::EndsAtLimit { limit, states }.say(lang))
    }

    pub fn rows(&self, lang: Lang) -> impl Rows {
        let places = [Caption::Depth, Caption::Red, Caption::Blue].map(|caption| caption.say(lang));
        let tilts = Tilt::ALL.map(|tilt| tilt.to_string());
        let heading =
            [&[Traced::State.say(lang)][..], &places, &tilts, &[Traced::Queue.say(lang)]].concat();

        let (mut enqueued, mut depth, mut next_layer): (Id, u32, Id) = (1, 0, 1);
        let rows = (0..).zip(self.steps.chunks(Tilt::ALL.len())).map(move |(id, steps)| {
            if id == next_layer {
                (depth, next_layer) = (depth + 1, enqueued);
            }
            let state = self.board.layout().state(self.search.states()[id as usize]);
            let mut row = vec![
                format!("#{id}"),
                depth.to_string(),
                state.red.to_string(),
                state.blue.to_string(),
            ];
            row.extend(steps.iter().map(|&step| outcome(step, &mut enqueued).say(lang)));
            row.push(match enqueued - (id + 1) {
                0 => Traced::EmptyQueue.say(lang),
                1..=4 => (id + 1..enqueued).map(|id| format!("#{id}")).join(" "),
                _ => format!("#{} ... #{}", id + 1, enqueued - 1),
            });
            row
        });
        std::iter::once(heading).chain(rows)
    }
}

fn outcome(step: Step<Id>, enqueued: &mut Id) -> Traced {
    match step {
        Step::Move(id) if id == *enqueued => {
            *enqueued += 1;
            Traced::Enqueued { id }
        }
        Step::Move(id) => Traced::AlreadySeen { id },
        Step::Still => Traced::Still,
        Step::Win => Traced::Win,
        Step::Loss => Traced::Loss,
    }
}
