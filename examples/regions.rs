//! Runs a petgraph algorithm on a state graph: `cargo run --example regions`
//!
//! Within a strongly connected region every tilt can be undone. A tilt that leaves one cannot.

use tiltgraph::petgraph::algo::kosaraju_scc;
use tiltgraph::{Board, DEFAULT_MAX_STATES, StateGraph};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board: Board = include_str!("boards/exactly-11.in").parse()?;
    let states = StateGraph::explore(&board, DEFAULT_MAX_STATES)?;
    let ends = [states.win(), states.loss()];

    // `tarjan_scc` recurses, and would overflow the stack on a large board.
    for region in kosaraju_scc(&states).iter().rev().filter(|region| !ends.contains(&region[0])) {
        match region.iter().filter_map(|&node| states.tilts_to_win(node)).min() {
            Some(tilts) => println!("{} states, the best of them {tilts} from a win", region.len()),
            None => println!("{} states, all dead", region.len()),
        }
    }
    Ok(())
}
