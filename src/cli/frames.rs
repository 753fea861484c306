//! Where a series of pictures goes: numbered files in a folder, or a GIF.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Args, ValueHint};

use super::inputs::shown;
use super::options::Chosen;
use super::output::{self, Destination, Picture, Protected};
use crate::draw::Style;
use crate::render::series::{Filmed, Frames, Series};
use crate::text::{Say, messages};
use crate::tools::shared::raster;
use crate::tools::shared::terminal::Refusal;
use crate::tools::shared::terminal::style::{error_lang, note};

messages! {
    enum Numbered {
        NotStills => "--frames writes png or svg", "--frames는 png와 svg만 쓸 수 있습니다";
        Wrote { first: String, last: String } => "Wrote {first} to {last}.", "{first}부터 {last}까지 저장했습니다.";
        LeftOver { file: String } =>
            "{file} and any after it were there before, and are no part of this series",
            "{file}부터는 전부터 있던 파일이고 이번 그림과 이어지지 않습니다";
    }
}

#[derive(Debug, Args)]
pub(super) struct FramesArgs {
    /// Write one numbered picture a step into this folder: PNG, or SVG with --format svg
    #[arg(long = "frames", value_name = "DIR", value_hint = ValueHint::DirPath, conflicts_with = "output")]
    pub folder: Option<PathBuf>,
}

/// `format` is `None` if the one asked for is no still picture.
pub(super) fn write_stills(
    folder: &Path,
    format: Option<Picture>,
    series: Series<'_>,
    chosen: &Chosen,
    style: Style<'_>,
) -> Result<()> {
    let Some(format) = format else { bail!(Numbered::NotStills.say(error_lang())) };
    output::check_folder(folder)?;
    let Filmed { frames, notes } = chosen.film(series, Frames::Stills, style)?;
    output::say_notes(&notes);
    output::create_folder(folder)?;
    let protected = Protected::new(chosen.batch.sources());
    let file = |number: usize| folder.join(format!("{number:03}.{}", format.extension()));
    let (mut written, mut lacks_glyphs) = (0, false);
    for frame in frames {
        written += 1;
        protected.check(&file(written))?;
        let (bytes, is_lacking) = match format {
            Picture::Svg => (frame.svg.into_bytes(), false),
            Picture::Png => raster::png(&frame.svg)?,
        };
        lacks_glyphs |= is_lacking;
        output::write_file(&file(written), bytes)?;
    }
    if lacks_glyphs {
        note(&Refusal::NoFont.to_string());
    }
    if file(written + 1).exists() {
        note(&Numbered::LeftOver { file: shown(&file(written + 1)) }.say(style.lang));
    }
    let wrote = Numbered::Wrote { first: shown(&file(1)), last: shown(&file(written)) };
    output::print(wrote.say(style.lang) + "\n")
}

pub(super) fn write_gif(
    destination: &Destination,
    series: Series<'_>,
    chosen: &Chosen,
    style: Style<'_>,
) -> Result<()> {
    if style.is_transparent {
        bail!(Refusal::TransparentGif);
    }
    let Filmed { frames, notes } = chosen.film(series, Frames::Animated, style)?;
    output::say_notes(&notes);
    destination.write_raster(raster::gif(frames)?)
}
