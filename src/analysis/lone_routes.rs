//! The shortest routes of a marble that is alone on the board, to one goal.

use std::collections::VecDeque;

use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Layout, Tilt};

#[derive(Debug)]
pub(super) struct LoneRoutes<'a> {
    layout: &'a Layout,
    /// The fewest moves from each square to the goal.
    moves: Vec<Option<u32>>,
}

impl<'a> LoneRoutes<'a> {
    /// The marble must fall into `goal` if that is the hole, and else come to rest on it.
    pub fn to(goal: Cell, layout: &'a Layout) -> Self {
        let (size, hole) = (layout.size(), layout.hole());
        let mut moves = vec![None; size.area()];
        moves[usize::from(size.square(goal))] = Some(0);
        let mut queue = VecDeque::from([(goal, 0)]);
        while let Some((stop, moves_from_stop)) = queue.pop_front() {
            let stops_there = |&tilt: &Tilt| stop == hole || layout.is_wall(stop.neighbour(tilt));
            for tilt in Tilt::ALL.into_iter().filter(stops_there) {
                for source in layout.ray(stop, tilt.opposite()).take_while(|&cell| cell != hole) {
                    let known = &mut moves[usize::from(size.square(source))];
                    if known.is_none() {
                        *known = Some(moves_from_stop + 1);
                        queue.push_back((source, moves_from_stop + 1));
                    }
                }
            }
        }
        Self { layout, moves }
    }

    pub fn moves_from(&self, cell: Cell) -> Option<usize> {
        self.moves[usize::from(self.layout.size().square(cell))].map(|moves| moves as usize)
    }

    /// The last step of `rolls`, from 1, before which red alone could not reach the goal in the moves
    /// that remain. If `rolls` take it there, blue stops it at that step.
    pub fn last_brake(&self, rolls: &[Roll]) -> Option<usize> {
        (1..=rolls.len()).rfind(|&step| {
            let moves_left = rolls.len() - step + 1;
            self.moves_from(rolls[step - 1].from.red).is_none_or(|moves| moves > moves_left)
        })
    }

    /// The alphabetically first of the shortest routes from `cell` to the goal.
    pub fn route_from(&self, mut cell: Cell) -> Option<Vec<Tilt>> {
        let mut route = Vec::new();
        for moves_left in (0..self.moves_from(cell)?).rev() {
            let is_nearer = |&tilt: &Tilt| {
                self.moves_from(self.layout.lone_stop(cell, tilt)) == Some(moves_left)
            };
            let tilt = Tilt::ALL.into_iter().find(is_nearer)?;
            cell = self.layout.lone_stop(cell, tilt);
            route.push(tilt);
        }
        Some(route)
    }
}

/// Where a lone marble starts and rests on its shortest route from `start` into the hole.
pub(crate) fn lone_way(start: Cell, board: &Board) -> Vec<Cell> {
    let route = LoneRoutes::to(board.hole(), board.layout()).route_from(start);
    board.layout().lone_stops(start, &route.unwrap_or_default())
}
