//! A map on its sheet.

use super::moves::{self, SHORTEST_WITH_HEAD};
use super::plan::{Look, Plan};
use super::scene::Way;
use super::{Scene, key, states};
use crate::draw::callouts::{self, Callout, Detail};
use crate::draw::heading;
use crate::draw::painter::{self, MINI_INSET};
use crate::draw::sheet::{self, Drawn, Sheet, Words};
use crate::draw::svg::{Element, group};
use crate::layout::{Fit, Point, Rect, Selection};
use crate::text::{Annotation, Say};

impl Scene<'_> {
    pub fn draw(&self) -> Drawn {
        // A worksheet or a shallower depth keeps room for the whole map, so that slides line up.
        let whole = self.with(
            Selection { spoilers: true, max_depth: None, ..self.excerpt.selection },
            self.style,
        );
        let callouts = callouts::callouts(&whole.excerpt, self.style);
        sheet::fitted(self.style, Fit::SLIDE, |size| {
            let plan_under = |notes: &[Annotation]| {
                let mut words = whole.words(size, notes);
                words.notes.push(self.excerpt.room_for_depth_note(self.style.lang));
                let sheet = Sheet::new(self.style, size, &words);
                let area = sheet.area(|width| width * tallness(&self.places, width));
                Some((Plan::new(&whole, &callouts, area)?, sheet, area))
            };
            // What the plan leaves out takes a line to say, which changes the plan.
            let (mut plan, mut sheet, mut area) = plan_under(&[])?;
            if !left_out(&plan).is_empty() {
                (plan, sheet, area) =
                    plan_under(&[Annotation::NoCallouts, Annotation::NoArrowheads])?;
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

    fn words(&self, size: Fit, left_out: &[Annotation]) -> Words {
        let lang = self.style.lang;
        Words {
            title: Annotation::MapTitle { name: self.style.name.into() }.say(lang),
            subtitle: heading::subtitle(self.excerpt.selection, self.style),
            legend: key::legend(self, size),
            notes: self
                .excerpt
                .notes(lang)
                .into_iter()
                .chain(left_out.iter().map(|note| note.say(lang)))
                .chain(self.style.has_ids.then(|| Annotation::SomeIds.say(lang)))
                .collect(),
        }
    }

    pub(super) fn body(&self, plan: &Plan, callouts: &[Callout]) -> Element {
        let is_shown = |(callout, _): &(&Callout, &Rect)| callout.is_shown(&self.excerpt);
        let shown = || callouts.iter().zip(&plan.callouts).filter(is_shown);
        let has_boards =
            matches!(plan.look, Look::Board { .. }) || matches!(plan.detail, Detail::Boards { .. });
        let (board, theme) = (self.excerpt.selection.graph.board(), self.style.theme);
        group(has_boards.then(|| painter::definitions(board.layout(), MINI_INSET, theme)))
            .with_all([Way::Both, Way::One, Way::NoWayBack].map(|way| moves::draw(self, plan, way)))
            .with_all(shown().map(|(callout, &place)| {
                callouts::leader(place, plan.centre(self, callout.id), theme)
            }))
            .with_all(match plan.unit < SHORTEST_WITH_HEAD {
                // In a dense cloud, the dots would bury the solution.
                true => [states::draw(self, plan), moves::draw(self, plan, Way::Solution)],
                false => [moves::draw(self, plan, Way::Solution), states::draw(self, plan)],
            })
            .with_all(
                shown().map(|(callout, &place)| callout.draw(board, place, plan.detail, theme)),
            )
    }
}

/// The map's height over its width, for a picture whose height is free.
fn tallness(places: &[Point], width: f64) -> f64 {
    let size = Rect::around(places).grown(1.0).size;
    let crowding = (places.len() as f64 * 900.0 / (width * width)).min(0.5);
    (size.y / size.x + crowding).clamp(0.6, 0.98)
}

fn left_out(plan: &Plan) -> Vec<Annotation> {
    let callouts = match (plan.look, plan.detail) {
        (_, Detail::None) => Some(Annotation::NoCallouts),
        (Look::Dot { .. }, Detail::Words) => Some(Annotation::NoBoards),
        _ => None,
    };
    callouts
        .into_iter()
        .chain((plan.unit < SHORTEST_WITH_HEAD).then_some(Annotation::NoArrowheads))
        .collect()
}
