//! The ways that the moves of a tree take, so that none crosses the badge of another.

use itertools::{Itertools, chain};
use rustc_hash::FxHashMap;

use super::drawing::{Drawing, MARK_PITCH};
use super::edges::{BADGE, Bow, Obstacles, Onward};
use crate::draw::glyph;
use crate::draw::marks::WIN;
use crate::draw::svg::{Element, group};
use crate::explore::Id;
use crate::layout::{Edge, EdgeRole, Point, Rect};

/// Stands for the end of the winning move, which is no state.
const THE_WIN: Id = Id::MAX;
/// The most moves back that look for a clear way. Among more, there is none.
const MOST_STEERED: usize = 100;

impl Drawing<'_> {
    /// The parts of the moves that lie under the states, and those that lie over them.
    pub(super) fn moves(&self) -> (Vec<Element>, Vec<Element>) {
        let theme = self.style.theme;
        let onward = self.onward_moves();
        let (bows, _) = self.bows(&onward);
        let line = |role| {
            let of_role = onward.iter().filter(move |(edge, _)| edge.role == role);
            of_role.map(move |&(edge, way)| of_move(edge, way.draw(role, theme)))
        };
        let keys = chain!(
            onward.iter().map(|&(edge, way)| (edge, way.key())),
            bows.iter().map(|&(edge, bow)| (edge, bow.key))
        );
        let key = |(edge, place): (Edge, Point)| {
            of_move(edge, group([glyph::arrow_key(edge.tilt, theme).moved(place)]))
        };
        let over = bows.iter().map(|&(edge, bow)| of_move(edge, bow.draw(theme)));
        (
            line(EdgeRole::Onward).chain(line(EdgeRole::Solution)).collect(),
            chain!(over, keys.map(key), onward.iter().flat_map(|(_, way)| way.marks(theme)))
                .collect(),
        )
    }

    /// Whether no move crosses a board, or a badge of another.
    pub fn is_clear(&self) -> bool {
        self.bows(&self.onward_moves()).1
    }

    /// The moves that go deeper, the winning one last.
    fn onward_moves(&self) -> Vec<(Edge, Onward)> {
        let (excerpt, reach) = (self.excerpt, self.reach(self.shape.node));
        let edges = excerpt.edges().filter(|edge| edge.role != EdgeRole::Back).collect_vec();
        let mut sources: FxHashMap<Id, Vec<Id>> = FxHashMap::default();
        edges.iter().for_each(|edge| sources.entry(edge.to).or_default().push(edge.from));
        let tips = edges.iter().map(|&edge| {
            let aside = self.entry(edge, &sources[&edge.to]);
            (edge, self.planned(edge.to) - reach + Point::new(0, aside))
        });
        let win = excerpt.shown_finish().map(|(from, tilt, _)| {
            let tip = self.shape.plan.centres[excerpt.kept.len()] - self.reach(WIN);
            (Edge { from, to: THE_WIN, tilt, role: EdgeRole::Solution }, tip)
        });
        let mut cut_off = Vec::new();
        let way = |(edge, tip): (Edge, Point)| {
            let depth = excerpt.selection.graph.depth_of(edge.from) + 1;
            let is_cut = self.shape.plan.bands.iter().any(|band| band.depths.start == depth);
            let leaves_first = is_cut && !cut_off.contains(&edge.from);
            if leaves_first {
                cut_off.push(edge.from);
            }
            let stubs = cut_off.iter().position(|&from| from == edge.from);
            let start = self.planned(edge.from) + reach;
            (edge, Onward { start, tip, direction: self.shape.direction, stubs, leaves_first })
        };
        tips.chain(win).map(way).collect()
    }

    /// How far from the middle of its state a move comes in. The one that first reaches the state
    /// takes the middle, and those from the other `sources` stand beside it, each with its own key.
    fn entry(&self, Edge { from, to, .. }: Edge, sources: &[Id]) -> f64 {
        let first = self.excerpt.selection.graph.parent(to).map_or(from, |(parent, _)| parent);
        let place = |id| {
            sources.iter().filter(|&&other| self.planned(other).y < self.planned(id).y).count()
        };
        (place(from) as f64 - place(first) as f64) * (BADGE.y + 1.0)
    }

    /// The moves back, each on the clearest way that those before it leave, and whether all are clear.
    fn bows(&self, onward: &[(Edge, Onward)]) -> (Vec<(Edge, Bow)>, bool) {
        let (excerpt, mut obstacles) = (self.excerpt, self.obstacles(onward));
        let bounds = Rect::new((0, 0), self.shape.size()).grown(-BADGE.x / 2.0);
        let back = excerpt.edges().filter(|edge| edge.role == EdgeRole::Back).collect_vec();
        let tries = if back.len() <= MOST_STEERED { usize::MAX } else { 6 };
        let (mut bows, mut is_clear) = (Vec::new(), true);
        for edge in back {
            let choices =
                Bow::choices(self.outline(edge.from), self.outline(edge.to), bounds).take(tries);
            let rated = choices.map(|bow| (obstacles.clashes(bow), bow));
            let (clashes, bow) =
                rated.min_by_key(|&(clashes, _)| clashes).expect("there are choices");
            is_clear &= clashes == (0, 0);
            obstacles.add(bow);
            bows.push((edge, bow));
        }
        (bows, is_clear)
    }

    fn obstacles(&self, onward: &[(Edge, Onward)]) -> Obstacles {
        let excerpt = self.excerpt;
        let keys = onward.iter().map(|(_, way)| Rect::centred(way.key(), BADGE));
        let marks = excerpt.shown().iter().flat_map(|&id| {
            let places = self.endings(id).into_iter().map(|(place, _)| place);
            places.map(move |place| {
                Rect::centred(self.centre(id) + place, Point::new(MARK_PITCH, MARK_PITCH))
            })
        });
        let win = excerpt.shown_finish().map(|_| Rect::centred(self.win_centre(), WIN));
        let plan = &self.shape.plan;
        let rulers = plan.bands.iter().map(|band| {
            Rect::new(
                self.at((0, band.across.start)),
                self.at((plan.size.x, plan.spacing.ruler - 10.0)),
            )
        });
        Obstacles {
            nodes: excerpt.shown().iter().map(|&id| self.outline(id)).chain(rulers).collect(),
            badges: chain!(keys, marks, win).collect(),
            lines: onward.iter().map(|(_, way)| way.bend()).collect(),
        }
    }

    fn outline(&self, id: Id) -> Rect {
        Rect::centred(self.centre(id), self.shape.node)
    }

    /// The step from the middle of a node of this size to where its edges start or end.
    fn reach(&self, size: Point) -> Point {
        Point::new(self.at(size).x / 2.0 + 2.0, 0)
    }
}

/// Marks a part of a move with where it leads, so that a page can show it when the search gets there.
fn of_move(edge: Edge, part: Element) -> Element {
    if edge.to == THE_WIN { part.class("win") } else { part.set("data-to", edge.to) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::draw::Style;
    use crate::draw::tree::Shapes;
    use crate::explore::StateGraph;
    use crate::export::Export;
    use crate::layout::{Excerpt, Moves, Room};
    use crate::testing::{boards, seeded};

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn no_onward_move_crosses_a_key_or_the_mark_of_an_ending(
            board in boards(8),
            moves in select(&[Moves::First, Moves::Shortest, Moves::Every]),
            room in select(&[(1230, 560), (660, 4000), (3000, 400)]),
        ) {
            let (graph, style) = (StateGraph::explore(&board, usize::MAX).unwrap(), Style::default());
            let excerpt = Excerpt::new(Export::new(&graph).selection, moves, Room::SLIDE);
            let Some(shape) = Shapes::new(&excerpt, style, true).within(room.into()) else { return Ok(()) };
            let drawing = Drawing { excerpt: &excerpt, style, shape };
            let Obstacles { badges, lines, .. } = drawing.obstacles(&drawing.onward_moves());
            for (place, badge) in badges.iter().map(|badge| badge.grown(-1.0)).enumerate() {
                prop_assert!(lines.iter().all(|line| !line.crosses(badge)));
                prop_assert!(badges[..place].iter().all(|other| !other.overlaps(badge)));
            }
        }
    }
}
