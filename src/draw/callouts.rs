//! The states that a picture of dots calls out: the start, the key steps and the win, or the
//! state that makes a board unsolvable.

use itertools::{Itertools, chain};

use super::painter::{self, LEAST_CELL, MINI_INSET};
use super::path::Path;
use super::svg::{self, Element, group};
use super::{Colour, Style, Theme, Type};
use crate::analysis::decider::Decider;
use crate::analysis::key_steps::KeySteps;
use crate::analysis::{Mishap, free_way};
use crate::explore::{Id, StateGraph};
use crate::layout::{Excerpt, Point, Rect};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Playthrough, Size};
use crate::text::{Annotation, Caption, Nth, Say};

const LABEL_SIZE: i32 = 14;
const NARROWEST_LABEL: i32 = 110;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Boards { scale: f64 },
    Words,
    None,
}

impl Detail {
    /// The scales to try for a board whose longer side should be about `side`, largest first.
    pub fn boards(size: Size, side: f64) -> Vec<Self> {
        let units = painter::mini_extent(size, MINI_INSET);
        let largest = (side / units.x.max(units.y)).min(2.6);
        let least = LEAST_CELL / 10.0;
        let has_room = move |&scale: &f64| scale * units.x.max(units.y) <= 1.4 * side;
        let scales = [largest, 0.82 * largest, 0.68 * largest]
            .map(|scale| (scale.max(least) * 100.0).round() / 100.0);
        scales.into_iter().filter(has_room).map(|scale| Self::Boards { scale }).dedup().collect()
    }
}

#[derive(Debug)]
pub(super) struct Callout {
    /// The state that the callout points at.
    pub id: Id,
    /// The step of the solution that it shows, from 0 for the start, or else its state's depth.
    pub step: usize,
    /// Whether it shows why the board is unsolvable.
    pub decides: bool,
    label: String,
    colour: Colour,
    roll: Option<Roll>,
    /// The cells that red is shut in or, with a roll, the one that it passes on its way to the hole.
    tinted: Vec<Cell>,
}

/// Every callout, even for a worksheet, whose states must lie as they do with the solution shown.
pub(super) fn callouts(excerpt: &Excerpt<'_>, style: Style<'_>) -> Vec<Callout> {
    let (graph, theme, lang) = (excerpt.selection.graph, style.theme, style.lang);
    // If the solution runs far out of the picture, only the start is called out.
    let is_near = graph.shortest().is_some_and(|moves| moves as usize <= excerpt.kept.len());
    let (ids, tilts): (Vec<Id>, Vec<_>) = graph.route().take_while(|_| is_near).unzip();
    let rolls = Playthrough::new(graph.board(), &tilts).rolls;
    let KeySteps { brake, swap } = KeySteps::new(graph.board(), &rolls);
    let after = |step: usize, label: Annotation, colour| Callout {
        roll: Some(rolls[step - 1]),
        ..Callout::new(ids[step.min(ids.len() - 1)], step, label.say(lang), colour)
    };

    let mut callouts = vec![Callout::new(0, 0, Caption::Start.say(lang), theme.ink)];
    callouts.extend(Decider::of(graph).map(|decider| deciding(decider, graph, style)));
    let win_colour = style.win_colour(rolls.len() as u32);
    callouts.extend(
        rolls
            .last()
            .map(|_| after(rolls.len(), Annotation::Wins { step: Nth(rolls.len()) }, win_colour)),
    );
    callouts
        .extend(brake.map(|step| after(step, Annotation::Braked { step: Nth(step) }, theme.ink)));
    if let Some(swap) = swap {
        let ends = [
            (swap.from, Annotation::AfterStep { step: Nth(swap.from) }),
            (swap.to, Annotation::Traded { step: Nth(swap.to) }),
        ];
        for (step, label) in ends {
            match callouts.iter_mut().find(|callout| callout.step == step) {
                Some(same) if step == swap.to => {
                    same.label += &format!("; {}", Annotation::AfterTrade.say(lang))
                }
                Some(_) => {}
                None => callouts.push(Callout {
                    roll: Some(Roll { from: rolls[step - 1].to, ..rolls[step - 1] }),
                    ..after(step, label, theme.ink)
                }),
            }
        }
    }
    callouts.retain(|callout| excerpt.index(callout.id).is_some());
    callouts
}

fn deciding(decider: Decider, graph: &StateGraph, Style { theme, lang, .. }: Style<'_>) -> Callout {
    let id = decider.id(graph);
    let (label, roll, tinted) = match decider {
        Decider::WalledOff(region) => (Annotation::ShutIn, None, region),
        Decider::RollsPast(roll, cell) => (Annotation::RollsPast, Some(roll), vec![cell]),
        Decider::Mishap(roll, mishap) => {
            let tilt = roll.tilt.arrow().into();
            let label = match mishap {
                Mishap::BlueFalls => Annotation::BlueFallsOnTheWay { tilt },
                Mishap::BothFall => Annotation::BothFallOnTheWay { tilt },
                Mishap::HeldBack | Mishap::NoBrake => Annotation::HeldOnTheWay { tilt },
            };
            (label, Some(roll), Vec::new())
        }
    };
    let plain = Callout::new(id, graph.depth_of(id) as usize, label.say(lang), theme.loss);
    Callout { decides: true, roll, tinted, ..plain }
}

impl Callout {
    fn new(id: Id, step: usize, label: String, colour: Colour) -> Self {
        Self { id, step, decides: false, label, colour, roll: None, tinted: Vec::new() }
    }

    /// Whether the callout is drawn: not past `max_depth`, and on a worksheet only the start.
    pub fn is_shown(&self, excerpt: &Excerpt<'_>) -> bool {
        let is_start = self.step == 0 && !self.decides;
        (is_start || excerpt.selection.spoilers) && excerpt.shows_depth(self.step as u32)
    }

    pub fn size(&self, board: &Board, detail: Detail) -> Point {
        let (size, lines) = (board_size(board, detail), self.lines(board, detail));
        let widest = lines.iter().map(|line| self.face().width(line)).max().unwrap_or(0);
        Point::new(
            size.x.max(widest.into()),
            size.y + f64::from(lines.len() as i32 * self.face().line_height() + 2),
        )
    }

    pub fn draw(&self, board: &Board, place: Rect, detail: Detail, theme: &Theme) -> Element {
        let (face, x) = (self.face().centred(), place.centre().x.round());
        let baseline =
            |number: i32| place.corner.y + f64::from(face.size() + 1 + number * face.line_height());
        let lines = (0..).zip(self.lines(board, detail));
        let callout = group(lines.map(|(number, line)| face.set((x, baseline(number)), &line)));
        // On a page, a click plays the solution this far.
        let callout = if self.decides { callout } else { callout.set("data-route", self.step) };
        let Detail::Boards { scale } = detail else { return callout };
        let shown = match &self.roll {
            _ if self.decides => self.decided(board, theme),
            Some(roll) => painter::rolled(board, roll, self.colour, theme),
            None => painter::at_rest(board, board.start()),
        };
        let centre = Point::new(x, place.end().y - board_size(board, detail).y / 2.0);
        callout.with(painter::placed(shown, board.size(), scale, centre))
    }

    /// The state that decides, as it stands before its tilt, with the ways that the marbles then roll.
    fn decided(&self, board: &Board, theme: &Theme) -> Element {
        let tint = painter::tint(self.tinted.iter().copied(), theme.shade);
        let way_in = self.roll.and(self.tinted.first()).map(|&passed| {
            let corners = free_way(passed, board).into_iter().map(painter::middle);
            svg::line(Path::through(corners), theme.win, 1.9).dashed(0.1, 3.3).round_ends()
        });
        let trails = self.roll.iter().flat_map(|roll| painter::trails(roll, theme));
        let state = self.roll.map_or(board.start(), |roll| roll.from);
        painter::reused(state, chain!([tint], way_in, trails))
    }

    fn face(&self) -> Type {
        Type::new(LABEL_SIZE, self.colour).bold()
    }

    fn lines(&self, board: &Board, detail: Detail) -> Vec<String> {
        // What decides takes more words to say, and has few others beside it.
        let narrowest = if self.decides { 3 * NARROWEST_LABEL } else { NARROWEST_LABEL };
        self.face().wrap(&self.label, narrowest.max(board_size(board, detail).x as i32))
    }
}

/// The line from a callout to what it shows, which goes under everything else.
pub(super) fn leader(place: Rect, anchor: Point, theme: &Theme) -> Element {
    let end = place.grown(1.0).nearest(anchor).tidied();
    svg::line(Path::line(anchor, end), theme.ink, 1.2).dashed(1.2, 2.6).round_ends()
}

fn board_size(board: &Board, detail: Detail) -> Point {
    match detail {
        Detail::Boards { scale } => painter::mini_extent(board.size(), MINI_INSET) * scale,
        Detail::Words | Detail::None => Point::default(),
    }
}
