//! A route across the board, as arrows with the numbers of their steps.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::draw::painter::{self, middle};
use crate::draw::svg::{self, Element, group};
use crate::draw::{Colour, Theme, Type, glyph};
use crate::layout::{Point, Rect};
use crate::puzzle::Cell;

/// Of a longer route, only this many last steps are drawn boldly and numbered.
const MOST_NUMBERED: usize = 14;

#[derive(Debug, Clone, Copy)]
pub(super) struct Run {
    /// From 1.
    pub step: usize,
    pub from: Cell,
    pub to: Cell,
}

/// Arrows keep to their right, so that there and back do not cover each other.
fn ends(from: Cell, to: Cell) -> (Point, Point) {
    let way = (middle(to) - middle(from)).unit();
    let aside = way.left() * -1.7;
    (middle(from) + aside + way * 0.8, middle(to) + aside - way * 2.4)
}

pub(super) fn arrows(runs: &[Run], colour: Colour, is_dashed: bool, theme: &Theme) -> Element {
    let (early, late) = runs.split_at(runs.len().saturating_sub(MOST_NUMBERED));
    let arrows = |runs: &[Run], colour, width| {
        let distinct = runs
            .iter()
            .map(|run| (run.from, run.to))
            .filter(|(from, to)| from != to)
            .sorted()
            .dedup();
        group(distinct.map(|(from, to)| {
            let (start, tip) = ends(from, to);
            glyph::arrow(start, tip, colour, width, is_dashed)
        }))
    };
    group([arrows(early, colour.towards(theme.floor, 0.62), 0.5), arrows(late, colour, 0.85)])
}

/// Each beside its arrow, where it covers no other number and none of the `occupied` cells.
pub(super) fn numbers(runs: &[Run], occupied: &[Cell], scale: f64, theme: &Theme) -> Element {
    let Some(size) = painter::number_size(3, scale).map(|size| size.min(2.5).max(12.1 / scale))
    else {
        return group([]);
    };
    let mut steps: BTreeMap<(Cell, Cell), Vec<usize>> = BTreeMap::new();
    for run in
        runs[runs.len().saturating_sub(MOST_NUMBERED)..].iter().filter(|run| run.from != run.to)
    {
        steps.entry((run.from, run.to)).or_default().push(run.step);
    }
    let mut taken: Vec<Rect> =
        occupied.iter().map(|&cell| Rect::centred(middle(cell), Point::new(6, 6))).collect();
    let face = Type::new(100, theme.ink).bold().centred();
    let number = |((from, to), steps): ((Cell, Cell), Vec<usize>)| {
        let (words, (start, tip)) = (steps.iter().join(","), ends(from, to));
        let tag = Point::new(f64::from(face.width(&words)) / 100.0 + 0.5, 1.35) * size;
        let aside = (tip - start).unit().left() * -1.0;
        // On a short arrow, a number would hide the arrow.
        let beside = (0.5 * tag.x * aside.x.abs()).max(0.5 * tag.y * aside.y.abs()) + 0.9;
        let outs = if (tip - start).length() < 12.0 {
            [beside, -beside, 0.0]
        } else {
            [0.0, beside, -beside]
        };
        let spots = outs.into_iter().cartesian_product([0.5, 0.35, 0.65, 0.2, 0.8, 0.05]);
        let spots = spots.map(|(out, along)| {
            Rect::centred((start + (tip - start) * along + aside * out).tidied(), tag)
        });
        let spot =
            spots.into_iter().find(|spot| taken.iter().all(|other| !spot.overlaps(*other)))?;
        taken.push(spot);
        let tile = svg::rect(spot.corner, tag)
            .round_corners(size / 2.0)
            .fill(theme.paper)
            .stroke(theme.faint, 0.15);
        Some(group([
            tile,
            face.set(spot.centre() + Point::new(0, 0.36 * size), &words).number("font-size", size),
        ]))
    };
    group(steps.into_iter().filter_map(number))
}
