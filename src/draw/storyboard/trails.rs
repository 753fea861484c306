//! The ways that marbles roll, as arrows with the numbers of their moves.

use itertools::Itertools;

use crate::draw::painter::{self, middle};
use crate::draw::path::Path;
use crate::draw::svg::{self, Element, group};
use crate::draw::{Theme, Type, glyph};
use crate::layout::{Point, Rect};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Cell, Marble};

/// More arrows than these make a knot: of two marbles, and of one.
const MOST_OF_BOTH: usize = 8;
const MOST_OF_ONE: usize = 12;

#[derive(Debug, Clone, Copy)]
pub(super) struct Trail {
    pub marble: Marble,
    /// The number of the move, from 1.
    pub step: usize,
    pub from: Cell,
    pub to: Cell,
    /// False if the route has gone wrong before this move.
    pub is_reached: bool,
}

impl Trail {
    /// A marble's trails in some moves, the first of which has the number `first`.
    pub fn of(marble: Marble, rolls: &[Roll], first: usize) -> Vec<Self> {
        Self::numbered(
            marble,
            first,
            rolls.iter().map(|roll| (marble.cell(roll.from), marble.cell(roll.to))),
        )
    }

    /// The trails of a marble that starts and rests on these cells.
    pub fn through(marble: Marble, cells: &[Cell]) -> Vec<Self> {
        Self::numbered(marble, 1, cells.iter().copied().tuple_windows())
    }

    fn numbered(
        marble: Marble,
        first: usize,
        ends: impl Iterator<Item = (Cell, Cell)>,
    ) -> Vec<Self> {
        let trail = |(step, (from, to))| Self { marble, step, from, to, is_reached: true };
        (first..).zip(ends).map(trail).filter(|trail| trail.from != trail.to).collect()
    }
}

/// A trail, where it is drawn.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Arrow {
    marble: Marble,
    start: Point,
    tip: Point,
}

impl Arrow {
    /// Each arrow keeps to its right, and blue's further if red has any, so that none covers another.
    fn of(trail: Trail, among: &[Trail]) -> Self {
        let way = (middle(trail.to) - middle(trail.from)).unit();
        let gives_way =
            trail.marble == Marble::Blue && among.iter().any(|other| other.marble == Marble::Red);
        let aside = way.left() * if gives_way { -3.2 } else { -1.4 };
        // The last arrow ends at the rim of its marble, which would hide its head.
        let is_last =
            among.iter().all(|other| other.marble != trail.marble || other.step <= trail.step);
        let start = middle(trail.from) + aside + way;
        let tip = middle(trail.to) + aside - way * if is_last { 4.2 } else { 3.0 };
        Self { marble: trail.marble, start, tip }
    }

    fn draw(self, width: f64, theme: &Theme) -> Element {
        glyph::arrow(
            self.start,
            self.tip,
            self.marble.line_colour(theme),
            width,
            self.marble == Marble::Blue,
        )
    }

    /// The places for a tag of this size, the best first.
    fn spots(self, tag: Point) -> impl Iterator<Item = Rect> {
        let way = self.tip - self.start;
        let aside = way.unit().left() * -1.0;
        let beside = (0.5 * tag.x * aside.x.abs()).max(0.5 * tag.y * aside.y.abs()) + 1.0;
        // On a short arrow, a number would hide the arrow.
        let outs =
            if way.length() < 12.0 { [beside, -beside, 0.0] } else { [0.0, beside, -beside] };
        let spots = outs.into_iter().cartesian_product([0.45, 0.3, 0.6, 0.15, 0.8, -0.1]);
        spots.map(move |(out, along)| {
            Rect::centred((self.start + way * along + aside * out).tidied(), tag)
        })
    }
}

/// The trails, and their numbers. Those that would make a knot, or whose numbers would have no room,
/// are plain lines: first those of the marble that rolls less often, and then the other's too.
pub(super) fn draw(
    trails: &[Trail],
    occupied: &[Point],
    scale: f64,
    theme: &Theme,
) -> (Element, Element) {
    // Lines widen on a large board, where they would be thinner than a pixel.
    let width = (1.7 / scale).max(0.9);
    let of = |marble| trails.iter().copied().filter(|trail| trail.marble == marble).collect_vec();
    let [reds, blues] = Marble::BOTH.map(of);
    let longer = if blues.len() > reds.len() { blues } else { reds };
    let choices = [(trails, trails.len() <= MOST_OF_BOTH), (&longer, is_easy_to_follow(&longer))];
    let mut choices = choices.into_iter().filter(|&(_, is_clear)| is_clear);
    let numbered =
        choices.find_map(|(bold, _)| Some((bold, numbers(bold, occupied, scale, theme)?)));
    let (bold, numbers) = numbered.unwrap_or((&[], group([])));
    let arrow = |&trail: &Trail| {
        let arrow = Arrow::of(trail, bold).draw(width, theme);
        if trail.is_reached { arrow } else { arrow.faded(0.4) }
    };
    let plain =
        Marble::BOTH.into_iter().filter(|&marble| bold.iter().all(|trail| trail.marble != marble));
    let lines = plain.map(|marble| line(trails, marble, 0.7 * width, theme));
    (group(lines.chain(bold.iter().map(arrow))), numbers)
}

/// Whether one marble's trails are few, skip no number and end on no cell twice.
fn is_easy_to_follow(trails: &[Trail]) -> bool {
    trails.len() <= MOST_OF_ONE
        && trails.iter().tuple_windows().all(|(one, next)| one.step + 1 == next.step)
        && trails.iter().array_combinations().all(|[one, other]| one.to != other.to)
}

fn line(trails: &[Trail], marble: Marble, width: f64, theme: &Theme) -> Element {
    let aside = if marble == Marble::Red { Point::new(-1, -1) } else { Point::new(0.6, 0.6) };
    let ends = trails
        .iter()
        .filter(|trail| trail.marble == marble)
        .map(|trail| (trail.from.min(trail.to), trail.from.max(trail.to)));
    let path = ends.sorted_unstable().dedup().fold(Path::default(), |path, (from, to)| {
        path.jump_to(middle(from) + aside).line_to(middle(to) + aside)
    });
    let line = svg::line(path, marble.line_colour(theme), width);
    if marble == Marble::Blue { line.dashed(1.6 * width, width) } else { line.round_ends() }
}

pub(super) fn sample(marble: Marble, theme: &Theme) -> Element {
    Arrow { marble, start: Point::new(-12, 0), tip: Point::new(12, 0) }.draw(2.6, theme)
}

/// A number for every arrow, where it hides the least; `None` if one would touch another.
fn numbers(trails: &[Trail], occupied: &[Point], scale: f64, theme: &Theme) -> Option<Element> {
    let size = painter::number_size(1, scale)?.min(17.0 / scale).max(12.1 / scale);
    let arrows = trails.iter().map(|&trail| Arrow::of(trail, trails)).collect_vec();
    let mut taken: Vec<Rect> = Vec::new();
    let number = |arrow: &Arrow| {
        let steps = trails.iter().zip(&arrows).filter(|(_, other)| *other == arrow);
        let words = steps.map(|(trail, _)| trail.step).join(",");
        let face = Type::new(100, arrow.marble.line_colour(theme)).bold().centred();
        let tag = Point::new(f64::from(face.width(&words)) / 100.0 + 0.4, 1.25) * size;
        let hidden = |spot: &Rect| {
            let marbles = occupied.iter().map(|&place| Rect::centred(place, Point::new(6, 6)));
            let others = arrows.iter().filter(|other| *other != arrow);
            let others = others.map(|other| Rect::around(&[other.start, other.tip]).grown(0.5));
            let is_hidden = |area: &Rect| spot.overlaps(*area);
            (marbles.filter(is_hidden).count(), others.filter(is_hidden).count())
        };
        let is_free = |spot: &Rect| taken.iter().all(|other| !spot.overlaps(*other));
        let spot = arrow.spots(tag).filter(is_free).min_by_key(hidden)?;
        taken.push(spot);
        let tile = svg::rect(spot.corner, tag).round_corners(size / 2.0).fill(theme.paper);
        let number = face.set(spot.centre() + Point::new(0, 0.36 * size), &words);
        Some(group([tile.stroke(theme.faint, 0.15), number.number("font-size", size)]))
    };
    // An arrow that is taken twice has one tag, with both numbers.
    let distinct =
        arrows.iter().enumerate().filter(|(place, arrow)| !arrows[..*place].contains(arrow));
    distinct.map(|(_, arrow)| arrow).map(number).collect::<Option<Vec<_>>>().map(group)
}
