//! Solves a board, then plays the solution tilt by tilt: `cargo run --example solve`

use tiltgraph::{Board, Outcome};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board: Board = include_str!("boards/blue-as-a-brake.in").parse()?;
    println!("{board}\n");

    let mut state = board.start();
    for tilt in board.solve()?.ok_or("this board cannot be solved")? {
        if let Some(Outcome::Move(next)) = board.tilt(state, tilt) {
            state = next;
            println!("{tilt}: red rests on {}, blue on {}", state.red, state.blue);
        } else {
            println!("{tilt}: red falls");
        }
    }
    Ok(())
}
