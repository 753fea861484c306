//! The scenes that show a board's leading reason, or why it cannot be solved.

use super::marks::Marks;
use super::scene::Scene;
use crate::analysis::{Fact, free_region, free_way, lone_way};
use crate::puzzle::{Board, Cell, Playthrough, Tilt};
use crate::text::{Count, Storyboard};

/// The scene of a solvable board's leading fact.
pub(super) fn of_reason(board: &Board, fact: &Fact) -> Option<Scene> {
    let start = board.start();
    let way_through = |turns: &[Cell]| [&[start.red], turns, &[board.hole()]].concat();
    let pointing = |dotted_way, squares| Marks { dotted_way, squares, ..Marks::standing(start) };
    let scene = match *fact {
        Fact::Bends { ref turns } => {
            let bends = Storyboard::Bends { moves: Count::moves(turns.len() + 1) };
            let caption = if turns.is_empty() { Storyboard::Straight } else { bends };
            Scene::new(Storyboard::TheWay, [caption], pointing(way_through(turns), Vec::new()))
        }
        Fact::Overshoot { ref turns, at, stop, alone } => {
            let way = way_through(turns);
            let rolled = Marks::of_red(&[&way[..=at], &[stop]].concat());
            let marks =
                Marks { dotted_way: way[at + 1..].to_vec(), squares: vec![turns[at]], ..rolled };
            let caption = Storyboard::RollsPast { alone: Count::Moves(alone) };
            Scene::new(Storyboard::CannotStop, [caption], marks)
        }
        Fact::Brake { alone, ref cells } => {
            let later = |alone| Storyboard::WinsLater { alone: Count::Moves(alone) };
            let stopped =
                if cells.len() == 1 { Storyboard::Stopped } else { Storyboard::StoppedOften };
            let marks = pointing(lone_way(*cells.last()?, board), cells.clone());
            Scene::new(
                Storyboard::NeedsBrake,
                [alone.map_or(Storyboard::NeverWins, later), stopped],
                marks,
            )
        }
        Fact::Obstacle(ref way) => {
            let promise = Storyboard::AloneWins { moves: Count::moves(way.route.len()) };
            Scene::failing(Storyboard::ShortWay, [promise], way, &way.reds_cells(board.layout()))
        }
        Fact::Hazard(ref way) => {
            let promise = Storyboard::Reaches { moves: Count::moves(way.route.len()) };
            Scene::failing(Storyboard::ShortWay, [promise], way, &way.reds_cells(board.layout()))
        }
        Fact::WalledOff { .. } | Fact::Junction(_) | Fact::Confined { .. } => return None,
    };
    Some(scene.after(0))
}

/// The scenes of an unsolvable board. One scene alone gets the start before it.
pub(super) fn of_cause(board: &Board, facts: &[Fact]) -> Vec<Scene> {
    let scenes: Vec<Scene> = facts.iter().flat_map(|fact| of_dead_end(board, fact)).collect();
    let start = Marks { shaded: lead_in(board), ..Marks::standing(board.start()) };
    let opening = Scene::new(Storyboard::Start, [Storyboard::LeadIn], start);
    (scenes.len() < 2).then_some(opening).into_iter().chain(scenes).collect()
}

fn of_dead_end(board: &Board, fact: &Fact) -> Vec<Scene> {
    let shading = |shaded| Marks { shaded, ..Marks::standing(board.start()) };
    match *fact {
        Fact::WalledOff { ref region, wall } => {
            let beyond = shading(free_region(board.hole(), board.layout()));
            let beyond = Marks { squares: wall.into_iter().collect(), ..beyond };
            let caption = wall.map_or(Storyboard::Outside, |_| Storyboard::BehindWall);
            vec![
                Scene::new(Storyboard::Region, [Storyboard::ShutIn], shading(region.clone())),
                Scene::new(Storyboard::Hole, [caption], beyond),
            ]
        }
        Fact::Hazard(ref way) => {
            let promise = Storyboard::Reaches { moves: Count::moves(way.route.len()) };
            let cells = way.reds_cells(board.layout());
            let mut failing = Scene::failing(Storyboard::BlueFalls, [], way, &cells);
            failing.caption.push(Storyboard::AlwaysFalls);
            vec![Scene::new(Storyboard::RedsWay, [promise], Marks::of_red(&cells)), failing]
        }
        Fact::Obstacle(ref way) => {
            let promise = Storyboard::AloneWins { moves: Count::moves(way.route.len()) };
            let cells = way.reds_cells(board.layout());
            vec![
                Scene::new(Storyboard::WithoutBlue, [promise], Marks::of_red(&cells)),
                Scene::failing(Storyboard::InTheWay, [], way, &cells),
            ]
        }
        Fact::Junction(ref junction) => {
            let marks = Marks {
                dotted_way: free_way(junction.cell, board),
                squares: vec![junction.cell],
                ..Marks::played(&Playthrough::new(board, &junction.route).rolls, 1)
            };
            vec![Scene::new(Storyboard::Junction, [Storyboard::PassesJunction], marks)]
        }
        Fact::Confined { ref rests } => {
            let marks = Marks { dots: rests.clone(), shaded: lead_in(board), ..Marks::default() };
            vec![Scene::new(Storyboard::Rests, [Storyboard::Confined], marks)]
        }
        Fact::Bends { .. } | Fact::Overshoot { .. } | Fact::Brake { .. } => Vec::new(),
    }
}

/// The cells from which a marble rolls into the hole.
fn lead_in(board: &Board) -> Vec<Cell> {
    Tilt::ALL.into_iter().flat_map(|tilt| board.layout().ray(board.hole(), tilt)).collect()
}
