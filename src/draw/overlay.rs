//! The state graph put back on the board, as a number on each cell.

use super::painter::Marble;
use super::ramp::Ramp;
use super::sheet::{self, Drawn, Entry, Sheet, Words};
use super::svg::{self, Element, group};
use super::{Colour, Style, Theme, painter};
use crate::analysis::{stops, what_if};
use crate::explore::{Search, StateGraph};
use crate::layout::{Fit, Point};
use crate::puzzle::{Board, Cell, State};
use crate::text::{Caption, Keyed, Say, Standing};

/// What the numbers on a board mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overlay {
    /// The least depth at which red rests on each cell.
    RedStops,
    /// The same for blue.
    BlueStops,
    /// The shortest answer once that cell alone is changed, where that changes it.
    WallChanges,
}

#[derive(Debug)]
struct Badge {
    cell: Cell,
    number: String,
    colour: Colour,
}

pub(crate) fn stops_of(graph: &StateGraph, overlay: Overlay, style: Style<'_>) -> Drawn {
    let name = style.name.into();
    let (marble, title): (fn(State) -> Cell, _) = match overlay {
        Overlay::RedStops => (|state| state.red, Keyed::RedStops { name }),
        _ => (|state| state.blue, Keyed::BlueStops { name }),
    };
    let depths = stops(graph, marble);
    let ramp = Ramp { style, least: 0, most: depths.values().copied().max().unwrap_or(0) };
    let badges = depths.into_iter().map(|(cell, depth)| Badge {
        cell,
        number: depth.to_string(),
        colour: ramp.colour(depth),
    });
    let words = |size| Words {
        title: title.say(style.lang),
        subtitle: Keyed::HowToReadStops.say(style.lang),
        legend: vec![ramp.entry(
            Caption::Depth.say(style.lang),
            Sheet::small(style, size),
            size.width - 2 * Sheet::margin(size),
        )],
        notes: Vec::new(),
    };
    draw(graph.board(), &badges.collect::<Vec<_>>(), words, style)
}

pub(crate) fn wall_changes(board: &Board, shortest: Option<u32>, style: Style<'_>) -> Drawn {
    let Style { limit, theme, lang, .. } = style;
    let changes = what_if::wall_changes(board, shortest, &mut Search::default());
    let badge = |change: &what_if::WhatIf| Badge {
        cell: change.cell,
        number: change.shortest.map_or("∞".into(), |moves| moves.to_string()),
        colour: theme.of_verdict(limit.verdict(change.shortest)),
    };
    let occurs = |&verdict: &_| {
        changes.iter().flatten().any(|change| limit.verdict(change.shortest) == verdict)
    };
    let key =
        |verdict| Entry::square(theme.of_verdict(verdict), Standing(verdict, limit).say(lang));
    let words = |_| Words {
        title: Keyed::WallChanges { name: style.name.into() }.say(lang),
        subtitle: Keyed::HowToReadWalls.say(lang),
        legend: limit.verdicts().filter(occurs).map(key).collect(),
        notes: vec![
            if changes.is_some() { Keyed::WallShapes } else { Keyed::TooLargeForWalls }.say(lang),
        ],
    };
    draw(board, &changes.iter().flatten().map(badge).collect::<Vec<_>>(), words, style)
}

fn draw(board: &Board, badges: &[Badge], words: impl Fn(Fit) -> Words, style: Style<'_>) -> Drawn {
    let (size, units) = (board.size(), Point::from(painter::extent(board.size())));
    let digits = badges.iter().map(|badge| badge.number.chars().count()).max().unwrap_or(1);
    let natural_cell =
        (560 / i32::from(size.longer_side())).clamp(10 * digits.max(2) as i32 + 1, 64);
    let natural = Fit {
        width: (natural_cell * i32::from(size.columns) + 56).clamp(620, Fit::LONGEST_SIDE),
        height: None,
    };
    sheet::fitted(style, natural, |fit| {
        let place = |words: &Words| {
            let sheet = Sheet::new(style, fit, words);
            let area =
                sheet.area(|width| units.y * (width / units.x).min(f64::from(natural_cell) / 10.0));
            Some((painter::scale_within(size, area.size)?, sheet, area))
        };
        let mut words = words(fit);
        if painter::number_size(digits, place(&words)?.0).is_none() {
            words.notes.push(Keyed::NoNumbers.say(style.lang));
        }
        let (scale, sheet, area) = place(&words)?;
        let badges = badges
            .iter()
            .map(|badge| badge.draw(board, painter::number_size(digits, scale), style.theme));
        let picture = painter::whole(board, scale, style.theme).with_all(badges);
        Some(sheet.finish(&words, area, painter::placed(picture, size, scale, area.centre())))
    })
}

impl Badge {
    /// Where a marble starts, the number is the point, and the marble shrinks into a corner.
    fn draw(&self, board: &Board, number_size: Option<f64>, theme: &Theme) -> Element {
        let tile =
            svg::rect(Point::from(painter::corner(self.cell)) + Point::new(0.7, 0.7), (8.6, 8.6))
                .round_corners(if board.layout().is_wall(self.cell) { 4.3 } else { 1.6 });
        let number = number_size.map(|size| {
            painter::number(self.cell, &self.number, size, Theme::text_on(self.colour))
        });
        let marble =
            Marble::BOTH.into_iter().find(|marble| marble.cell(board.start()) == self.cell);
        let corner = Point::from(painter::corner(self.cell)) - Point::new(1.2, 1.2);
        let marble = marble.map(|marble| marble.shape(theme).scaled(0.48).moved(corner));
        let cleared = marble.as_ref().map(|_| painter::tint([self.cell], theme.floor));
        group(cleared).with(tile.fill(self.colour)).with_all(marble).with_all(number)
    }
}
