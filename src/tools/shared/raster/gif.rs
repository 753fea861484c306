//! A playthrough as a GIF in which the marbles roll.

use gif::{Encoder, Frame, Repeat};
use resvg::tiny_skia::{IntRect, Pixmap};

use super::pixels::{self, Raster, RasterError};
use crate::draw::filmstrip::{self, MOST_STEPS};
use crate::draw::painter::{self, Marble};
use crate::draw::sheet::{self, Sheet, Words};
use crate::draw::svg::{self, Element};
use crate::draw::{Drawn, Style, Theme};
use crate::layout::{Fit, Point};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Outcome, Playthrough, Size};

/// In hundredths of a second.
const FRAME_DELAY: u16 = 4;
const REST_DELAY: u16 = 45;
const HOLD_DELAY: u16 = 220;
const MOST_FRAMES_A_TILT: i32 = 8;
const LABEL_HEIGHT: f64 = 36.0;

pub(crate) fn gif(
    board: &Board,
    play: &Playthrough,
    ending: &str,
    style: Style<'_>,
) -> Result<Raster, RasterError> {
    let stage = Stage::new(board, play, ending, style);
    let (mut label, mut marbles) = (None, painter::marbles(board.start(), style.theme));
    let Drawn { svg: opening, grown_to } = stage.scene(label, &marbles, false);
    if let Some(size) = grown_to {
        return Err(RasterError::TooSmall(size));
    }
    let mut film = Film::open_on(&opening, 2 * REST_DELAY)?;
    for (step, roll) in (1..=MOST_STEPS).zip(&play.rolls) {
        label = Some((step, roll));
        let farthest =
            Marble::BOTH.map(|marble| distance(roll, marble)).into_iter().max().unwrap_or(0);
        let frames = (2 * farthest / painter::CELL).clamp(1, MOST_FRAMES_A_TILT);
        for frame in 1..=frames {
            marbles = rolling(board, roll, farthest * frame / frames, style.theme);
            let delay = if frame == frames { REST_DELAY } else { FRAME_DELAY };
            film.add(&stage.scene(label, &marbles, false).svg, delay)?;
        }
    }
    film.add(&stage.scene(label, &marbles, true).svg, HOLD_DELAY)?;
    Ok((film.encoder.into_inner()?, film.lacks_glyphs))
}

/// What every frame shares.
struct Stage<'a> {
    size: Size,
    layout: Element,
    last_words: Words,
    style: Style<'a>,
}

impl<'a> Stage<'a> {
    fn new(board: &Board, play: &Playthrough, ending: &str, style: Style<'a>) -> Self {
        let notes =
            [vec![ending.into()], filmstrip::left_out(play, MOST_STEPS, style.lang)].concat();
        let layout = painter::layout(board.layout(), 0, style.theme);
        Self { size: board.size(), layout, last_words: Words { notes, ..Words::default() }, style }
    }

    fn scene(&self, step: Option<(usize, &Roll)>, marbles: &[Element; 2], is_last: bool) -> Drawn {
        let units = Point::from(painter::extent(self.size));
        let natural_scale = (420.0 / units.x.max(units.y)).clamp(0.55, 6.0);
        let natural = Fit { width: ((units.x * natural_scale) as i32 + 32).max(360), height: None };
        sheet::fitted(self.style, natural, |fit| {
            let sheet = Sheet::new(self.style, fit, &self.last_words);
            let tallest =
                if self.style.fit.is_some() { f64::INFINITY } else { units.y * natural_scale };
            let area = sheet.area(|width| LABEL_HEIGHT + tallest.min(width * units.y / units.x));
            let scale = painter::scale_within(self.size, area.size - Point::new(0, LABEL_HEIGHT))?;
            let centre = area.centre() + Point::new(0, LABEL_HEIGHT / 2.0);
            let board = svg::group([self.layout.clone()]).with_all(marbles.clone());
            let above = centre - Point::new(36, units.y * scale / 2.0 + 12.0);
            let label =
                svg::group([filmstrip::step_label(step, 22, self.style)]).moved(above.rounded());
            let picture = svg::group([label, painter::placed(board, self.size, scale, centre)]);
            let no_words = Words::default();
            Some(sheet.finish(if is_last { &self.last_words } else { &no_words }, area, picture))
        })
    }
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
    /// The first scene sets the size.
    fn open_on(scene: &str, delay: u16) -> Result<Self, RasterError> {
        let (pixmap, lacks_glyphs) = pixels::render(scene, 1.0)?;
        let mut encoder =
            Encoder::new(Vec::new(), pixmap.width() as u16, pixmap.height() as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let mut film = Self { encoder, last: None, lacks_glyphs };
        film.store(pixmap, delay)?;
        Ok(film)
    }

    fn add(&mut self, scene: &str, delay: u16) -> Result<(), RasterError> {
        let (pixmap, lacks_glyphs) = pixels::render(scene, 1.0)?;
        self.lacks_glyphs |= lacks_glyphs;
        self.store(pixmap, delay)
    }

    /// Stores only the rectangle that changed.
    fn store(&mut self, pixmap: Pixmap, delay: u16) -> Result<(), RasterError> {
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
