//! Each fact of an explanation, marked on the board.

use super::route::{self, Run};
use crate::analysis::Fact;
use crate::draw::painter::{self, Marble, middle};
use crate::draw::sheet::Entry;
use crate::draw::svg::{self, Element, group};
use crate::draw::{Colour, Style, glyph};
use crate::layout::{Point, Rect};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Playthrough, State, Tilt};
use crate::text::{Keyed, Nth, Say};

/// In the painter's units.
#[derive(Debug)]
pub(super) struct Marks<'a> {
    /// What lies under the marbles, and over them.
    pub under: Vec<Element>,
    pub over: Vec<Element>,
    pub legend: Vec<Entry>,
    /// The cells with a marble or the hole on them.
    occupied: Vec<Cell>,
    start: State,
    style: Style<'a>,
}

impl<'a> Marks<'a> {
    /// Only the weightiest fact is marked with the route, or the board would be a tangle.
    pub fn new(
        board: &Board,
        solution: &[Roll],
        facts: &[Fact],
        scale: f64,
        style: Style<'a>,
    ) -> Self {
        let (theme, start) = (style.theme, board.start());
        let occupied = vec![start.red, start.blue, board.hole()];
        let mut marks = Self {
            under: Vec::new(),
            over: Vec::new(),
            legend: Vec::new(),
            occupied,
            start,
            style,
        };
        facts.iter().for_each(|fact| marks.cells(fact));

        let failing = match facts.first() {
            Some(Fact::Hazard { play, is_tempting: true, .. }) => Some(play.rolls.clone()),
            Some(Fact::Obstacle { route, step, .. }) => {
                Some(Playthrough::new(board, &route[..*step]).rolls)
            }
            _ => None,
        };
        let (solution, failing) = (runs(solution), failing.as_deref().map(runs));
        let failing = failing.filter(|runs| runs.iter().any(|run| run.from != run.to));
        if !solution.is_empty() {
            let colour =
                if failing.is_some() { theme.red.towards(theme.floor, 0.55) } else { theme.red };
            marks.under.push(route::arrows(&solution, colour, false, theme));
            marks.key(sample_arrow(colour, false), Keyed::RedRoute);
        }
        if let Some(failing) = &failing {
            marks.under.push(route::arrows(failing, theme.ink, true, theme));
            marks.key(sample_arrow(theme.ink, true), Keyed::Tempting);
        }
        facts.first().into_iter().for_each(|fact| marks.moment(fact));
        marks.over.push(route::numbers(
            failing.as_ref().unwrap_or(&solution),
            &marks.occupied,
            scale,
            theme,
        ));
        marks
    }

    fn cells(&mut self, fact: &Fact) {
        let theme = self.style.theme;
        let (cells, colour, meaning) = match fact {
            Fact::LeadIn { stretches } => (stretches.concat(), theme.lead_in, Keyed::LeadIn),
            Fact::Confined { rests } => (rests.clone(), theme.confined, Keyed::Rests),
            Fact::WalledOff { region } => (region.clone(), theme.confined, Keyed::Region),
            _ => return,
        };
        self.under.push(painter::tint(cells, colour));
        self.legend.push(Entry::square(colour, meaning.say(self.style.lang)));
    }

    /// The step at which things go right or wrong.
    fn moment(&mut self, fact: &Fact) {
        let theme = self.style.theme;
        match *fact {
            Fact::Brake { step, roll, .. } | Fact::Obstacle { step, roll, .. } => {
                self.meeting(step, roll);
                self.overshoot(roll.to.red, roll.tilt, roll.to.blue);
            }

            Fact::Overshoot { turn, tilt, stop, .. } => {
                self.over.push(svg::circle(middle(turn), 4.4).hollow().stroke(theme.solution, 1));
                self.key(svg::circle((0, 0), 7).hollow().stroke(theme.solution, 2.4), Keyed::Turn);
                self.overshoot(turn, tilt, stop);
            }
            Fact::Hazard { ref play, is_tempting: true, .. } => {
                let Some(roll) = play.rolls.last() else { return };
                self.ghost(Marble::Blue, roll.from.blue);
                let (from, to) = (middle(roll.from.blue), middle(roll.to.blue));
                let (way, aside) =
                    (glyph::heading(roll.tilt), glyph::heading(roll.tilt).left() * 1.7);
                self.over.push(glyph::arrow(
                    from + way * 3.6 + aside,
                    to - way * 1.5 + aside,
                    theme.blue_edge,
                    1.2,
                    false,
                ));
                self.key(
                    sample_arrow(theme.blue_edge, false),
                    Keyed::BlueFalls { step: Nth(play.rolls.len()) },
                );
            }
            _ => {}
        }
    }

    fn meeting(&mut self, step: usize, roll: Roll) {
        let (theme, State { red, blue }) = (self.style.theme, roll.to);
        self.ghost(Marble::Red, red);
        self.ghost(Marble::Blue, blue);
        let both = Rect::around(&[middle(red), middle(blue)]).grown(4.7);
        self.over.push(
            svg::rect(both.corner, both.size)
                .round_corners(4.7)
                .hollow()
                .stroke(theme.solution, 0.9),
        );
        let sample =
            svg::rect((-11, -6), (22, 12)).round_corners(6).hollow().stroke(theme.solution, 2.4);
        self.key(sample, Keyed::Meeting { step: Nth(step) });
    }

    /// A marble where it will be, smaller than where it starts.
    fn ghost(&mut self, marble: Marble, cell: Cell) {
        if marble.cell(self.start) == cell {
            return;
        }
        // Where the other marble starts, it steps into the corner.
        let is_taken = [self.start.red, self.start.blue].contains(&cell);
        let (scale, aside) = if is_taken { (0.46, 3.2) } else { (0.62, 0.0) };
        let backing = svg::circle(painter::MIDDLE, 4.9).fill(self.style.theme.floor);
        let corner = middle(cell) + Point::new(aside, -aside) - painter::MIDDLE * scale;
        let shape = group([backing, marble.shape(self.style.theme)]);
        self.over.push(shape.scaled(scale).moved(corner.tidied()));
        self.occupied.push(cell);
    }

    fn overshoot(&mut self, from: Cell, tilt: Tilt, to: Cell) {
        let (colour, way) = (self.style.theme.ink, glyph::heading(tilt));
        let aside = way.left() * 3.4;
        self.over.push(glyph::arrow(
            middle(from) + aside,
            middle(to) + aside + way * 1.5,
            colour,
            0.6,
            true,
        ));
        self.key(sample_arrow(colour, true), Keyed::Overshoot);
    }

    fn key(&mut self, sample: Element, meaning: Keyed) {
        self.legend.push(Entry::new(sample, meaning.say(self.style.lang)));
    }
}

fn runs(rolls: &[Roll]) -> Vec<Run> {
    (1..)
        .zip(rolls)
        .map(|(step, roll)| Run { step, from: roll.from.red, to: roll.to.red })
        .collect()
}

fn sample_arrow(colour: Colour, is_dashed: bool) -> Element {
    glyph::arrow(Point::new(-12, 0), Point::new(12, 0), colour, 2.6, is_dashed)
}
