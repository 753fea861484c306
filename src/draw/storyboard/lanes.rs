//! The moves of a solution as a bar, divided by chapter, with the limit on it.

use crate::analysis::{Chapter, ChapterKind};
use crate::draw::marks::{self, WIN};
use crate::draw::path::Path;
use crate::draw::svg::{self, Element, group};
use crate::draw::{Colour, Style, Theme, Type};
use crate::layout::Point;
use crate::text::{Caption, Say};

pub(super) const HEIGHT: f64 = 83.0;
const TOP: f64 = 31.0;
const THICKNESS: f64 = 28.0;
/// The room after the last move, for the limit's label or the win.
const END_ROOM: f64 = 78.0;
/// A move this wide has its own tick.
const LEAST_TICKED: f64 = 7.0;

impl ChapterKind {
    pub(crate) fn colour(self, theme: &Theme) -> Colour {
        match self {
            Self::Setup => theme.blue,
            Self::Run => theme.red,
            Self::Brake => theme.confined,
        }
    }
}

/// Draws the bar from the origin to the right. `chapters` must not be empty.
pub(super) fn draw(chapters: &[Chapter], width: f64, style: Style<'_>) -> Element {
    let (Style { theme, lang, .. }, moves) = (style, chapters.last().map_or(1, |last| last.to));
    // A limit far past the win would squeeze the bar.
    let limit = style.limit.0.map(|limit| limit as usize).filter(|&limit| limit <= 3 * moves + 8);
    let places = moves.max(limit.unwrap_or(0));
    let pitch = (width - END_ROOM) / places as f64;
    let after = |step: usize| (step as f64 * pitch * 10.0).round() / 10.0;

    let stretch = |chapter: &Chapter| {
        let (left, fill) = (after(chapter.from - 1), chapter.kind.colour(theme));
        let length = (after(chapter.to) - left).max(2.0);
        let face = Type::new(15, Theme::text_on(fill)).centred();
        let name =
            Some(chapter.kind.say(lang)).filter(|name| f64::from(face.width(name) + 4) <= length);
        // If the limit's line crosses the chapter, the name goes on the wider side of it.
        let middle = match limit.map(after).filter(|&x| x > left && x < left + length) {
            Some(x) if x - left > left + length - x => left.midpoint(x),
            Some(x) => x.midpoint(left + length),
            None => left + length / 2.0,
        };
        let name = name.filter(|name| {
            f64::from(face.width(name)) / 2.0 < (middle - left).min(left + length - middle)
        });
        group([svg::rect((left, TOP), (length, THICKNESS)).fill(fill).stroke(theme.ink, 1)])
            .with_all(
                name.map(|name| face.set_around(Point::new(middle, TOP + THICKNESS / 2.0), &name)),
            )
    };
    let ticks = (0..=places).filter(|_| pitch >= LEAST_TICKED);
    let ticks = ticks
        .fold(Path::default(), |path, step| path.jump_to((after(step), TOP + THICKNESS)).down(5));

    let (face, mut numbers, mut free_until) =
        (Type::new(14, theme.muted).centred(), Vec::new(), f64::INFINITY);
    let is_roomy = pitch >= f64::from(face.width(&places.to_string()) + 6);
    let ends: Vec<usize> = if is_roomy {
        (1..=places).collect()
    } else {
        chapters.iter().map(|chapter| chapter.to).collect()
    };
    for step in ends.into_iter().rev() {
        let half = f64::from(face.width(&step.to_string())) / 2.0;
        let middle = (after(step) - pitch / 2.0).max(half);
        if middle + half + 4.0 < free_until {
            numbers.push(face.set((middle.round(), TOP + THICKNESS + 18.0), &step.to_string()));
            free_until = middle - half;
        }
    }

    let track = svg::rect((0, TOP), (after(places), THICKNESS)).hollow().stroke(theme.faint, 1);
    group([track, svg::line(ticks, theme.faint, 1)])
        .with_all(chapters.iter().map(stretch).chain(numbers))
        .with_all(above(moves, limit.map(|limit| (limit, after(limit))), after(moves), style))
}

/// The win over the last move, which `ends` at that x, and the limit with its x. Each keeps to its
/// own side of the limit's line.
fn above(moves: usize, limit: Option<(usize, f64)>, ends: f64, style: Style<'_>) -> Vec<Element> {
    let theme = style.theme;
    let win =
        |left: f64| marks::win(moves as u32, WIN.x, style).moved((left + WIN.x / 2.0, WIN.y / 2.0));
    let Some((limit, x)) = limit else { return vec![win((ends - WIN.x).max(0.0))] };
    let (face, label) =
        (Type::new(15, theme.limit).bold(), Caption::Limit { limit: limit as u32 }.say(style.lang));
    let (width, is_late) = (f64::from(face.width(&label)), moves > limit);
    let label_left = if is_late && x > width + 7.0 { x - width - 7.0 } else { x + 7.0 };
    let win_left = match is_late {
        true => (ends - WIN.x).max(x.max(label_left + width) + 5.0),
        false => (ends.min(x - 5.0) - WIN.x).max(0.0),
    };
    let line = || Path::line((x, 4), (x, TOP + THICKNESS + 8.0));
    vec![
        svg::line(line(), theme.paper, 7),
        svg::line(line(), theme.limit, 3.5),
        face.set((label_left.round(), 20), &label),
        win(win_left.round()),
    ]
}
