//! The inside of one tilt, as solutions work it out: each marble rolls alone, and then the two
//! results are put together.

use crate::puzzle::plain::Roll;
use crate::puzzle::{Layout, Marble, Outcome, State};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    Alone(Marble),
    /// Alone, both end on one cell of the floor.
    Overlap,
    /// After an overlap, the marble that came farther steps back one cell.
    StepsBack(Marble),
    /// The marbles end on different cells of the floor.
    Apart,
    Wins,
    BlueFalls,
    BothFall {
        first: Marble,
    },
}

#[derive(Debug, Clone)]
pub(crate) struct Inside {
    /// Which move of the play it is, from 1.
    pub number: usize,
    pub roll: Roll,
    /// Where each marble would end alone.
    pub alone: State,
}

impl Inside {
    pub fn new(layout: &Layout, number: usize, roll: Roll) -> Self {
        let [red, blue] =
            Marble::BOTH.map(|marble| layout.lone_stop(marble.cell(roll.from), roll.tilt));
        Self { number, roll, alone: State { red, blue } }
    }

    /// How many cells the marble would roll alone.
    pub fn distance(&self, marble: Marble) -> usize {
        marble.cell(self.roll.from).distance(marble.cell(self.alone))
    }

    pub fn phases(&self) -> Vec<Phase> {
        let is_red_behind = self.distance(Marble::Red) > self.distance(Marble::Blue);
        let farther = if is_red_behind { Marble::Red } else { Marble::Blue };
        let together: &[Phase] = match (self.roll.outcome, self.alone.red == self.alone.blue) {
            (Outcome::Win, _) => &[Phase::Wins],
            (Outcome::Loss, true) => &[Phase::BothFall { first: farther.other() }],
            (Outcome::Loss, false) => &[Phase::BlueFalls],
            (Outcome::Move(_) | Outcome::Still, true) => {
                &[Phase::Overlap, Phase::StepsBack(farther)]
            }
            (Outcome::Move(_) | Outcome::Still, false) => &[Phase::Apart],
        };
        [&Marble::BOTH.map(Phase::Alone), together].concat()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::{Ending, Playthrough, Tilt};
    use crate::testing::{boards, seeded};

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn the_phases_end_where_the_plain_rules_do(board in boards(6)) {
            for tilt in Tilt::ALL {
                let Playthrough { rolls, ending, .. } = Playthrough::new(&board, &[tilt]);
                let inside = Inside::new(board.layout(), 1, rolls[0]);
                match *inside.phases().last().unwrap() {
                    Phase::StepsBack(marble) => {
                        prop_assert_eq!(marble.cell(rolls[0].to).neighbour(tilt), inside.alone.red);
                        prop_assert_eq!(marble.other().cell(rolls[0].to), inside.alone.red);
                    }
                    Phase::BothFall { first } => {
                        prop_assert_eq!(ending, Ending::BothFall { red_first: first == Marble::Red });
                    }
                    _ => prop_assert_eq!(inside.alone, rolls[0].to),
                }
            }
        }
    }
}
