//! The moves of a tree, each with its tilt.

use super::Shape;
use crate::draw::path::Path;
use crate::draw::svg::{self, Element, group};
use crate::draw::{Theme, glyph};
use crate::layout::{EdgeRole, Point, Rect};
use crate::puzzle::Tilt;

/// A move to the next depth, between the borders of two nodes, as (along, across).
#[derive(Debug, Clone, Copy)]
pub(super) struct Onward {
    pub start: Point,
    pub tip: Point,
    pub tilt: Tilt,
    pub role: EdgeRole,
    /// Whether this move first reaches its state. If so, its key goes just before the state.
    pub is_first_there: bool,
}

impl Onward {
    pub fn draw(self, shape: &Shape, theme: &Theme) -> Element {
        let Self { start, tip, .. } = self;
        let at = |along: f64, across: f64| shape.direction.orient((along, across)).tidied();
        let (colour, width) = if self.role == EdgeRole::Solution {
            (theme.solution, 5.0)
        } else {
            (theme.muted, 2.0)
        };
        let (bend_end, head_length) = (tip.x - 24.0, 7.0 + width);
        let bend = start.x.midpoint(bend_end);
        let shaft = Path::at(at(start.x, start.y));
        let shaft = if tip.x > start.x {
            shaft.curve_to([at(bend, start.y), at(bend, tip.y)], at(bend_end, tip.y))
        } else {
            // The edge runs off the end of one band and on at the start of the next.
            shaft.line_to(at(shape.plan.size.x, start.y)).jump_to(at(0.0, tip.y))
        };
        let head = glyph::arrowhead(Path::default(), at(tip.x, tip.y), at(1.0, 0.0), head_length);
        let key = match self.is_first_there || tip.x <= start.x {
            true => at(tip.x - 21.0, tip.y),
            false => at(bend, start.y.midpoint(tip.y)),
        };
        group([
            svg::line(shaft.line_to(at(tip.x - head_length + 1.0, tip.y)), colour, width),
            svg::path(head).fill(colour),
            glyph::arrow_key(self.tilt, theme).moved(key),
        ])
    }
}

/// A dashed bow from border to border, on a halo that lifts it over any board. It bends to its own
/// left, so two opposite moves part.
pub(super) fn back(from: Rect, to: Rect, tilt: Tilt, shape: &Shape, theme: &Theme) -> Element {
    let (chord, node) = (to.centre() - from.centre(), shape.direction.orient(shape.node));
    let along = shape.direction.orient(chord).x.abs();
    let is_short = along > 0.0
        && chord.length() < 1.4 * (shape.plan.spacing.node.x + shape.plan.spacing.gap.x);
    let bend = if is_short { 0.2 * node.y + 30.0 } else { node.x.max(node.y) + 30.0 };
    let apex = from.centre() + chord * 0.5 + chord.left().unit() * (bend / 2.0);
    let apex = Rect::new((0, 0), shape.size()).grown(-10.0).nearest(apex);
    let control = apex * 2.0 - (from.centre() + chord * 0.5);
    let [start, tip] = [from, to].map(|node| node.grown(3.0).border_towards(control).rounded());
    let control = Rect::new((0, 0), shape.size()).nearest(control).rounded();
    let bow = || Path::at(start).bow_to(control, tip);
    group([
        svg::line(bow(), theme.paper, 4).number("stroke-opacity", 0.8),
        svg::line(bow(), theme.blue_edge, 2).dashed(6, 3),
        svg::path(glyph::arrowhead(Path::default(), tip, tip - control, 10.0))
            .fill(theme.blue_edge),
        glyph::arrow_key(tilt, theme).moved(((start + control * 2.0 + tip) * 0.25).rounded()),
    ])
}
