//! An explanation as a storyboard: the route that tempts and how it fails, then the chapters.

mod lanes;
mod marks;
mod scenes;
mod trails;

use itertools::Itertools;

use super::panels::{self, Grid, Panel};
use super::sheet::{self, Drawn, LegendEntry, Sheet, Words};
use super::svg::group;
use super::{Style, painter};
use crate::analysis::{ChapterKind, Explanation};
use crate::layout::{Fit, Point};
use crate::puzzle::{Board, Marble};
use crate::text::{Count, Say, Storyboard};

pub(crate) fn draw(board: &Board, why: &Explanation, style: Style<'_>) -> Drawn {
    let scenes = scenes::of(board, why, style);
    let panels: Vec<Panel> = scenes.iter().map(|scene| scene.panel.clone()).collect();
    let (words, chapters) = (words(why, &scenes, style), why.chapters());
    let bar_height = if chapters.is_empty() { 0.0 } else { lanes::HEIGHT + 10.0 };
    let least_board = painter::LEAST_CELL as i32 * i32::from(board.size().longer_side());
    let natural = match least_board <= 280 {
        true => Fit::SLIDE,
        false => Fit { width: 2 * least_board + 100, height: None },
    };
    sheet::fitted(style, natural, |size| {
        let sheet = Sheet::new(style, size, &words);
        let room = sheet.room() - Point::new(0, bar_height);
        let grid = Grid::within(board.size(), &panels, panels.len(), room, style)?;
        let area = sheet.area(|_| bar_height + grid.size().y);
        let top = (area.corner + Point::new(0, (area.size.y - bar_height - grid.size().y) / 2.0))
            .rounded();
        let drawn = scenes.iter().enumerate().map(|(place, scene)| {
            grid.draw(place, &scene.panel, scene.marks.draw(board, grid.scale, style.theme), style)
        });
        let bar = (!chapters.is_empty()).then(|| lanes::draw(chapters, area.size.x, style));
        let picture = group([panels::definitions(board, style.theme)])
            .with_all(bar)
            .with(group(drawn).moved((0, bar_height)));
        Some(sheet.finish(&words, area, picture.moved(top)))
    })
}

fn words(why: &Explanation, scenes: &[scenes::Scene], style: Style<'_>) -> Words {
    let (Style { lang, theme, limit, .. }, name) = (style, style.name.into());
    let Some(moves) = why.relaxed.shortest() else {
        return Words {
            title: Storyboard::NoWinTitle { name }.say(lang),
            legend: legend(scenes, style),
            ..Words::default()
        };
    };
    let setups = why.chapters().iter().filter(|chapter| chapter.kind == ChapterKind::Setup);
    let blue = match why.red_alone() {
        None => Storyboard::NeedsBlue { spent: setups.map(|chapter| chapter.moves()).sum() },
        Some(alone) if alone < moves => {
            Storyboard::BlueCosts { alone: Count::Moves(alone), more: moves - alone }
        }
        Some(alone) if alone > moves => {
            Storyboard::BlueSaves { alone: Count::Moves(alone), fewer: alone - moves }
        }
        Some(_) => Storyboard::BlueIsFree,
    };
    let answer = style.question().number(Some(moves));
    let over =
        limit.0.filter(|&limit| moves > limit).map(|limit| Storyboard::Over { limit, answer });
    let kinds = [ChapterKind::Setup, ChapterKind::Brake, ChapterKind::Run].into_iter();
    let kinds = kinds.filter(|&kind| why.chapters().iter().any(|chapter| chapter.kind == kind));
    Words {
        title: Storyboard::Title { name, moves: Count::Moves(moves) }.say(lang),
        subtitle: over.iter().chain([&blue]).map(|sentence| sentence.say(lang)).join(" "),
        legend: kinds
            .map(|kind| LegendEntry::outlined(kind.colour(theme), theme.ink, kind.say(lang)))
            .chain(legend(scenes, style))
            .collect(),
        notes: Vec::new(),
    }
}

fn legend(scenes: &[scenes::Scene], Style { lang, theme, .. }: Style<'_>) -> Vec<LegendEntry> {
    let rolls = |marble| {
        scenes.iter().any(|scene| scene.marks.trails.iter().any(|trail| trail.marble == marble))
    };
    let ghost =
        Marble::Red.shape(theme).scaled(2).moved((-10, -10)).number("opacity", marks::GHOST);
    let keys = [
        (rolls(Marble::Red), trails::sample(Marble::Red, theme), Storyboard::RedTrail),
        (rolls(Marble::Blue), trails::sample(Marble::Blue, theme), Storyboard::BlueTrail),
        (rolls(Marble::Red), ghost, Storyboard::Ghost),
    ];
    let needed = keys.into_iter().filter(|(is_needed, ..)| *is_needed);
    needed.map(|(_, sample, words)| LegendEntry::new(sample, words.say(lang))).collect()
}

#[cfg(test)]
pub(crate) fn captions(board: &Board, why: &Explanation, style: Style<'_>) -> Vec<String> {
    scenes::of(board, why, style).into_iter().map(|scene| scene.panel.caption).collect()
}
