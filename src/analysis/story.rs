//! An explanation as facts with their cells and steps. The sentences and the picture both tell
//! these.

use super::free_routes::FreeRoutes;
use super::key_steps::Swap;
use super::{Cause, Explanation, Reason, Role};
use crate::explore::{Bounds, Search};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Limit, Pair, Playthrough, Rules, Step, Tilt};

#[derive(Debug, Clone)]
pub(crate) enum Fact {
    /// The cells at which a straightest way to the hole turns.
    Bends {
        turns: Vec<Cell>,
    },
    /// At one of those turns no wall stops red, and it rolls on.
    Overshoot {
        runs: u32,
        alone: u32,
        turn: Cell,
        tilt: Tilt,
        stop: Cell,
    },
    /// At `step` of `moves`, red stops against blue. Alone, it would roll on to blue's cell.
    Brake {
        alone: Option<u32>,
        step: usize,
        roll: Roll,
        moves: usize,
    },
    Swap(Swap),
    /// On red's own shortest route, blue stops it short. With blue it needs `hindered` moves, even
    /// if blue may fall.
    Obstacle {
        route: Vec<Tilt>,
        step: usize,
        roll: Roll,
        hindered: Option<u32>,
    },
    /// `route` would take red to the hole sooner than any solution, but drops blue. Unless it
    /// `is_tempting`, it spends a tilt on blue alone, and nobody would try it.
    Hazard {
        route: Vec<Tilt>,
        play: Playthrough,
        is_tempting: bool,
    },
    WalledOff {
        region: Vec<Cell>,
    },
    /// Red rests only on these cells, and none leads into the hole.
    Confined {
        rests: Vec<Cell>,
    },
    /// The straight stretches of floor from which a lone marble rolls into the hole.
    LeadIn {
        stretches: Vec<Vec<Cell>>,
    },
}

impl Explanation {
    /// Weightiest first.
    pub(crate) fn story(&self, board: &Board, limit: Limit) -> Vec<Fact> {
        let reasons = self.relaxed.reasons(limit);
        // Every route has some bends, so they are worth telling only when they are the main story.
        let is_told = |&(rank, reason): &(usize, Reason)| rank == 0 || reason != Reason::Bends;
        let told = reasons.iter().copied().enumerate().filter(is_told);
        let mut facts: Vec<Fact> =
            told.filter_map(|(_, reason)| self.reason_fact(board, reason)).collect();
        facts.extend(self.key_steps.swap.map(Fact::Swap));

        let confined = || Fact::Confined { rests: self.red_stops.keys().copied().collect() };
        match self.cause() {
            Some(Cause::WalledOff) => {
                facts.push(Fact::WalledOff { region: FreeRoutes::new(board).region() })
            }
            Some(Cause::BlueAlwaysFalls) => facts.extend(self.hazard(board)),
            Some(Cause::BlockedByBlue) => {
                facts.extend(self.obstacle(board).into_iter().chain([confined()]))
            }
            Some(Cause::CannotLineUp) => facts.push(confined()),
            None => {}
        }
        let is_about_stopping = |fact: &Fact| {
            matches!(fact, Fact::Brake { .. } | Fact::Overshoot { .. } | Fact::Confined { .. })
        };
        if let Some(at) = facts.iter().position(is_about_stopping) {
            facts.insert(at + 1, lead_in(board));
        }
        facts
    }

    fn reason_fact(&self, board: &Board, reason: Reason) -> Option<Fact> {
        let turns = || {
            let mut route = FreeRoutes::new(board).route_to(board.hole());
            route.pop();
            route.into_iter()
        };
        match reason {
            Reason::Bends => Some(Fact::Bends { turns: turns().map(|(_, cell)| cell).collect() }),
            Reason::CannotStop => turns().find_map(|(tilt, turn)| {
                let stop = board.layout().ray(turn, tilt).last()?;
                Some(Fact::Overshoot {
                    runs: self.free_stop()?,
                    alone: self.red_alone()?,
                    turn,
                    tilt,
                    stop,
                })
            }),
            Reason::Blue(Role::Brake) => {
                let step = self.key_steps.brake?;
                Some(Fact::Brake {
                    alone: self.red_alone(),
                    step,
                    roll: self.rolls[step - 1],
                    moves: self.rolls.len(),
                })
            }
            Reason::Blue(Role::Hazard) => self.hazard(board),
            Reason::Blue(Role::Obstacle) => self.obstacle(board),
        }
    }

    fn obstacle(&self, board: &Board) -> Option<Fact> {
        let route = self.relaxed.red_alone.clone()?;
        let (step, roll) = (1..)
            .zip(Playthrough::new(board, &route).rolls)
            .find(|(_, roll)| roll.blue_stopped_red)?;
        Some(Fact::Obstacle { route, step, roll, hindered: self.blue_harmless() })
    }

    fn hazard(&self, board: &Board) -> Option<Fact> {
        let is_shorter = |route: &Vec<Tilt>| {
            self.relaxed.shortest().is_none_or(|moves| route.len() < moves as usize)
        };
        let tempting = tempting_route(board, self.relaxed.shortest()).filter(is_shorter);
        let is_tempting = tempting.is_some();
        let route = tempting.or_else(|| self.relaxed.blue_harmless.clone())?;
        Some(Fact::Hazard { play: Playthrough::new(board, &route), route, is_tempting })
    }
}

/// The shortest route on which red rolls at every tilt, if blue may fall.
fn tempting_route(board: &Board, most: Option<u32>) -> Option<Vec<Tilt>> {
    let rules = Rules::new(board.layout());
    let moves_red = |from: Pair, tilt| match rules.tilt_harmlessly(from, tilt) {
        Step::Move(to) if to.red == from.red => Step::Still,
        step => step,
    };
    let bounds = Bounds { limit: Limit(most), max_states: usize::MAX };
    Search::default().first_win(rules.area(), board.start_pair(), bounds, moves_red).ok()?
}

fn lead_in(board: &Board) -> Fact {
    let stretch = |tilt| {
        let mut cells: Vec<Cell> = board.layout().ray(board.hole(), tilt).collect();
        cells.sort_unstable();
        cells
    };
    let mut stretches: Vec<Vec<Cell>> =
        Tilt::ALL.into_iter().map(stretch).filter(|cells| !cells.is_empty()).collect();
    stretches.sort_unstable();
    Fact::LeadIn { stretches }
}
