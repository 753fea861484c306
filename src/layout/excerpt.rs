//! The part of a state graph that gets shown. One excerpt feeds DOT, SVG, the data formats and the
//! page.

use super::Selection;
use crate::explore::Id;
use crate::puzzle::{Limit, Step, Tilt};
use crate::text::{Caption, Count, Lang, Say, grouped};

/// The most states and layers in a picture of dots. No 10x10 board comes near either.
pub(crate) const MOST_DOTS: usize = 12_000;
pub(crate) const MOST_LAYERS: u32 = 200;

/// How many states a drawing has room for.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Room {
    /// A graph up to this size is drawn whole.
    pub whole: usize,
    /// A larger graph is cut to this many states near the start, and as many of the solution.
    pub part: usize,
}

impl Room {
    pub const SLIDE: Self = Self { whole: 150, part: 110 };
    pub const POSTER: Self = Self { whole: 600, part: 300 };
    /// A page's tree may hold more states than a picture's, since it can be panned and zoomed.
    pub const PANE: Self = Self { whole: 1200, part: 600 };
    pub const GRAPHVIZ: Self = Self { whole: 1500, part: 600 };
    pub const MAP: Self = Self { whole: 50_000, part: 5000 };
    pub const UNBOUNDED: Self = Self { whole: usize::MAX, part: usize::MAX };
}

/// Which moves an excerpt has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Moves {
    Every,
    /// The move that first reaches each state.
    First,
    /// Those that go one deeper.
    Onward,
    /// Those of the shortest solutions. The other states are left out too.
    Shortest,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum EdgeRole {
    Solution,
    /// A move to a state one deeper.
    Onward,
    Back,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Edge {
    pub from: Id,
    pub to: Id,
    pub tilt: Tilt,
    pub role: EdgeRole,
}

#[derive(Debug, Clone)]
pub(crate) struct Excerpt<'a> {
    pub selection: Selection<'a>,
    pub moves: Moves,
    /// The states that are laid out, in order, each with its parent in the search tree. `max_depth`
    /// does not change them, so that one layout holds for every depth.
    pub kept: Vec<Id>,
    /// How many states the view has before it is cut to fit.
    wanted: usize,
    /// How many of those `max_depth` lets through.
    wanted_shown: usize,
    /// The solution's states and the tilts that leave them; empty on a worksheet.
    route: Vec<(Id, Tilt)>,
}

impl<'a> Excerpt<'a> {
    pub fn new(selection: Selection<'a>, moves: Moves, room: Room) -> Self {
        let graph = selection.graph;
        let route: Vec<_> = graph.route().filter(|_| selection.spoilers).collect();
        let is_on_shortest = |id| {
            graph.to_win(id).is_some_and(|rest| Some(graph.depth_of(id) + rest) == graph.shortest())
        };
        let mut kept: Vec<Id> = graph
            .ids()
            .filter(|&id| moves != Moves::Shortest || id == 0 || is_on_shortest(id))
            .collect();
        let wanted = kept.len();
        let deepest = selection.max_depth.unwrap_or(u32::MAX);
        let wanted_shown = kept.partition_point(|&id| graph.depth_of(id) <= deepest);
        if wanted > room.whole {
            // Only whole layers are kept, so that no depth looks thinner than it is.
            let first_cut = graph.depth_of(kept[room.part]);
            kept.truncate(kept.partition_point(|&id| graph.depth_of(id) < first_cut));
            if selection.follows_solution {
                kept.extend(
                    route.iter().skip(first_cut as usize).take(room.part).map(|&(id, _)| id),
                );
            }
        }
        Self { selection, moves, kept, wanted, wanted_shown, route }
    }

    /// The excerpt for a picture of dots: as many whole layers from the start as one can show.
    pub fn first_layers(selection: Selection<'a>, moves: Moves) -> Self {
        let (graph, mut excerpt) = (selection.graph, Self::new(selection, moves, Room::UNBOUNDED));
        let first_cut = excerpt.kept.get(MOST_DOTS).map_or(u32::MAX, |&id| graph.depth_of(id));
        excerpt.keep_above(first_cut.min(MOST_LAYERS));
        excerpt
    }

    /// The excerpt with no place kept for the states that `max_depth` hides.
    pub fn cropped(mut self) -> Self {
        self.keep_above(self.selection.max_depth.map_or(u32::MAX, |most| most.saturating_add(1)));
        self
    }

    fn keep_above(&mut self, depth: u32) {
        let graph = self.selection.graph;
        self.kept.truncate(self.kept.partition_point(|&id| graph.depth_of(id) < depth));
    }

    /// Whether the excerpt lacks states that the view and `max_depth` ask for.
    pub fn is_cut(&self) -> bool {
        self.shown().len() < self.wanted_shown
    }

    /// The states to show: those kept, down to `max_depth`.
    pub fn shown(&self) -> &[Id] {
        &self.kept
            [..self.kept.partition_point(|&id| self.shows_depth(self.selection.graph.depth_of(id)))]
    }

    pub fn shows_depth(&self, depth: u32) -> bool {
        self.selection.max_depth.is_none_or(|most| depth <= most)
    }

    /// The place of a state in [`Self::kept`].
    pub fn index(&self, id: Id) -> Option<usize> {
        match self.kept.get(id as usize) {
            Some(&same) if same == id => Some(id as usize),
            _ => self.kept.binary_search(&id).ok(),
        }
    }

    /// The moves among the states that are shown.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        self.edges_among(self.shown().len())
    }

    /// The moves among so many of the first states that are kept.
    pub fn edges_among(&self, states: usize) -> impl Iterator<Item = Edge> {
        let graph = self.selection.graph;
        let moves = self.kept[..states]
            .iter()
            .flat_map(move |&from| graph.moves(from).map(move |(tilt, to)| (from, tilt, to)));
        moves
            .filter(move |&(_, _, to)| self.index(to).is_some_and(|index| index < states))
            .filter_map(move |(from, tilt, to)| {
                let role = match graph.depth_of(to) > graph.depth_of(from) {
                    true if self.solution_tilt(from) == Some(tilt) => EdgeRole::Solution,
                    true => EdgeRole::Onward,
                    false => EdgeRole::Back,
                };
                let is_wanted = match self.moves {
                    Moves::Every => true,
                    Moves::First => graph.parent(to) == Some((from, tilt)),
                    Moves::Onward | Moves::Shortest => role != EdgeRole::Back,
                };
                is_wanted.then_some(Edge { from, to, tilt, role })
            })
    }

    /// Whether the excerpt also has the move that undoes this one, and the two join different depths.
    pub fn is_two_way(&self, Edge { from, to, .. }: Edge) -> bool {
        let graph = self.selection.graph;
        self.moves == Moves::Every
            && graph.depth_of(from) != graph.depth_of(to)
            && graph.moves(to).any(|(_, back)| back == from)
    }

    /// How many moves back do not just undo an onward move.
    pub fn lone_moves_back(&self) -> usize {
        self.edges().filter(|&edge| edge.role == EdgeRole::Back && !self.is_two_way(edge)).count()
    }

    /// The tilt by which the solution leaves a state, if it passes there.
    pub fn solution_tilt(&self, id: Id) -> Option<Tilt> {
        self.route.binary_search_by_key(&id, |&(id, _)| id).ok().map(|step| self.route[step].1)
    }

    /// The solution's last state and tilt, and its length, if all of it is kept.
    pub fn finish(&self) -> Option<(Id, Tilt, u32)> {
        let &(id, tilt) = self.route.last()?;
        self.index(id).map(|_| (id, tilt, self.route.len() as u32))
    }

    /// [`Self::finish`], if the win is not too deep to show.
    pub fn shown_finish(&self) -> Option<(Id, Tilt, u32)> {
        self.finish().filter(|&(_, _, moves)| self.shows_depth(moves))
    }

    /// Whether no win is possible from a state, and the picture may give that away.
    pub fn is_known_dead(&self, id: Id) -> bool {
        self.selection.spoilers && self.selection.graph.is_dead(id)
    }

    pub fn is_dead(&self, id: Id) -> bool {
        // On an unsolvable board every state is dead, and fading every mini board would only dim the picture.
        self.is_known_dead(id) && self.selection.graph.shortest().is_some()
    }

    /// The tilts that end play with `end`, which a drawing marks on the state
    /// itself.
    pub fn endings(&self, id: Id, end: Step<Id>) -> Vec<Tilt> {
        let has_edge = |tilt| {
            self.finish().is_some_and(|(last, by, _)| (last, by) == (id, tilt))
                && self.shown_finish().is_some()
        };
        let tilts = self
            .selection
            .graph
            .tilts_that(id, end)
            .filter(|&tilt| self.selection.spoilers && !has_edge(tilt));
        tilts.collect()
    }

    /// Whether one more tilt from this state is within the limit.
    pub fn is_in_time(&self, id: Id, limit: Limit) -> bool {
        self.selection.graph.depth_of(id) < limit.most()
    }

    /// The kept states, by depth.
    pub fn layers(&self) -> impl Iterator<Item = &[Id]> {
        let graph = self.selection.graph;
        self.kept.chunk_by(|&one, &next| graph.depth_of(one) == graph.depth_of(next))
    }

    /// The shown states, by depth.
    pub fn shown_layers(&self) -> impl Iterator<Item = &[Id]> {
        self.layers().take_while(|layer| self.shows_depth(self.selection.graph.depth_of(layer[0])))
    }

    /// The longest that the note on `max_depth` can be. A sheet keeps room for it whatever the
    /// depth, so that a series of slides lines up.
    pub fn room_for_depth_note(&self, lang: Lang) -> String {
        Caption::DeeperLeftOut { depth: self.selection.graph.layers().len() as u32 }.say(lang)
    }

    /// [`Self::omissions`], for a drawing. One of every move must also say which tilts are none.
    pub fn notes(&self, lang: Lang) -> Vec<String> {
        let is_still = |&id: &Id| self.selection.graph.tilts_that(id, Step::Still).next().is_some();
        let hides_tilts = self.moves == Moves::Every && self.shown().iter().any(is_still);
        let mut notes = self.omissions(lang);
        notes.extend(hides_tilts.then(|| Caption::StillLeftOut.say(lang)));
        notes
    }

    /// The notes that say which states and moves were left out.
    pub fn omissions(&self, lang: Lang) -> Vec<String> {
        let (graph, shown) = (self.selection.graph, self.shown());
        let mut notes = Vec::new();
        if self.is_cut() {
            notes.push(Caption::StatesLeftOut {
                shown: grouped(shown.len() as u64),
                states: Count::States(graph.len()),
            });
        }
        if let Some(depth) =
            self.selection.max_depth.filter(|&most| (most as usize) < graph.layers().len() - 1)
        {
            notes.push(Caption::DeeperLeftOut { depth });
        }
        let other_moves = shown.iter().flat_map(|&id| graph.moves(id)).count() + 1 - shown.len();
        match self.moves {
            Moves::First if other_moves > 0 => {
                notes.push(Caption::TreeOnly { moves: grouped(other_moves as u64) })
            }
            Moves::Onward if other_moves > 0 => notes.push(Caption::OnwardOnly),
            Moves::Shortest => notes
                .push(Caption::ShortestOnly { states: Count::States(graph.len() - self.wanted) }),
            _ => {}
        }
        notes.iter().map(|note| note.say(lang)).collect()
    }
}
