//! The frontier's tilts that find a state already seen.

use itertools::Itertools;

use crate::draw::layers::ground::Ground;
use crate::draw::path::Path;
use crate::draw::svg::{self, Element, group};
use crate::draw::typeface::SMALLEST;
use crate::draw::{Style, Type, glyph};
use crate::explore::Id;
use crate::explore::trace::{Moment, Trace};
use crate::layout::Point;

/// The most bows in a frame, since more would be a tangle.
const MOST_BOWS: usize = 6;
/// How far a bow's control point may lie to the side, in radii of a dot, the flattest first.
const BENDS: [f64; 8] = [4.0, -4.0, 5.5, -5.5, 8.0, -8.0, 12.0, -12.0];
/// The room that the count of a layer takes.
const COUNT_RADIUS: f64 = 11.0;
/// The length of the arrow from a state to its tag.
const TAG_ARROW: f64 = 7.0;

/// How repeats are shown. All frames of a search keep to one way, or some would seem to be missing.
#[derive(Debug, Clone, Copy)]
pub(super) enum Pointing {
    /// A bow from the state that is tilted to the one that is found.
    Bows,
    /// Beside the state that is tilted, the numbers of those that it finds.
    Tags,
}

pub(super) struct Repeats<'a> {
    /// The state that each tilt starts from, and the one that it finds.
    tilts: Vec<(Id, Id)>,
    /// How many states are on show.
    known: Id,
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
        Self { tilts, known: moment.found.end, ground, dot_reach, line_width }
    }

    /// A ring around each state that is found again.
    pub fn rings(&self) -> Element {
        let Ground { plan, style } = self.ground;
        let found_again = self.tilts.iter().map(|&(_, to)| to).sorted().dedup();
        let reach = self.ring_reach();
        group(found_again.map(|id| {
            let ring = svg::rect((plan.centre(id) - reach).tidied(), (reach * 2.0).tidied());
            ring.round_corners(reach.y).hollow().stroke(style.theme.loss, self.line_width)
        }))
    }

    /// A bow for each pair of states, with a head at each end that is found. `counts` are those
    /// of the layers, which stand above them. `None` unless they are few and all have a clear way.
    pub fn bows(&self, counts: &[usize]) -> Option<Element> {
        let Ground { plan, style } = self.ground;
        let in_order = |&(from, to): &(Id, Id)| (from.min(to), from.max(to));
        let pairs = self.tilts.iter().map(in_order).sorted().dedup().collect_vec();
        if pairs.len() > MOST_BOWS {
            return None;
        }
        let (mut bows, mut heads) = (Path::default(), Path::default());
        for (earlier, later) in pairs {
            let control = self.clear_bend(earlier, later, counts)?;
            let end_at = |id| {
                let outward = (control - plan.centre(id)).unit();
                let reach = self.ring_reach();
                (plan.centre(id) + Point::new(outward.x * reach.x, outward.y * reach.y)).tidied()
            };
            bows = bows.jump_to(end_at(earlier)).bow_to(control, end_at(later));
            for (from, to) in [(earlier, later), (later, earlier)] {
                if self.tilts.contains(&(from, to)) {
                    let tip = end_at(to);
                    heads = glyph::arrowhead(heads, tip, tip - control, 3.6 * self.line_width);
                }
            }
        }
        let colour = style.theme.loss;
        Some(group([svg::line(bows, colour, 0.7 * self.line_width), svg::path(heads).fill(colour)]))
    }

    /// The tags, which point back into the gap before the frontier. A long one is cut short.
    pub fn tags(&self) -> Element {
        let Ground { plan, style: Style { theme, .. } } = self.ground;
        let face = Type::new(SMALLEST, theme.loss).centred();
        let size_of = |words: &String| Point::new(face.width(words) + 4, SMALLEST + 2);
        let back = plan.direction.orient((-1, 0));
        let rim = plan.direction.orient(self.ring_reach()).x;
        let room = plan.direction.orient((
            plan.pitch
                - 2.0 * plan.direction.orient(self.dot_reach).x
                - TAG_ARROW
                - self.line_width,
            plan.slot,
        ));
        let fits = |words: &String| size_of(words).x <= room.x && size_of(words).y <= room.y;
        let tag = |tilts: &[(Id, Id)]| {
            let numbers = tilts.iter().map(|&(_, to)| to).join(",");
            let words = [numbers, format!("{}…", tilts[0].1)].into_iter().find(fits)?;
            let (size, tail) = (size_of(&words), plan.centre(tilts[0].0) + back * rim);
            let tip = tail + back * TAG_ARROW;
            let centre = (tip + back * (plan.direction.orient(size).x / 2.0)).tidied();
            let plate = svg::rect(centre - size * 0.5, size).round_corners(3).fill(theme.paper);
            Some(group([
                plate.stroke(theme.loss, 1),
                glyph::arrow(tail, tip, theme.loss, 2.0, false),
                face.set_around(centre, &words),
            ]))
        };
        let by_state = self.tilts.chunk_by(|one, next| one.0 == next.0);
        group(by_state.filter(|_| plan.abreast == 1).filter_map(tag))
    }

    /// The half width and half height of a ring. It lies just outside the dot, but is flattened
    /// where it would touch a neighbour's ring.
    fn ring_reach(&self) -> Point {
        let plan = self.ground.plan;
        let outside = self.dot_reach + Point::new(self.line_width, self.line_width);
        let clear = 0.48 * plan.slot - self.line_width / 2.0;
        let along = if plan.abreast == 1 { f64::INFINITY } else { clear };
        let most = plan.direction.orient((along, clear));
        Point::new(outside.x.min(most.x), outside.y.min(most.y)).tidied()
    }

    /// The control point of the flattest bow that meets no third state, no count and not the ruler.
    /// One that passed behind a state would seem to start there.
    fn clear_bend(&self, one: Id, other: Id, counts: &[usize]) -> Option<Point> {
        let plan = self.ground.plan;
        let (start, end) = (plan.centre(one), plan.centre(other));
        let above_ruler = plan.between((0, plan.margins.ruler + 4.0), plan.size);
        let states = (0..self.known).filter(|&id| id != one && id != other);
        let states = states.map(|id| (plan.centre(id), self.dot_reach.x + 3.0));
        let labels = (0..).zip(counts).map(|(depth, &count)| {
            (plan.at((plan.column(depth), plan.top(count) + COUNT_RADIUS)), COUNT_RADIUS)
        });
        let obstacles = states.chain(labels).collect_vec();
        let is_free = |point: Point| {
            above_ruler.nearest(point) == point
                && obstacles.iter().all(|&(centre, radius)| (centre - point).length() > radius)
        };
        let (middle, aside) =
            ((start + end) * 0.5, (end - start).left().unit() * self.dot_reach.x.max(8.0));
        let mut controls = BENDS.into_iter().map(|bend| (middle + aside * bend).tidied());
        controls.find(|&control| points_of_bow(start, control, end).all(is_free))
    }
}

fn points_of_bow(start: Point, control: Point, end: Point) -> impl Iterator<Item = Point> {
    let point = move |along: f64| {
        start * (1.0 - along).powi(2)
            + control * (2.0 * along * (1.0 - along))
            + end * along.powi(2)
    };
    (1..80).map(move |part| point(f64::from(part) / 80.0))
}
