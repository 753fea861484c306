//! The states that a map calls out: the start, the key steps and the win.

use itertools::Itertools;

use super::Scene;
use crate::analysis::key_steps::KeySteps;
use crate::draw::painter::{self, LEAST_CELL, MINI_INSET};
use crate::draw::path::Path;
use crate::draw::svg::{self, Element, group};
use crate::draw::{Colour, Type};
use crate::explore::Id;
use crate::layout::{Point, Rect};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Playthrough, Size};
use crate::text::{Caption, Keyed, Nth, Say};

const LABEL_SIZE: i32 = 14;
const NARROWEST_LABEL: i32 = 110;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Boards { scale: f64 },
    Words,
    None,
}

impl Detail {
    /// The sizes of board that `area` has room for, largest first.
    pub fn boards(size: Size, area: Rect) -> Vec<Self> {
        let units = painter::mini_extent(size, MINI_INSET);
        let side = (0.24 * area.size.x.min(area.size.y)).min(150.0);
        let largest = (side / units.x.max(units.y)).min(2.0);
        let least = LEAST_CELL / 10.0;
        let has_room = move |&scale: &f64| scale * units.x.max(units.y) <= 1.4 * side;
        let scales = [largest, 0.82 * largest, 0.68 * largest]
            .map(|scale| (scale.max(least) * 100.0).round() / 100.0);
        scales.into_iter().filter(has_room).map(|scale| Self::Boards { scale }).dedup().collect()
    }
}

#[derive(Debug)]
pub(super) struct Callout {
    /// The state that its leader ends at.
    pub id: Id,
    /// Of the solution. The start is 0.
    pub step: usize,
    label: String,
    colour: Colour,
    roll: Option<Roll>,
}

/// Even on a worksheet, whose states must lie where they do when the solution is shown.
pub(super) fn callouts(scene: &Scene<'_>) -> Vec<Callout> {
    let (graph, theme, lang) = (scene.excerpt.selection.graph, scene.style.theme, scene.style.lang);
    let (ids, tilts): (Vec<Id>, Vec<_>) = graph.route().unzip();
    let rolls = Playthrough::new(graph.board(), &tilts).rolls;
    let KeySteps { brake, swap } = KeySteps::new(graph.board(), &rolls);
    let after = |step: usize, label: Keyed, colour| Callout {
        id: ids[step.min(ids.len() - 1)],
        step,
        label: label.say(lang),
        colour,
        roll: Some(rolls[step - 1]),
    };

    let mut callouts = vec![Callout {
        id: 0,
        step: 0,
        label: Caption::Start.say(lang),
        colour: theme.ink,
        roll: None,
    }];
    let win_colour = theme.of_win(scene.style.limit, rolls.len() as u32);
    callouts.extend(
        rolls
            .last()
            .map(|_| after(rolls.len(), Keyed::Wins { step: Nth(rolls.len()) }, win_colour)),
    );
    callouts.extend(brake.map(|step| after(step, Keyed::Braked { step: Nth(step) }, theme.ink)));
    if let Some(swap) = swap {
        let ends = [
            (swap.from, Keyed::AfterStep { step: Nth(swap.from) }),
            (swap.to, Keyed::Traded { step: Nth(swap.to) }),
        ];
        for (step, label) in ends {
            match callouts.iter_mut().find(|callout| callout.step == step) {
                Some(same) if step == swap.to => {
                    same.label += &format!("; {}", Keyed::AfterTrade.say(lang))
                }
                Some(_) => {}
                None => callouts.push(Callout {
                    roll: Some(Roll { from: rolls[step - 1].to, ..rolls[step - 1] }),
                    ..after(step, label, theme.ink)
                }),
            }
        }
    }
    callouts.retain(|callout| scene.excerpt.index(callout.id).is_some());
    callouts
}

impl Callout {
    pub fn size(&self, scene: &Scene<'_>, detail: Detail) -> Point {
        let (board, lines) = (board_size(scene, detail), self.lines(scene, detail));
        let widest = lines.iter().map(|line| self.face().width(line)).max().unwrap_or(0);
        Point::new(
            board.x.max(widest.into()),
            board.y + f64::from(lines.len() as i32 * self.face().line_height() + 2),
        )
    }

    /// The line from its state, which goes under everything else.
    pub fn leader(&self, scene: &Scene<'_>, place: Rect, anchor: Point) -> Element {
        let end = place.grown(1.0).nearest(anchor).tidied();
        svg::line(Path::line(anchor, end), scene.style.theme.ink, 1.2).dashed(1.2, 2.6).round_ends()
    }

    pub fn draw(&self, scene: &Scene<'_>, place: Rect, detail: Detail) -> Element {
        let (face, x) = (self.face().centred(), place.centre().x.round());
        let baseline =
            |number: i32| place.corner.y + f64::from(face.size() + 1 + number * face.line_height());
        let callout = group(
            (0..)
                .zip(self.lines(scene, detail))
                .map(|(number, line)| face.set((x, baseline(number)), &line)),
        );
        let Detail::Boards { scale } = detail else { return callout };
        let (board, theme) = (scene.excerpt.selection.graph.board(), scene.style.theme);
        let shown = match &self.roll {
            Some(roll) => painter::rolled(board, roll, theme),
            None => painter::reused(board.start(), []),
        };
        let centre = Point::new(x, place.end().y - board_size(scene, detail).y / 2.0);
        callout.with(painter::placed(shown, board.size(), scale, centre))
    }

    fn face(&self) -> Type {
        Type::new(LABEL_SIZE, self.colour).bold()
    }

    fn lines(&self, scene: &Scene<'_>, detail: Detail) -> Vec<String> {
        self.face().wrap(&self.label, NARROWEST_LABEL.max(board_size(scene, detail).x as i32))
    }
}

fn board_size(scene: &Scene<'_>, detail: Detail) -> Point {
    match detail {
        Detail::Boards { scale } => {
            painter::mini_extent(scene.excerpt.selection.graph.board().size(), MINI_INSET) * scale
        }
        Detail::Words | Detail::None => Point::default(),
    }
}
