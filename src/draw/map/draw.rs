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
        sheet::fitted(self.style, Fit::SLIDE, |size| self.at(size))
    }

    pub fn at(&self, size: Fit) -> Option<String> {
        // A worksheet or a shallower depth keeps room for the whole map, so that slides line up.
        let whole = self.with(
            Selection { spoilers: true, max_depth: None, ..self.excerpt.selection },
            self.style,
        );
        let callouts = callouts::callouts(&whole.excerpt, self.style);
        let mut most_words = whole.words(size);
        most_words.notes.push(self.excerpt.room_for_depth_note(self.style.lang));
        let (sheet, (plan, area)) = Sheet::planned(self.style, size, &most_words, |sheet| {
            let area = sheet.area(|width| width * tallness(&self.places, width));
            let plan = Plan::new(&whole, &callouts, area)?;
            Some((left_out(&plan), (plan, area)))
        })?;
        let ids = self.style.has_ids.then(|| states::ids(self, &plan, area));
        Some(sheet.finish(&self.words(size), area, self.body(&plan, &callouts).with_all(ids)))
    }

    fn words(&self, size: Fit) -> Words {
        let lang = self.style.lang;
        Words {
            title: Annotation::MapTitle { name: self.style.name.into() }.say(lang),
            subtitle: heading::subtitle(self.excerpt.selection, self.style),
            legend: key::legend(self, size),
            notes: self
                .excerpt
                .notes(lang)
                .into_iter()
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
