//! The ways in which a program can depart from the textbook solution.

use itertools::Itertools;

use crate::puzzle::{Cell, State, Tilt};

/// Choices that a right program may make either way, but that change a wrong one's answers.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Habits {
    /// The order in which the program tries the four tilts.
    pub order: [Tilt; 4],
    pub marks_start: bool,
}

impl Habits {
    pub const USUAL: Self = Self { order: Tilt::ALL, marks_start: true };

    /// The usual habits, with each of the 24 orders of tilts.
    pub fn orders() -> impl Iterator<Item = Self> {
        let orders = Tilt::ALL.into_iter().permutations(4).flat_map(<[Tilt; 4]>::try_from);
        orders.map(|order| Self { order, ..Self::USUAL })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::orders().flat_map(|usual| [usual, Self { marks_start: false, ..usual }])
    }
}

/// How a program departs from [`RIGHT`].
#[derive(Debug, Clone, Copy)]
pub(crate) struct Quirks {
    /// The most moves that it tries, given the most that are allowed.
    pub(super) most: fn(u32) -> u32,
    pub(super) walk: Walk,
    /// How many states its queue can take in all.
    pub(super) capacity: usize,
    /// What the visited set holds for a state.
    pub(super) key: fn(State) -> u64,
    /// Whether the search goes on from a state.
    pub(super) is_new: fn(Visit) -> bool,
    pub(super) on_loss: OnLoss,
    /// Whether red rolls first, given whether it is ahead.
    pub(super) red_first: fn(bool) -> bool,
    pub(super) blue_stops_red: bool,
    pub(super) red_stops_blue: bool,
    pub(super) false_walls: FalseWalls,
    pub(super) leak: Leak,
    pub(super) blue: Blue,
    pub(super) outcome: fn(Landing) -> Rolled,
    pub(super) letter: fn(Tilt) -> Tilt,
    /// Changes the route before it is printed. `None` stands for a crash.
    pub(super) print: fn(Vec<Tilt>) -> Option<Vec<Tilt>>,
}

pub(crate) const RIGHT: Quirks = Quirks {
    most: |most| most,
    walk: Walk::BreadthFirst,
    capacity: usize::MAX,
    key: |state| packed_key(state, 1 << 16, 1 << 32),
    is_new: |visit| !visit.pair_seen,
    on_loss: OnLoss::TryNextTilt,
    red_first: |red_leads| red_leads,
    blue_stops_red: true,
    red_stops_blue: true,
    false_walls: FalseWalls::None,
    leak: Leak::None,
    blue: Blue::Falls,
    outcome: Landing::outcome,
    letter: |tilt| tilt,
    print: Some,
};

/// The border cell that holds a fallen blue marble, if the search goes on without it.
pub(super) const GONE: Cell = Cell { row: 0, column: 0 };

/// Both cells in one number, with room for so many `columns` in a row and `cells` on a board.
pub(super) fn packed_key(State { red, blue }: State, columns: u64, cells: u64) -> u64 {
    let number = |cell: Cell| u64::from(cell.row) * columns + u64::from(cell.column);
    number(red) * cells + number(blue)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Walk {
    BreadthFirst,
    /// Of the deepest layer, only the first entry is looked at.
    StopsInLastLayer,
    /// Only the first state at the limit is tilted.
    TiltsOneAtLimit,
    DepthFirst,
}

/// Floor that a program takes for wall.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum FalseWalls {
    None,
    StartCells,
    RedStart,
    /// Every cell that red has been on blocks red.
    RedTrail,
}

/// What a tilt leaves behind for later ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Leak {
    None,
    BluePosition,
    /// Where a tilt drops blue, the hole is floor for the move after.
    ErasedHole,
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
    /// Whether red has rested on its new cell before, or rolled over it.
    pub red_crossed: bool,
    pub red_moved: bool,
    pub blue_moved: bool,
}

/// Where a tilt left the marbles.
#[derive(Debug, Clone, Copy)]
pub(super) struct Landing {
    pub tilt: Tilt,
    pub from: State,
    pub to: State,
    pub red_fell: bool,
    pub blue_fell: bool,
    pub red_led: bool,
    /// Whether one marble came to rest against the other.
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
