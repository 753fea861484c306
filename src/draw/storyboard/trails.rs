//! The ways that marbles roll, as arrows with the numbers of their moves.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::draw::painter::{self, middle};
use crate::draw::svg::{self, Element, group};
use crate::draw::{Theme, Type, glyph};
use crate::layout::{Point, Rect};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Cell, Marble};

/// If there are more moves than this, only the last few are drawn boldly and numbered.
const MOST_NUMBERED: usize = 7;
const LAST_FEW: usize = 3;

#[derive(Debug, Clone, Copy)]
pub(super) struct Trail {
    pub marble: Marble,
    /// The number of the move, from 1.
    pub step: usize,
    pub from: Cell,
    pub to: Cell,
}

impl Trail {
    /// A trail for each marble that rolls in each move. The first roll is move number `first`.
    pub fn of(rolls: &[Roll], first: usize) -> Vec<Self> {
        let both = |(step, roll): (usize, &Roll)| {
            Marble::BOTH.map(|marble| Self {
                marble,
                step,
                from: marble.cell(roll.from),
                to: marble.cell(roll.to),
            })
        };
        (first..).zip(rolls).flat_map(both).filter(|trail| trail.from != trail.to).collect()
    }

    /// The ends of the arrow. Each keeps to its right, blue's further, so that none covers another.
    fn ends(self) -> (Point, Point) {
        let way = (middle(self.to) - middle(self.from)).unit();
        let aside = way.left() * if self.marble == Marble::Red { -1.1 } else { -3.1 };
        (middle(self.from) + aside + way * 1.0, middle(self.to) + aside - way * 3.2)
    }

    fn arrow(self, width: f64, theme: &Theme) -> Element {
        let (start, tip) = self.ends();
        glyph::arrow(start, tip, self.marble.line_colour(theme), width, self.marble == Marble::Blue)
    }
}

/// The earlier trails, and those that are numbered.
pub(super) fn parted(trails: &[Trail]) -> (&[Trail], &[Trail]) {
    let (first, last) =
        (trails.first().map_or(0, |trail| trail.step), trails.last().map_or(0, |trail| trail.step));
    let bold = if last - first < MOST_NUMBERED { MOST_NUMBERED } else { LAST_FEW };
    trails.split_at(trails.partition_point(|trail| trail.step + bold <= last))
}

pub(super) fn arrows(faint: &[Trail], bold: &[Trail], scale: f64, theme: &Theme) -> Element {
    let distinct = |trails: &[Trail], width| {
        let key = |trail: &&Trail| (trail.marble == Marble::Red, trail.from, trail.to);
        let sorted =
            trails.iter().sorted_unstable_by_key(key).dedup_by(|one, next| key(one) == key(next));
        group(sorted.map(|trail| trail.arrow(width, theme)))
    };
    // Arrows widen on a large board, where they would be thinner than a pixel.
    let width = (1.7 / scale).max(0.9);
    group([distinct(faint, 0.7 * width).number("opacity", 0.42), distinct(bold, width)])
}

pub(super) fn sample(marble: Marble, theme: &Theme) -> Element {
    glyph::arrow(
        Point::new(-12, 0),
        Point::new(12, 0),
        marble.line_colour(theme),
        2.6,
        marble == Marble::Blue,
    )
}

/// Each move's number once, on red's arrow if red rolls. It covers no other number, and none of the
/// `occupied` cells.
pub(super) fn numbers(trails: &[Trail], occupied: &[Cell], scale: f64, theme: &Theme) -> Element {
    let Some(size) =
        painter::number_size(2, scale).map(|size| size.min(13.5 / scale).max(12.1 / scale))
    else {
        return group([]);
    };
    let mut labels: BTreeMap<(Cell, Cell), (Trail, Vec<usize>)> = BTreeMap::new();
    for &trail in trails.iter().dedup_by(|one, next| one.step == next.step) {
        labels.entry((trail.from, trail.to)).or_insert((trail, Vec::new())).1.push(trail.step);
    }
    let mut taken =
        occupied.iter().map(|&cell| Rect::centred(middle(cell), Point::new(6, 6))).collect_vec();
    let number = |(trail, steps): (Trail, Vec<usize>)| {
        let face = Type::new(100, trail.marble.line_colour(theme)).bold().centred();
        let (words, (start, tip)) = (steps.iter().join(","), trail.ends());
        let tag = Point::new(f64::from(face.width(&words)) / 100.0 + 0.4, 1.25) * size;
        let aside = (tip - start).unit().left() * -1.0;
        // On a short arrow, a number would hide the arrow.
        let beside = (0.5 * tag.x * aside.x.abs()).max(0.5 * tag.y * aside.y.abs()) + 1.0;
        let outs = if (tip - start).length() < 12.0 {
            [-beside, beside, 0.0]
        } else {
            [0.0, -beside, beside]
        };
        let spots = outs.into_iter().cartesian_product([0.45, 0.3, 0.6, 0.15, 0.8]);
        let mut spots = spots.map(|(out, along)| {
            Rect::centred((start + (tip - start) * along + aside * out).tidied(), tag)
        });
        let spot = spots.find(|spot| taken.iter().all(|other| !spot.overlaps(*other)))?;
        taken.push(spot);
        let tile = svg::rect(spot.corner, tag).round_corners(size / 2.0).fill(theme.paper);
        let number = face.set(spot.centre() + Point::new(0, 0.36 * size), &words);
        Some(group([tile.stroke(theme.faint, 0.15), number.number("font-size", size)]))
    };
    group(labels.into_values().filter_map(number))
}
