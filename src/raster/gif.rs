//! A playthrough as a GIF in which the marbles roll.

use gif::{Encoder, Frame, Repeat};
use resvg::tiny_skia::{IntRect, Pixmap};

use super::pixels::{self, Raster, RasterError};
use crate::draw::filmstrip::{self, MOST_STEPS};
use crate::draw::painter::{self, Marble};
use crate::draw::svg::{self, Element};
use crate::draw::{Style, Theme, Type};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Outcome, Playthrough};
use crate::text::{Caption, Say};

/// In hundredths of a second.
const FRAME_DELAY: u16 = 4;
const REST_DELAY: u16 = 45;
const HOLD_DELAY: u16 = 220;
const MOST_FRAMES_A_TILT: i32 = 8;
const MARGIN: i32 = 20;

pub(crate) fn gif(
    board: &Board,
    play: &Playthrough,
    ending: &str,
    style: Style<'_>,
) -> Result<Raster, RasterError> {
    let Style { lang, theme, .. } = style;
    let caption = &filmstrip::caption(play, ending, lang);
    let (units_wide, units_high) = painter::extent(board.size());
    let scale = (420.0 / units_wide.max(units_high) as f32).clamp(0.4, 6.0);
    let (board_width, board_height) =
        ((units_wide as f32 * scale) as i32, (units_high as f32 * scale) as i32);
    let (width, height) =
        (board_width.max(Type::caption(theme).width(caption)) + 2 * MARGIN, board_height + 96);
    let layout = painter::layout(board.layout(), 0, theme);
    let scene = |(label, colour): &(String, _), marbles: &[Element; 2], caption: &str| {
        let board = svg::group([layout.clone()]).with_all(marbles.clone());
        let body = [
            Type::new(22, *colour).bold().centred().set((width / 2, 36), label),
            board.scaled(scale).moved(((width - board_width) / 2, 52)),
            Type::caption(theme).centred().set((width / 2, height - 16), caption),
        ];
        svg::document((width, height), "", theme, body)
    };

    let mut film = Film {
        encoder: Encoder::new(Vec::new(), width as u16, height as u16, &[])?,
        last: None,
        lacks_glyphs: false,
    };
    film.encoder.set_repeat(Repeat::Infinite)?;
    let mut label = (Caption::Start.say(lang), theme.muted);
    let mut marbles = painter::marbles(board.start(), theme);
    film.add(&scene(&label, &marbles, ""), 2 * REST_DELAY)?;
    for (step, roll) in (1..=MOST_STEPS).zip(&play.rolls) {
        label = filmstrip::step_label(step, roll, theme);
        let farthest =
            Marble::BOTH.map(|marble| distance(roll, marble)).into_iter().max().unwrap_or(0);
        let frames = (2 * farthest / painter::CELL).clamp(1, MOST_FRAMES_A_TILT);
        for frame in 1..=frames {
            marbles = rolling(board, roll, farthest * frame / frames, theme);
            film.add(
                &scene(&label, &marbles, ""),
                if frame == frames { REST_DELAY } else { FRAME_DELAY },
            )?;
        }
    }
    film.add(&scene(&label, &marbles, caption), HOLD_DELAY)?;
    Ok((film.encoder.into_inner()?, film.lacks_glyphs))
}

fn distance(roll: &Roll, marble: Marble) -> i32 {
    let (from, to) =
        (painter::corner(marble.cell(roll.from)), painter::corner(marble.cell(roll.to)));
    (to.0 - from.0).abs() + (to.1 - from.1).abs()
}

/// Both marbles roll at one speed, each until it has gone its own distance. In the hole it shrinks.
fn rolling(board: &Board, roll: &Roll, rolled: i32, theme: &Theme) -> [Element; 2] {
    let (down, right) = roll.tilt.heading();
    let marble = |marble: Marble| {
        let ((x, y), gone) =
            (painter::corner(marble.cell(roll.from)), rolled.min(distance(roll, marble)));
        let ends_play = matches!(roll.outcome, Outcome::Win | Outcome::Loss);
        let has_fallen = ends_play
            && gone == distance(roll, marble)
            && marble.cell(roll.to) == board.layout().hole();
        let shape = marble.shape(theme);
        let shape = if has_fallen { shape.scaled(0.6).moved((2, 2)) } else { shape };
        shape.moved((x + gone * i32::from(right), y + gone * i32::from(down)))
    };
    Marble::BOTH.map(marble)
}

struct Film {
    encoder: Encoder<Vec<u8>>,
    last: Option<Pixmap>,
    lacks_glyphs: bool,
}

impl Film {
    /// Stores only the rectangle that changed.
    fn add(&mut self, scene: &str, delay: u16) -> Result<(), RasterError> {
        let (pixmap, lacks_glyphs) = pixels::render(scene, 1.0)?;
        let changed = changed_area(self.last.as_ref(), &pixmap).ok_or(RasterError::Size)?;
        let mut patch = pixmap.clone_rect(changed).ok_or(RasterError::Size)?;
        let frame = Frame::from_rgba_speed(
            patch.width() as u16,
            patch.height() as u16,
            patch.data_mut(),
            10,
        );
        self.encoder.write_frame(&Frame {
            delay,
            left: changed.left() as u16,
            top: changed.top() as u16,
            ..frame
        })?;
        self.last = Some(pixmap);
        self.lacks_glyphs |= lacks_glyphs;
        Ok(())
    }
}

fn changed_area(before: Option<&Pixmap>, after: &Pixmap) -> Option<IntRect> {
    let differs = |&index: &usize| {
        before.is_none_or(|before| before.pixels()[index] != after.pixels()[index])
    };
    let width = after.width() as usize;
    let points = (0..after.pixels().len())
        .filter(differs)
        .map(|index| ((index % width) as i32, (index / width) as i32));
    let bounds = points
        .map(|(x, y)| (x, y, x, y))
        .reduce(|a, b| (a.0.min(b.0), a.1.min(b.1), a.2.max(b.2), a.3.max(b.3)));
    let (left, top, right, bottom) = bounds.unwrap_or_default();
    IntRect::from_ltrb(left, top, right + 1, bottom + 1)
}
