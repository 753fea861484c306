//! Where a series of pictures goes: numbered files in a folder, or a GIF.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Args, ValueHint};

use super::folder;
use super::inputs::shown;
use super::options::Chosen;
use super::output::{self, Destination, Picture, Protected};
use super::own_files::{Owner, whose};
use crate::draw::Style;
use crate::render::series::{Filmed, Frames, Series};
use crate::text::{Say, messages};
use crate::tools::shared::cores::Cores;
use crate::tools::shared::raster;
use crate::tools::shared::terminal::CommandRefusal;
use crate::tools::shared::terminal::style::{error_lang, note};

messages! {
    enum Numbered {
        NotStills => "--frames writes png or svg", "--frames는 png와 svg만 쓸 수 있습니다";
        Wrote { first: String, last: String } => "Wrote {first} to {last}.", "{first}부터 {last}까지 저장했습니다.";
    }
}

#[derive(Debug, Args)]
pub(super) struct FramesArgs {
    /// Write one numbered picture a step into this folder: PNG, or SVG with --format svg
    #[arg(long = "frames", value_name = "DIR", value_hint = ValueHint::DirPath, conflicts_with = "output")]
    pub folder: Option<PathBuf>,
}

/// Writes each frame as a numbered file. `format` is `None` if it is neither PNG nor SVG.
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
    let frames = Vec::from_iter(frames);
    let file = |number: usize| folder.join(format!("{number:03}.{}", format.extension()));
    let files = Vec::from_iter((1..=frames.len()).map(file));
    // Stale frames follow on without a gap. A picture after a gap is not from an earlier series.
    let later = (frames.len() + 1..).map(file).take_while(|later| later.exists());
    let stale = Vec::from_iter(later.filter(|later| whose(later) == Some(Owner::Tiltgraph)));
    folder::check(files.iter().chain(&stale), &Protected::new(chosen.batch.sources()), style.lang)?;

    // All are drawn first, so that one that fails cannot leave old and new frames mixed.
    let drawn = frames.into_iter().map(|frame| match format {
        Picture::Svg => Ok((frame.svg.into_bytes(), false)),
        Picture::Png => raster::png(&frame.svg),
    });
    let drawn: Vec<_> = drawn.collect::<Result<_, _>>()?;
    output::create_folder(folder)?;
    files.iter().zip(&drawn).try_for_each(|(file, (bytes, _))| output::write_file(file, bytes))?;
    folder::remove(&stale, style.lang)?;
    if drawn.iter().any(|&(_, lacks_glyphs)| lacks_glyphs) {
        note(&CommandRefusal::NoFont.to_string());
    }
    let wrote = Numbered::Wrote { first: shown(&file(1)), last: shown(&file(files.len())) };
    output::print(wrote.say(style.lang) + "\n")
}

pub(super) fn write_gif(
    destination: &Destination,
    series: Series<'_>,
    chosen: &Chosen,
    style: Style<'_>,
) -> Result<()> {
    if style.is_transparent {
        bail!(CommandRefusal::TransparentGif);
    }
    let Filmed { frames, notes } = chosen.film(series, Frames::Animated, style)?;
    output::say_notes(&notes);
    destination.write_raster(raster::gif(frames, &Cores)?)
}
