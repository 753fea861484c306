//! The frames of a search: what each step does in words, then the dots, then the queue.

use itertools::Itertools;

use super::dots::{self, Dots};
use super::queue::Strip;
use crate::draw::layers::ground::{self, Ground};
use crate::draw::layers::plan::{Margins, Plan};
use crate::draw::reel::{Frame, Reel};
use crate::draw::sheet::{self, Sheet, Words};
use crate::draw::svg::{Element, group};
use crate::draw::typeface::SMALLEST;
use crate::draw::{Colour, Style, Type};
use crate::explore::Id;
use crate::explore::trace::{Beyond, End, Moment, Stride, Trace};
use crate::layout::{Direction, Fit, MOST_DOTS, MOST_LAYERS, Point, Rect};
use crate::text::{Say, Searching, joined};

const MOST_FRAMES: usize = 200;
const MOST_SPELLED: usize = 30;
/// Dots must lie at least this far apart, unless their stack is at least this tall.
const LEAST_SLOT: f64 = 9.0;
const LEAST_STACK: f64 = 120.0;
const LARGEST_RADIUS: f64 = 18.0;
/// A dot's radius over the distance to the next, at which there is room for rings between them.
const RINGED_SHARE: f64 = 0.37;
/// The enlargements tried for a small search, which must leave each dot this much room.
const ZOOMS: [f64; 3] = [1.75, 1.5, 1.25];
const AMPLE: Point = Point { x: 110.0, y: 44.0 };

/// Draws the frames, or with `is_last_only` just the one that says how the search ends.
pub(crate) fn reel<'a>(
    mut trace: Trace<'a>,
    stride: Stride,
    is_last_only: bool,
    style: Style<'a>,
) -> Reel<'a> {
    trace.shorten(MOST_DOTS, MOST_LAYERS as usize);
    let search = Search::new(trace, stride, is_last_only, style);
    let (stage, grown_to) = sheet::sized(style, Fit::SLIDE, |size| search.stage(size));
    let last = search.moments.len() - 1;
    let frame = move |step: usize| {
        let delay = match stride {
            _ if step == last => Frame::HELD,
            Stride::Layer => 160,
            Stride::State => 90,
        };
        Some(Frame { svg: search.frame(stage.as_ref()?, step), delay })
    };
    Reel::new((if is_last_only { last } else { 0 }..=last).filter_map(frame), grown_to)
}

struct Search<'a> {
    trace: Trace<'a>,
    stride: Stride,
    moments: Vec<Moment>,
    beyond: Option<Beyond>,
    stacks: Vec<Vec<Id>>,
    columns: u32,
    words: Words,
    style: Style<'a>,
}

/// Where the parts of every frame go.
struct Stage<'a> {
    sheet: Sheet<'a>,
    area: Rect,
    face: Type,
    /// The dots are planned from the origin. They are then enlarged by `zoom`, and moved to `corner`.
    plan: Plan,
    zoom: f64,
    corner: Point,
    strip: Strip,
    strip_area: Rect,
}

impl<'a> Search<'a> {
    fn new(trace: Trace<'a>, stride: Stride, is_last_only: bool, style: Style<'a>) -> Self {
        let moments = trace.moments_within(stride, MOST_FRAMES);
        let win = trace.shortest();
        // Stacks keep the queue's order, so that the moves that find their states do not cross.
        let stacks = trace.layers().map(Vec::from_iter).collect_vec();
        let columns = ground::columns(win.unwrap_or(0).max(stacks.len() as u32 - 1), style.limit);
        let title = Searching::Title { name: style.name.into() }.say(style.lang);
        let shown = &moments[if is_last_only { moments.len() - 1 } else { 0 }..];
        let words = Words { title, legend: dots::legend(&trace, shown, style), ..Words::default() };
        let beyond = trace.beyond(style.max_states);
        Self { trace, stride, moments, beyond, stacks, columns, words, style }
    }

    /// Lays out the frames, with the largest type that leaves room for the rest.
    fn stage(&self, size: Fit) -> Option<Stage<'a>> {
        let small = Sheet::small(self.style, size).size();
        let faces =
            [small * 5 / 4, small, SMALLEST].map(|size| Type::new(size, self.style.theme.ink));
        faces.into_iter().find_map(|face| self.stage_with(face, size))
    }

    fn stage_with(&self, face: Type, size: Fit) -> Option<Stage<'a>> {
        let (style, sheet) = (self.style, Sheet::new(self.style, size, &self.words));
        let direction = style.direction.unwrap_or(Direction::Right);
        let width = sheet.area(|_| 0.0).size.x;
        let lines =
            (0..self.moments.len()).map(|step| self.lines(step, face, width).len()).max()?;
        let told = f64::from(lines as i32 * face.line_height() + 4);
        let tallest = self.stacks.iter().map(Vec::len).max()? as f64;
        let dots = match direction {
            Direction::Right => {
                (tallest * 30.0).clamp(120.0, 400.0) + Margins::of(direction).across()
            }
            Direction::Down => (f64::from(self.columns) * 50.0).clamp(200.0, 1200.0),
        };
        let area = sheet.area(|_| told + dots + 150.0);
        let below_words =
            Rect::new(area.corner + Point::new(0, told), area.size - Point::new(0, told));

        // The boards take the room that the dots do not need, and give way if that is too much.
        let strip_share = (0.32 - 0.015 * tallest).max(0.15);
        let longest_queue = self.moments.iter().map(|moment| moment.queue().len()).max()?;
        let width_share = (0.8 / (longest_queue + 2) as f64).max(0.13);
        let wanted = Point::new(width_share * width, (strip_share * area.size.y).min(180.0));
        let (plan, zoom, strip) = [1.0, 0.75, 0.5].into_iter().find_map(|shrunk| {
            let strip = Strip::new(self.trace.board.size(), wanted * shrunk);
            let above_strip = below_words.size - Point::new(0, strip.size().y + 6.0);
            let (plan, zoom) = self.plan(above_strip, direction)?;
            let stack = plan.size.y - plan.margins.across();
            let fits = strip.size().x <= width && stack >= (LEAST_SLOT * tallest).min(LEAST_STACK);
            fits.then_some((plan, zoom, strip))
        })?;
        let strip_top = (area.end().y - strip.size().y).round();
        let strip_area = Rect::new((area.corner.x, strip_top), (width, strip.size().y));
        Some(Stage { sheet, area, face, plan, zoom, corner: below_words.corner, strip, strip_area })
    }

    /// The plan of the dots for a room of this size, and by how much to enlarge it.
    fn plan(&self, room: Point, direction: Direction) -> Option<(Plan, f64)> {
        let at = |zoom: f64| {
            let area = Rect::new((0, 0), room * zoom.recip());
            let with = |radius| Plan::new(&self.stacks, self.columns, area, direction, radius);
            Some((with(LARGEST_RADIUS.min(RINGED_SHARE * with(LARGEST_RADIUS)?.slot))?, zoom))
        };
        let is_ample = |(plan, _): &(Plan, f64)| plan.pitch >= AMPLE.x && plan.slot >= AMPLE.y;
        ZOOMS.into_iter().filter_map(at).find(is_ample).or_else(|| at(1.0))
    }

    fn dots<'s>(&'s self, step: usize, plan: &'s Plan) -> Dots<'s> {
        Dots {
            trace: &self.trace,
            moment: &self.moments[step],
            stride: self.stride,
            beyond: self.beyond.filter(|_| self.is_last(step)),
            ground: Ground { plan, style: self.style },
        }
    }

    fn is_last(&self, step: usize) -> bool {
        step == self.moments.len() - 1
    }

    /// What the step does, and after the last why the search ends, and whether the limit matters.
    fn lines(&self, step: usize, face: Type, width: f64) -> Vec<(Type, String)> {
        let told = (face, Searching::step(&self.trace, &self.moments[step], self.style.lang));
        let ending = self
            .is_last(step)
            .then(|| (Type::new(face.size(), self.end_colour()).bold(), self.ending()));
        let beyond = self.beyond.filter(|_| self.is_last(step));
        let beyond =
            beyond.map(|beyond| (face, Searching::beyond(beyond.shortest()).say(self.style.lang)));
        let route = self.is_last(step).then(|| self.route()).flatten().map(|route| (face, route));
        let wrapped = |(face, sentence): (Type, String)| {
            face.wrap(&sentence, width as i32).into_iter().map(move |line| (face, line))
        };
        std::iter::once(told).chain(ending).chain(beyond).chain(route).flat_map(wrapped).collect()
    }

    /// The tilts of the solution, if it is short enough to be read at a glance.
    fn route(&self) -> Option<String> {
        let back = std::iter::successors(self.trace.first_win(), |&(id, _)| self.trace.parent(id));
        let arrows = back.map(|(_, tilt)| tilt.arrow()).take(MOST_SPELLED + 1).collect_vec();
        let tilts = arrows.iter().rev().join(" ");
        (1..=MOST_SPELLED)
            .contains(&arrows.len())
            .then(|| Searching::Route { tilts }.say(self.style.lang))
    }

    fn ending(&self) -> String {
        joined(
            &Searching::ending(&self.trace, self.style.question()).collect_vec(),
            self.style.lang,
        )
    }

    fn end_colour(&self) -> Colour {
        match (self.trace.end, self.trace.shortest()) {
            (End::Win, Some(moves)) => self.style.win_colour(moves),
            (End::Limit(_), _) => self.style.theme.limit,
            _ => self.style.theme.ink,
        }
    }

    fn frame(
        &self,
        Stage { sheet, area, face, plan, zoom, corner, strip, strip_area }: &Stage<'_>,
        step: usize,
    ) -> String {
        let dots = self.dots(step, plan);
        let set = |(number, (face, line)): (i32, (Type, String))| -> Element {
            face.set(area.corner + Point::new(0, face.size() + number * face.line_height()), &line)
        };
        let picture = group((0..).zip(self.lines(step, *face, area.size.x)).map(set))
            .with(dots.draw().scaled(*zoom).moved(*corner))
            .with(strip.draw(dots, *strip_area, self.is_last(step)));
        sheet.finish(&self.words, *area, picture)
    }
}
