//! What every picture of a search draws alike: a state, the limit and the win. Each mark is centred
//! on the origin.

use super::painter::{self, MINI_INSET};
use super::path::Path;
use super::svg::{self, Element, group};
use super::typeface::SMALLEST;
use super::{Style, Theme, Type, glyph};
use crate::layout::{Point, Rect};
use crate::puzzle::{Board, Size, State};
use crate::text::{Caption, Say};

/// The size of the win, where it has room.
pub(super) const WIN: Point = Point { x: 48.0, y: 28.0 };
/// The longest side of a mini board. A larger board is shown by its marbles' cells.
pub(crate) const LONGEST_MINI_SIDE: u16 = 16;
const CELLS: Point = Point { x: 92.0, y: 40.0 };

/// The win at this move. Where `room` is too narrow for the word, it is a star.
pub(super) fn win(moves: u32, room: f64, style: Style<'_>) -> Element {
    let (colour, word) = (style.win_colour(moves), Caption::Win.say(style.lang));
    let Some(face) = face_of_win(room, style) else {
        return glyph::star(room.clamp(12.0, WIN.y), colour).set("data-route", moves);
    };
    let pill = Rect::centred(Point::default(), Point::new(room.min(WIN.x), WIN.y).rounded());
    let pill = svg::rect(pill.corner, pill.size).round_corners(WIN.y / 2.0).fill(colour);
    group([pill, group([face.set((0, 5), &word)]).class("goal")]).set("data-route", moves)
}

/// The type in which the word fits a win of this width, if any does.
pub(super) fn face_of_win(room: f64, Style { theme, lang, .. }: Style<'_>) -> Option<Type> {
    let faces = [14, SMALLEST].map(|size| Type::new(size, theme.paper).bold().centred());
    faces.into_iter().find(|face| f64::from(face.width(&Caption::Win.say(lang)) + 6) <= room)
}

pub(super) fn limit_line(line: Path, theme: &Theme) -> Element {
    svg::line(line, theme.limit, 2.5).dashed(9, 6)
}

/// A mini board from the painter's definitions, or with no `scale` the marbles' cells.
pub(super) fn state(board: &Board, state: State, scale: Option<f64>, theme: &Theme) -> Element {
    if let Some(scale) = scale {
        return painter::placed(
            painter::at_rest(board, state),
            board.size(),
            scale,
            Point::default(),
        );
    }
    let face = |colour| Type::new(SMALLEST, colour).centred();
    group([
        svg::rect(CELLS * -0.5, CELLS).round_corners(4).fill(theme.floor).stroke(theme.wall, 1),
        face(theme.red).set((0, -4), &format!("R {}", state.red)),
        face(theme.blue_edge).set((0, 13), &format!("B {}", state.blue)),
    ])
}

/// The width and height of a [`state`].
pub(super) fn state_size(board: Size, scale: Option<f64>) -> Point {
    scale.map_or(CELLS, |scale| painter::mini_extent(board, MINI_INSET) * scale)
}
