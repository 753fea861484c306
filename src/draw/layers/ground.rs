//! What the dots stand on, and what joins them: the limit, the ruler, the bars, moves and the win.

use super::plan::Plan;
use crate::draw::marks::{self, WIN};
use crate::draw::path::Path;
use crate::draw::svg::{self, Element, group};
use crate::draw::typeface::SMALLEST;
use crate::draw::{Colour, Style, Theme, Type, glyph};
use crate::explore::Id;
use crate::layout::{Direction, Point, Rect};
use crate::puzzle::{Limit, Tilt};
use crate::text::{Caption, Say, grouped};

const RULER_SIZE: i32 = 15;
/// The height of the limit's label, at which its line ends.
pub(super) const LIMIT_LABEL: f64 = 22.0;
/// The least width of a column in which a move has room for its tilt.
const LEAST_PITCH_FOR_TILTS: f64 = 44.0;
/// The side of the key of a tilt.
const KEY: f64 = 16.0;

/// The columns for depths up to `deepest`, and one more if that shows the limit.
pub(in crate::draw) fn columns(deepest: u32, limit: Limit) -> u32 {
    deepest + 1 + u32::from(limit.0 == Some(deepest))
}

#[derive(Debug, Clone, Copy)]
pub(in crate::draw) struct Ground<'a> {
    pub plan: &'a Plan,
    pub style: Style<'a>,
}

impl Ground<'_> {
    /// How far along the limit's line lies, if the picture reaches past it.
    pub fn limit_along(self) -> Option<f64> {
        let limit = self.style.limit.0.filter(|&limit| limit < self.plan.columns - 1)?;
        Some(self.plan.column(limit) + self.plan.pitch / 2.0)
    }

    /// The limit's line and label, with a tint beyond them.
    pub fn limit(self) -> Option<Element> {
        self.limit_from(self.plan.margins.ruler)
    }

    /// The same, with a line that starts so far across.
    pub fn limit_from(self, start: f64) -> Option<Element> {
        let (Self { plan, style }, along) = (self, self.limit_along()?);
        let face = Type::new(RULER_SIZE, style.theme.limit).bold().centred();
        let label = Caption::Limit { limit: style.limit.most() }.say(style.lang);
        let half = f64::from(face.width(&label)) / 2.0;
        let (end, label_place) = match plan.direction {
            Direction::Right => (
                plan.size.y - LIMIT_LABEL,
                (along.min(plan.size.x - half).max(half), plan.size.y - 10.0),
            ),
            Direction::Down => (plan.size.y, (along - 12.0, plan.size.y - half - 2.0)),
        };
        let tint = plan.between((along, start), (plan.size.x, end));
        let line = Path::line(plan.at((along, start)), plan.at((along, end)));
        Some(group([
            svg::rect(tint.corner, tint.size).fill(style.theme.past_limit),
            marks::limit_line(line, style.theme),
            face.set_around(plan.at(label_place), &label),
        ]))
    }

    /// Numbers the depths. The `stressed` go first, so that they have room where columns crowd.
    pub fn ruler(self, stressed: &[(u32, Colour)]) -> Element {
        let Self { plan, style: Style { theme, lang, .. } } = self;
        let (plain, middle) =
            (Type::new(RULER_SIZE, theme.muted).centred(), plan.margins.ruler / 2.0);
        let widest = label_size(plain, &plan.columns.to_string());
        let is_roomy =
            |&step: &u32| f64::from(step) * plan.pitch >= plan.direction.orient(widest).x;
        let step = [1, 2, 5, 10, 20].into_iter().find(is_roomy).unwrap_or(50);
        let stressed = stressed
            .iter()
            .map(|&(depth, colour)| (depth, Type::new(RULER_SIZE, colour).bold().centred()));
        let regular = (0..plan.columns).step_by(step as usize).map(|depth| (depth, plain));
        let numbers = stressed
            .chain(regular)
            .map(|(depth, face)| (plan.at((plan.column(depth), middle)), face, depth.to_string()));
        let word =
            (plan.at((plan.margins.indent / 2.0 - 3.0, middle)), plain, Caption::Depth.say(lang));
        group([self.ruler_line()]).with_all(uncrowded(numbers.chain([word]), Vec::new()))
    }

    pub fn ruler_line(self) -> Element {
        let Self { plan, style } = self;
        let [start, end] =
            [plan.margins.indent, plan.size.x].map(|along| plan.at((along, plan.margins.ruler)));
        svg::line(Path::line(start, end), style.theme.faint, 1)
    }

    /// A pale bar behind each stack, with its count where that has room.
    pub fn bars(self, counts: &[usize]) -> Element {
        let Self { plan, style: Style { theme, .. } } = self;
        let stack = plan.slot * (plan.abreast - 1) as f64 + 2.0 * plan.radius;
        let half = (stack / 2.0 + 4.0).min(0.45 * plan.pitch);
        let place = |(depth, &count): (u32, &usize)| {
            let along = plan.column(depth);
            plan.between((along - half, plan.baseline()), (along + half, plan.top(count)))
        };
        let bars: Vec<Rect> = (0..).zip(counts).map(place).collect();
        let size = if plan.pitch >= 34.0 { RULER_SIZE } else { SMALLEST };
        let face = Type::new(size, theme.ink).centred();
        let gap = 3.0 + self.overhang_of_ids(counts.iter().sum::<usize>() as Id);
        let labels = (0..).zip(counts).map(|(depth, &count)| {
            let label = grouped(count as u64);
            let clearance = plan.direction.orient(label_size(face, &label)).y / 2.0 + gap;
            (plan.at((plan.column(depth), plan.top(count) + clearance)), face, label)
        });
        let limit = self.limit_along().map(|along| plan.between((along, 0), (along, plan.size.y)));
        let draw = |bar: &Rect| {
            svg::rect(bar.corner, bar.size).round_corners(half.min(4.0)).fill(theme.rule)
        };
        let taken = bars.iter().copied().chain(limit).collect();
        group(bars.iter().map(draw)).with_all(uncrowded(labels, taken))
    }

    /// How far past the end of its stack a number beside a dot may reach, where stacks lie flat.
    fn overhang_of_ids(self, states: Id) -> f64 {
        let Self { plan, style } = self;
        let are_beside = style.has_ids && !self.holds_id(states.saturating_sub(1));
        match plan.direction {
            Direction::Down if are_beside => plan.slot / 2.0 - plan.radius,
            _ => 0.0,
        }
    }

    /// Adds to `path` a move to the next depth, between two places.
    pub fn onward(self, path: Path, from: Point, to: Point) -> Path {
        let (plan, bend) = (self.plan, from.x.midpoint(to.x));
        path.jump_to(plan.at(from))
            .curve_to([plan.at((bend, from.y)), plan.at((bend, to.y))], plan.at(to))
    }

    /// The control point of the bow of a move that goes no deeper.
    pub fn bend(self, from: Id, to: Id) -> Point {
        let plan = self.plan;
        let [from, to] = [from, to].map(|id| plan.centre(id));
        let bend = (0.25 * (to - from).length()).min(1.2 * plan.pitch).max(4.0 * plan.radius);
        ((from + to) * 0.5 + (to - from).left().unit() * bend).tidied()
    }

    /// The winning tilt, on the middle of its move, if that is clear of the win.
    pub fn winning_tilt(self, last: Id, tilt: Tilt, moves: u32) -> Option<Element> {
        let (from, to) = (self.plan.place(last), self.plan.win_place(moves));
        let is_clear = self.plan.pitch >= self.room_for_win(moves).min(WIN.x) + KEY;
        self.tilt(tilt, from, to).filter(|_| is_clear)
    }

    /// The tilt of this move of a solution that takes so many `moves` and runs along the foot of the
    /// stacks. All stand so far back that the last clears the win; `None` if that is under a state,
    /// where a tilt would seem to be the one before.
    pub fn tilt_in_lane(self, tilt: Tilt, number: u32, moves: u32) -> Option<Element> {
        let (plan, win) = (self.plan, self.room_for_win(moves).clamp(0.0, WIN.x));
        let back = ((win + KEY) / 2.0).max(plan.pitch / 2.0);
        let place = plan.at((plan.column(number) - back, plan.baseline() - KEY / 2.0 - 2.0));
        let has_room = plan.pitch >= (KEY + 8.0).max(back + KEY / 4.0);
        has_room.then(|| glyph::arrow_key(tilt, self.style.theme).moved(place))
    }

    /// The tilt of an onward move, on its middle.
    pub fn tilt(self, tilt: Tilt, from: Point, to: Point) -> Option<Element> {
        let has_room = self.plan.pitch >= LEAST_PITCH_FOR_TILTS.max(2.0 * self.plan.radius + 22.0);
        let key =
            || glyph::arrow_key(tilt, self.style.theme).moved(self.plan.at((from + to) * 0.5));
        (has_room && self.plan.abreast == 1).then(key)
    }

    /// The win, and the last move to it.
    pub fn win(self, last: Id, moves: u32) -> Element {
        group([self.solution(self.last_move(last, moves)), self.win_mark(moves)]).class("win")
    }

    /// A win that the search stops short of, so its move is dotted.
    pub fn missed_win(self, last: Id, moves: u32) -> Element {
        let last_move = svg::line(self.last_move(last, moves), self.style.win_colour(moves), 2.5);
        group([last_move.dashed(1, 6).round_ends(), self.win_mark(moves)]).class("win")
    }

    fn last_move(self, last: Id, moves: u32) -> Path {
        self.onward(Path::default(), self.plan.place(last), self.plan.win_place(moves))
    }

    fn win_mark(self, moves: u32) -> Element {
        let place = self.plan.at(self.plan.win_place(moves));
        marks::win(moves, self.room_for_win(moves), self.style).moved(place)
    }

    /// How wide the mark of the win may be, to keep to its own side of the limit.
    pub fn room_for_win(self, moves: u32) -> f64 {
        let (plan, place) = (self.plan, self.plan.column(moves));
        let to_limit =
            self.limit_along().map_or(f64::INFINITY, |along| (along - place).abs() - 2.0);
        let room = 2.0 * to_limit.min(plan.size.x + 8.0 - place);
        match plan.direction {
            Direction::Down if room >= WIN.y => WIN.x,
            _ => room,
        }
    }

    pub fn solution(self, moves: Path) -> Element {
        svg::line(moves, self.style.theme.solution, (0.7 * self.plan.radius).clamp(2.5, 5.0))
    }

    /// Whether a dot is large enough for this number.
    fn holds_id(self, id: Id) -> bool {
        let width = Type::new(SMALLEST, self.style.theme.ink).width(&id.to_string());
        f64::from(width.max(SMALLEST) + 1) <= 2.0 * self.plan.radius
    }

    /// A state's number, centred on the origin: in its dot, or else beside it, if either has room.
    pub fn id(self, id: Id, fill: Colour) -> Option<Element> {
        if !self.holds_id(id) {
            return self.id_beside(id);
        }
        let face = Type::new(SMALLEST, Theme::text_on(fill)).centred();
        Some(face.set_around(Point::default(), &id.to_string()))
    }

    fn id_beside(self, id: Id) -> Option<Element> {
        let Self { plan, style } = self;
        let (label, face) = (id.to_string(), Type::new(SMALLEST, style.theme.ink).centred());
        let width = f64::from(face.width(&label));
        let room = plan.direction.orient((plan.pitch, plan.slot));
        let has_room =
            plan.abreast == 1 && room.y >= 13.0 && room.x >= 2.0 * plan.radius + width + 6.0;
        let place = Point::new(plan.radius + 2.0 + width / 2.0, 0);
        has_room.then(|| face.set_around(place, &label))
    }
}

fn label_size(face: Type, label: &str) -> Point {
    Point::new(face.width(label) + 3, face.size() + 1)
}

/// Each label that meets no earlier one and no place that is `taken`, set around its point.
fn uncrowded(
    labels: impl Iterator<Item = (Point, Type, String)>,
    mut taken: Vec<Rect>,
) -> Vec<Element> {
    let mut set = Vec::new();
    for (centre, face, label) in labels {
        let place = Rect::centred(centre, label_size(face, &label));
        if !taken.iter().any(|other| other.overlaps(place)) {
            taken.push(place);
            set.push(face.set_around(centre, &label));
        }
    }
    set
}
