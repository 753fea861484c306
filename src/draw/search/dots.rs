//! What the search knows at one moment, in layers.

use std::ops::Range;

use super::repeats::Repeats;
use crate::draw::layers::ground::Ground;
use crate::draw::legend::stroke;
use crate::draw::path::Path;
use crate::draw::sheet::LegendEntry;
use crate::draw::svg::{self, Element, group};
use crate::draw::typeface::SMALLEST;
use crate::draw::{Colour, Style, Theme, Type, glyph};
use crate::explore::Id;
use crate::explore::trace::{Beyond, Moment, Stride, Trace};
use crate::layout::Point;
use crate::puzzle::Step;
use crate::text::{Annotation, Caption, Say, Searching};

const LARGEST_CROSS: f64 = 15.0;
/// Dots of a smaller radius have no shape to speak of, and are far quicker to draw as one line.
const LARGEST_SPECK: f64 = 2.5;

#[derive(Debug, Clone, Copy)]
enum Standing {
    Visited,
    Frontier,
    Queued,
}

impl Standing {
    /// The colours of a dot's fill and rim.
    fn colours(self, theme: &Theme) -> (Colour, Colour) {
        match self {
            Self::Visited => (theme.dead, theme.muted),
            Self::Frontier => (theme.ink, theme.ink),
            Self::Queued => (theme.paper, theme.live),
        }
    }

    /// Draws a dot that extends by `reach` from its centre to its side and its top.
    fn dot(self, reach: Point, theme: &Theme) -> Element {
        let (fill, rim) = self.colours(theme);
        let rim_width = match self {
            Self::Queued => (reach.y / 4.0).clamp(0.8, 3.0),
            Self::Visited | Self::Frontier => 0.7,
        };
        let outline = svg::rect(reach * -1.0, reach * 2.0).round_corners(reach.y);
        outline.fill(fill).stroke(rim, rim_width)
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Dots<'a> {
    pub trace: &'a Trace<'a>,
    pub moment: &'a Moment,
    pub stride: Stride,
    /// What the search would find past the limit. Only the last frame has it.
    pub beyond: Option<Beyond>,
    pub ground: Ground<'a>,
}

impl<'a> Dots<'a> {
    pub fn draw(self) -> Element {
        let Self { trace, moment: Moment { frontier, found }, ground, .. } = self;
        let style = ground.style;
        let (counts, thin, repeats) = (self.counts(), self.thin(), self.repeats());
        let win = trace.first_win().filter(|&(last, _)| last < frontier.end);
        // The moves of several states would cross each other's keys.
        let has_keys = frontier.len() == 1;
        let winning_tilt = win
            .filter(|_| has_keys)
            .and_then(|(last, tilt)| ground.winning_tilt(last, tilt, trace.depth_of(last) + 1));
        let win = win.map(|(last, _)| (last, trace.depth_of(last) + 1));
        let newest = (counts.len() as u32 - 1, style.theme.ink);
        let stressed = win.map_or(newest, |(_, moves)| (moves, style.win_colour(moves)));
        let route = |last| std::iter::successors(Some(last), |&id| Some(trace.parent(id)?.0));
        // The moves of a whole layer would be a tangle, so there the rings stand alone.
        let bows =
            self.is_by_state().then(|| repeats.bows(&counts, self.place_of_loss(frontier.start)));

        group(ground.limit())
            .with_all([ground.ruler(&[stressed]), ground.bars(&counts)])
            .with(svg::line(self.first_moves(1..found.start), style.theme.faint, thin))
            .with(svg::line(self.first_moves(found.clone()), style.theme.live, 2.0 * thin))
            .with_all(win.map(|(last, _)| ground.solution(self.first_moves(route(last)))))
            .with_all(win.map(|(last, moves)| ground.win(last, moves)))
            .with_all(self.missed_win())
            .with_all(bows)
            .with_all(self.dots())
            .with(repeats.rings())
            .with_all(winning_tilt)
            .with_all(found.clone().filter(|_| has_keys).filter_map(|id| self.tilt(id)))
    }

    pub fn are_numbered(self) -> bool {
        self.ground.style.has_ids || self.numbered_reach().is_some()
    }

    /// Whether the frame is of one state's step, in a search that is shown state by state.
    pub fn is_by_state(self) -> bool {
        self.stride == Stride::State && self.moment.frontier.len() == 1
    }

    fn repeats(self) -> Repeats<'a> {
        Repeats::new(self.trace, self.moment, self.ground, self.reach(), 1.5 * self.thin())
    }

    /// How many states of each layer are known.
    fn counts(self) -> Vec<usize> {
        let known_in = |layer: Range<Id>| (layer.start..layer.end.min(self.moment.found.end)).len();
        self.trace.layers().map(known_in).take_while(|&count| count > 0).collect()
    }

    /// The width of an earlier move's line.
    fn thin(self) -> f64 {
        ((self.ground.plan.radius / 6.0).clamp(0.3, 1.6) * 10.0).round() / 10.0
    }

    /// The win that the very next move would find.
    fn missed_win(self) -> Option<Element> {
        let Beyond::Win { moves, last } = self.beyond? else { return None };
        let is_queued = last < self.moment.found.end;
        is_queued.then(|| self.ground.missed_win(last, moves))
    }

    /// The moves that first reached these states.
    fn first_moves(self, ids: impl Iterator<Item = Id>) -> Path {
        let (ground, plan) = (self.ground, self.ground.plan);
        ids.filter_map(|id| Some((self.trace.parent(id)?.0, id)))
            .fold(Path::default(), |path, (from, to)| {
                ground.onward(path, plan.place(from), plan.place(to))
            })
    }

    /// A cross beside a state of the frontier if a tilt drops blue, with that tilt if there is room.
    fn loss(self, id: Id) -> Option<Element> {
        let (Ground { plan, style }, frontier) = (self.ground, &self.moment.frontier);
        let mut steps = frontier.contains(&id).then(|| self.trace.steps(id))?;
        let (tilt, _) = steps.find(|&(_, step)| step == Step::Loss)?;
        let (size, colour) = (plan.radius.clamp(5.0, LARGEST_CROSS), style.theme.loss);
        let has_tilt = size >= 10.0 && plan.pitch >= 70.0;
        // Among close dots, only a stalk shows whose cross it is.
        let outward = plan.direction.orient((2, -1)).unit();
        let widening = Point::new(outward.x.signum() * (self.reach().x - plan.radius), 0);
        let [rim, tip, centre] = [0.0, 0.5 * size, size]
            .map(|past_rim| (widening + outward * (plan.radius + past_rim)).tidied());
        let marks = group([glyph::cross(size, colour)])
            .with_all(has_tilt.then(|| glyph::tilt(tilt, size, colour).moved((size, 0))));
        Some(group([svg::line(Path::line(rim, tip), colour, 1.2), marks.moved(centre)]))
    }

    /// The middle and the radius of a circle around [`Self::loss`].
    fn place_of_loss(self, id: Id) -> Option<(Point, f64)> {
        let plan = self.ground.plan;
        let aside = plan.direction.orient((2, -1)).unit() * (self.reach().x + 1.5 * LARGEST_CROSS);
        self.loss(id).map(|_| (plan.centre(id) + aside, 1.3 * LARGEST_CROSS))
    }

    fn tilt(self, id: Id) -> Option<Element> {
        let (plan, (parent, tilt)) = (self.ground.plan, self.trace.parent(id)?);
        // The key goes past the middle, where the moves of one state have drawn apart.
        let (from, to) = (plan.place(parent), plan.place(id));
        let later = from + Point::new(0.28 * (to.x - from.x), 0.46 * (to.y - from.y));
        self.ground.tilt(tilt, later, to).filter(|_| plan.slot >= 24.0)
    }

    /// The half width and half height of a dot.
    fn reach(self) -> Point {
        let radius = self.ground.plan.radius;
        self.numbered_reach().unwrap_or(Point::new(radius, radius))
    }

    /// The reach of a dot widened to hold its number, by which the words and the queue name it.
    fn numbered_reach(self) -> Option<Point> {
        let Ground { plan, style } = self.ground;
        let widest = number_face(style.theme.paper).width(&(self.trace.known() - 1).to_string());
        let reach = Point::new(plan.radius.max(f64::from(widest) / 2.0 + 3.0), plan.radius);
        let room = plan.direction.orient((0.35 * plan.pitch, 0.4 * plan.slot));
        let is_tall_enough = 2.0 * plan.radius > f64::from(SMALLEST);
        let fits = plan.abreast == 1 && is_tall_enough && reach.x <= room.x.max(plan.radius);
        fits.then_some(reach)
    }

    fn dots(self) -> Vec<Element> {
        let (Ground { plan, style }, Moment { frontier, found }) = (self.ground, self.moment);
        if plan.radius >= LARGEST_SPECK {
            return (0..found.end).map(|id| self.dot(id)).collect();
        }
        let specks = |ids: Range<Id>, colour| {
            let points =
                ids.fold(Path::default(), |path, id| path.jump_to(plan.centre(id)).right(0));
            svg::line(points, colour, 1.8 * plan.radius).set("stroke-linecap", "square")
        };
        let Theme { muted, ink, live, .. } = *style.theme;
        let crosses = frontier.clone().filter_map(|id| Some(self.loss(id)?.moved(plan.centre(id))));
        let standings =
            [(0..frontier.start, muted), (frontier.clone(), ink), (self.moment.queue(), live)];
        standings.into_iter().map(|(ids, colour)| specks(ids, colour)).chain(crosses).collect()
    }

    fn dot(self, id: Id) -> Element {
        let (Ground { plan, style }, frontier) = (self.ground, &self.moment.frontier);
        let standing = match id {
            _ if id < frontier.start => Standing::Visited,
            _ if id < frontier.end => Standing::Frontier,
            _ => Standing::Queued,
        };
        let fill = standing.colours(style.theme).0;
        let number = match self.numbered_reach() {
            Some(_) => Some(number_face(fill).set_around(Point::default(), &id.to_string())),
            None => self.ground.id(id, fill).filter(|_| style.has_ids),
        };
        group([standing.dot(self.reach(), style.theme)])
            .with_all(self.loss(id))
            .with_all(number)
            .set("data-id", id)
            .moved(plan.centre(id))
    }
}

fn number_face(fill: Colour) -> Type {
    Type::new(SMALLEST, Theme::text_on(fill)).centred()
}

/// The keys to what any of these moments shows.
pub(super) fn legend(
    trace: &Trace<'_>,
    moments: &[Moment],
    Style { theme, lang, .. }: Style<'_>,
) -> Vec<LegendEntry> {
    let any = |holds: &dyn Fn(&Moment) -> bool| moments.iter().any(holds);
    let dot = |standing: Standing, reach| standing.dot(Point::new(reach, reach), theme);
    let ring = svg::circle(Point::default(), 8).hollow().stroke(theme.loss, 2.4);
    let bar = svg::rect((-6, -9), (12, 18)).round_corners(3).fill(theme.rule);
    let has_repeats = any(&|moment| !trace.repeats(moment.frontier.clone()).is_empty());
    let can_lose = any(&|moment| {
        moment.frontier.clone().flat_map(|id| trace.steps(id)).any(|(_, step)| step == Step::Loss)
    });
    let keys = [
        (trace.visited() > 1, dot(Standing::Visited, 8), Searching::Visited.say(lang)),
        (trace.visited() > 0, dot(Standing::Frontier, 8), Searching::Frontier.say(lang)),
        (
            any(&|moment| !moment.queue().is_empty()),
            dot(Standing::Queued, 7),
            Searching::Queued.say(lang),
        ),
        (
            any(&|moment| moment.found.end > moment.found.start.max(1)),
            stroke(theme.live, 3),
            Searching::ToNew.say(lang),
        ),
        (has_repeats, ring, Searching::ToSeen.say(lang)),
        (true, bar, Searching::Count.say(lang)),
        (can_lose, glyph::cross(13.0, theme.loss), Annotation::CanLose.say(lang)),
        (trace.first_win().is_some(), stroke(theme.solution, 5), Caption::Solution.say(lang)),
    ];
    LegendEntry::those_needed(keys)
}
