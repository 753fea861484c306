//! Two boards side by side, at the move where the shorter solution goes differently on them.

use super::marks::{self, Marks};
use super::trails;
use crate::analysis::versus::{Crossplay, Parting, Versus};
use crate::draw::panels::{self, Grid, Panel};
use crate::draw::sheet::{self, Drawn, LegendEntry, Sheet, Words};
use crate::draw::svg::{Element, group};
use crate::draw::{Style, painter};
use crate::layout::{Fit, Point};
use crate::puzzle::{Cell, Marble, Size, Verdict};
use crate::text::versus::{Compared, Length};
use crate::text::{Label, Nth, Say, Spelled, joined};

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
        let (mut panels, mut marks, mut words) =
            (self.panels(), [0, 1].map(|side| self.standing(side)), self.words());
        if let Some(play) = &versus.crossplay {
            let sides = [play.owner, 1 - play.owner];
            for (side, caption) in sides.into_iter().zip(self.captions(play)) {
                panels[side].caption = joined(&caption, style.lang);
            }
            if let Some(Parting { step, at_home, away }) = play.parting() {
                for (side, roll) in sides.into_iter().zip([at_home, away]) {
                    marks[side] = Marks { squares: self.changed(), ..Marks::played(&[roll], step) };
                }
                words.legend.extend(self.keys_to_moves());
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

    /// The captions of the board that the solution is of, and of the other.
    fn captions(self, play: &Crossplay) -> [Vec<Compared>; 2] {
        let route = Spelled(play.at_home.rolls.iter().map(|roll| roll.tilt).collect());
        let (mut at_home, mut away) = (vec![Compared::Solution { route }], Vec::new());
        if let Some(parting) = play.parting() {
            at_home.push(Compared::AtHome { step: Nth(parting.step) });
            away.push(Compared::Away { step: Nth(parting.step) });
            away.extend(self.versus.swerves(parting).map(|(_, caption)| caption));
        }
        away.push(if play.away.is_solution() { Compared::StillWins } else { Compared::Fails });
        [at_home, away]
    }

    fn keys_to_moves(self) -> [LegendEntry; 3] {
        let Style { lang, theme, .. } = self.style;
        [
            LegendEntry::new(trails::sample(Marble::Red, theme), Label::RedTrail.say(lang)),
            LegendEntry::new(trails::sample(Marble::Blue, theme), Label::BlueTrail.say(lang)),
            LegendEntry::new(marks::ghost_sample(theme), Compared::Before.say(lang)),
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
            let result = match style.limit.verdict(shortest[side]) {
                Verdict::OverLimit => Compared::Late { length, answer },
                _ => Compared::Result { length, answer },
            };
            Panel {
                heading: self.names[side].into(),
                colour: style.theme.ink,
                subheading: result.say(style.lang),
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
        self.board(side, &self.standing(side), scale)
    }

    fn standing(self, side: usize) -> Marks {
        Marks { squares: self.changed(), ..Marks::standing(self.versus.boards[side].start()) }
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
