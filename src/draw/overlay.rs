//! The state graph put back on the board, as a number on each cell.

use super::ramp::Ramp;
use super::sheet::{self, Drawn, LegendEntry, Sheet, Words};
use super::svg::{self, Element, group};
use super::{Colour, Style, Theme, Type, painter};
use crate::analysis::{WhatIf, stops, what_if};
use crate::explore::{Search, StateGraph};
use crate::layout::{Fit, Point};
use crate::puzzle::{Board, Cell, Marble, State, Verdict};
use crate::text::{Annotation, Caption, Say, Standing};

/// What the numbers on a board mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overlay {
    /// The least depth at which red rests on each cell.
    RedStops,
    /// The least depth at which blue rests on each cell.
    BlueStops,
    /// The shortest answer once that cell alone is changed, where that changes it.
    WallChanges,
}

#[derive(Debug)]
pub(crate) struct Badge {
    pub cell: Cell,
    pub number: String,
    colour: Colour,
}

pub(crate) fn stops_of(graph: &StateGraph, overlay: Overlay, style: Style<'_>) -> Drawn {
    let name = style.name.into();
    let (marble, title): (fn(State) -> Cell, _) = match overlay {
        Overlay::RedStops => (|state| state.red, Annotation::RedStops { name }),
        _ => (|state| state.blue, Annotation::BlueStops { name }),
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
        subtitle: Annotation::HowToReadStops.say(style.lang),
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
    let (badges, verdicts) = wall_badges(changes.as_deref().unwrap_or_default(), style);
    let key = |verdict| {
        LegendEntry::square(theme.of_verdict(verdict), Standing(verdict, limit).say(lang))
    };
    let words = |_| Words {
        title: Annotation::WallChanges { name: style.name.into() }.say(lang),
        subtitle: Annotation::HowToReadWalls.say(lang),
        legend: verdicts.iter().copied().map(key).collect(),
        notes: vec![
            if changes.is_some() { Annotation::WallShapes } else { Annotation::TooLargeForWalls }
                .say(lang),
        ],
    };
    draw(board, &badges, words, style)
}

/// A badge for each change, and the verdicts that occur among them.
pub(crate) fn wall_badges(changes: &[WhatIf], style: Style<'_>) -> (Vec<Badge>, Vec<Verdict>) {
    let verdict = |change: &WhatIf| style.limit.verdict(change.shortest);
    let badge = |change: &WhatIf| Badge {
        cell: change.cell,
        number: change.shortest.map_or("∞".into(), |moves| moves.to_string()),
        colour: style.theme.of_verdict(verdict(change)),
    };
    let occurs = |&wanted: &Verdict| changes.iter().any(|change| verdict(change) == wanted);
    (changes.iter().map(badge).collect(), style.limit.verdicts().filter(occurs).collect())
}

fn draw(board: &Board, badges: &[Badge], words: impl Fn(Fit) -> Words, style: Style<'_>) -> Drawn {
    let (size, units) = (board.size(), Point::from(painter::extent(board.size())));
    let digits = badges.iter().map(|badge| badge.number.chars().count()).max().unwrap_or(1);
    let natural_cell =
        (560 / i32::from(size.longer_side())).max(10 * digits.max(2) as i32 + 1).min(64);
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
            words.notes.push(Annotation::NoNumbers.say(style.lang));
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
    /// Draws the badge for a page, which sets the board's size itself.
    pub fn on_page(&self, tooltip: &str, class: &str) -> Element {
        let size = if self.number.chars().count() > 2 { 3.8 } else { 5.0 };
        let number =
            Type::new(4, Theme::text_on(self.colour)).bold().centred().set((5, 6.7), &self.number);
        let tile = svg::rect((0.9, 1.6), (8.2, 6.8)).round_corners(1.6).fill(self.colour);
        group([svg::tooltip(tooltip), tile, number.number("font-size", size)])
            .class(class)
            .moved(painter::corner(self.cell))
    }

    /// Draws the badge. A marble on its cell shrinks into a corner, so that the number shows.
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
