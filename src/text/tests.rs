//! Every sentence of `explain` has a condition, which a witness checks whenever it is said.

use itertools::Itertools;

use super::legs::{self, Passage};
use super::story::{self, Point, Slip};
use super::walls::{self, Cells, Change};
use super::{Count, Lang, Moves, explain, explanation, joined};
use crate::analysis::{Reason, Role, WhatIf};
use crate::puzzle::{Cell, Problem, Question, State, Tilt, plain};
use crate::testing::{Heard, Witness, board, witnesses};

#[test]
fn every_sentence_is_true_whenever_it_is_said_and_each_is_said() {
    let mut heard = Heard::default();
    for witness in witnesses() {
        for problem in [Problem::Fewest, Problem::Unlimited] {
            let question = problem.into();
            Reader { witness: &witness, question, heard: &mut heard, leg: (0, 0) }.read();
        }
    }
    let missing = [
        heard.missing::<explain::Sentence>(),
        heard.missing::<Point>(),
        heard.missing::<Slip>(),
        heard.missing::<Passage>(),
        heard.missing::<walls::Sentence>(),
        heard.missing::<Change>(),
        heard.missing::<Cells>(),
    ];
    assert_eq!(missing.concat(), [""; 0]);
}

#[test]
fn walls_that_plug_one_corridor_are_one_suggestion() {
    let Witness { board, why, .. } = Witness::new(board("########/#R....O#/#####B##/########"));
    assert_eq!(
        explanation(&board, &why, Problem::Fewest.into(), Lang::En).wall_changes[0],
        "A new wall at any of 4 cells, such as (1, 2) or (1, 5), makes it unsolvable."
    );
}

/// Reads an explanation in order, as a doubting student would.
struct Reader<'a> {
    witness: &'a Witness,
    question: Question,
    heard: &'a mut Heard,
    /// The first and the last move of the leg that is being told.
    leg: (usize, usize),
}

fn is(count: Count, moves: impl Into<Option<usize>>) -> bool {
    Some(count) == moves.into().map(Count::moves)
}

impl Reader<'_> {
    fn read(mut self) {
        let (Witness { board, why, solution, shortest }, limit) =
            (self.witness, self.question.limit);
        let verdict = explain::verdict(why.relaxed.solution.as_deref(), self.question);
        let facts = why.story(board, limit);
        let points = story::point(&facts, shortest.is_some());
        let paragraphs = legs::paragraphs(board, why, &facts);
        let changes = walls::sentences(board, why, limit);

        verdict.iter().for_each(|one| assert!(self.verdict(one), "{one:?} of\n{board}"));
        assert_eq!(
            reason(&points[0]).filter(|_| shortest.is_some()),
            why.relaxed.main_reason(limit)
        );
        points.iter().for_each(|point| assert!(self.point(point), "{point:?} of\n{board}"));
        self.leg = (1, solution.len());
        for passage in paragraphs.iter().flatten() {
            assert!(self.passage(passage), "{passage:?} of\n{board}");
        }
        for change in &changes {
            assert!(self.wall(change, &changes), "{change:?} of\n{board}");
        }

        // Nothing is printed but what has been checked.
        let told = explanation(board, why, self.question, Lang::Ko);
        let legs = paragraphs.iter().map(|paragraph| joined(paragraph, Lang::Ko));
        assert_eq!(told.verdict, joined(&verdict, Lang::Ko));
        assert_eq!(told.story, [joined(&points, Lang::Ko)].into_iter().chain(legs).collect_vec());
        assert_eq!(told.wall_changes.join(" "), joined(&changes, Lang::Ko));
    }

    fn verdict(&mut self, sentence: &explain::Sentence) -> bool {
        use explain::Sentence::*;
        self.heard.note(sentence);
        let (Witness { solution, shortest, .. }, asked) = (self.witness, self.question.limit.0);
        let length = solution.len() as u32;
        let (moves, route, is_placed) = match sentence {
            &Unsolvable { answer } => return shortest.is_none() && answer == -1,
            Unlimited { moves, route } => (moves, route, asked.is_none()),
            Within { moves, limit, route } => {
                (moves, route, asked == Some(*limit) && length < *limit)
            }
            At { moves, route } => (moves, route, asked == Some(length)),
            Late { moves, route } => (moves, route, asked.is_some_and(|limit| length > limit)),
            &Over { limit, answer } => {
                return asked == Some(limit) && length > limit && answer == -1;
            }
        };
        is_placed && is(*moves, *shortest) && route.0 == *solution
    }

    fn point(&mut self, point: &Point) -> bool {
        self.heard.note(point);
        let (witness, start) = (self.witness, self.witness.board.start());
        let (free, alone) = (witness.free_needs(start.red), witness.red_alone());
        let is_fewer = |one: Option<usize>, other: Option<usize>| {
            one.unwrap_or(usize::MAX) < other.unwrap_or(usize::MAX)
        };
        let region = |cell| witness.free_layers(cell).concat();
        match *point {
            Point::Straight => free == Some(1),
            Point::Bends { moves } => is(moves, free) && free > Some(1),
            Point::CannotStop { free: few, alone: many } => {
                is(few, free) && is(many, alone) && is_fewer(free, alone)
            }
            Point::RollsPast { turn } => {
                // Red comes to the turn by a straightest way, and no wall lies beyond it.
                let runs = free.unwrap() - witness.free_needs(turn).unwrap();
                let before = &witness.free_layers(start.red)[runs - 1];
                before.iter().cartesian_product(Tilt::ALL).any(|(&from, tilt)| {
                    witness.board.layout().ray(from, tilt).contains(&turn)
                        && witness.alone(from, tilt) != turn
                })
            }
            Point::OnlyBrake => alone.is_none() && witness.shortest.is_some(),
            Point::Brake { alone: said } => is(said, alone) && is_fewer(witness.shortest, alone),
            Point::Obstacle { alone: said } => {
                is(said, alone) && is_fewer(alone, witness.harmless())
            }
            Point::Hazard { harmless } => {
                is(harmless, witness.harmless()) && witness.harmless() < witness.shortest
            }
            Point::AlwaysFalls => witness.shortest.is_none() && witness.harmless().is_some(),
            Point::ForOne { ref route, ref slip } => {
                let (end, needed) = match slip {
                    Slip::HeldBack { .. } => (self.alone(start.red, &route.0), alone),
                    _ => (witness.play(start, &route.0)[route.0.len()].red, witness.harmless()),
                };
                (end, Some(route.0.len())) == (witness.hole(), needed)
                    && self.slip(slip, start, &route.0)
            }
            Point::WalledOff { cells } => {
                free.is_none() && cells == Count::Cells(region(start.red).len())
            }
            Point::Wall { cell } => [start.red, witness.hole()].into_iter().all(|side| {
                witness.board.layout().is_wall(cell)
                    && region(side).iter().any(|floor| floor.distance(cell) == 1)
            }),
            Point::Junction { cell } => witness.is_junction(cell),
            Point::Confined { cells } => {
                let rests = witness.rests();
                cells == Count::Cells(rests.len())
                    && !rests.iter().any(|&rest| witness.leads_in(rest))
            }
        }
    }

    fn alone(&self, from: Cell, route: &[Tilt]) -> Cell {
        route.iter().fold(from, |cell, &tilt| self.witness.alone(cell, tilt))
    }

    fn slip(&mut self, slip: &Slip, start: State, route: &[Tilt]) -> bool {
        self.heard.note(slip);
        let (states, hole) = (self.witness.play(start, route), self.witness.hole());
        let mut moves = states.iter().tuple_windows().zip(route);
        let fall = moves.clone().find(|((_, to), _)| to.blue == hole).map(|(states, _)| states);
        match *slip {
            Slip::BlueFalls { from } => {
                fall.is_some_and(|(before, to)| before.blue == from && to.red != hole)
            }
            Slip::BothFall => fall.is_some_and(|(before, to)| before.red != hole && to.red == hole),
            Slip::HeldBack { cell } => moves
                .find(|&((from, to), &tilt)| self.witness.alone(from.red, tilt) != to.red)
                .is_some_and(|((_, to), _)| to.red == cell),
            Slip::NoBrake { blue } => {
                let red = self.witness.after(self.leg.1).red.neighbour(route[route.len() - 1]);
                states[route.len()] == State { red, blue }
            }
        }
    }

    fn passage(&mut self, passage: &Passage) -> bool {
        self.heard.note(passage);
        let (witness, legs) = (self.witness, self.witness.why.legs());
        if let Passage::ToBrake { leg, moves, .. } | Passage::ToHole { leg, moves } = *passage {
            self.leg = (moves.0, moves.1);
            assert_eq!(self.leg, (legs[leg - 1].from, legs[leg - 1].to));
        }
        let ((from, to), length) = (self.leg, self.leg.1 + 1 - self.leg.0);
        let (start, end) = (witness.after(from - 1), witness.after(to));
        let needs = || witness.leg_needs(from, to);
        let is_in_leg = |Moves(first, last): Moves| from <= first && last <= to;
        match *passage {
            Passage::Costliest { legs: all, told } => {
                let extras = legs.iter().map(|leg| leg.extra()).sorted().rev().take(told);
                let courses = witness.why.courses(&witness.board, told);
                all == legs.len()
                    && extras.eq(courses.iter().map(|course| course.leg.extra()).sorted().rev())
            }
            Passage::ToBrake { from, cell, .. } => {
                [witness.after(to - 1).red, end.red] == [from, cell] && witness.is_braked(to)
            }
            Passage::ToHole { .. } => witness.is_won(end),
            Passage::RedsPace => needs().0 == length,
            Passage::BlueIsFree { moves } => {
                is(moves, length) && witness.alone_needs(start.red, witness.hole()) == Some(length)
            }
            Passage::RedNeeds { red, moves } => {
                is(red, needs().0) && is(moves, length) && red != moves
            }
            Passage::EachNeeds { red, blue, cell } => {
                red == needs().0 && is(blue, needs().1) && cell == end.blue
            }
            Passage::BlueIsThere { red, cell } => {
                red == needs().0 && [start.blue, end.blue] == [cell; 2]
            }
            Passage::Together { moves } => {
                is(moves, length)
                    && needs().0 < length
                    && needs().1.is_some_and(|blue| blue < length)
            }
            Passage::BluesPace => needs().0 < length && needs().1 == Some(length),
            Passage::OwnRoute { ref route, ref slip } => {
                let goal = self.alone(witness.after(to - 1).red, &witness.solution[to - 1..to]);
                (self.alone(start.red, &route.0), route.0.len()) == (goal, needs().0)
                    && self.slip(slip, start, &route.0)
            }
            Passage::Trade { moves } => {
                let State { red, blue } = witness.after(moves.0 - 1);
                is_in_leg(moves) && witness.after(moves.1) == State { red: blue, blue: red }
            }
            Passage::Loops { moves, ref round, red, blue } => {
                let (tilts, round) = (&witness.solution[moves.0 - 1..moves.1], &round.0);
                let states = &witness.play(witness.after(moves.0 - 1), tilts)[round.len()..];
                let reds = states.iter().map(|state| state.red).collect_vec();
                let blues = states.iter().map(|state| state.blue).collect_vec();
                let lap =
                    |cells: &[Cell]| (1..cells.len()).find(|&lap| cells.starts_with(&cells[lap..]));
                is_in_leg(moves)
                    && tilts.chunks(round.len()).all(|chunk| chunk == round)
                    && is(red, lap(&reds))
                    && is(blue, lap(&blues))
                    && !reds.iter().any(|cell| blues.contains(cell))
            }
            Passage::Sum { red, extra } => {
                let own: usize = legs.iter().map(|leg| witness.leg_needs(leg.from, leg.to).0).sum();
                is(red, own) && own + extra == witness.solution.len()
            }
            Passage::NothingShorter { moves, states } => {
                let within = witness.state_layers(false)[..witness.solution.len()].concat();
                let on_board = within.iter().filter(|&&state| witness.is_on_board(state));
                is(moves, witness.solution.len() - 1)
                    && states == Count::States(on_board.count())
                    && !within.iter().any(|&state| witness.is_won(state))
            }
        }
    }

    /// A test in `analysis` holds the list of all wall changes against the plain rules.
    fn wall(&mut self, sentence: &walls::Sentence, all: &[walls::Sentence]) -> bool {
        use walls::Sentence::*;
        self.heard.note(sentence);
        let (why, limit) = (&self.witness.why, self.question.limit);
        let is_allowed = limit.allows(why.relaxed.shortest());
        let crosses = |change: &&WhatIf| limit.allows(change.shortest) != is_allowed;
        let crossings = why.what_if.iter().flatten().filter(crosses).count();
        let none_crosses = crossings == 0 && why.what_if.is_some();
        let most = Count::Moves(limit.most());
        match (sentence, limit.0.is_some(), is_allowed) {
            (BringsWithin { change, moves }, true, false) => {
                *moves <= most && self.change(change, Some(*moves))
            }
            (MakesSolvable { change, moves }, false, false) => self.change(change, Some(*moves)),
            (PushesOver { change, moves }, true, true) => {
                *moves > most && self.change(change, Some(*moves))
            }
            (MakesUnsolvable { change }, _, true) => self.change(change, None),
            (NoneBringsWithin, true, false) | (NonePushesOver, true, true) => none_crosses,
            (NoneSolves, false, false) | (NoneSpoils, false, true) => none_crosses,
            (Others { count }, ..) => {
                count + all.iter().map(cells_suggested).sum::<usize>() == crossings
            }
            (TooLarge, ..) => why.what_if.is_none(),
            _ => false,
        }
    }

    fn change(&mut self, change: &Change, moves: Option<Count>) -> bool {
        let (Change::Add { cells } | Change::Remove { cells }) = change;
        self.heard.note(change);
        self.heard.note(cells);
        let board = &self.witness.board;
        named(cells).0.into_iter().all(|cell| {
            board.layout().is_wall(cell) == matches!(change, Change::Remove { .. })
                && plain::shortest(&board.flipped(cell).unwrap(), u32::MAX).map(Count::Moves)
                    == moves
        })
    }
}

/// The reason that a story's first sentence gives.
fn reason(point: &Point) -> Option<Reason> {
    match point {
        Point::Straight | Point::Bends { .. } => Some(Reason::Bends),
        Point::CannotStop { .. } => Some(Reason::CannotStop),
        Point::OnlyBrake | Point::Brake { .. } => Some(Reason::Blue(Role::Brake)),
        Point::Hazard { .. } => Some(Reason::Blue(Role::Hazard)),
        Point::Obstacle { .. } => Some(Reason::Blue(Role::Obstacle)),
        _ => None,
    }
}

/// The cells that are named, and how many are meant.
fn named(cells: &Cells) -> (Vec<Cell>, usize) {
    match *cells {
        Cells::One { cell } => (vec![cell], 1),
        Cells::Two { first, last } => (vec![first, last], 2),
        Cells::Three { first, middle, last } => (vec![first, middle, last], 3),
        Cells::Many { count, first, last } => (vec![first, last], count),
    }
}

fn cells_suggested(sentence: &walls::Sentence) -> usize {
    use walls::Sentence::*;
    match sentence {
        BringsWithin { change, .. }
        | MakesSolvable { change, .. }
        | PushesOver { change, .. }
        | MakesUnsolvable { change } => {
            let (Change::Add { cells } | Change::Remove { cells }) = change;
            named(cells).1
        }
        _ => 0,
    }
}
