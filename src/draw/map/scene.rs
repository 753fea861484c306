//! What a map has to show, apart from where.

use crate::analysis::structure;
use crate::draw::ramp::Ramp;
use crate::draw::{Colour, Style};
use crate::explore::Id;
use crate::layout::{Colouring, Edge, EdgeRole, Excerpt, Moves, Point, Room, Selection, map};
use crate::puzzle::Step;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    /// A single tilt undoes the move.
    Both,
    One,
    /// No tilts at all lead back.
    NoWayBack,
    Solution,
}

#[derive(Debug)]
pub(crate) struct Scene<'a> {
    pub excerpt: Excerpt<'a>,
    pub style: Style<'a>,
    /// The place of each kept state, in units of one move.
    pub places: Vec<Point>,
    pub(super) ramp: Ramp<'a>,
    bottlenecks: Vec<Id>,
    /// For each state, the first of its strongly connected region; empty if the graph is too large.
    regions: Vec<Id>,
}

impl<'a> Scene<'a> {
    pub fn new(selection: Selection<'a>, style: Style<'a>) -> Self {
        Self::of(Excerpt::new(selection, Moves::Every, Room::MAP), style)
    }

    pub fn of(excerpt: Excerpt<'a>, style: Style<'a>) -> Self {
        let graph = excerpt.selection.graph;
        let mut regions = Vec::new();
        for ids in structure::regions(graph).into_iter().flatten() {
            regions.resize(graph.len(), 0);
            ids.iter().for_each(|&id| regions[id as usize] = ids[0]);
        }
        let bottlenecks = structure::bottlenecks(graph).unwrap_or_default();
        let ramp = Ramp { style, least: 0, most: 0 };
        let mut scene =
            Self { places: map::places(&excerpt), excerpt, style, ramp, bottlenecks, regions };
        let values = || scene.excerpt.kept.iter().filter_map(|&id| scene.value(id));
        scene.ramp =
            Ramp { style, least: values().min().unwrap_or(0), most: values().max().unwrap_or(0) };
        scene
    }

    /// This scene under another selection and style, without laying it out again.
    pub fn with(&self, selection: Selection<'a>, style: Style<'a>) -> Self {
        let excerpt = Excerpt::new(selection, Moves::Every, Room::MAP);
        Self {
            excerpt,
            style,
            ramp: Ramp { style, ..self.ramp },
            places: self.places.clone(),
            bottlenecks: self.bottlenecks.clone(),
            regions: self.regions.clone(),
        }
    }

    /// The number that a state's colour shows; `None` if that is moves to win, and it is dead.
    pub fn value(&self, id: Id) -> Option<u32> {
        let Selection { graph, colouring, .. } = self.excerpt.selection;
        match colouring {
            Colouring::Depth => Some(graph.depth_of(id)),
            Colouring::MovesToWin => graph.to_win(id),
        }
    }

    pub fn colour(&self, id: Id) -> Colour {
        self.value(id).map_or(self.style.theme.dead, |value| self.ramp.colour(value))
    }

    pub fn is_bottleneck(&self, id: Id) -> bool {
        self.excerpt.selection.spoilers && self.bottlenecks.binary_search(&id).is_ok()
    }

    /// Whether some tilt ends play with `end`.
    pub fn can(&self, id: Id, end: Step<Id>) -> bool {
        self.excerpt.selection.spoilers
            && self.excerpt.selection.graph.tilts_that(id, end).next().is_some()
    }

    /// The colour of a win by one tilt from this state.
    pub fn win_colour(&self, id: Id) -> Colour {
        self.style.win_colour(self.excerpt.selection.graph.depth_of(id) + 1)
    }

    pub fn way(&self, Edge { from, to, role, .. }: Edge) -> Way {
        match role {
            EdgeRole::Solution => Way::Solution,
            _ if self.excerpt.selection.graph.moves(to).any(|(_, back)| back == from) => Way::Both,
            _ if self.regions.get(from as usize) != self.regions.get(to as usize) => Way::NoWayBack,
            _ => Way::One,
        }
    }
}
