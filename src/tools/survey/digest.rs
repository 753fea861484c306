//! What a survey keeps of one board.

use crate::analysis::key_steps::longest_swap;
use crate::analysis::{Cause, Reason, Reasons, Relaxed, Role};
use crate::explore::{Search, StateGraph};
use crate::puzzle::{Board, Limit, Playthrough, Verdict};
use crate::text::{Lang, Say};

#[derive(Debug, Clone)]
pub(crate) struct Digest {
    pub shortest: Option<u32>,
    pub verdict: Verdict,
    pub states: usize,
    pub dead_states: usize,
    pub roles: Vec<Role>,
    pub cause: Option<Cause>,
    pub reason: Option<Reason>,
    /// Whether the marbles trade places during the solution.
    pub has_swap: bool,
}

impl Digest {
    pub fn new(graph: &StateGraph, limit: Limit, search: &mut Search) -> Self {
        let relaxed = Relaxed::of_graph(graph, search);
        let solution =
            Playthrough::new(graph.board(), relaxed.solution.as_deref().unwrap_or_default());
        Self {
            shortest: graph.shortest(),
            verdict: limit.verdict(graph.shortest()),
            states: graph.len(),
            dead_states: graph.dead_states(),
            roles: relaxed.roles(),
            cause: relaxed.cause(),
            reason: relaxed.main_reason(limit),
            has_swap: longest_swap(&solution.rolls).is_some(),
        }
    }
}

/// The cause or the main reason.
impl Say for Digest {
    fn say(&self, lang: Lang) -> String {
        match (self.cause, self.reason) {
            (Some(cause), _) => cause.say(lang),
            _ if self.shortest == Some(1) => lang.pick("a straight run", "곧은 길").into(),
            (None, reason) => reason.map(|reason| reason.say(lang)).unwrap_or_default(),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Listed<'a> {
    pub name: &'a str,
    pub board: &'a Board,
    pub digest: &'a Digest,
}

pub(crate) fn reasons<'a>(digests: impl IntoIterator<Item = &'a Digest>) -> Reasons {
    digests.into_iter().filter_map(|digest| digest.shortest.zip(digest.reason)).collect()
}
