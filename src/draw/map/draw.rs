//! A map on its sheet.

use super::callouts::{self, Callout, Detail};
use super::moves::{self, SHORTEST_WITH_HEAD};
use super::plan::{Look, Plan};
use super::scene::Way;
use super::{Scene, key, states};
use crate::draw::painter::{self, MINI_INSET};
use crate::draw::sheet::{self, Drawn, Sheet, Words};
use crate::draw::svg::{Element, group};
use crate::draw::{Style, heading};
use crate::layout::{Fit, Point, Rect, Selection};
use crate::text::{Keyed, Say};

pub(crate) fn draw(selection: Selection<'_>, style: Style<'_>) -> Drawn {
    Scene::new(selection, style).draw()
}

impl Scene<'_> {
    pub fn draw(&self) -> Drawn {
        // Worksheets and shallower depths keep room for all of it, so that slides line up.
        let whole = self.with(
            Selection { spoilers: true, max_depth: None, ..self.excerpt.selection },
            self.style,
        );
        let callouts = callouts::callouts(&whole);
        sheet::fitted(self.style, Fit::SLIDE, |size| {
            let plan_under = |notes: &[Keyed]| {
                let mut words = whole.words(size, notes);
                words.notes.push(self.excerpt.room_for_depth_note(self.style.lang));
                let sheet = Sheet::new(self.style, size, &words);
                let area = sheet.area(|width| width * tallness(&self.places, width));
                Some((Plan::new(&whole, &callouts, area)?, sheet, area))
            };
            // What the plan leaves out takes a line to say, which changes the plan.
            let (mut plan, mut sheet, mut area) = plan_under(&[])?;
            if !left_out(&plan).is_empty() {
                (plan, sheet, area) = plan_under(&[Keyed::NoCallouts, Keyed::NoArrowheads])?;
            }
            Some(
                sheet.finish(
                    &self.words(size, &left_out(&plan)),
                    area,
                    self.body(&plan, &callouts)
                        .with_all(self.style.has_ids.then(|| states::ids(self, &plan, area))),
                ),
            )
        })
    }

    fn words(&self, size: Fit, left_out: &[Keyed]) -> Words {
        let lang = self.style.lang;
        Words {
            title: Keyed::MapTitle { name: self.style.name.into() }.say(lang),
            subtitle: heading::subtitle(self.excerpt.selection, self.style),
            legend: key::legend(self, size),
            notes: self
                .excerpt
                .notes(lang)
                .into_iter()
                .chain(left_out.iter().map(|note| note.say(lang)))
                .chain(self.style.has_ids.then(|| Keyed::SomeIds.say(lang)))
                .collect(),
        }
    }

    pub(super) fn body(&self, plan: &Plan, callouts: &[Callout]) -> Element {
        let is_shown = |(callout, _): &(&Callout, &Rect)| {
            (callout.step == 0 || self.excerpt.selection.spoilers)
                && self.excerpt.shows_depth(callout.step as u32)
        };
        let shown = || callouts.iter().zip(&plan.callouts).filter(is_shown);
        let has_boards =
            matches!(plan.look, Look::Board { .. }) || matches!(plan.detail, Detail::Boards { .. });
        let layout = self.excerpt.selection.graph.board().layout();
        group(has_boards.then(|| painter::definitions(layout, MINI_INSET, self.style.theme)))
            .with_all([Way::Both, Way::One, Way::NoWayBack].map(|way| moves::draw(self, plan, way)))
            .with_all(shown().map(|(callout, &place)| {
                callout.leader(self, place, plan.centre(self, callout.id))
            }))
            .with_all(match plan.unit < SHORTEST_WITH_HEAD {
                // In a dense cloud, the dots would bury the solution.
                true => [states::draw(self, plan), moves::draw(self, plan, Way::Solution)],
                false => [moves::draw(self, plan, Way::Solution), states::draw(self, plan)],
            })
            .with_all(shown().map(|(callout, &place)| callout.draw(self, place, plan.detail)))
    }
}

/// Height over width, where the height is free.
fn tallness(places: &[Point], width: f64) -> f64 {
    let size = Rect::around(places).grown(1.0).size;
    let crowding = (places.len() as f64 * 900.0 / (width * width)).min(0.5);
    (size.y / size.x + crowding).clamp(0.6, 0.98)
}

fn left_out(plan: &Plan) -> Vec<Keyed> {
    let callouts = match (plan.look, plan.detail) {
        (_, Detail::None) => Some(Keyed::NoCallouts),
        (Look::Dot { .. }, Detail::Words) => Some(Keyed::NoBoards),
        _ => None,
    };
    callouts
        .into_iter()
        .chain((plan.unit < SHORTEST_WITH_HEAD).then_some(Keyed::NoArrowheads))
        .collect()
}
