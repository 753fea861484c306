//! Where results go: standard output, or files that are whole or absent.

use std::fs;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum, ValueHint};

use super::inputs::{Input, shown};
use super::replace;
use crate::layout::Fit;
use crate::render::{self, Rendered};
use crate::tools::shared::raster;
use crate::tools::shared::terminal::CommandRefusal;
use crate::tools::shared::terminal::style::{error_lang, note};

pub(super) fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    to_stdout(|out| out.write_all(bytes.as_ref()))
}

/// Prints coloured text, without the colours if standard output should have none.
pub(super) fn print_styled(text: &str) -> Result<()> {
    match anstream::AutoStream::choice(&io::stdout()) {
        anstream::ColorChoice::Never => print(anstream::adapter::strip_str(text).to_string()),
        _ => anstream::stdout().write_all(text.as_bytes()).context(CommandRefusal::CannotPrint),
    }
}

pub(super) fn to_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context(CommandRefusal::CannotPrint)
}

pub(super) fn write_file(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    to_file(path, |out| out.write_all(bytes.as_ref()))
}

pub(super) fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| CommandRefusal::CannotCreate { folder: shown(path) })
}

pub(super) fn is_stdout(path: &Path) -> bool {
    ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].map(Path::new).contains(&path)
}

fn to_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    if is_stdout(path) {
        return to_stdout(write);
    }
    replace::file(path, write, || {})
        .with_context(|| CommandRefusal::CannotWrite { file: shown(path) })
}

/// Fails now if the file could not be written later, so that long work is not wasted.
pub(super) fn check_file(path: &Path) -> Result<()> {
    replace::check(path).with_context(|| CommandRefusal::CannotWrite { file: shown(path) })
}

/// Fails now if the folder could not be created or written into later.
pub(super) fn check_folder(folder: &Path) -> Result<()> {
    let nearest = folder.ancestors().find(|path| path.exists()).unwrap_or(Path::new("."));
    replace::check_folder(nearest)
        .with_context(|| CommandRefusal::CannotWriteInto { folder: shown(folder) })
}

/// Turns the renderer's refusal, if there is one, into an error.
pub(super) fn accept(refusal: Option<&render::Refusal>) -> Result<()> {
    refusal.map_or(Ok(()), |refusal| bail!(refusal.message(error_lang())))
}

pub(super) fn say_notes(notes: &[String]) {
    notes.iter().for_each(|words| note(words));
}

/// Fails if a picture had to grow beyond the size that was asked for.
pub(super) fn check_size(grown_to: Option<Fit>) -> Result<()> {
    accept(grown_to.map(render::Refusal::too_small).as_ref())
}

/// The files that a command read, which it must not write over.
#[derive(Debug)]
pub(super) struct Protected(std::collections::HashSet<PathBuf>);

impl Protected {
    pub fn new<'a>(inputs: impl IntoIterator<Item = &'a Input>) -> Self {
        let paths =
            inputs.into_iter().map(|input| input.path.as_deref().unwrap_or("/dev/stdin".as_ref()));
        Self(
            paths
                .filter_map(|path| fs::canonicalize(path).ok())
                .filter(|path| path.is_file())
                .collect(),
        )
    }

    pub fn check(&self, output: &Path) -> Result<()> {
        if fs::canonicalize(output).is_ok_and(|output| self.0.contains(&output)) {
            bail!(CommandRefusal::IsInput { file: shown(output) });
        }
        Ok(())
    }
}

#[derive(Debug, Args)]
pub(super) struct Destination {
    /// Write to this file; its extension picks the format
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

impl Destination {
    pub fn new(output: Option<PathBuf>) -> Self {
        Self { output }
    }

    /// Whether `-o` was given, even as `-` for standard output.
    pub fn is_given(&self) -> bool {
        self.output.is_some()
    }

    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }

    /// The format that was asked for, or else the extension's, or else the default.
    pub fn format<F: ValueEnum + Default>(&self, asked: Option<F>) -> Result<F> {
        let (None, Some(extension)) = (&asked, self.path().and_then(Path::extension)) else {
            return Ok(asked.unwrap_or_default());
        };
        F::from_str(&extension.to_string_lossy(), true).or_else(|_| {
            let values = F::value_variants().iter().filter_map(ValueEnum::to_possible_value);
            let names: Vec<String> = values.map(|value| value.get_name().into()).collect();
            bail!(CommandRefusal::UnknownExtension {
                extension: shown(extension.as_ref()),
                formats: names.join(", ")
            })
        })
    }

    /// Fails now if the file could not be written later, so that long work is not wasted.
    pub fn check(&self) -> Result<()> {
        let Some(path) = self.path() else { return Ok(()) };
        match path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
            Some(folder) => bail!(CommandRefusal::NoSuchFolder { folder: shown(folder) }),
            None => check_file(path),
        }
    }

    /// Like [`Self::check`], but also fails if the file is one of the `inputs`.
    pub fn protect<'a>(&self, inputs: impl IntoIterator<Item = &'a Input>) -> Result<()> {
        self.path().map_or(Ok(()), |path| Protected::new(inputs).check(path))?;
        self.check()
    }

    pub fn stream(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        match self.path() {
            Some(path) => to_file(path, write),
            None => to_stdout(write),
        }
    }

    pub fn write(&self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.stream(|out| out.write_all(bytes.as_ref()))
    }

    pub fn write_rendered(&self, rendered: &Rendered<'_>) -> Result<()> {
        accept(rendered.refusal())?;
        say_notes(rendered.notes());
        self.stream(|out| rendered.write(out))
    }

    pub fn write_picture(&self, picture: Rendered<'_>, format: Picture) -> Result<()> {
        match format {
            Picture::Svg => self.write_rendered(&picture),
            Picture::Png => {
                accept(picture.refusal())?;
                say_notes(picture.notes());
                self.write_raster(raster::png(&picture.into_string())?)
            }
        }
    }

    pub fn write_raster(&self, (bytes, lacks_glyphs): (Vec<u8>, bool)) -> Result<()> {
        if self.path().is_none() && io::stdout().is_terminal() {
            bail!(CommandRefusal::WouldGarble);
        }
        if lacks_glyphs {
            note(&CommandRefusal::NoFont.to_string());
        }
        self.write(bytes)
    }
}

#[derive(Debug, Clone, Copy, Default, ValueEnum)]
pub(super) enum Picture {
    #[default]
    Svg,
    Png,
}

impl Picture {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }
}
