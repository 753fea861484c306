//! A textbook solution, with a hook at each place where real ones go wrong.

use rustc_hash::FxHashSet;

use super::quirks::{
    Blue, FalseWalls, GONE, Habits, Landing, Leak, OnLoss, Quirks, RIGHT, Rolled, Visit, Walk,
};
use crate::puzzle::{Board, Cell, State, Tilt};

#[derive(Debug)]
pub(crate) struct Solver<'a> {
    quirks: &'a Quirks,
    /// The tilts under which the rolling quirks apply. The others roll correctly.
    faulty_tilts: &'a [Tilt],
    habits: Habits,
    board: &'a Board,
    pairs: FxHashSet<u64>,
    /// The marks on each cell, indexed by its square number.
    marks: Vec<Marks>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Marks {
    red_rested: bool,
    blue_rested: bool,
    red_crossed: bool,
}

/// The board as a program holds it. A correct program starts afresh for each tilt.
#[derive(Debug, Clone, Copy)]
struct Grid {
    marbles: State,
    has_hole: bool,
}

impl Grid {
    fn whole(marbles: State) -> Self {
        Self { marbles, has_hole: true }
    }
}

impl<'a> Solver<'a> {
    pub fn new(
        quirks: &'a Quirks,
        faulty_tilts: &'a [Tilt],
        habits: Habits,
        board: &'a Board,
    ) -> Self {
        let marks = vec![Marks::default(); board.size().area()];
        Self { quirks, faulty_tilts, habits, board, pairs: FxHashSet::default(), marks }
    }

    /// The route that the program believes to be a shortest solution.
    pub fn solve(mut self, limit: u32) -> Option<Vec<Tilt>> {
        let start = self.board.start();
        let most = (self.quirks.most)(limit) as usize;
        if self.habits.marks_start {
            self.mark(start, start);
        }
        match self.quirks.walk {
            // The depth is capped, as a real program's stack is.
            Walk::DepthFirst => self.depth_first(start, &mut Vec::new(), most.min(500)),
            _ => self.breadth_first(most),
        }
    }

    fn breadth_first(&mut self, most: usize) -> Option<Vec<Tilt>> {
        let mut layer = vec![(Grid::whole(self.board.start()), Vec::new())];
        for depth in 1..=most {
            if self.quirks.walk == Walk::TiltsOneAtLimit && depth == most {
                layer.truncate(1);
            }
            for (mut grid, route) in std::mem::take(&mut layer) {
                let state = grid.marbles;
                let has_hole = !self.erases_hole(grid.marbles);
                for tilt in self.habits.order {
                    let longer = || [route.as_slice(), &[tilt]].concat();
                    match (self.roll(&mut grid, tilt), self.quirks.on_loss) {
                        (Rolled::Win, _) => return Some(longer()),
                        (Rolled::Loss, OnLoss::GiveUp) => return None,
                        (Rolled::Loss, OnLoss::SkipOtherTilts) => break,
                        (Rolled::To(to), _) if self.visit(state, to) => {
                            layer.push((Grid { marbles: to, has_hole }, longer()));
                        }
                        _ => {}
                    }
                    if self.quirks.walk == Walk::StopsInLastLayer
                        && depth == most
                        && !layer.is_empty()
                    {
                        return None;
                    }
                }
            }
            if layer.is_empty() {
                break;
            }
        }
        None
    }

    fn depth_first(
        &mut self,
        state: State,
        route: &mut Vec<Tilt>,
        most: usize,
    ) -> Option<Vec<Tilt>> {
        if route.len() >= most {
            return None;
        }
        let mut shortest: Option<Vec<Tilt>> = None;
        for tilt in self.habits.order {
            route.push(tilt);
            let win = match self.roll(&mut Grid::whole(state), tilt) {
                Rolled::Win => Some(route.clone()),
                Rolled::To(to) if self.visit(state, to) => self.depth_first(to, route, most),
                _ => None,
            };
            route.pop();
            shortest = shortest.into_iter().chain(win).min_by_key(Vec::len);
        }
        shortest
    }

    /// Whether the search goes on from `to`, which is then marked.
    fn visit(&mut self, from: State, to: State) -> bool {
        let visit = Visit {
            pair_seen: self.pairs.contains(&(self.quirks.key)(to)),
            red_seen: self.marks(to.red).red_rested,
            blue_seen: self.marks(to.blue).blue_rested,
            red_crossed: self.marks(to.red).red_crossed,
            red_moved: from.red != to.red,
            blue_moved: from.blue != to.blue,
        };
        let is_new = (self.quirks.is_new)(visit) && self.pairs.len() < self.quirks.capacity;
        if is_new {
            self.mark(from, to);
        }
        is_new
    }

    fn mark(&mut self, from: State, to: State) {
        self.pairs.insert((self.quirks.key)(to));
        self.marks(to.red).red_rested = true;
        self.marks(to.blue).blue_rested = true;
        let (first, last) = (from.red.min(to.red), from.red.max(to.red));
        for row in first.row..=last.row {
            (first.column..=last.column)
                .for_each(|column| self.marks(Cell { row, column }).red_crossed = true);
        }
    }

    fn marks(&mut self, cell: Cell) -> &mut Marks {
        &mut self.marks[usize::from(self.board.size().square(cell))]
    }

    fn roll(&self, grid: &mut Grid, tilt: Tilt) -> Rolled {
        let quirks = if self.faulty_tilts.contains(&tilt) { self.quirks } else { &RIGHT };
        let landing = self.land(quirks, *grid, tilt);
        if quirks.leak == Leak::BluePosition && !landing.blue_fell {
            grid.marbles.blue = landing.to.blue;
        }
        match (quirks.outcome)(landing) {
            // A marble that is pushed into the border is lost to the search.
            Rolled::To(to) if !self.board.size().is_interior(to.red) => Rolled::Loss,
            rolled => rolled,
        }
    }

    fn land(&self, quirks: &Quirks, Grid { marbles: from, has_hole }: Grid, tilt: Tilt) -> Landing {
        let is_covered = |hole| quirks.blue == Blue::CoversHole && from.blue == hole;
        let red_hole = Some(self.board.hole()).filter(|&hole| has_hole && !is_covered(hole));
        let blue_hole = red_hole.filter(|_| quirks.blue != Blue::RollsOverHole);
        let red_fell = |red| Some(red) == red_hole;
        let blue_fell = |blue| Some(blue) == blue_hole && quirks.blue != Blue::CoversHole;

        let slide = |mut marble: Cell, hole: Option<Cell>, blocks: &dyn Fn(Cell) -> bool| {
            let is_open = |cell| !self.is_wall(quirks, cell) && !blocks(cell);
            while Some(marble) != hole && is_open(marble.neighbour(tilt)) {
                marble = marble.neighbour(tilt);
            }
            marble
        };
        let roll_red = |at: State| {
            let is_blue = |cell| cell == at.blue && quirks.blue_stops_red && !blue_fell(cell);
            let is_trail = |cell| quirks.false_walls == FalseWalls::RedTrail && self.is_trail(cell);
            State { red: slide(at.red, red_hole, &|cell| is_blue(cell) || is_trail(cell)), ..at }
        };
        let roll_blue = |at: State| {
            let is_red = |cell| cell == at.red && quirks.red_stops_blue && !red_fell(cell);
            match quirks.blue {
                Blue::Absent => at,
                _ if at.blue == GONE => at,
                _ => State { blue: slide(at.blue, blue_hole, &is_red), ..at },
            }
        };

        let red_led = (from.red > from.blue) == matches!(tilt, Tilt::Down | Tilt::Right);
        let to = if (quirks.red_first)(red_led) {
            roll_blue(roll_red(from))
        } else {
            roll_red(roll_blue(from))
        };
        let met = to.red.neighbour(tilt) == to.blue || to.blue.neighbour(tilt) == to.red;
        let blue_fell = blue_fell(to.blue) || to.blue == to.red && red_fell(to.red);
        Landing { tilt, from, to, red_fell: red_fell(to.red), blue_fell, red_led, met }
    }

    fn erases_hole(&self, state: State) -> bool {
        let drops_blue = |tilt| self.land(&RIGHT, Grid::whole(state), tilt).blue_fell;
        self.quirks.leak == Leak::ErasedHole && Tilt::ALL.into_iter().any(drops_blue)
    }

    fn is_wall(&self, quirks: &Quirks, cell: Cell) -> bool {
        let start = || self.board.start();
        let is_letter = match quirks.false_walls {
            FalseWalls::StartCells => cell == start().red || cell == start().blue,
            FalseWalls::RedStart => cell == start().red,
            FalseWalls::None | FalseWalls::RedTrail => false,
        };
        is_letter || self.board.layout().is_wall(cell)
    }

    fn is_trail(&self, cell: Cell) -> bool {
        self.marks[usize::from(self.board.size().square(cell))].red_crossed
    }
}
