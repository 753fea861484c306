//! A route that looks shorter than the solution, played until it goes wrong.

use crate::puzzle::plain::Roll;
use crate::puzzle::{Cell, Layout, Outcome, Playthrough, State, Tilt};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mishap {
    /// Blue falls, and red does not fall in the same tilt.
    BlueFalls,
    BothFall,
    /// Red stops against blue where the route needs it to roll on.
    HeldBack,
    /// Red rolls on where the route needs it to stop against blue.
    NoBrake,
}

#[derive(Debug, Clone)]
pub(crate) struct ShortWay {
    pub route: Vec<Tilt>,
    /// The last of these goes wrong.
    pub rolls: Vec<Roll>,
    pub mishap: Mishap,
}

impl ShortWay {
    /// Tries a route that red would take alone. It must be shorter than any that succeeds.
    pub fn of_red(layout: &Layout, start: State, route: &[Tilt]) -> Self {
        let mut rolls = Playthrough::from_state(layout, start, route).rolls;
        if let Some(held) = rolls.iter().position(|roll| roll.blue_stopped_red) {
            rolls.truncate(held + 1);
        }
        Self::ending(route, rolls)
    }

    /// Tries a route that wins only if blue may fall.
    pub fn dropping_blue(layout: &Layout, start: State, route: &[Tilt]) -> Self {
        Self::ending(route, Playthrough::from_state(layout, start, route).rolls)
    }

    fn ending(route: &[Tilt], rolls: Vec<Roll>) -> Self {
        let last = rolls[rolls.len() - 1];
        let mishap = match last.outcome {
            Outcome::Loss if last.to.red == last.to.blue => Mishap::BothFall,
            Outcome::Loss => Mishap::BlueFalls,
            _ if last.blue_stopped_red => Mishap::HeldBack,
            _ => Mishap::NoBrake,
        };
        Self { route: route.to_vec(), rolls, mishap }
    }

    pub fn last(&self) -> Roll {
        self.rolls[self.rolls.len() - 1]
    }

    /// Where red would start and rest on the whole route, had blue not held it back or fallen.
    pub fn reds_cells(&self, layout: &Layout) -> Vec<Cell> {
        let before = &self.rolls[..self.rolls.len() - 1];
        let onward = layout.lone_stops(self.last().from.red, &self.route[before.len()..]);
        before.iter().map(|roll| roll.from.red).chain(onward).collect()
    }
}
