//! A map with no sheet, for a page that sets the words itself.

use itertools::Itertools;

use super::plan::Plan;
use super::{Scene, callouts, key};
use crate::draw::ramp::Ramp;
use crate::draw::sheet::Entry;
use crate::draw::svg::Element;
use crate::draw::{Colour, Palette};
use crate::layout::{Fit, Point, Rect};

const MARGIN: f64 = 6.0;
/// A sheet of this size sets its legend in the type of a page's.
const LEGEND_SHEET: Fit = Fit { width: 600, height: None };

#[derive(Debug)]
pub(crate) struct Bare {
    pub body: Element,
    /// For each kept state.
    pub centres: Vec<Point>,
    /// The width and height of a state.
    pub node: Point,
    pub legend: Vec<Entry>,
}

impl Scene<'_> {
    /// `None` if `size` is too low.
    pub fn bare(&self, size: Point) -> Option<Bare> {
        let mut callouts = callouts::callouts(self);
        callouts.retain(|callout| callout.step == 0 || self.excerpt.selection.spoilers);
        let plan = Plan::new(self, &callouts, Rect::new((0, 0), size).grown(-MARGIN))?;
        Some(Bare {
            body: self.body(&plan, &callouts),
            centres: self.excerpt.kept.iter().map(|&id| plan.centre(self, id)).collect(),
            node: plan.node(Point::default()).size,
            legend: key::legend(self, LEGEND_SHEET),
        })
    }

    /// Each colour of the scale, with the one that the dark theme has for it.
    pub fn ramp_in_the_dark(&self) -> impl Iterator<Item = (Colour, Colour)> {
        let dark = Ramp { style: self.style.theme(Palette::Dark), ..self.ramp };
        let pairs = (self.ramp.least..=self.ramp.most)
            .map(move |value| (self.ramp.colour(value), dark.colour(value)));
        pairs.dedup_by(|one, next| one.0 == next.0)
    }
}
