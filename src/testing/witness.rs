//! A second opinion on a board, by cell-by-cell play and searches that share nothing with `analysis`.

use std::hash::Hash;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{board, sized};
use crate::analysis::{Cause, Explanation};
use crate::explore::StateGraph;
use crate::generate::Generator;
use crate::generate::gears::Gears;
use crate::puzzle::{Board, Cell, Size, State, Tilt, plain};

pub(crate) struct Witness {
    pub board: Board,
    /// What is to be checked. The witness takes only its solution on trust, once that has won.
    pub why: Explanation,
    pub solution: Vec<Tilt>,
    pub shortest: Option<usize>,
}

/// Seeded boards of every kind, and some that are made for the rarest sentences.
pub(crate) fn witnesses() -> impl Iterator<Item = Witness> {
    let of_side = |side| Generator::new(Size { rows: side, columns: side });
    let random = (5..=8).flat_map(move |side| of_side(side).boards(sized(500, 10_000)));
    let long = [10, 11, 14, 20, 30].map(|moves| of_side(10).moves(moves).boards(sized(10, 200)));
    let stuck = Cause::ALL.iter().flat_map(move |&cause| of_side(8).cause(cause).boards(10));
    let mut vast = vec!["#".repeat(70); 70];
    vast[1].replace_range(1..6, "RO#B.");
    let made = [
        Gears::longest(Size { rows: 30, columns: 31 }).unwrap().board(),
        include_str!("../../examples/boards/record.in").parse().unwrap(),
        board(&vast.join("/")),
        board("#####/#RO.#/###B#/#####"),
        board("#######/#....##/##...O#/#B...##/#.#..##/#.#R..#/#######"),
        board("#######/#.#O..#/#.#..##/#..B..#/##....#/##.##R#/#######"),
    ];
    random.chain(long.concat()).chain(stuck).chain(made).map(Witness::new)
}

impl Witness {
    pub fn new(board: Board) -> Self {
        let why = Explanation::new(&StateGraph::explore(&board, usize::MAX).unwrap());
        let solution = why.relaxed.solution.clone().unwrap_or_default();
        let shortest = plain::shortest(&board, u32::MAX).map(|moves| moves as usize);
        let witness = Self { board, why, solution, shortest };
        assert_eq!(witness.solution.len(), shortest.unwrap_or(0));
        assert_eq!(witness.is_won(witness.after(witness.solution.len())), shortest.is_some());
        witness
    }

    pub fn hole(&self) -> Cell {
        self.board.hole()
    }

    pub fn is_won(&self, state: State) -> bool {
        state.red == self.hole() && state.blue != self.hole()
    }

    /// The start, and the state after each tilt. Play goes on after a fall.
    pub fn play(&self, from: State, route: &[Tilt]) -> Vec<State> {
        let mut states = vec![from];
        for &tilt in route {
            states.push(plain::roll(self.board.layout(), states[states.len() - 1], tilt).to);
        }
        states
    }

    /// The state after so many moves of the solution.
    pub fn after(&self, moves: usize) -> State {
        self.play(self.board.start(), &self.solution[..moves])[moves]
    }

    /// Where a marble ends that is alone on the board.
    pub fn alone(&self, mut cell: Cell, tilt: Tilt) -> Cell {
        while cell != self.hole() && !self.board.layout().is_wall(cell.neighbour(tilt)) {
            cell = cell.neighbour(tilt);
        }
        cell
    }

    /// The fewest tilts that bring a lone marble from one cell to rest on another.
    pub fn alone_needs(&self, from: Cell, goal: Cell) -> Option<usize> {
        let layers = layers(from, |cell| Tilt::ALL.map(|tilt| self.alone(cell, tilt)));
        layers.iter().position(|layer| layer.contains(&goal))
    }

    pub fn red_alone(&self) -> Option<usize> {
        self.alone_needs(self.board.start().red, self.hole())
    }

    /// The cells that a marble which could stop anywhere reaches in 0, 1, 2 and more straight runs.
    pub fn free_layers(&self, from: Cell) -> Vec<Vec<Cell>> {
        let rays =
            |cell| Tilt::ALL.into_iter().flat_map(move |tilt| self.board.layout().ray(cell, tilt));
        layers(from, rays)
    }

    pub fn free_needs(&self, from: Cell) -> Option<usize> {
        self.free_layers(from).iter().position(|layer| layer.contains(&self.hole()))
    }

    /// The states at each depth, with those in which a marble has fallen. Play goes on after blue's
    /// fall only if that `is_harmless`.
    pub fn state_layers(&self, is_harmless: bool) -> Vec<Vec<State>> {
        layers(self.board.start(), |state| {
            let goes_on = state.red != self.hole() && (is_harmless || state.blue != self.hole());
            Tilt::ALL.map(|tilt| if goes_on { self.play(state, &[tilt])[1] } else { state })
        })
    }

    pub fn depth_of(&self, state: State) -> Option<usize> {
        self.state_layers(false).iter().position(|layer| layer.contains(&state))
    }

    /// Whether some play wins that never passes this state.
    pub fn wins_without(&self, barred: State) -> bool {
        let reached = layers(self.board.start(), |state| {
            let goes_on = self.is_on_board(state) && state != barred;
            Tilt::ALL.map(|tilt| if goes_on { self.play(state, &[tilt])[1] } else { state })
        });
        reached.concat().into_iter().any(|state| self.is_won(state))
    }

    pub fn is_on_board(&self, state: State) -> bool {
        state.red != self.hole() && state.blue != self.hole()
    }

    /// The fewest tilts that bring red into the hole if blue may fall.
    pub fn harmless(&self) -> Option<usize> {
        let has_red_in = |layer: &Vec<State>| layer.iter().any(|state| state.red == self.hole());
        self.state_layers(true).iter().position(has_red_in)
    }

    /// The cells on which red rests in some state, in order.
    pub fn rests(&self) -> Vec<Cell> {
        let states = self.state_layers(false).concat().into_iter();
        let on_board = states.filter(|&state| self.is_on_board(state));
        on_board.map(|state| state.red).sorted().dedup().collect()
    }

    pub fn leads_in(&self, cell: Cell) -> bool {
        Tilt::ALL.iter().any(|&tilt| self.alone(cell, tilt) == self.hole())
    }

    /// Whether red comes to rest against blue in this move of the solution.
    pub fn is_braked(&self, step: usize) -> bool {
        self.alone(self.after(step - 1).red, self.solution[step - 1]) != self.after(step).red
    }

    /// What red and blue need alone for the moves `from..=to`, as a leg counts it.
    pub fn leg_needs(&self, from: usize, to: usize) -> (usize, Option<usize>) {
        let (start, end) = (self.after(from - 1), self.after(to));
        match self.is_won(end) {
            true => (self.alone_needs(start.red, end.red).unwrap(), None),
            false => (
                self.alone_needs(start.red, self.after(to - 1).red).unwrap() + 1,
                self.alone_needs(start.blue, end.blue),
            ),
        }
    }

    /// Whether red rolls over `cell` in some move, never rests there, and from no cell where it does
    /// rest has as few straight runs to the hole.
    pub fn is_junction(&self, cell: Cell) -> bool {
        let is_passed = |(state, tilt): (State, Tilt)| {
            let end = self.play(state, &[tilt])[1].red;
            let way = self.board.layout().ray(state.red, tilt).take_while(|&on| on != end);
            end != state.red && way.into_iter().contains(&cell)
        };
        let states = self.state_layers(false).concat();
        states.into_iter().cartesian_product(Tilt::ALL).any(is_passed)
            && self.rests().iter().all(|&rest| self.free_needs(cell) < self.free_needs(rest))
    }
}

/// What is first reached in 0, 1, 2 and more steps.
fn layers<T: Copy + Eq + Hash, I: IntoIterator<Item = T>>(
    start: T,
    next: impl Fn(T) -> I,
) -> Vec<Vec<T>> {
    let mut seen = FxHashSet::from_iter([start]);
    let onward = |layer: &Vec<T>| {
        let new = layer.iter().flat_map(|&one| next(one)).filter(|&one| seen.insert(one));
        Some(new.collect_vec()).filter(|layer| !layer.is_empty())
    };
    std::iter::successors(Some(vec![start]), onward).collect()
}
