//! The callouts of a picture of layers: in a band beside the ruler, each near its depth.

use super::plan::Plan;
use crate::draw::callouts::{Callout, Detail};
use crate::layout::{Direction, Point, Rect};
use crate::puzzle::Board;

/// The gap between two callouts, and between them and the ruler.
const GAP: f64 = 14.0;

#[derive(Debug)]
pub(super) struct Band {
    direction: Direction,
    /// The size of each callout, as (along, across).
    sizes: Vec<Point>,
}

impl Band {
    /// Measures the `callouts`, which must be in the order of their steps.
    pub fn new(callouts: &[Callout], board: &Board, detail: Detail, direction: Direction) -> Self {
        let shown = callouts.iter().filter(|_| detail != Detail::None);
        let sizes = shown.map(|callout| direction.orient(callout.size(board, detail))).collect();
        Self { direction, sizes }
    }

    /// The size of the band with its gaps, as (along, across).
    pub fn size(&self) -> Point {
        let along = self.sizes.iter().map(|size| size.x + GAP).sum::<f64>();
        Point::new(along - GAP, self.sizes.iter().map(|size| size.y + GAP).fold(0.0, f64::max))
    }

    /// What the band leaves of `area`; `None` if the callouts do not fit side by side.
    pub fn rest_of(&self, area: Rect) -> Option<Rect> {
        let Point { x: along, y: across } = self.size();
        (along <= self.direction.orient(area.size).x).then(|| match self.direction {
            Direction::Right => Rect::new(area.corner, area.size - Point::new(0, across)),
            Direction::Down => {
                Rect::new(area.corner + Point::new(across, 0), area.size - Point::new(across, 0))
            }
        })
    }

    /// Puts each callout at its depth, pushed on by earlier ones and back by the end of `area`.
    pub fn places(&self, callouts: &[Callout], plan: &Plan, area: Rect) -> Vec<Rect> {
        let orient = |point| self.direction.orient(point);
        let (mut starts, mut free_from) = (Vec::new(), orient(area.corner).x);
        for (callout, size) in callouts.iter().zip(&self.sizes) {
            let at_depth = orient(plan.at((plan.column(callout.step as u32), 0))).x;
            let start = (at_depth - size.x / 2.0).max(free_from);
            starts.push(start);
            free_from = start + size.x + GAP;
        }
        let mut free_until = orient(area.end()).x;
        for (start, size) in starts.iter_mut().zip(&self.sizes).rev() {
            *start = start.min(free_until - size.x);
            free_until = *start - GAP;
        }
        let place = |(start, &size): (f64, &Point)| {
            let across = match self.direction {
                Direction::Right => area.end().y - size.y,
                Direction::Down => area.corner.x + (self.size().y - GAP - size.y) / 2.0,
            };
            Rect::new(orient(Point::new(start, across)).rounded(), orient(size))
        };
        starts.into_iter().zip(&self.sizes).map(place).collect()
    }
}
