//! The scenes of the legs. The slowest leg has the most: what each marble would do alone, how red's
//! own route fails, and how the leg really ends.

use std::cmp::Reverse;

use itertools::Itertools;

use super::marks::Marks;
use super::scene::Scene;
use super::trails::Trail;
use crate::analysis::course::Course;
use crate::analysis::{Explanation, Fact, Leg, Mishap, ShortWay};
use crate::puzzle::{Board, Cell, Marble};
use crate::text::{Count, Nth, Storyboard};

/// With the leading reason these fill a slide. Only a solution of many legs gets one more.
const USUAL_SCENES: usize = 3;

pub(super) fn scenes(board: &Board, why: &Explanation, lead: &Fact) -> Vec<Scene> {
    let courses = why.courses(board, USUAL_SCENES + 1);
    let courses = courses.into_iter().filter(|course| !is_dotted(course.leg)).collect_vec();
    let mut spare =
        if courses.len() == 1 { USUAL_SCENES } else { USUAL_SCENES + 1 } - courses.len();
    let mut scenes = Vec::new();
    for course in courses.iter().sorted_by_key(|course| Reverse(course.leg.extra())) {
        let told = Teller { board, why, course, lead }.scenes(1 + spare);
        spare -= told.len() - 1;
        scenes.extend(told.into_iter().map(|scene| Scene { leg: Some(course.number), ..scene }));
    }
    scenes.sort_by_key(|scene| scene.leg);
    scenes
}

/// A last leg that follows a brake and loses no move needs no scene, but only a dotted way.
pub(super) fn is_dotted(leg: Leg) -> bool {
    leg.from > 1 && leg.is_last() && leg.extra() == 0
}

#[derive(Debug, Clone, Copy)]
struct Teller<'a> {
    board: &'a Board,
    why: &'a Explanation,
    course: &'a Course<'a>,
    /// The fact that the storyboard opens with.
    lead: &'a Fact,
}

impl Teller<'_> {
    /// At least one scene, and at most `room`: what the marbles would do alone, and then what they do.
    fn scenes(self, room: usize) -> Vec<Scene> {
        let short_way = self.course.short_way().filter(|way| !self.lead.shows(way));
        let mut failing = short_way.as_ref().map(|way| self.reds_try(way));
        // A second route that fails from the start is worth less than the solution's own moves.
        let is_second =
            self.course.number == 1 && matches!(self.lead, Fact::Hazard(_) | Fact::Obstacle(_));
        let alone = short_way.and_then(|_| self.each_alone());
        let mut scenes = Vec::from_iter(alone.or_else(|| failing.take_if(|_| !is_second)));
        if scenes.len() == room {
            return scenes;
        }
        let trade = self.course.trade();
        let parts = self.course.parts(room - scenes.len(), trade);
        scenes.extend(failing.filter(|_| scenes.len() + parts.len() < room));
        scenes.extend(parts.into_iter().map(|part| self.part(part, trade == Some(part))));
        scenes
    }

    /// What red and blue must do for a brake. The last leg has none.
    fn each_alone(self) -> Option<Scene> {
        let (leg, start) = (self.course.leg, self.course.start());
        let blues_way =
            self.board.layout().lone_stops(start.blue, self.course.alone.blue.as_ref()?);
        let mut marks = Marks::between(start, self.course.end());
        marks.trails.extend(Trail::through(Marble::Red, &self.reds_way()));
        marks.trails.extend(Trail::through(Marble::Blue, &blues_way));
        let red = Count::moves(leg.red);
        let needs = match leg.blue? {
            0 => Storyboard::BlueIsThere { red },
            blue => Storyboard::EachNeeds { red, blue },
        };
        let together = (leg.lost() > 0).then_some(Storyboard::Together { moves: leg.moves() });
        let heading = Storyboard::EachAlone { leg: self.course.number };
        let scene = Scene::new(heading, [needs].into_iter().chain(together), marks);
        Some(self.marking_brake(scene).after(leg.from - 1))
    }

    fn reds_try(self, way: &ShortWay) -> Scene {
        let (leg, moves) = (self.course.leg, Count::moves(self.course.leg.red));
        let promise =
            if leg.is_last() { Storyboard::AloneWins { moves } } else { Storyboard::RedsTilts };
        let mut cells = match way.mishap {
            Mishap::NoBrake => way.reds_cells(self.board.layout()),
            _ => self.reds_way(),
        };
        // The whole of a route to a brake is in the scene before, so here it ends where it fails.
        if !leg.is_last() {
            cells.truncate(way.rolls.len() + 1);
        }
        let scene = Scene::failing(Storyboard::RedsTry, [promise], way, &cells);
        self.marking_brake(scene).after(leg.from - 1)
    }

    /// Some moves of the solution itself.
    fn part(self, (from, to): (usize, usize), is_trade: bool) -> Scene {
        let (leg, marks) = (self.course.leg, Marks::played(&self.why.rolls[from - 1..to], from));
        let heading = if from == to {
            Storyboard::Move { step: Nth(to) }
        } else {
            Storyboard::Moves { from, to }
        };
        let traded = Storyboard::Traded { moves: Count::moves(to + 1 - from) };
        let scene = match (to == leg.to, leg.is_last()) {
            _ if is_trade => Scene::new(heading, [traded], marks),
            (false, _) => Scene::new(heading, [self.on_the_way(to)], marks),
            (true, true) => Scene::new(heading, [self.win(from)], marks),
            (true, false) => self.brake(Scene::new(heading, [], marks)),
        };
        scene.after(from - 1)
    }

    /// What is known of the state in which a part ends, in the middle of a leg.
    fn on_the_way(self, to: usize) -> Storyboard {
        let moves = Count::moves(to);
        if self.course.last_run == Some(to + 1) {
            Storyboard::Ready
        } else if self.why.bottleneck_steps.contains(&to) {
            Storyboard::MustPass { moves }
        } else {
            Storyboard::Soonest { moves }
        }
    }

    /// The caption of a part that starts at move `from` and ends with the win.
    fn win(self, from: usize) -> Storyboard {
        let step = Nth(self.course.leg.to);
        match self.course.last_run.is_some_and(|run| run <= from) {
            true => Storyboard::RunsHome { step },
            false => Storyboard::Wins { step },
        }
    }

    /// Ends a scene at the brake. A dotted leg is shown here, unless the opening scene shows it.
    fn brake(self, mut scene: Scene) -> Scene {
        scene.caption.push(Storyboard::Braked { step: Nth(self.course.leg.to) });
        let next = self.why.legs()[self.course.number];
        if is_dotted(next) {
            if !matches!(self.lead, Fact::Brake { .. }) {
                scene.marks.dotted_way = self.why.reds_cells(next);
            }
            scene.caption.push(Storyboard::ThenHome { moves: Count::moves(next.moves()) });
        }
        self.marking_brake(scene)
    }

    fn marking_brake(self, mut scene: Scene) -> Scene {
        scene.marks.squares.extend((!self.course.leg.is_last()).then(|| self.course.end().red));
        scene
    }

    /// Where red starts and rests on its own route. At a brake it ends a cell short of the wall.
    fn reds_way(self) -> Vec<Cell> {
        let mut cells =
            self.board.layout().lone_stops(self.course.start().red, &self.course.alone.red);
        cells[self.course.leg.red] = self.course.end().red;
        cells
    }
}
