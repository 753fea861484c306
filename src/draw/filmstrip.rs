//! A playthrough as a row of boards, with an arrow behind each marble that rolled.

use super::sheet::{self, Drawn, Sheet, Words};
use super::svg::{self, Element, group};
use super::typeface::SMALLEST;
use super::{Style, Type, glyph, painter};
use crate::analysis::key_steps::KeySteps;
use crate::layout::{Direction, Fit, Point, Rect};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Outcome, Playthrough, Size, Tilt};
use crate::text::{self, Caption, Keyed, Lang, Say};

pub(crate) const MOST_STEPS: usize = 200;
const GAP: f64 = 14.0;
/// Above a board, for its step; and below, for what makes that a key step.
const ABOVE: f64 = 26.0;
const BELOW: f64 = 22.0;
/// As wide as the label of a step.
const LEAST_WIDTH: f64 = 72.0;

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
        let ending = match tilts {
            [] if self.solve() == Ok(None) => text::Remark::NothingToReplay.say(style.lang),
            _ => text::ending(&play, style.limit, shortest, style.lang),
        };
        draw(self, &play, &ending, style).svg
    }
}

/// The step's number, its tilt and how it ends, from the origin along the baseline.
pub(crate) fn step_label(step: Option<(usize, &Roll)>, size: i32, style: Style<'_>) -> Element {
    let (theme, glyph_size) = (style.theme, f64::from(size));
    let Some((step, roll)) = step else {
        return Type::new(size, theme.muted).bold().set((0, 0), &Caption::Start.say(style.lang));
    };
    let (colour, mark) = match roll.outcome {
        Outcome::Win => (theme.win, Some(glyph::tick(glyph_size, theme.win))),
        Outcome::Loss => (theme.loss, Some(glyph::cross(glyph_size, theme.loss))),
        Outcome::Move(_) => (theme.ink, None),
        Outcome::Still => (theme.muted, None),
    };
    let (face, number) = (Type::new(size, colour).bold(), format!("{step}."));
    let after = |places: i32| (face.width(&number) + places * (size + 4) - size / 2, -size * 3 / 8);
    group([face.set((0, 0), &number), glyph::tilt(roll.tilt, glyph_size, colour).moved(after(1))])
        .with_all(mark.map(|mark| mark.moved(after(2))))
}

pub(crate) fn left_out(play: &Playthrough, shown: usize, lang: Lang) -> Vec<String> {
    let steps = play.rolls.len();
    (shown < steps).then(|| Caption::StepsLeftOut { shown, steps }.say(lang)).into_iter().collect()
}

pub(crate) fn draw(board: &Board, play: &Playthrough, ending: &str, style: Style<'_>) -> Drawn {
    let (size, most_steps) = (board.size(), play.rolls.len().min(MOST_STEPS));
    let words = |steps| Words {
        title: style.name.into(),
        subtitle: ending.into(),
        legend: Vec::new(),
        notes: left_out(play, steps, style.lang),
    };
    let natural = natural_size(size, most_steps + 1, style);
    sheet::fitted(style, natural, |fit| {
        (0..=most_steps).rev().find_map(|steps| {
            let sheet = Sheet::new(style, fit, &words(steps));
            let room = sheet.area(|_| f64::INFINITY).size;
            let strip = Strip::within(size, steps + 1, room, fit.height.is_none(), style)?;
            let area = sheet.area(|_| strip.size().y);
            let corner = (area.centre() - strip.size() * 0.5).rounded();
            Some(sheet.finish(&words(steps), area, strip.draw(board, play, style).moved(corner)))
        })
    })
}

/// As near to the shape of a slide as whole rows allow.
fn natural_size(size: Size, frames: usize, style: Style<'_>) -> Fit {
    let units = Point::from(painter::extent(size));
    let board = units * (190.0 / units.x.max(units.y)).clamp(0.5, 3.2);
    let pitch = Point::new(board.x.max(LEAST_WIDTH) + GAP, board.y + ABOVE + BELOW);
    let columns = match style.direction {
        Some(Direction::Down) => frames.div_ceil(8),
        _ => {
            let fitting = (frames as f64 * 2.0 * pitch.y / pitch.x).sqrt().max(6.0) as usize;
            frames.div_ceil(frames.div_ceil(fitting))
        }
    };
    Fit {
        width: ((columns as f64 * pitch.x) as i32 + 56).clamp(420, Fit::LONGEST_SIDE),
        height: None,
    }
}

/// Frames in rows and columns.
#[derive(Debug, Clone, Copy)]
struct Strip {
    frames: usize,
    columns: usize,
    scale: f64,
    board: Point,
}

impl Strip {
    /// With the largest boards; or, where the height is free, with the fewest rows of fair ones.
    fn within(
        size: Size,
        frames: usize,
        room: Point,
        is_height_free: bool,
        style: Style<'_>,
    ) -> Option<Self> {
        let strips = (1..=frames).filter_map(|rows| {
            let columns = frames.div_ceil(rows);
            let width = (room.x + GAP) / columns as f64 - GAP - 8.0;
            let height = room.y / frames.div_ceil(columns) as f64 - ABOVE - BELOW;
            let height = if is_height_free { height.min(2000.0) } else { height };
            let scale = painter::scale_within(size, Point::new(width, height))
                .filter(|_| width >= LEAST_WIDTH)?;
            let scale = if is_height_free { scale.min(4.0) } else { scale };
            Some(Self { frames, columns, scale, board: Point::from(painter::extent(size)) * scale })
        });
        let largest =
            strips.clone().rev().max_by(|one, other| one.scale.total_cmp(&other.scale))?;
        let least_fair = if style.fit.is_some() { 130.0 } else { 170.0 };
        let is_fair =
            |strip: &Self| strip.board.x.max(strip.board.y) >= least_fair || strip.scale >= 2.8;
        Some(strips.filter(|_| is_height_free).find(is_fair).unwrap_or(largest))
    }

    fn pitch(self) -> Point {
        Point::new(self.board.x.max(LEAST_WIDTH) + GAP + 8.0, self.board.y + ABOVE + BELOW)
    }

    fn rows(self) -> usize {
        self.frames.div_ceil(self.columns)
    }

    fn size(self) -> Point {
        Point::new(
            self.pitch().x * self.columns as f64 - GAP - 8.0,
            self.pitch().y * self.rows() as f64,
        )
    }

    fn draw(self, board: &Board, play: &Playthrough, style: Style<'_>) -> Element {
        let key_steps = if play.is_solution() {
            KeySteps::new(board, &play.rolls)
        } else {
            KeySteps::default()
        };
        let frames = (0..self.frames).map(|step| {
            let (column, row) = match style.direction {
                Some(Direction::Down) => (step / self.rows(), step % self.rows()),
                _ => (step % self.columns, step / self.columns),
            };
            let corner =
                Point::new(column as f64 * self.pitch().x, row as f64 * self.pitch().y + ABOVE);
            let roll = step.checked_sub(1).map(|index| (step, &play.rolls[index]));
            self.frame(board, roll, key_mark(key_steps, step), style).moved(corner.rounded())
        });
        group([painter::definitions(board.layout(), 0, style.theme)]).with_all(frames)
    }

    fn frame(
        self,
        board: &Board,
        step: Option<(usize, &Roll)>,
        mark: Option<Keyed>,
        style: Style<'_>,
    ) -> Element {
        let theme = style.theme;
        let label = step_label(step, if self.board.x >= 110.0 { 17 } else { 13 }, style);
        let face = match step {
            Some((_, roll)) => painter::rolled(board, roll, theme),
            None => painter::reused(board.start(), []),
        };
        let outline = Rect::new((0, 0), self.board.tidied()).grown(3.0);
        let highlight = mark
            .as_ref()
            .map(|_| svg::rect(outline.corner, outline.size).round_corners(6).fill(theme.solution));
        let small = Type::new(SMALLEST, theme.ink);
        let words = mark
            .map(|mark| mark.say(style.lang))
            .filter(|words| f64::from(small.width(words)) < self.pitch().x - GAP);
        group([group([label]).moved((0, -8))])
            .with_all(highlight)
            .with(face.scaled(self.scale))
            .with_all(words.map(|words| small.set((0, self.board.y.round() + 17.0), &words)))
    }
}

fn key_mark(KeySteps { brake, swap }: KeySteps, step: usize) -> Option<Keyed> {
    match swap {
        _ if brake == Some(step) => Some(Keyed::Brake),
        Some(swap) if swap.to == step => Some(Keyed::AfterTrade),
        Some(swap) if swap.from == step => Some(Keyed::BeforeTrade),
        _ => None,
    }
}
