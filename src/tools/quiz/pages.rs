//! A worksheet and its key, as HTML that prints on A4.

use std::collections::HashMap;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::words::Printed;
use crate::draw::svg::SIGNATURE;
use crate::draw::{Style, filmstrip};
use crate::layout::Fit;
use crate::puzzle::{Board, Playthrough, Problem, Question, Tilt};
use crate::text::{Count, Replayed, Say, Spelled, grouped, printable};

/// The width within the margins of A4, in CSS pixels.
const PAGE_WIDTH: i32 = 686;
const FRAMES_A_ROW: usize = 7;
const ROW_HEIGHT: i32 = 130;
const MOST_ROWS: usize = 6;

#[derive(Debug)]
pub(crate) struct Puzzle<'a> {
    pub board: &'a Board,
    /// A shortest solution, even if it is over the limit.
    pub solution: Option<Vec<Tilt>>,
}

#[derive(Debug)]
pub(crate) struct Quiz<'a> {
    pub puzzles: Vec<Puzzle<'a>>,
    pub per_page: usize,
    pub style: Style<'a>,
}

impl Quiz<'_> {
    pub fn document(&self, parts: &[Markup]) -> String {
        let page = html! {
            (DOCTYPE)
            html lang=(self.style.lang.code()) {
                head {
                    meta charset="utf-8";
                    meta name="generator" content=(SIGNATURE);
                    title { (self.title()) }
                    style { (PreEscaped(include_str!("print.css"))) }
                }
                body { @for part in parts { (part) } }
            }
        };
        page.into_string() + "\n"
    }

    /// Each page has the rules and a line for a name, so that pages can be handed out singly.
    pub fn sheets(&self) -> Markup {
        let Style { lang, limit, .. } = self.style;
        let task = limit
            .0
            .map_or(Printed::FewestOfAll, |most| Printed::Fewest { most: Count::Moves(most) });
        let columns = self.per_page.isqrt();
        let grid = format!("--columns:{columns};--rows:{}", self.per_page.div_ceil(columns));
        html! {
            @for (page, puzzles) in self.puzzles.chunks(self.per_page).enumerate() {
                section.sheet {
                    header { h1 { (self.title()) } p.blank { (Printed::Name.say(lang)) } }
                    p { (Printed::Rules.say(lang)) " " (task.say(lang)) " " (Printed::Letters.say(lang)) }
                    div.boards style=(grid) {
                        @for (number, puzzle) in (page * self.per_page + 1..).zip(puzzles) {
                            div.puzzle {
                                h2 { (number) "." }
                                (PreEscaped(puzzle.board.svg(self.style.title(""))))
                                p.blank { (Printed::Answer.say(lang)) }
                                p.blank { (Printed::Tilts.say(lang)) }
                            }
                        }
                    }
                }
            }
        }
    }

    pub fn key(&self) -> Markup {
        // `verify` counts a board that stands twice only once.
        let mut places = HashMap::new();
        for puzzle in &self.puzzles {
            let next = places.len() + 1;
            places.entry(puzzle.board).or_insert(next);
        }
        html! {
            section.key {
                h1 { (Printed::Key { title: self.title() }.say(self.style.lang)) }
                @for (number, puzzle) in (1..).zip(&self.puzzles) {
                    (self.solved(number, puzzle, places[puzzle.board]))
                }
            }
        }
    }

    /// One entry of the key. Its marks name the board by its `place` in the worksheet.
    fn solved(&self, number: usize, puzzle: &Puzzle<'_>, place: usize) -> Markup {
        let Puzzle { board, solution } = puzzle;
        let Style { lang, limit, .. } = self.style;
        let tilts = solution.as_deref().unwrap_or_default();
        let moves = solution.as_ref().map(|tilts| tilts.len() as u32);
        let answer = Question { problem: Problem::default(), limit }.number(moves);
        let how = moves.map_or(Printed::Unsolvable, |moves| Printed::Shortest {
            moves: Count::Moves(moves),
            tilts: Spelled::unfolded(tilts),
        });
        let (how, count) = (how.say(lang), grouped(tilts.len() as u64));
        let rows = (tilts.len() + 1).div_ceil(FRAMES_A_ROW).min(MOST_ROWS) as i32;
        let style =
            self.style.title("").fit(Fit { width: PAGE_WIDTH, height: Some(rows * ROW_HEIGHT) });
        // The strip needs no ending of its own, since the line above it says how play ends.
        let replayed = Replayed { play: Playthrough::new(board, tilts), ending: String::new() };
        let most = limit.0.map_or("none".into(), |most| most.to_string());
        let mark = |name| {
            PreEscaped(format!(
                "<!-- tiltgraph:{name} board={place} problem=13460 limit={most} -->"
            ))
        };
        html! {
            div.solved {
                p {
                    b { (number) ". " (Printed::Answer.say(lang)) " " (answer) (mark("answer")) }
                    " — "
                    @match how.split_once(&count) {
                        Some((before, after)) => {
                            (before) (count) (mark("shortest")) (after) (mark("solution"))
                        }
                        None => (how),
                    }
                }
                (PreEscaped(filmstrip::draw(board, &replayed, style).svg))
            }
        }
    }

    fn title(&self) -> String {
        self.style.title.map_or_else(|| Printed::Title.say(self.style.lang), printable)
    }
}
