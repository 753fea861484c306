//! Draws a board's search tree with Korean captions: `cargo run --example slide > slide.svg`

use tiltgraph::{Board, DEFAULT_MAX_STATES, Export, Lang, StateGraph, View};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board: Board = include_str!("boards/exactly-10.in").parse()?;
    let states = StateGraph::explore(&board, DEFAULT_MAX_STATES)?;
    print!("{}", Export::new(&states).name("구슬 탈출").lang(Lang::Ko).view(View::Tree).svg());
    Ok(())
}
