//! `explain --json`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Name;
use super::json::{CellJson, FORMAT, cell};
use super::verdict::VerdictJson;
use crate::analysis::versus::Versus;
use crate::analysis::{Effort, Explanation};
use crate::explore::{Id, StateGraph};
use crate::puzzle::{Cell, Limit, letters};

/// Why a board takes what it takes. A null figure means unsolvable under those rules.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Explain {
    /// The version of this format: 1.
    format: u32,
    board: Vec<String>,
    limit: Option<u32>,
    verdict: VerdictJson,
    shortest: Option<u32>,
    solution: Option<String>,
    /// The fewest straight runs to the hole, with no blue and with red able to stop on any cell.
    free_stop: Option<u32>,
    /// The fewest tilts with blue taken off the board.
    red_alone: Option<u32>,
    /// The fewest tilts if blue may fall.
    blue_harmless: Option<u32>,
    /// Those of `brake`, `hazard` and `obstacle` that hold.
    blue_roles: Vec<&'static str>,
    /// Null, or else `walled_off`, `blue_always_falls`, `blocked_by_blue` or `cannot_line_up`.
    cause: Option<&'static str>,
    /// Null if unsolvable; else what the text leads with: `bends`, `cannot_stop` or a role of blue.
    reason: Option<&'static str>,
    /// Stretches of `solution`, in order, that hold each move once.
    chapters: Vec<Chapter>,
    /// `solution`, cut after each `brake` chapter.
    legs: Vec<Leg>,
    /// The steps of the solution, from 1, at which red needs blue to stop it.
    brake_steps: Vec<usize>,
    /// The states, start aside, that every winning route passes, in order.
    bottlenecks: Option<Vec<StateJson>>,
    /// The strongly connected regions, ordered by their first state.
    regions: Option<Vec<Region>>,
    /// The tilts from states on the solution after which no win is possible.
    fatal_tilts: Vec<FatalTilt>,
    /// The single wall changes that alter `shortest`, row by row.
    what_if: Option<Vec<WhatIf>>,
    /// Null unless blue is a brake. Else the last step before which red, alone, could not finish in
    /// the moves that remain, and both cells after it.
    key_brake: Option<KeyBrake>,
    /// Two steps after which the marbles stand on the same cells with their colours exchanged: the
    /// longest such stretch, then the earliest. Step 0 is the start.
    swap: Option<Swap>,
    /// Each cell where red rests in some state, row by row, with the least depth of such a state.
    red_stops: Vec<Stop>,
    /// The same for blue.
    blue_stops: Vec<Stop>,
    /// The tilts that three searches try to cover every sequence of up to `limit` moves, or 10 with
    /// no limit. Each saturates at 2^53 - 1.
    effort: Option<EffortJson>,
    /// The lists left null because the board is too large for them.
    omitted: Vec<&'static str>,
    /// Only with `explain --versus`.
    #[serde(skip_serializing_if = "Option::is_none")]
    versus: Option<VersusJson>,
}

/// The second board of a comparison.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Versus"))]
struct VersusJson {
    board: Vec<String>,
    shortest: Option<u32>,
    solution: Option<String>,
    /// The cells that differ, row by row; null if the sizes do.
    changed: Option<Vec<CellJson>>,
    /// The first move of the shorter solution, or in a tie of the first board's, that ends
    /// differently on the two. Null if there is none, or if more than walls differ.
    parts_at: Option<usize>,
}

/// The marbles' cells, as `[row, column]`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "State"))]
struct StateJson {
    red: CellJson,
    blue: CellJson,
}

/// Some moves of one kind. They count from 1, and both ends are included.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Chapter {
    /// `setup`, `run` or `brake`.
    kind: &'static str,
    from: usize,
    to: usize,
}

/// The moves up to a brake or the win, and what each marble would need for them alone.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Leg {
    from: usize,
    to: usize,
    /// The fewest tilts to rest on its cell before the brake, plus one; in the last leg, to fall.
    red: usize,
    /// The fewest to rest on the cell where it stops red. Null in the last leg.
    blue: Option<usize>,
}

/// States that can all reach each other.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Region {
    /// Their ids, as in the graph's JSON.
    states: Vec<Id>,
    /// No win is possible from them.
    dead: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct FatalTilt {
    /// The step of the solution that it would replace, from 1.
    step: u32,
    tilt: char,
    /// `loss` if it drops blue, `dead` if it leads to a dead state.
    outcome: &'static str,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct WhatIf {
    cell: CellJson,
    /// `add_wall` or `remove_wall`.
    change: &'static str,
    shortest: Option<u32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct KeyBrake {
    step: usize,
    red: CellJson,
    blue: CellJson,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Swap {
    from: usize,
    to: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Stop {
    cell: CellJson,
    depth: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Effort"))]
struct EffortJson {
    /// Depth first, with no visited set.
    every_sequence: u64,
    /// The same, with each tilt across the last.
    turning_sequences: u64,
    /// Four for each state of depth below the limit.
    breadth_first: u64,
}

impl Explain {
    pub fn new(graph: &StateGraph, why: &Explanation, limit: Limit) -> Self {
        let relaxed = &why.relaxed;
        let state = |&id: &Id| StateJson {
            red: cell(graph.state(id).red),
            blue: cell(graph.state(id).blue),
        };
        let region = |ids: &Vec<Id>| Region { states: ids.clone(), dead: graph.is_dead(ids[0]) };
        let fatal_tilts = why.fatal_tilts.iter().map(|fatal| FatalTilt {
            step: fatal.step,
            tilt: fatal.tilt.letter(),
            outcome: if fatal.drops_blue { "loss" } else { "dead" },
        });
        let what_if = |change: &crate::analysis::WhatIf| WhatIf {
            cell: cell(change.cell),
            change: if change.adds_wall { "add_wall" } else { "remove_wall" },
            shortest: change.shortest,
        };
        let chapter = |told: &crate::analysis::Chapter| Chapter {
            kind: told.kind.name(),
            from: told.from,
            to: told.to,
        };
        let leg = |&crate::analysis::Leg { from, to, red, blue }| Leg { from, to, red, blue };
        let key_brake = why.key_steps.brake.map(|step| {
            let after = why.rolls[step - 1].to;
            KeyBrake { step, red: cell(after.red), blue: cell(after.blue) }
        });
        let stops = |stops: &BTreeMap<Cell, u32>| {
            stops.iter().map(|(&at, &depth)| Stop { cell: cell(at), depth }).collect()
        };
        let effort = Effort::new(graph, limit).map(
            |Effort { every_sequence, turning_sequences, breadth_first }| EffortJson {
                every_sequence,
                turning_sequences,
                breadth_first,
            },
        );
        Self {
            format: FORMAT,
            board: graph.board().rows(),
            limit: limit.0,
            verdict: limit.verdict(relaxed.shortest()).into(),
            shortest: relaxed.shortest(),
            solution: relaxed.solution.as_deref().map(letters),
            free_stop: relaxed.free_stop,
            red_alone: relaxed.red_alone(),
            blue_harmless: relaxed.blue_harmless(),
            blue_roles: relaxed.roles().into_iter().map(Name::name).collect(),
            cause: relaxed.cause().map(Name::name),
            reason: relaxed.main_reason(limit).map(Name::name),
            chapters: why.chapters().iter().map(chapter).collect(),
            legs: why.legs().iter().map(leg).collect(),
            brake_steps: why.brake_steps.clone(),
            bottlenecks: why.bottlenecks.as_ref().map(|ids| ids.iter().map(state).collect()),
            regions: why.regions.as_ref().map(|regions| regions.iter().map(region).collect()),
            fatal_tilts: fatal_tilts.collect(),
            what_if: why.what_if.as_ref().map(|changes| changes.iter().map(what_if).collect()),
            key_brake,
            swap: why.key_steps.swap.map(|swap| Swap { from: swap.from, to: swap.to }),
            red_stops: stops(&why.red_stops),
            blue_stops: stops(&why.blue_stops),
            omitted: why
                .omitted()
                .into_iter()
                .chain(effort.is_none().then_some("effort"))
                .collect(),
            effort,
            versus: None,
        }
    }

    pub fn against(self, versus: &Versus<'_>) -> Self {
        let second = VersusJson {
            board: versus.boards[1].rows(),
            shortest: versus.shortest()[1],
            solution: versus.solutions[1].as_deref().map(letters),
            changed: versus.changed.as_ref().map(|cells| cells.iter().copied().map(cell).collect()),
            parts_at: versus.crossplay.as_ref().and_then(|play| Some(play.parting()?.step)),
        };
        Self { versus: Some(second), ..self }
    }
}
