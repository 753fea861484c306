//! A textbook solution, with a hook at each place where real ones go wrong.

use rustc_hash::FxHashSet;

use crate::puzzle::{Board, Cell, State, Tilt};

/// Choices that a right program may make either way, but that change a wrong one's answers.
#[derive(Debug, Clone, Copy)]
pub(super) struct Habits {
    /// In which it tries the four tilts.
    pub order: [Tilt; 4],
    pub marks_start: bool,
}

impl Habits {
    pub const USUAL: Self = Self { order: Tilt::ALL, marks_start: true };

    /// The usual ones, with each of the 24 orders.
    pub fn orders() -> impl Iterator<Item = Self> {
        let tuples = (0..256).map(|code: usize| [6, 4, 2, 0].map(|shift| Tilt::ALL[code >> shift & 3]));
        let orders = tuples.filter(|order| Tilt::ALL.iter().all(|tilt| order.contains(tilt)));
        orders.map(|order| Self { order, ..Self::USUAL })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::orders().flat_map(|usual| [usual, Self { marks_start: false, ..usual }])
    }
}

/// How a program departs from [`RIGHT`].
#[derive(Debug, Clone, Copy)]
pub(super) struct Quirks {
    /// The most moves that it tries, given the most that are allowed.
    pub most: fn(u32) -> u32,
    pub walk: Walk,
    /// Whether the search goes on from a state.
    pub is_new: fn(Visit) -> bool,
    pub on_loss: OnLoss,
    /// Whether red rolls first, given whether it is ahead.
    pub red_first: fn(bool) -> bool,
    pub marbles_collide: bool,
    pub blue: Blue,
    pub outcome: fn(Landing) -> Rolled,
    pub letter: fn(Tilt) -> Tilt,
    /// What becomes of the route on its way out; `None` is a crash.
    pub print: fn(Vec<Tilt>) -> Option<Vec<Tilt>>,
}

pub(super) const RIGHT: Quirks = Quirks {
    most: |most| most,
    walk: Walk::BreadthFirst,
    is_new: |visit| !visit.pair_seen,
    on_loss: OnLoss::TryNextTilt,
    red_first: |red_leads| red_leads,
    marbles_collide: true,
    blue: Blue::Falls,
    outcome: Landing::outcome,
    letter: |tilt| tilt,
    print: Some,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Walk {
    BreadthFirst,
    /// Of the deepest layer, only the first entry is looked at.
    StopsInLastLayer,
    DepthFirst,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum OnLoss {
    TryNextTilt,
    SkipOtherTilts,
    GiveUp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Blue {
    Falls,
    Absent,
    RollsOverHole,
    /// It stops on the hole, which is then hidden until both marbles have rolled again.
    CoversHole,
}

/// What is known of a state when a tilt reaches it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Visit {
    pub pair_seen: bool,
    pub red_seen: bool,
    pub blue_seen: bool,
    /// Red has rested on its cell or rolled over it.
    pub red_crossed: bool,
    pub red_moved: bool,
    pub blue_moved: bool,
}

/// Where a tilt left the marbles.
#[derive(Debug, Clone, Copy)]
pub(super) struct Landing {
    pub to: State,
    pub red_fell: bool,
    pub blue_fell: bool,
    pub red_led: bool,
    /// One came to rest against the other.
    pub met: bool,
}

impl Landing {
    pub fn outcome(self) -> Rolled {
        match self {
            Self { blue_fell: true, .. } => Rolled::Loss,
            Self { red_fell: true, .. } => Rolled::Win,
            Self { to, .. } => Rolled::To(to),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Rolled {
    To(State),
    Win,
    Loss,
}

#[derive(Debug)]
pub(super) struct Solver<'a> {
    quirks: &'a Quirks,
    /// The marbles roll rightly under the other tilts.
    faulty_tilts: &'a [Tilt],
    habits: Habits,
    board: &'a Board,
    pairs: FxHashSet<State>,
    /// By square: red rested there, blue rested there, red crossed it.
    marks: Vec<[bool; 3]>,
}

impl<'a> Solver<'a> {
    pub fn new(quirks: &'a Quirks, faulty_tilts: &'a [Tilt], habits: Habits, board: &'a Board) -> Self {
        let marks = vec![[false; 3]; board.size().area()];
        Self { quirks, faulty_tilts, habits, board, pairs: FxHashSet::default(), marks }
    }

    /// The route that the program takes for a shortest solution.
    pub fn solve(mut self, limit: u32) -> Option<Vec<Tilt>> {
        let (start, most) = (self.board.start(), (self.quirks.most)(limit) as usize);
        if self.habits.marks_start {
            self.mark(start, start);
        }
        match self.quirks.walk {
            Walk::BreadthFirst | Walk::StopsInLastLayer => self.breadth_first(most),
            // A real program's stack is not endless either.
            Walk::DepthFirst => self.depth_first(start, &mut Vec::new(), most.min(500)),
        }
    }

    fn breadth_first(&mut self, most: usize) -> Option<Vec<Tilt>> {
        let mut layer = vec![(self.board.start(), Vec::new())];
        for depth in 1..=most {
            for (state, route) in std::mem::take(&mut layer) {
                for tilt in self.habits.order {
                    let longer = || [route.as_slice(), &[tilt]].concat();
                    match (self.roll(state, tilt), self.quirks.on_loss) {
                        (Rolled::Win, _) => return Some(longer()),
                        (Rolled::Loss, OnLoss::GiveUp) => return None,
                        (Rolled::Loss, OnLoss::SkipOtherTilts) => break,
                        (Rolled::To(to), _) if self.visit(state, to) => layer.push((to, longer())),
                        _ => {}
                    }
                    if self.quirks.walk == Walk::StopsInLastLayer && depth == most && !layer.is_empty() {
                        return None;
                    }
                }
            }
            layer.first()?;
        }
        None
    }

    fn depth_first(&mut self, state: State, route: &mut Vec<Tilt>, most: usize) -> Option<Vec<Tilt>> {
        if route.len() >= most {
            return None;
        }
        let wins = self.habits.order.map(|tilt| {
            route.push(tilt);
            let win = match self.roll(state, tilt) {
                Rolled::Win => Some(route.clone()),
                Rolled::To(to) if self.visit(state, to) => self.depth_first(to, route, most),
                _ => None,
            };
            route.pop();
            win
        });
        wins.into_iter().flatten().min_by_key(Vec::len)
    }

    /// Whether the search goes on from `to`, which is then marked.
    fn visit(&mut self, from: State, to: State) -> bool {
        let ([red_seen, _, red_crossed], [_, blue_seen, _]) = (*self.marks(to.red), *self.marks(to.blue));
        let (red_moved, blue_moved) = (from.red != to.red, from.blue != to.blue);
        let pair_seen = self.pairs.contains(&to);
        let is_new = (self.quirks.is_new)(Visit { pair_seen, red_seen, blue_seen, red_crossed, red_moved, blue_moved });
        if is_new {
            self.mark(from, to);
        }
        is_new
    }

    fn mark(&mut self, from: State, to: State) {
        self.pairs.insert(to);
        self.marks(to.red)[0] = true;
        self.marks(to.blue)[1] = true;
        let (first, last) = (from.red.min(to.red), from.red.max(to.red));
        for row in first.row..=last.row {
            (first.column..=last.column).for_each(|column| self.marks(Cell { row, column })[2] = true);
        }
    }

    fn marks(&mut self, cell: Cell) -> &mut [bool; 3] {
        &mut self.marks[usize::from(self.board.size().square(cell))]
    }

    fn roll(&self, from: State, tilt: Tilt) -> Rolled {
        let quirks = if self.faulty_tilts.contains(&tilt) { self.quirks } else { &RIGHT };
        let layout = self.board.layout();
        let red_hole = Some(layout.hole()).filter(|&hole| quirks.blue != Blue::CoversHole || from.blue != hole);
        let blue_hole = red_hole.filter(|_| quirks.blue != Blue::RollsOverHole);
        let red_fell = |red| Some(red) == red_hole;
        let blue_fell = |blue| Some(blue) == blue_hole && quirks.blue != Blue::CoversHole;

        let slide = |mut marble: Cell, hole: Option<Cell>, other: Cell, other_fell: bool| {
            let blocks = |cell| layout.is_wall(cell) || (cell == other && !other_fell && quirks.marbles_collide);
            while Some(marble) != hole && !blocks(marble.neighbour(tilt)) {
                marble = marble.neighbour(tilt);
            }
            marble
        };
        let roll_red = |at: State| State { red: slide(at.red, red_hole, at.blue, blue_fell(at.blue)), ..at };
        let roll_blue = |at: State| match quirks.blue {
            Blue::Absent => at,
            _ => State { blue: slide(at.blue, blue_hole, at.red, red_fell(at.red)), ..at },
        };

        let red_led = (from.red > from.blue) == matches!(tilt, Tilt::Down | Tilt::Right);
        let to = if (quirks.red_first)(red_led) { roll_blue(roll_red(from)) } else { roll_red(roll_blue(from)) };
        let met = to.red.neighbour(tilt) == to.blue || to.blue.neighbour(tilt) == to.red;
        let blue_fell = blue_fell(to.blue) || to.blue == to.red && red_fell(to.red);
        (quirks.outcome)(Landing { to, red_fell: red_fell(to.red), blue_fell, red_led, met })
    }
}
