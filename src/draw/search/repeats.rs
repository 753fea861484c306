//! The frontier's tilts that find a state already seen.

use std::ops::Range;

use itertools::Itertools;

use crate::draw::glyph;
use crate::draw::layers::ground::Ground;
use crate::draw::path::Path;
use crate::draw::svg::{self, Element, group};
use crate::explore::Id;
use crate::explore::trace::{Moment, Trace};
use crate::layout::{Curve, Point};

/// How far a bow's control point may lie to the side, in radii of a dot, the flattest first.
const BENDS: [f64; 8] = [4.0, -4.0, 5.5, -5.5, 8.0, -8.0, 12.0, -12.0];
/// The room that the count of a layer takes.
const COUNT_RADIUS: f64 = 11.0;
/// The clear space between the rings of two neighbours, as a share of their distance.
const RING_GAP: f64 = 0.16;

pub(super) struct Repeats<'a> {
    /// The state that each tilt starts from, and the one that it finds.
    tilts: Vec<(Id, Id)>,
    queue: Range<Id>,
    ground: Ground<'a>,
    /// The half width and half height of a dot.
    dot_reach: Point,
    /// The width of a ring's line. Bows and their heads are sized from it.
    line_width: f64,
}

impl<'a> Repeats<'a> {
    pub fn new(
        trace: &Trace<'_>,
        moment: &Moment,
        ground: Ground<'a>,
        dot_reach: Point,
        line_width: f64,
    ) -> Self {
        let tilts = trace.repeats(moment.frontier.clone());
        Self { tilts, queue: moment.queue(), ground, dot_reach, line_width }
    }

    /// A ring around each state that is found again.
    pub fn rings(&self) -> Element {
        let Ground { plan, style } = self.ground;
        let found_again = self.tilts.iter().map(|&(_, to)| to).sorted().dedup();
        let reach = self.ring_reach();
        group(found_again.map(|id| {
            let ring = svg::rect((plan.centre(id) - reach).tidied(), (reach * 2.0).tidied());
            let ring =
                ring.round_corners(reach.y).hollow().stroke(style.theme.loss, self.line_width);
            // The rim by which a queued state is known must show through.
            if self.queue.contains(&id) { ring.dashed(3, 3) } else { ring }
        }))
    }

    /// A bow for each tilt that has a clear way. `counts` are those of the layers, which stand
    /// above them, and `cross` is the middle and the radius of the mark of a tilt that drops blue.
    pub fn bows(&self, counts: &[usize], cross: Option<(Point, f64)>) -> Element {
        let Ground { plan, style } = self.ground;
        let (mut bows, mut heads, reach) = (Path::default(), Path::default(), self.ring_reach());
        for &(from, to) in &self.tilts {
            let Some(control) = self.clear_bend(to, from, counts, cross) else { continue };
            let [start, tip] = [from, to].map(|id| {
                let outward = (control - plan.centre(id)).unit();
                (plan.centre(id) + Point::new(outward.x * reach.x, outward.y * reach.y)).tidied()
            });
            bows = bows.jump_to(start).bow_to(control, tip);
            heads = glyph::arrowhead(heads, tip, tip - control, 3.6 * self.line_width);
        }
        let colour = style.theme.loss;
        group([svg::line(bows, colour, 0.7 * self.line_width), svg::path(heads).fill(colour)])
    }

    /// The half width and half height of a ring. It lies just outside the dot, or on its rim where
    /// it would come near a neighbour's ring.
    fn ring_reach(&self) -> Point {
        let Ground { plan, .. } = self.ground;
        let clear = ((1.0 - RING_GAP) * plan.slot - self.line_width) / 2.0;
        let beyond_dot = self.line_width.min(clear - plan.direction.orient(self.dot_reach).y);
        (self.dot_reach + Point::new(beyond_dot, beyond_dot)).tidied()
    }

    /// The control point of the flattest bow that meets no third state, no count and not the ruler.
    /// One that passed behind a state would seem to start there.
    fn clear_bend(
        &self,
        one: Id,
        other: Id,
        counts: &[usize],
        cross: Option<(Point, f64)>,
    ) -> Option<Point> {
        let plan = self.ground.plan;
        let (start, end) = (plan.centre(one), plan.centre(other));
        let above_ruler = plan.between((0, plan.margins.ruler + 4.0), plan.size);
        let states = (0..self.queue.end).filter(|&id| id != one && id != other);
        let states = states.map(|id| (plan.centre(id), self.dot_reach.x + 3.0));
        let labels = (0..).zip(counts).map(|(depth, &count)| {
            (plan.at((plan.column(depth), plan.top(count) + COUNT_RADIUS)), COUNT_RADIUS)
        });
        let obstacles = states.chain(labels).chain(cross).collect_vec();
        let is_free = |point: Point| {
            above_ruler.nearest(point) == point
                && obstacles.iter().all(|&(centre, radius)| (centre - point).length() > radius)
        };
        let (middle, aside) =
            ((start + end) * 0.5, (end - start).left().unit() * self.dot_reach.x.max(8.0));
        let mut controls = BENDS.into_iter().map(|bend| (middle + aside * bend).tidied());
        controls.find(|&control| Curve::bow(start, control, end).points().all(is_free))
    }
}
