//! A playthrough as a row of boards, with an arrow behind each marble that rolled.

use super::sheet::{self, Drawn, Sheet, Words};
use super::svg::{self, Element, group};
use super::typeface::SMALLEST;
use super::{Style, Type, glyph, painter};
use crate::analysis::chapters::chapters;
use crate::analysis::key_steps::{Swap, longest_swap};
use crate::analysis::{Chapter, ChapterKind};
use crate::layout::{Direction, Fit, Point};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Outcome, Playthrough, Size};
use crate::text::{Annotation, Caption, Lang, Replayed, Say};

const GAP: f64 = 14.0;
/// The room above a board, for its step, and below it, for its chapter.
const ABOVE: f64 = 26.0;
const BELOW: f64 = 34.0;
/// The least width of a frame, which the label of a step needs.
const LEAST_WIDTH: f64 = 72.0;

/// How many moves of a play are shown. On a large board, each takes many cells.
pub(crate) fn most_steps(size: Size) -> usize {
    (400_000 / size.area()).min(200)
}

/// The step's number, its tilt and how it ends, from the origin along the baseline.
pub(crate) fn step_label(step: Option<(usize, &Roll)>, size: i32, style: Style<'_>) -> Element {
    let (theme, glyph_size) = (style.theme, f64::from(size));
    let Some((step, roll)) = step else {
        return Type::new(size, theme.muted).bold().set((0, 0), &Caption::Start.say(style.lang));
    };
    let (colour, mark) = match roll.outcome {
        Outcome::Win => {
            let colour = style.win_colour(step as u32);
            (colour, Some(glyph::tick(glyph_size, colour)))
        }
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

pub(crate) fn draw(board: &Board, replayed: &Replayed, style: Style<'_>) -> Drawn {
    let Replayed { play, ending } = replayed;
    let (size, shown) = (board.size(), play.rolls.len().min(most_steps(board.size())));
    let words = |steps| Words {
        title: style.name.into(),
        subtitle: ending.into(),
        legend: Vec::new(),
        notes: left_out(play, steps, style.lang),
    };
    let natural = natural_size(size, shown + 1, style);
    sheet::fitted(style, natural, |fit| {
        (0..=shown).rev().find_map(|steps| {
            let sheet = Sheet::new(style, fit, &words(steps));
            let room = sheet.area(|_| f64::INFINITY).size;
            let strip = Strip::within(size, steps + 1, room, fit.height.is_none(), style)?;
            let area = sheet.area(|_| strip.size().y);
            let corner = (area.centre() - strip.size() * 0.5).rounded();
            Some(sheet.finish(&words(steps), area, strip.draw(board, play, style).moved(corner)))
        })
    })
}

/// A size for these frames that is as near to the shape of a slide as whole rows allow.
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

#[derive(Debug, Clone, Copy)]
struct Strip {
    frames: usize,
    columns: usize,
    scale: f64,
    board: Point,
}

impl Strip {
    /// The strip with the largest boards or, if the height is free, the fewest rows of fair ones.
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
        let (chapters, swap) = match play.is_solution() {
            true => (chapters(board, &play.rolls), longest_swap(&play.rolls)),
            false => (Vec::new(), None),
        };
        let frames = (0..self.frames).map(|step| {
            let (column, row) = match style.direction {
                Some(Direction::Down) => (step / self.rows(), step % self.rows()),
                _ => (step % self.columns, step / self.columns),
            };
            let corner =
                Point::new(column as f64 * self.pitch().x, row as f64 * self.pitch().y + ABOVE);
            let roll = step.checked_sub(1).map(|index| (step, &play.rolls[index]));
            let chapter =
                chapters.iter().find(|chapter| (chapter.from..=chapter.to).contains(&step));
            let below = self.below(step, chapter, swap, style);
            self.frame(board, roll, style).with(below).moved(corner.rounded())
        });
        group([painter::definitions(board.layout(), 0, style.theme)]).with_all(frames)
    }

    fn frame(self, board: &Board, step: Option<(usize, &Roll)>, style: Style<'_>) -> Element {
        let theme = style.theme;
        let label = step_label(step, if self.board.x >= 110.0 { 17 } else { 13 }, style);
        let face = match step {
            Some((step, roll)) => {
                painter::rolled(board, roll, style.win_colour(step as u32), theme)
            }
            None => painter::at_rest(board, board.start()),
        };
        group([group([label]).moved((0, -8)), face.scaled(self.scale)])
    }

    /// A band in the colour of the step's chapter, which runs on to the next frame of that chapter.
    /// Its words name the chapter where that starts, or else mark a trade of places.
    fn below(
        self,
        step: usize,
        chapter: Option<&Chapter>,
        swap: Option<Swap>,
        style: Style<'_>,
    ) -> Element {
        let Some(chapter) = chapter else { return group([]) };
        let Style { theme, lang, .. } = style;
        let runs_on = step < chapter.to
            && style.direction != Some(Direction::Down)
            && !(step + 1).is_multiple_of(self.columns)
            && step + 1 < self.frames;
        let size =
            Point::new(if runs_on { self.pitch().x + 0.5 } else { self.board.x }, 7).rounded();
        let top = self.board.y.round() + 4.0;
        let colour = match chapter.kind {
            ChapterKind::Setup => theme.blue,
            ChapterKind::Run => theme.red,
            ChapterKind::Brake => theme.shade,
        };
        let band = svg::rect((0, top), size).fill(colour).stroke(theme.ink, 0.5);
        let words = match swap {
            _ if step == chapter.from => Some(chapter.kind.say(lang)),
            Some(swap) if swap.to == step => Some(Annotation::AfterTrade.say(lang)),
            Some(swap) if swap.from == step => Some(Annotation::BeforeTrade.say(lang)),
            _ => None,
        };
        let face = Type::new(if self.board.x >= 110.0 { 14 } else { SMALLEST }, theme.ink);
        let words = words.filter(|words| f64::from(face.width(words)) < self.pitch().x - GAP);
        group([band]).with_all(words.map(|words| face.set((0, top + 21.0), &words)))
    }
}
