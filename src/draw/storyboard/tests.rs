//! Every caption has a condition on the board and on its panel's marks, which a witness checks.

use itertools::Itertools;

use super::scene::Scene;
use super::trails::Trail;
use crate::puzzle::{Cell, Limit, Marble, State, Tilt};
use crate::testing::{Heard, Witness, board, witnesses};
use crate::text::{Count, Label, Lang, Nth, Storyboard, joined};

#[test]
fn every_caption_is_true_whenever_it_is_shown_and_each_is_shown() {
    let mut heard = Heard::default();
    for witness in witnesses() {
        let facts = witness.why.story(&witness.board, Limit::USUAL);
        let scenes = super::scenes(&witness.board, &witness.why, &facts);
        assert!((2..=5).contains(&scenes.len()));
        assert!(super::sum(&witness.why).is_none_or(|sum| adds_up(&sum, &witness)));
        let is_noted = super::only_legs(&witness.why, &scenes).is_some();
        assert_eq!(is_noted, lacks_a_leg(&witness, &scenes), "{}", witness.board);
        for scene in &scenes {
            let viewer = Viewer::new(&witness, scene);
            for words in scene.when.iter().chain([&scene.heading]).chain(&scene.caption) {
                heard.note(words);
                assert!(viewer.agrees(words), "{words:?} in {scene:?} of\n{}", witness.board);
            }
            assert!(joined(&scene.caption, Lang::En).split(' ').count() <= 28, "{scene:?}");
        }
    }
    assert_eq!(heard.missing::<Storyboard>(), [""; 0]);
}

#[test]
fn a_trade_of_places_that_ends_with_the_brake_is_shown() {
    let rows = "##########/##....BR##/#...#...##/#..##.O#.#/#.###....#/\
                #..##.#.##/###.#...##/#..####..#/##.###.#.#/##########";
    let Witness { board, why, .. } = Witness::new(board(rows));
    let scenes = super::scenes(&board, &why, &why.story(&board, Limit::USUAL));
    let captions = scenes.iter().map(|scene| joined(&scene.caption, Lang::En)).join(" ");
    assert!(captions.contains("In these 39 moves the marbles trade places"), "{captions}");
}

/// Whether some leg has no scene, other than a last one that red would roll as quickly alone.
fn lacks_a_leg(witness: &Witness, scenes: &[Scene]) -> bool {
    (1..).zip(witness.why.legs()).any(|(number, leg)| {
        let alone = witness.alone_needs(witness.after(leg.from - 1).red, witness.hole());
        let is_run = leg.to == witness.solution.len() && alone == Some(leg.moves());
        !is_run && scenes.iter().all(|scene| scene.leg != Some(number))
    })
}

fn adds_up(sum: &Label, witness: &Witness) -> bool {
    let (terms, moves): (Vec<usize>, _) = match *sum {
        Label::Legs { ref braked, last, moves } => {
            let lengths = braked.split(" + ").map(|term| term.parse().unwrap()).collect_vec();
            let mut ends = (1..=lengths.len()).map(|legs| lengths[..legs].iter().sum());
            assert!(ends.all(|step| witness.is_braked(step)));
            (lengths.into_iter().chain([last]).collect(), moves)
        }
        Label::OneLeg { red, lost, moves } if witness.red_alone() == Some(red) => {
            (vec![red, lost], moves)
        }
        _ => return false,
    };
    terms.iter().sum::<usize>() == moves && witness.shortest == Some(moves)
}

struct Viewer<'a> {
    witness: &'a Witness,
    scene: &'a Scene,
    /// The state that the panel says it starts from.
    start: State,
    /// The first and the last move of the panel's leg, or else of the solution.
    leg: (usize, usize),
    /// The same of the moves that its heading names, or else (0, 0).
    part: (usize, usize),
}

impl<'a> Viewer<'a> {
    fn new(witness: &'a Witness, scene: &'a Scene) -> Self {
        let done = if let Some(Storyboard::After { step }) = scene.when { step.0 } else { 0 };
        let leg = scene.leg.map(|number| witness.why.legs()[number - 1]);
        let leg = leg.map_or((1, witness.solution.len()), |leg| (leg.from, leg.to));
        let part = match scene.heading {
            Storyboard::Move { step } => (step.0, step.0),
            Storyboard::Moves { from, to } => (from, to),
            _ => (0, 0),
        };
        Self { witness, scene, start: witness.after(done), leg, part }
    }

    fn agrees(&self, words: &Storyboard) -> bool {
        use Storyboard::*;
        let Self {
            witness,
            scene: Scene { marks, .. },
            start,
            leg: (from, to),
            part: (first, last),
        } = *self;
        let here = witness.after(last);
        let (hole, length, end) = (witness.hole(), to + 1 - from, witness.after(to));
        let is = |count: Count, moves: Option<usize>| Some(count) == moves.map(Count::moves);
        let needs = || witness.leg_needs(from, to);
        let region = |cell| witness.free_layers(cell).concat().into_iter().sorted().collect_vec();
        let lead_in =
            || region(hole).into_iter().filter(|&cell| cell != hole && witness.leads_in(cell));
        let is_shaded_in = || marks.shaded.iter().copied().sorted().eq(lead_in());
        let (reds, blues) = (self.way(Marble::Red), self.way(Marble::Blue));
        // The tilts of the route that is tried, up to a number of them.
        let tried = |tilts: usize| self.tried().into_iter().take(tilts).collect_vec();
        let legs = witness.why.legs();
        let brakes = || legs.iter().filter(|leg| witness.is_braked(leg.to));
        match *words {
            AtStart | After { .. } => {
                let drawn = if marks.ghosts.is_empty() { &marks.marbles } else { &marks.ghosts };
                drawn.iter().all(|&(marble, cell)| marble.cell(start) == cell)
            }
            TheWay => self.is_straightest_from(start.red),
            Straight => marks.dotted_way.len() == 2,
            Bends { moves } => is(moves, witness.free_needs(start.red)),
            CannotStop => witness.free_needs(start.red) < witness.red_alone(),
            RollsPast { alone } => {
                let (turn, last) = (marks.squares[0], marks.trails[marks.trails.len() - 1]);
                let is_passed = last.from.distance(turn) + turn.distance(last.to)
                    == last.from.distance(last.to);
                is(alone, witness.red_alone())
                    && self.is_lone(&reds)
                    && is_passed
                    && turn != last.to
                    && self.is_straightest_from(turn)
            }
            NeedsBrake => witness.red_alone().is_none_or(|alone| alone > length),
            NeverWins => witness.red_alone().is_none(),
            WinsLater { alone } => is(alone, witness.red_alone()),
            Stopped | StoppedOften => {
                brakes().map(|leg| witness.after(leg.to).red).eq(marks.squares.iter().copied())
                    && (marks.squares.len() == 1) == matches!(words, Stopped)
                    && marks.dotted_way.first() == marks.squares.last()
                    && marks.dotted_way.last() == Some(&hole)
                    && self.is_lone(&marks.dotted_way)
            }
            ShortWay => self.tried().len() < length,
            RedsWay => reds.last() == Some(&hole),
            Reaches { moves } => {
                is(moves, witness.harmless())
                    && is(moves, Some(self.last_step()))
                    && reds.last() == Some(&hole)
            }
            WithoutBlue => marks.marbles == [(Marble::Red, hole)],
            AloneWins { moves } => {
                is(moves, witness.alone_needs(start.red, hole))
                    && is(moves, Some(reds.len() - 1))
                    && self.is_lone(&reds)
            }
            RedsTry | RedsTilts => {
                let (tilts, own) = (self.tried().len(), needs().0);
                let to_brake = || witness.alone_needs(reds[tilts], witness.after(to - 1).red);
                own < length && (tilts == own || to_brake() == Some(own - tilts - 1))
            }
            Falls { step: Nth(step) } => {
                let states = witness.play(start, &tried(step));
                states.iter().position(|state| state.blue == hole) == Some(step)
                    && self.stands(states[step])
            }
            HeldBack { step: Nth(step) } => {
                let held = witness.play(start, &tried(step))[step];
                held.red.neighbour(tried(step)[step - 1]) == held.blue
                    && held.blue != hole
                    && self.stands(held)
            }
            NoBrake => {
                let last = witness.play(start, &self.tried())[self.tried().len()];
                last.red == end.blue && self.is_lone(&reds) && self.stands(last)
            }
            EachAlone { leg } => {
                Some(leg) == self.scene.leg
                    && self.is_lone(&blues)
                    && self.is_lone(&reds[..reds.len().saturating_sub(1)])
                    && self.stands(end)
            }
            EachNeeds { red, blue } => {
                is(red, Some(needs().0))
                    && is(red, Some(self.arrows(Marble::Red)))
                    && needs().1 == Some(blue)
                    && blues.len() == blue + 1
            }
            BlueIsThere { red } => is(red, Some(needs().0)) && start.blue == end.blue,
            Together { moves } => moves == length && needs().0.max(needs().1.unwrap()) < length,
            Move { step: Nth(step) } => self.part == (step, step) && self.shows_part(),
            Moves { from, to } => self.part == (from, to) && self.shows_part(),
            Soonest { moves } => is(moves, witness.depth_of(here)),
            MustPass { moves } => is(moves, witness.depth_of(here)) && !witness.wins_without(here),
            Traded { moves } => {
                is(moves, Some(last + 1 - first))
                    && start == State { red: here.blue, blue: here.red }
            }
            Ready => {
                witness.alone_needs(here.red, hole) == Some(to - last)
                    && !(last + 1..=to).any(|step| witness.is_braked(step))
            }
            RunsHome { step: Nth(step) } => {
                step == last
                    && witness.is_won(here)
                    && self.is_lone(&reds)
                    && witness.alone_needs(start.red, hole) == Some(reds.len() - 1)
            }
            Wins { step: Nth(step) } => step == last && witness.is_won(here),
            Braked { step: Nth(step) } => {
                step == last && witness.is_braked(step) && marks.squares == [here.red]
            }
            ThenHome { moves } => {
                let states = witness.play(here, &witness.solution[last..]);
                is(moves, Some(states.len() - 1))
                    && states.iter().zip(&marks.dotted_way).all(|(state, &dot)| state.red == dot)
            }
            BlueFalls | AlwaysFalls => witness.shortest.is_none() && witness.harmless().is_some(),
            InTheWay => witness.red_alone().is_some() && witness.harmless().is_none(),
            Region | ShutIn => marks.shaded == region(start.red),
            Hole => marks.shaded == region(hole),
            Outside => witness.free_needs(start.red).is_none(),
            BehindWall => [start.red, hole].into_iter().all(|side| {
                !region(hole).contains(&start.red)
                    && region(side).iter().any(|cell| cell.distance(marks.squares[0]) == 1)
            }),
            Junction | PassesJunction => {
                witness.is_junction(marks.squares[0]) && self.is_straightest_from(marks.squares[0])
            }
            Start => self.stands(witness.board.start()),
            LeadIn => is_shaded_in(),
            Rests => marks.dots == witness.rests(),
            Confined => is_shaded_in() && !marks.dots.iter().any(|dot| marks.shaded.contains(dot)),
        }
    }

    /// The cells that a marble's arrows join. It panics if they do not join up.
    fn way(&self, marble: Marble) -> Vec<Cell> {
        let trails = self.scene.marks.trails.iter().filter(|trail| trail.marble == marble);
        assert!(trails.clone().tuple_windows().all(|(one, next)| one.to == next.from));
        let first = trails.clone().next().map(|trail| trail.from);
        first.into_iter().chain(trails.map(|trail| trail.to)).collect()
    }

    fn arrows(&self, marble: Marble) -> usize {
        self.scene.marks.trails.iter().filter(|trail| trail.marble == marble).count()
    }

    /// Whether the marbles and each arrow are as in the moves that the heading names.
    fn shows_part(&self) -> bool {
        let (from, to) = self.part;
        let is_real = |trail: &Trail| {
            let ends = [trail.step - 1, trail.step]
                .map(|moves| trail.marble.cell(self.witness.after(moves)));
            (from..=to).contains(&trail.step) && ends == [trail.from, trail.to]
        };
        let rolls = |marble: Marble| {
            let cells = (from - 1..=to).map(|moves| marble.cell(self.witness.after(moves)));
            cells.dedup().count() - 1
        };
        self.start == self.witness.after(from - 1)
            && self.stands(self.witness.after(to))
            && self.scene.marks.trails.iter().all(is_real)
            && Marble::BOTH.into_iter().all(|marble| self.arrows(marble) == rolls(marble))
    }

    fn last_step(&self) -> usize {
        self.scene.marks.trails.iter().map(|trail| trail.step).max().unwrap_or(0)
    }

    /// The route of the panel's arrows. Where none shows a tilt, it is that of blue's harmless route.
    fn tried(&self) -> Vec<Tilt> {
        let shown = |step| self.scene.marks.trails.iter().find(|trail| trail.step == step);
        let harmless =
            |step: usize| self.witness.why.relaxed.blue_harmless.as_ref().unwrap()[step - 1];
        let tilt = |step| {
            shown(step)
                .map_or_else(|| harmless(step), |trail| self.tilt(trail.from, trail.to).unwrap())
        };
        (1..=self.last_step()).map(tilt).collect()
    }

    fn tilt(&self, from: Cell, to: Cell) -> Option<Tilt> {
        Tilt::ALL
            .into_iter()
            .find(|&tilt| self.witness.board.layout().ray(from, tilt).contains(&to))
    }

    /// Whether a marble alone would rest on these cells in turn.
    fn is_lone(&self, cells: &[Cell]) -> bool {
        let rolls = |(&from, &to)| {
            self.tilt(from, to).is_some_and(|tilt| self.witness.alone(from, tilt) == to)
        };
        cells.iter().tuple_windows().all(rolls)
    }

    /// Whether the dotted way leads from a cell to the hole in the fewest straight runs.
    fn is_straightest_from(&self, cell: Cell) -> bool {
        let way = &self.scene.marks.dotted_way;
        [way[0], way[way.len() - 1]] == [cell, self.witness.hole()]
            && way.iter().tuple_windows().all(|(&from, &to)| self.tilt(from, to).is_some())
            && self.witness.free_needs(cell) == Some(way.len() - 1)
    }

    fn stands(&self, state: State) -> bool {
        self.scene.marks.marbles == [(Marble::Red, state.red), (Marble::Blue, state.blue)]
    }
}
