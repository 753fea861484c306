//! A map with no sheet, for a page that sets the words itself.

use itertools::Itertools;

use super::plan::Plan;
use super::{Scene, key};
use crate::draw::bare::Bare;
use crate::draw::callouts;
use crate::draw::ramp::Ramp;
use crate::draw::{Colour, Palette};
use crate::layout::{Fit, Point, Rect};

/// A sheet of this size sets its legend in the same size of type as a page does.
const LEGEND_SHEET: Fit = Fit { width: 600, height: None };

impl Scene<'_> {
    /// The map with no sheet; `None` if `size` is too low.
    pub fn bare(&self, size: Point) -> Option<Bare> {
        let mut callouts = callouts::callouts(&self.excerpt, self.style);
        callouts.retain(|callout| callout.is_shown(&self.excerpt) && Bare::has_callouts(size));
        let plan = Plan::new(self, &callouts, Rect::new((0, 0), size).grown(-Bare::MARGIN))?;
        Some(Bare {
            body: self.body(&plan, &callouts),
            centres: self.excerpt.kept.iter().map(|&id| plan.centre(self, id)).collect(),
            node: plan.node(Point::default()).size,
            win: None,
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
