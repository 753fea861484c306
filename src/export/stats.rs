//! `stats`, and the `stats.json` of `analyze`.

use serde::Serialize;

use super::explanation::Explain;
use super::json::FORMAT;
use super::verdict::{VerdictJson, answer};
use crate::analysis::Figures;
use crate::puzzle::{Board, Limit, letters};

/// The figures of one board's state graph.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Stats {
    /// The version of this format: 1.
    format: u32,
    /// The rows, from top to bottom.
    board: Vec<String>,
    /// The move limit, or null if there is none.
    limit: Option<u32>,
    verdict: VerdictJson,
    /// `shortest` where the limit allows it, else -1.
    answer: i64,
    /// The fewest tilts that win, whatever the limit; null if none do.
    shortest: Option<u32>,
    /// The alphabetically first shortest solution, in the letters D, L, R and U.
    solution: Option<String>,
    /// How many letter strings win in `shortest` tilts. It saturates at 2^53 - 1.
    shortest_count: u64,
    /// How many (red, blue) states are reachable, the start included.
    states: usize,
    /// The states at depth 0, 1, 2 and so on.
    states_by_depth: Vec<usize>,
    /// The states from which no win is possible.
    dead_states: usize,
    tilts: Tilts,
    /// What `explain --json` gives. Only `analyze` writes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<Explain>,
}

/// The four tilts of every state, by outcome.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Tilts {
    /// A marble rolls, and neither falls.
    r#move: usize,
    /// Nothing rolls.
    still: usize,
    /// Red falls alone.
    win: usize,
    /// Blue falls.
    loss: usize,
}

impl Stats {
    pub fn new(board: &Board, figures: &Figures, limit: Limit) -> Self {
        let (shortest, tilts) = (figures.shortest(), figures.tilts);
        Self {
            format: FORMAT,
            board: board.rows(),
            limit: limit.0,
            verdict: limit.verdict(shortest).into(),
            answer: answer(shortest, limit),
            shortest,
            solution: figures.solution.as_deref().map(letters),
            shortest_count: figures.shortest_count,
            states: figures.states(),
            states_by_depth: figures.layers.iter().map(|layer| layer.states).collect(),
            dead_states: figures.dead_states(),
            tilts: Tilts {
                r#move: tilts.moves,
                still: tilts.still,
                win: tilts.wins,
                loss: tilts.losses,
            },
            explanation: None,
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_published_schema_is_the_one_that_the_types_give() {
        let settings = schemars::generate::SchemaSettings::draft2020_12().for_serialize();
        let schema = settings.into_generator().into_root_schema_for::<super::Stats>();
        let fresh = serde_json::to_string_pretty(&schema).unwrap() + "\n";
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/stats.schema.json");
        if std::env::var_os("TILTGRAPH_UPDATE").is_some() {
            std::fs::write(path, &fresh).unwrap();
        }
        assert!(std::fs::read_to_string(path).unwrap() == fresh, "rerun with TILTGRAPH_UPDATE=1");
    }
}
