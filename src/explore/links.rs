//! The edges of a state graph: four links out of each state, and an index of those into it.

use super::Id;
use crate::puzzle::{Step, Tilt};

/// A `Step<Id>` in four bytes. No board has enough states to need the last three ids.
#[derive(Debug, Clone, Copy)]
pub(super) struct Link(u32);

impl Link {
    const STILL: u32 = u32::MAX;
    const WIN: u32 = u32::MAX - 1;
    const LOSS: u32 = u32::MAX - 2;

    pub fn new(step: Step<Id>) -> Self {
        Self(match step {
            Step::Move(id) => id,
            Step::Still => Self::STILL,
            Step::Win => Self::WIN,
            Step::Loss => Self::LOSS,
        })
    }

    pub fn step(self) -> Step<Id> {
        match self.0 {
            Self::STILL => Step::Still,
            Self::WIN => Step::Win,
            Self::LOSS => Step::Loss,
            id => Step::Move(id),
        }
    }
}

/// A link's place in the table: four for each state, in the order of the tilts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot(pub u32);

impl Slot {
    const NONE: Self = Self(u32::MAX);

    pub fn new(from: Id, tilt: Tilt) -> Self {
        Self(4 * from + tilt as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn source(self) -> Id {
        self.0 / 4
    }

    pub fn tilt(self) -> Tilt {
        Tilt::ALL[self.index() % 4]
    }
}

/// The node that a step leads to, among `states` states followed by the win and the loss.
pub(super) fn target(step: Step<Id>, states: usize) -> Option<Id> {
    match step {
        Step::Move(to) => Some(to),
        Step::Win => Some(states as Id),
        Step::Loss => Some(states as Id + 1),
        Step::Still => None,
    }
}

/// The links into each node, as lists threaded through the slots.
#[derive(Debug, Clone)]
pub(super) struct Incoming {
    /// For each node, the first slot in its list.
    first: Vec<Slot>,
    /// For each slot, the next one that leads to the same node.
    next: Vec<Slot>,
}

impl Incoming {
    pub fn new(links: &[Link]) -> Self {
        let states = links.len() / 4;
        let mut first = vec![Slot::NONE; states + 2];
        let mut next = vec![Slot::NONE; links.len()];
        for (slot, link) in (0..).map(Slot).zip(links) {
            if let Some(to) = target(link.step(), states) {
                next[slot.index()] = std::mem::replace(&mut first[to as usize], slot);
            }
        }
        Self { first, next }
    }

    pub fn first(&self, node: Id) -> Option<Slot> {
        self.first.get(node as usize).copied().filter(|&slot| slot != Slot::NONE)
    }

    pub fn after(&self, slot: Slot) -> Option<Slot> {
        Some(self.next[slot.index()]).filter(|&slot| slot != Slot::NONE)
    }

    fn sources(&self, node: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(self.first(node), |&slot| self.after(slot)).map(Slot::source)
    }
}

/// The fewest tilts to a win from each state, or 0 if it is dead: breadth first, backwards.
pub(super) fn tilts_to_win(links: &[Link]) -> Vec<u32> {
    let states = links.len() / 4;
    let incoming = Incoming::new(links);
    let mut to_win = vec![0; states];
    let mut layer = vec![states as Id];
    let mut tilts = 0;
    while !layer.is_empty() {
        tilts += 1;
        for to in std::mem::take(&mut layer) {
            for from in incoming.sources(to) {
                if to_win[from as usize] == 0 {
                    to_win[from as usize] = tilts;
                    layer.push(from);
                }
            }
        }
    }
    to_win
}
