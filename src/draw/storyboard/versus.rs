//! Two boards side by side, at the move where the shorter solution goes differently on them.

use itertools::chain;

use super::marks::{self, Marks};
use super::trails;
use crate::analysis::versus::{Crossplay, Parting, Versus};
use crate::draw::panels::{self, Grid, Panel};
use crate::draw::sheet::{self, Drawn, LegendEntry, Sheet, Words};
use crate::draw::svg::{Element, group};
use crate::draw::{Style, painter};
use crate::layout::{Fit, Point};
use crate::puzzle::{Cell, Marble, Size};
use crate::text::versus::{Compared, Length};
use crate::text::{Label, Nth, Say, joined};

/// Two boards with their names, and what their pictures have in common.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Rivals<'a> {
    pub versus: &'a Versus<'a>,
    pub names: [&'a str; 2],
    pub style: Style<'a>,
}

impl Rivals<'_> {
    pub fn why(self) -> Drawn {
        let Self { versus, style, .. } = self;
        let (mut panels, mut marks, mut words) = (self.panels(), self.starts(), self.words());
        if let Some(play) = &versus.crossplay {
            match play.parting() {
                Some(parting) => {
                    self.show_parting(play, parting, &mut panels, &mut marks);
                    words.legend.extend(self.keys_to_moves());
                }
                None => panels[1 - play.owner].caption = Compared::StillWins.say(style.lang),
            }
        }
        sheet::fitted(style, Fit::SLIDE, |size| {
            let sheet = Sheet::new(style, size, &words);
            let grid = Grid::within(self.size(), &panels, 2, sheet.room(), style)?;
            let area = sheet.area(|_| grid.size().y);
            let top = area.corner + Point::new(0, (area.size.y - grid.size().y) / 2.0);
            let drawn = [0, 1].map(|side| {
                grid.draw(side, &panels[side], self.board(side, &marks[side], grid.scale), style)
            });
            Some(sheet.finish(&words, area, group(drawn).moved(top.rounded())))
        })
    }

    fn show_parting(
        self,
        play: &Crossplay,
        parting: Parting,
        panels: &mut [Panel; 2],
        marks: &mut [Marks; 2],
    ) {
        let (lang, step) = (self.style.lang, parting.step);
        let at_home = Compared::AtHome { step: Nth(step), moves: Nth(play.at_home.rolls.len()) };
        let ending = if play.away.is_solution() { Compared::StillWins } else { Compared::Fails };
        let swerves = self.versus.swerves(parting).map(|(_, caption)| caption);
        let away: Vec<Compared> =
            chain!([Compared::Away { step: Nth(step) }], swerves, [ending]).collect();
        let sides =
            [(play.owner, parting.at_home, vec![at_home]), (1 - play.owner, parting.away, away)];
        for (side, roll, caption) in sides {
            panels[side].caption = joined(&caption, lang);
            marks[side] = Marks { squares: self.changed(), ..Marks::played(&[roll], step) };
        }
    }

    fn keys_to_moves(self) -> [LegendEntry; 3] {
        let Style { lang, theme, .. } = self.style;
        [
            LegendEntry::new(trails::sample(Marble::Red, theme), Label::RedTrail.say(lang)),
            LegendEntry::new(trails::sample(Marble::Blue, theme), Label::BlueTrail.say(lang)),
            LegendEntry::new(marks::ghost_sample(theme), Label::Ghost.say(lang)),
        ]
    }

    /// Both lengths as the title, and what differs.
    pub(in crate::draw) fn words(self) -> Words {
        let (Style { lang, theme, .. }, [first, second]) =
            (self.style, self.versus.shortest().map(Length));
        let key = LegendEntry::new(marks::square(theme).scaled(1.6), Compared::Changed.say(lang));
        Words {
            title: Compared::Title { first, second }.say(lang),
            subtitle: self.versus.difference().say(lang),
            legend: (!self.changed().is_empty()).then_some(key).into_iter().collect(),
            notes: Vec::new(),
        }
    }

    /// Each board's name and answer.
    pub(in crate::draw) fn panels(self) -> [Panel; 2] {
        let (style, shortest) = (self.style, self.versus.shortest());
        [0, 1].map(|side| {
            let (length, answer) =
                (Length(shortest[side]), style.question().number(shortest[side]));
            Panel {
                heading: self.names[side].into(),
                colour: style.theme.ink,
                subheading: Compared::Result { length, answer }.say(style.lang),
                caption: String::new(),
            }
        })
    }

    /// The size that holds either board.
    pub(in crate::draw) fn size(self) -> Size {
        let [first, second] = self.versus.boards.map(|board| board.size());
        Size { rows: first.rows.max(second.rows), columns: first.columns.max(second.columns) }
    }

    /// A board as it starts, for a panel of this scale.
    pub(in crate::draw) fn start(self, side: usize, scale: f64) -> Element {
        self.board(side, &self.starts()[side], scale)
    }

    fn starts(self) -> [Marks; 2] {
        self.versus
            .boards
            .map(|board| Marks { squares: self.changed(), ..Marks::standing(board.start()) })
    }

    /// The cells to mark. Between unrelated boards they would be most of the floor.
    fn changed(self) -> Vec<Cell> {
        let is_few = |cells: &Vec<Cell>| 4 * cells.len() <= self.size().interior_area();
        self.versus
            .changed
            .clone()
            .filter(|cells| cells.len() <= 4 || is_few(cells))
            .unwrap_or_default()
    }

    fn board(self, side: usize, marks: &Marks, scale: f64) -> Element {
        let (board, theme) = (self.versus.boards[side], self.style.theme);
        let spare =
            Point::from(painter::extent(self.size())) - painter::extent(board.size()).into();
        // Each board has its own definitions, so their ids must differ.
        let drawn = group([panels::definitions(board, theme), marks.draw(board, scale, theme)]);
        drawn.set("data-side", side).with_own_ids().moved(spare * 0.5)
    }
}
