//! A playthrough as a row of boards, with an arrow behind each marble that rolled.

use super::painter;
use super::svg::{self, Element};
use super::{Colour, Style, Theme, Type};
use crate::analysis::key_steps::KeySteps;
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Outcome, Playthrough, Tilt};
use crate::text::{self, Caption, Keyed, Lang, Say};

pub(crate) const MOST_STEPS: usize = 200;
const MARGIN: i32 = 28;
const GAP: i32 = 22;
const HEADER: i32 = 84;
const LABEL: i32 = 30;

impl Board {
    /// These tilts played out, as an SVG filmstrip whose caption says how they end.
    ///
    /// ```
    /// # use tiltgraph::{Board, Style, Tilt};
    /// let board: Board = "#####\n#BOR#\n#####".parse()?;
    /// let filmstrip = board.replay_svg(&[Tilt::Right], Style::default());
    /// assert!(filmstrip.contains("Blue falls at step 1"));
    /// # Ok::<(), tiltgraph::ParseError>(())
    /// ```
    pub fn replay_svg(&self, tilts: &[Tilt], style: Style<'_>) -> String {
        let play = Playthrough::new(self, tilts);
        let shortest = || Some(self.solve().ok()??.len() as u32);
        draw(self, &play, &text::ending(&play, style.limit, shortest, style.lang), style)
    }
}

/// `3. ← L`, and the colour that tells how the step ends.
pub(crate) fn step_label(step: usize, roll: &Roll, theme: &Theme) -> (String, Colour) {
    let (mark, colour) = match roll.outcome {
        Outcome::Win => (" ✓", theme.win),
        Outcome::Loss => (" ✕", theme.loss),
        Outcome::Move(_) => ("", theme.ink),
        Outcome::Still => ("", theme.faint),
    };
    (format!("{step}. {} {}{mark}", roll.tilt.arrow(), roll.tilt), colour)
}

/// How it ends, and what was left out.
pub(crate) fn caption(play: &Playthrough, ending: &str, lang: Lang) -> String {
    match play.rolls.len() {
        0..=MOST_STEPS => ending.into(),
        steps => {
            format!("{ending} {}", Caption::StepsLeftOut { shown: MOST_STEPS, steps }.say(lang))
        }
    }
}

pub(crate) fn draw(board: &Board, play: &Playthrough, ending: &str, style: Style<'_>) -> String {
    let Style { name, theme, lang, .. } = style;
    let frames = frames(board, play, style);
    let (units_wide, units_high) = painter::extent(board.size());
    let scale = (190.0 / units_wide.max(units_high) as f32).clamp(0.4, 3.2);
    let (width, height) = ((units_wide as f32 * scale) as i32, (units_high as f32 * scale) as i32);
    let pitch = (width.max(96) + GAP, height + LABEL + GAP);
    // As near to the shape of a slide as whole rows allow.
    let fitting =
        (frames.len() as f32 * 2.0 * pitch.1 as f32 / pitch.0 as f32).sqrt().max(6.0) as usize;
    let rows = frames.len().div_ceil(fitting);
    let columns = frames.len().div_ceil(rows);

    let (title, subtitle, caption) =
        (Type::title(theme), Type::caption(theme), caption(play, ending, lang));
    let mut body = vec![
        painter::definitions(board.layout(), 0, theme),
        title.set((MARGIN, 42), name),
        subtitle.set((MARGIN, 68), &caption),
    ];
    for (index, Frame { label, colour, face, mark }) in frames.into_iter().enumerate() {
        let (x, y) = (
            MARGIN + (index % columns) as i32 * pitch.0,
            HEADER + (index / columns) as i32 * pitch.1,
        );
        body.push(Type::new(18, colour).bold().set((x, y + 21), &label));
        if let Some(mark) = mark {
            body.push(
                svg::rect((x - 3, y + LABEL - 3), (width + 6, height + 6))
                    .round_corners(6)
                    .fill(theme.solution),
            );
            body.push(Type::new(14, theme.ink).bold().set((x, y + LABEL + height + 17), &mark));
        }
        body.push(face.scaled((scale * 100.0).round_ties_even() / 100.0).moved((x, y + LABEL)));
    }
    let widest =
        (columns as i32 * pitch.0 - GAP).max(title.width(name)).max(subtitle.width(&caption));
    svg::document((widest + 2 * MARGIN, HEADER + rows as i32 * pitch.1 + 6), name, theme, body)
}

struct Frame {
    label: String,
    colour: Colour,
    face: Element,
    /// What makes it a key step.
    mark: Option<String>,
}

fn frames(board: &Board, play: &Playthrough, Style { theme, lang, .. }: Style<'_>) -> Vec<Frame> {
    let face = painter::reused(board.start(), []);
    let start = Frame { label: Caption::Start.say(lang), colour: theme.muted, face, mark: None };
    let key_steps =
        if play.is_solution() { KeySteps::new(board, &play.rolls) } else { KeySteps::default() };
    let steps = (1..=MOST_STEPS).zip(&play.rolls).map(|(step, roll)| {
        let (label, colour) = step_label(step, roll, theme);
        Frame {
            label,
            colour,
            face: painter::rolled(board, roll, theme),
            mark: key_mark(key_steps, step).map(|mark| mark.say(lang)),
        }
    });
    std::iter::once(start).chain(steps).collect()
}

fn key_mark(KeySteps { brake, swap }: KeySteps, step: usize) -> Option<Keyed> {
    match swap {
        _ if brake == Some(step) => Some(Keyed::Brake),
        Some(swap) if swap.to == step => Some(Keyed::AfterTrade),
        Some(swap) if swap.from == step => Some(Keyed::BeforeTrade),
        _ => None,
    }
}
