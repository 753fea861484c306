//! Frames as a GIF.

use std::cmp::Reverse;

use gif::{Encoder, Frame, Repeat};
use itertools::Itertools;
use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

use super::pixels::{self, Raster, RasterError};
use crate::draw::reel;
use crate::workers::Workers;

type Rgb = [u8; 3];

/// The place in each palette that lets the frame before show through.
const UNCHANGED: u8 = 0;
/// The most frames that are drawn at once, since the largest takes 256 MB.
const MOST_AT_ONCE: usize = 3;

pub(crate) fn gif(
    frames: impl Iterator<Item = reel::Frame>,
    workers: &impl Workers,
) -> Result<Raster, RasterError> {
    let (mut patches, mut last, mut lacks_glyphs) = (Vec::new(), None, false);
    for batch in &frames.chunks(workers.count().min(MOST_AT_ONCE)) {
        let drawn = workers.map(batch.collect(), |frame| {
            pixels::render(&frame.svg, 1.0).map(|(pixmap, lacks)| (pixmap, lacks, frame.delay))
        });
        let mut drawn: Vec<_> = drawn.into_iter().try_collect()?;
        lacks_glyphs |= drawn.iter().any(|&(_, lacks, _)| lacks);
        let before = std::iter::once(last.as_ref()).chain(drawn.iter().map(|(one, ..)| Some(one)));
        patches.extend(workers.map(before.zip(&drawn).collect(), |(before, (after, _, delay))| {
            Frame { delay: *delay, ..patch(before, after) }
        }));
        last = drawn.pop().map(|(pixmap, ..)| pixmap);
    }
    let first = patches.first().ok_or(RasterError::Size)?;
    let mut encoder = Encoder::new(Vec::new(), first.width, first.height, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    patches.iter().try_for_each(|patch| encoder.write_lzw_pre_encoded_frame(patch))?;
    Ok((encoder.into_inner()?, lacks_glyphs))
}

/// The rows that differ from those before, compressed. Their other pixels are transparent.
fn patch(before: Option<&Pixmap>, after: &Pixmap) -> Frame<'static> {
    let (before, width) = (before.map_or(&[][..], Pixmap::pixels), after.width() as usize);
    let is_new_row = |(row, pixels)| before.chunks(width).nth(row) != Some(pixels);
    let new_rows = after.pixels().chunks(width).enumerate().positions(is_new_row);
    let (top, bottom) = new_rows.minmax().into_option().unwrap_or_default();
    let band = top * width..(bottom + 1) * width;

    let changed = band.clone().zip(&after.pixels()[band.clone()]);
    let changed = changed.filter(|&(place, pixel)| before.get(place) != Some(pixel));
    let changed = changed.map(|(place, pixel)| (place, [pixel.red(), pixel.green(), pixel.blue()]));
    let (palette, index_of) = palette(changed.clone().map(|(_, colour)| colour));
    let mut indices = vec![UNCHANGED; band.len()];
    for (place, colour) in changed {
        indices[place - band.start] = index_of[&colour];
    }
    let height = (bottom + 1 - top) as u16;
    let mut patch = Frame::from_palette_pixels(
        width as u16,
        height,
        indices,
        palette.concat(),
        Some(UNCHANGED),
    );
    patch.top = top as u16;
    patch.make_lzw_pre_encoded();
    patch
}

/// The commonest colours, which are the flat ones and so stay exact, and for each colour the place
/// of the nearest of them.
fn palette(pixels: impl Iterator<Item = Rgb>) -> (Vec<Rgb>, FxHashMap<Rgb, u8>) {
    let mut counts: FxHashMap<Rgb, usize> = FxHashMap::default();
    pixels.for_each(|colour| *counts.entry(colour).or_default() += 1);
    let by_count =
        counts.keys().copied().sorted_by_key(|colour| (Reverse(counts[colour]), *colour));
    let kept = by_count.take(u8::MAX.into()).collect_vec();
    let nearest = |colour: Rgb| {
        let places = kept.iter().zip(UNCHANGED + 1..=u8::MAX);
        places
            .min_by_key(|&(&other, _)| distance(colour, other))
            .map_or(UNCHANGED, |(_, place)| place)
    };
    let index_of = counts.keys().map(|&colour| (colour, nearest(colour))).collect();
    ([vec![Rgb::default()], kept].concat(), index_of)
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Colour, Style, svg};
    use crate::workers::Alone;

    #[test]
    fn frames_played_over_each_other_show_each_picture_in_its_exact_colours() {
        let square = |step: i32| {
            let square = svg::rect((step, 2), (3, 3)).fill(Colour(0x123456 + step as u32 / 2));
            svg::document((16, 8), "", Style::default(), [square])
        };
        let pictures = [0, 0, 1, 2, 3, 4, 5, 9, 9, 0].map(square);
        let frames = pictures.iter().map(|svg| reel::Frame { svg: svg.clone(), delay: 7 });
        let (bytes, _) = gif(frames, &Alone).unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let (mut player, mut screen) = (options.read_info(&bytes[..]).unwrap(), [[0; 4]; 16 * 8]);
        for picture in pictures {
            let frame = player.read_next_frame().unwrap().unwrap();
            assert_eq!((frame.delay, frame.dispose), (7, gif::DisposalMethod::Keep));
            for (shown, pixel) in screen[16 * usize::from(frame.top)..]
                .iter_mut()
                .zip(frame.buffer.as_chunks::<4>().0)
            {
                *shown = if pixel[3] == 0 { *shown } else { *pixel };
            }
            assert_eq!(screen.concat(), pixels::render(&picture, 1.0).unwrap().0.data());
        }
    }
}
