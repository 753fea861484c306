//! Where the states and callouts of a map go, in pixels.

use itertools::Itertools;

use super::Scene;
use crate::draw::callouts::{Callout, Detail};
use crate::draw::painter::{self, LEAST_CELL, MINI_INSET};
use crate::explore::Id;
use crate::layout::{FreeSpace, Point, Rect, map};

/// The most states drawn as mini boards. More would hide the shape of the graph.
const MOST_MINI_BOARDS: usize = 40;
/// How much of the picture mini boards may cover.
const BOARD_SHARE: f64 = 0.19;
const LARGEST_MINI_CELL: f64 = 36.0;
/// The gap between mini boards, for arrows and the marks on their corners.
const GAP: f64 = 36.0;
/// The graph shrinks by this share at a time, until its callouts have room.
const SHRINK: f64 = 0.07;
const MOST_SHRINKS: u32 = 6;

#[derive(Debug, Clone, Copy)]
pub(super) enum Look {
    Dot { radius: f64 },
    Board { scale: f64, size: Point },
}

#[derive(Debug)]
pub(super) struct Plan {
    pub look: Look,
    /// The centre of each kept state.
    centres: Vec<Point>,
    /// About how long a move is, in pixels.
    pub unit: f64,
    pub detail: Detail,
    /// The place of each callout; empty if there is no room for them.
    pub callouts: Vec<Rect>,
}

impl Plan {
    /// The richest plan that fits: mini boards, or dots with boards, words or nothing called out.
    pub fn new(scene: &Scene<'_>, callouts: &[Callout], area: Rect) -> Option<Self> {
        let lies_flat = area.size.x >= area.size.y;
        let places: Vec<Point> = scene
            .places
            .iter()
            .map(|&place| if lies_flat { place } else { place.transposed() })
            .collect();
        let rooms = || {
            (0..=MOST_SHRINKS).map(|times| {
                Rect::centred(area.centre(), area.size * (1.0 - SHRINK * f64::from(times)))
            })
        };
        let call_out = |plan: Self, detail| plan.with_callouts(scene, callouts, detail, area);

        let with_boards = |room| call_out(Self::of_boards(scene, &places, room)?, Detail::Words);
        let with_dots = |details: &[Detail]| {
            // Smaller boards and a smaller graph both cost, and so do long leaders.
            let mut best: Option<(f64, Self)> = None;
            for ((shrinks, room), (steps_down, &detail)) in
                (0..).zip(rooms()).cartesian_product((0..).zip(details))
            {
                let loss =
                    area.size.length() * (0.2 * f64::from(shrinks) + 0.1 * f64::from(steps_down));
                if best.as_ref().is_none_or(|(least, _)| loss < *least)
                    && let Some(plan) = call_out(Self::of_dots(&places, room), detail)
                {
                    let cost = loss + plan.leaders(scene, callouts);
                    if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                        best = Some((cost, plan));
                    }
                }
            }
            best.map(|(_, plan)| plan)
        };
        let side = (0.24 * area.size.x.min(area.size.y)).min(150.0);
        let boards = Detail::boards(scene.excerpt.selection.graph.board().size(), side);
        let dots =
            || [&boards[..], &[Detail::Words], &[Detail::None]].into_iter().find_map(with_dots);
        rooms().take(3).find_map(with_boards).or_else(dots).filter(|_| area.size.y >= 60.0)
    }

    pub fn centre(&self, scene: &Scene<'_>, id: Id) -> Point {
        self.centres[scene.excerpt.index(id).expect("only kept states are drawn")]
    }

    /// The total length of the lines from the callouts to their states.
    fn leaders(&self, scene: &Scene<'_>, callouts: &[Callout]) -> f64 {
        let anchors = callouts.iter().map(|callout| self.centre(scene, callout.id));
        anchors
            .zip(&self.callouts)
            .map(|(anchor, place)| (place.nearest(anchor) - anchor).length())
            .sum()
    }

    /// What a state at `centre` covers.
    pub fn node(&self, centre: Point) -> Rect {
        match self.look {
            Look::Dot { radius } => Rect::centred(centre, Point::new(radius, radius) * 2.0),
            Look::Board { size, .. } => Rect::centred(centre, size),
        }
    }

    fn of_dots(places: &[Point], room: Rect) -> Self {
        let (centres, unit) = map::scaled(places, room.grown(-16.0), 110.0);
        // A tangled graph has many more states to a patch of paper than its moves suggest.
        let covered = Rect::around(&centres).grown(unit).size;
        let spacing = (covered.x * covered.y / centres.len() as f64).sqrt();
        let radius = (0.24 * unit).min(0.16 * spacing).clamp(1.1, 9.0);
        Self::bare(Look::Dot { radius: (radius * 10.0).round() / 10.0 }, centres, unit.min(spacing))
    }

    fn of_boards(scene: &Scene<'_>, places: &[Point], room: Rect) -> Option<Self> {
        let units = painter::mini_extent(scene.excerpt.selection.graph.board().size(), MINI_INSET);
        let share = BOARD_SHARE * room.size.x * room.size.y / places.len() as f64;
        let largest = (share / (units.x * units.y)).sqrt().min(LARGEST_MINI_CELL / 10.0);
        let scales = [1.0, 0.85, 0.7].map(|factor| (largest * factor * 100.0).floor() / 100.0);
        let is_legible =
            |&scale: &f64| places.len() <= MOST_MINI_BOARDS && 10.0 * scale >= 1.5 * LEAST_CELL;
        scales.into_iter().filter(is_legible).find_map(|scale| {
            let (size, gap) = (units * scale, Point::new(GAP, GAP));
            let room = Rect::centred(room.centre(), room.size - size - gap);
            let (centres, unit) = map::scaled(places, room, 2.2 * size.length());
            let centres = map::spread(centres, size + gap, room)
                .filter(|_| room.size.x >= 0.0 && room.size.y >= 0.0)?;
            Some(Self::bare(Look::Board { scale, size }, centres, unit))
        })
    }

    fn bare(look: Look, centres: Vec<Point>, unit: f64) -> Self {
        let centres = centres.into_iter().map(Point::tidied).collect();
        Self { look, centres, unit, detail: Detail::None, callouts: Vec::new() }
    }

    fn with_callouts(
        self,
        scene: &Scene<'_>,
        callouts: &[Callout],
        detail: Detail,
        area: Rect,
    ) -> Option<Self> {
        if detail == Detail::None {
            return Some(self);
        }
        let mut space = FreeSpace::new(area);
        let margin = if matches!(self.look, Look::Board { .. }) { 13.0 } else { 9.0 };
        for (&id, &centre) in scene.excerpt.kept.iter().zip(&self.centres) {
            space.take(self.node(centre).grown(margin));
            let targets = scene
                .excerpt
                .selection
                .graph
                .moves(id)
                .filter_map(|(_, to)| scene.excerpt.index(to));
            targets.for_each(|to| space.take_line(centre, self.centres[to]));
        }
        let board = scene.excerpt.selection.graph.board();
        let place = |callout: &Callout| {
            space.claim_near(self.centre(scene, callout.id), callout.size(board, detail))
        };
        let callouts = callouts.iter().map(place).collect::<Option<_>>()?;
        Some(Self { detail, callouts, ..self })
    }
}
