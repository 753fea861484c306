//! A playthrough as a row of boards, with an arrow behind each marble that rolled.

use super::painter;
use super::svg::{self, Type};
use super::theme::{self, Colour};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Outcome, Playthrough};
use crate::text::{Caption, Lang, Say};

pub(super) const MOST_STEPS: usize = 200;
const MARGIN: i32 = 28;
const GAP: i32 = 22;
const HEADER: i32 = 84;
const LABEL: i32 = 30;

/// `3. ← L`, and the colour that tells how the step ends.
pub(super) fn step_label(step: usize, roll: &Roll) -> (String, Colour) {
    let (mark, colour) = match roll.outcome {
        Outcome::Win => (" ✓", theme::WIN),
        Outcome::Loss => (" ✕", theme::LOSS),
        Outcome::Move(_) => ("", theme::INK),
        Outcome::Still => ("", theme::FAINT),
    };
    (format!("{step}. {} {}{mark}", roll.tilt.arrow(), roll.tilt), colour)
}

/// How it ends, and what was left out.
pub(crate) fn caption(play: &Playthrough, ending: &str, lang: Lang) -> String {
    match play.rolls.len() {
        0..=MOST_STEPS => ending.into(),
        steps => format!("{ending} {}", Caption::StepsLeftOut { shown: MOST_STEPS, steps }.say(lang)),
    }
}

pub(crate) fn draw(board: &Board, play: &Playthrough, name: &str, caption: &str, lang: Lang) -> String {
    let start = (Caption::Start.say(lang), theme::MUTED, painter::reused(board.start(), ""));
    let steps = (1..=MOST_STEPS).zip(&play.rolls).map(|(step, roll)| {
        let (label, colour) = step_label(step, roll);
        let fallen = match roll.outcome {
            Outcome::Win | Outcome::Loss => {
                let ring =
                    format!(r#"<circle cx="5" cy="5" r="5.4" fill="none" stroke="{colour}" stroke-width="1.6"/>"#);
                painter::on_cell(board.layout().hole(), &ring)
            }
            _ => String::new(),
        };
        (label, colour, painter::reused(roll.to, &painter::trails(roll)) + &fallen)
    });
    let frames: Vec<_> = std::iter::once(start).chain(steps).collect();

    let (units_wide, units_high) = painter::extent(board.size());
    let scale = (190.0 / units_wide.max(units_high) as f32).clamp(0.4, 3.2);
    let (width, height) = ((units_wide as f32 * scale) as i32, (units_high as f32 * scale) as i32);
    let pitch = (width.max(96) + GAP, height + LABEL + GAP);
    // As near to the shape of a slide as whole rows allow.
    let fitting = (frames.len() as f32 * 2.0 * pitch.1 as f32 / pitch.0 as f32).sqrt().max(6.0) as usize;
    let rows = frames.len().div_ceil(fitting);
    let columns = frames.len().div_ceil(rows);

    let mut body = String::new();
    put!(body, "{}", painter::definitions(board.layout(), 0));
    put!(body, "{}{}", Type::TITLE.set(MARGIN, 42, name), Type::CAPTION.set(MARGIN, 68, caption));
    for (index, (label, colour, face)) in frames.iter().enumerate() {
        let (x, y) = (MARGIN + (index % columns) as i32 * pitch.0, HEADER + (index / columns) as i32 * pitch.1);
        put!(body, "{}", Type::new(18, *colour).bold().set(x, y + 21, label));
        put!(body, r#"<g transform="translate({x} {}) scale({scale:.2})">{face}</g>"#, y + LABEL);
    }
    let widest = (columns as i32 * pitch.0 - GAP).max(Type::TITLE.width(name)).max(Type::CAPTION.width(caption));
    svg::document(widest + 2 * MARGIN, HEADER + rows as i32 * pitch.1 + 6, name, &body)
}
