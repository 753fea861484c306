//! Frames as a GIF.

use gif::{Encoder, Frame, Repeat};
use resvg::tiny_skia::{IntRect, Pixmap};

use super::pixels::{self, Raster, RasterError};
use crate::draw::reel;

pub(crate) fn gif(mut frames: impl Iterator<Item = reel::Frame>) -> Result<Raster, RasterError> {
    let first = frames.next().ok_or(RasterError::Size)?;
    let mut film = Film::open_on(&first.svg, first.delay)?;
    frames.try_for_each(|frame| film.add(&frame.svg, frame.delay))?;
    Ok((film.encoder.into_inner()?, film.lacks_glyphs))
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
