//! An explanation as a storyboard: the leading reason, and then the legs, under their lanes.

mod facts;
mod lanes;
mod legs;
mod marks;
mod scene;
#[cfg(test)]
mod tests;
mod trails;
mod versus;

use itertools::Itertools;

use self::scene::Scene;
pub(crate) use self::versus::Rivals;
use super::panels::{self, Grid};
use super::sheet::{self, Drawn, LegendEntry, Sheet, Words};
use super::svg::group;
use super::{Style, painter};
use crate::analysis::{Explanation, Fact};
use crate::layout::{Fit, Point};
use crate::puzzle::{Board, Marble};
use crate::text::{self, Count, Label, Say};

/// The room between the lanes and the panels.
const GAP: f64 = 8.0;
const MOST_SUMMED: usize = 6;

pub(crate) fn draw(board: &Board, why: &Explanation, style: Style<'_>) -> Drawn {
    let facts = why.story(board, style.limit);
    let scenes = scenes(board, why, &facts);
    let panels = scenes.iter().map(|scene| scene.panel(style)).collect_vec();
    let (words, legs) = (words(why, &facts, &scenes, style), why.legs());
    let above = if legs.is_empty() { 0.0 } else { lanes::HEIGHT + GAP };
    let least_board = painter::LEAST_CELL as i32 * i32::from(board.size().longer_side());
    let natural = match least_board <= 220 {
        true => Fit::SLIDE,
        false => Fit { width: 2 * least_board + 100, height: None },
    };
    sheet::fitted(style, natural, |size| {
        let sheet = Sheet::new(style, size, &words);
        let room = sheet.room() - Point::new(0, above);
        let grid = Grid::within(board.size(), &panels, panels.len(), room, style)?;
        let area = sheet.area(|_| above + grid.size().y);
        let top = area.corner + Point::new(0, (area.size.y - above - grid.size().y) / 2.0);
        let drawn = scenes.iter().zip(&panels).enumerate().map(|(place, (scene, panel))| {
            grid.draw(place, panel, scene.marks.draw(board, grid.scale, style.theme), style)
        });
        let picture = group([panels::definitions(board, style.theme)])
            .with_all((!legs.is_empty()).then(|| lanes::draw(why, area.size.x, style)))
            .with(group(drawn).moved((0, above)));
        Some(sheet.finish(&words, area, picture.moved(top.rounded())))
    })
}

/// The lanes of a solvable board with nothing but their key, for a page that has the sentences.
pub(crate) fn lanes_alone(why: &Explanation, style: Style<'_>) -> String {
    let legend = lanes::key(why.legs(), style).into_iter().collect();
    let words = Words { legend, ..Words::default() };
    let size = Fit { height: None, ..style.fit.unwrap_or(Fit::SLIDE) };
    let sheet = Sheet::new(style, size, &words);
    let area = sheet.area(|_| lanes::HEIGHT);
    sheet.finish(&words, area, lanes::draw(why, area.size.x, style).moved(area.corner))
}

/// The two to five scenes of a storyboard.
fn scenes(board: &Board, why: &Explanation, facts: &[Fact]) -> Vec<Scene> {
    match facts {
        [lead] if why.cause().is_none() => facts::of_reason(board, lead)
            .into_iter()
            .chain(legs::scenes(board, why, lead))
            .collect(),
        facts => facts::of_cause(board, facts),
    }
}

fn words(why: &Explanation, facts: &[Fact], scenes: &[Scene], style: Style<'_>) -> Words {
    let (Style { lang, limit, .. }, name) = (style, style.name.into());
    let legend = lanes::key(why.legs(), style).into_iter().chain(legend(scenes, style)).collect();
    let Some(moves) = why.relaxed.shortest() else {
        return Words { title: Label::NoWinTitle { name }.say(lang), legend, ..Words::default() };
    };
    let answer = style.question().number(Some(moves));
    let over = limit.exceeded_by(moves);
    let sentences = [
        over.map(|limit| text::Sentence::Over { limit, answer }.say(lang)),
        facts.first().map(|lead| text::Point::claim(lead, true).say(lang)),
        sum(why).map(|sum| sum.say(lang)),
    ];
    Words {
        title: Label::Title { name, moves: Count::Moves(moves) }.say(lang),
        subtitle: sentences.iter().flatten().join(" "),
        legend,
        notes: only_legs(why, scenes).iter().map(|note| note.say(lang)).collect(),
    }
}

/// Names the legs that are drawn, if some other is neither drawn nor dotted.
fn only_legs(why: &Explanation, scenes: &[Scene]) -> Option<Label> {
    let drawn = scenes.iter().filter_map(|scene| scene.leg).dedup().collect_vec();
    let wanted = why.legs().iter().filter(|&&leg| !legs::is_dotted(leg)).count();
    (drawn.len() < wanted).then(|| Label::OnlyLegs { legs: drawn.iter().join(", ") })
}

/// How the moves add up, if there is more than one term and they fit in a line.
fn sum(why: &Explanation) -> Option<Label> {
    let moves = why.rolls.len();
    match why.legs() {
        [] => None,
        [only] => {
            (only.lost() > 0).then_some(Label::OneLeg { red: only.red, lost: only.lost(), moves })
        }
        legs if legs.len() > MOST_SUMMED => None,
        [braked @ .., last] => {
            let braked = braked.iter().map(|leg| leg.moves()).join(" + ");
            Some(Label::Legs { braked, last: last.moves(), moves })
        }
    }
}

fn legend(scenes: &[Scene], Style { lang, theme, .. }: Style<'_>) -> Vec<LegendEntry> {
    let rolls = |marble| {
        scenes.iter().any(|scene| scene.marks.trails.iter().any(|trail| trail.marble == marble))
    };
    // On an unsolvable board a square may be a wall, and each caption says what its own is.
    let has_brake = |scene: &Scene| scene.when.is_some() && !scene.marks.squares.is_empty();
    let has_way = |scene: &Scene| scene.when.is_some() && !scene.marks.dotted_way.is_empty();
    let keys = [
        (scenes.iter().any(has_brake), marks::square(theme).scaled(1.6), Label::Square),
        (
            scenes.iter().any(|scene| scene.marks.mishap.is_some()),
            marks::cross(theme).scaled(3),
            Label::Mishap,
        ),
        (rolls(Marble::Red), trails::sample(Marble::Red, theme), Label::RedTrail),
        (rolls(Marble::Blue), trails::sample(Marble::Blue, theme), Label::BlueTrail),
        (scenes.iter().any(has_way), marks::way_sample(theme), Label::DottedWay),
        (
            scenes.iter().any(|scene| !scene.marks.ghosts.is_empty()),
            marks::ghost_sample(theme),
            Label::Ghost,
        ),
    ];
    let needed = keys.into_iter().filter(|(is_needed, ..)| *is_needed);
    needed.map(|(_, sample, words)| LegendEntry::new(sample, words.say(lang))).collect()
}
