//! What is seen of a failing program. Each is a fact about runs that took place, and no guess at
//! the code.

use crate::export::Name;
use crate::puzzle::plain::Roll;
use crate::puzzle::{Outcome, Problem, State, Tilt};
use crate::tools::judge::running::process::Run;
use crate::tools::judge::trial::Trial;

/// Fewer boards than this make no pattern.
pub(super) const ENOUGH: usize = 8;
/// The percentage of boards that makes a rule. A second fault or an edge case may break the rest.
pub(super) const MOSTLY: usize = 70;

#[derive(Debug, Clone)]
pub(crate) enum Observation {
    /// Runs on one board that do not all agree.
    Flaky(Vec<Trial>),
    /// It ran out of time or memory on a board that has only this many `states`.
    NeedlessWork {
        states: usize,
    },
    /// It ran out of time or memory on a board that it passed in another run.
    NearLimit,
    /// It ran out of time or memory with its input unread.
    InputUnread,
    NoOutput {
        boards: usize,
        reads_input: bool,
    },
    /// On every board it printed what it did in this `run`.
    SameOutput {
        run: Run,
        boards: usize,
        reads_input: bool,
    },
    /// It printed extra text on some `boards`, with the `answer` at a place on a share of those.
    ExtraText {
        boards: Share,
        answer: Option<(Place, Share)>,
        /// Whether no output was cut off as a flood.
        is_whole: bool,
    },
    /// All its answers are right for this problem.
    OtherProblem(Problem),
    /// It printed the right answer on some of the boards on which it then ended abnormally.
    BadExit {
        right: Share,
    },
    AlwaysCrashes {
        boards: usize,
        reads_input: bool,
    },
    Crashes {
        boards: Share,
    },
    NeverWins {
        boards: usize,
    },
    /// On this share of the boards with a win, its number is off `by` the same amount.
    OffBy {
        by: i64,
        boards: Share,
    },
    /// It tells boards with a win from those with no route, but often miscounts the moves.
    WrongCount {
        too_high: usize,
        too_low: usize,
    },
    /// It passed every board that one tilt wins, but often misses a longer win or finds it late,
    /// even with blue walled in.
    LosesRoutes {
        single_tilts: usize,
        /// Whether it ever claims a win on a board that needs several tilts.
        wins_longer: bool,
    },
    /// On every board with no win it printed what it did in this `run`.
    WrongFailureValue {
        run: Run,
        expected: i64,
        boards: usize,
    },
    OverLimit {
        printed: i64,
        limit: u32,
    },
    /// Every board that it failed has a `measure` of at `least` this, and it `passed` all below.
    Only {
        measure: Measure,
        least: usize,
        passed: usize,
    },
    /// It fails when started just before this `step` of the solution, but from no later state.
    WrongTilt {
        step: usize,
        roll: Roll,
        from: Trial,
    },
    /// It claims a win on this board, but does not keep up the claim after any of the real `rolls`.
    FalseWin {
        claimed: i64,
        rolls: [Roll; 4],
        from: Trial,
    },
    /// Of a board's eight orientations, it fails exactly those that turn `roll` into these `tilts`.
    Direction {
        roll: Roll,
        tilts: Vec<Tilt>,
    },
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Share {
    pub some: usize,
    pub of: usize,
}

impl Share {
    pub fn of<T>(all: &[T], counts: impl Fn(&T) -> bool) -> Self {
        Self { some: all.iter().filter(|item| counts(item)).count(), of: all.len() }
    }

    pub fn percent(self) -> usize {
        (100 * self.some).checked_div(self.of).unwrap_or(0)
    }
}

/// Where an answer stands among other text.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Place {
    LastNumber,
    FirstNumber,
    OwnLine,
}

/// Something that a board has more or less of. The last three are 0 or 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Measure {
    Rows,
    Columns,
    LongerSide,
    Moves,
    StatesBeforeWin,
    NotSquare,
    /// The marbles start in one row.
    SameRow,
    NoWin,
}

impl Roll {
    /// Whether one marble comes to rest against the other.
    pub fn marbles_meet(&self) -> bool {
        let State { red, blue } = self.to;
        matches!(self.outcome, Outcome::Move(_) | Outcome::Still)
            && (self.blue_stopped_red || blue.neighbour(self.tilt) == red)
    }
}

impl Name for &Observation {
    fn name(self) -> &'static str {
        match self {
            Observation::Flaky(_) => "flaky",
            Observation::NeedlessWork { .. } => "needless_work",
            Observation::NearLimit => "near_limit",
            Observation::InputUnread => "input_unread",
            Observation::NoOutput { .. } => "no_output",
            Observation::SameOutput { .. } => "same_output",
            Observation::OtherProblem(_) => "other_problem",
            Observation::Crashes { .. } => "crashes",
            Observation::ExtraText { .. } => "extra_text",
            Observation::BadExit { .. } => "bad_exit",
            Observation::AlwaysCrashes { .. } => "always_crashes",
            Observation::WrongCount { .. } => "wrong_count",
            Observation::LosesRoutes { .. } => "loses_routes",
            Observation::NeverWins { .. } => "never_wins",
            Observation::OffBy { .. } => "off_by_constant",
            Observation::WrongFailureValue { .. } => "wrong_failure_value",
            Observation::OverLimit { .. } => "over_limit",
            Observation::Only { measure, .. } => match measure {
                Measure::Rows | Measure::Columns | Measure::LongerSide => "only_large_boards",
                Measure::Moves => "only_long_solutions",
                Measure::StatesBeforeWin => "only_large_graphs",
                Measure::NotSquare => "only_non_square",
                Measure::SameRow => "only_same_row",
                Measure::NoWin => "only_unwinnable",
            },
            Observation::WrongTilt { .. } => "wrong_tilt",
            Observation::FalseWin { .. } => "false_win",
            Observation::Direction { .. } => "orientation",
        }
    }
}
