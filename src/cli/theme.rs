//! The value of `--theme`: the name of a built-in theme, or a file.

use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow};

use super::inputs::Input;
use crate::draw::{Palette, Theme};
use crate::tools::shared::source::Source;
use crate::tools::shared::terminal::style::error_lang;

#[derive(Debug, Clone)]
pub(super) enum ThemeArg {
    BuiltIn(Palette),
    /// The file is read when it is first needed, by when errors have their language.
    File(Input, Box<OnceLock<Theme>>),
}

impl ThemeArg {
    pub fn parse(path: PathBuf) -> Result<Self, &'static str> {
        match path.to_str().and_then(Palette::named) {
            Some(palette) => Ok(Self::BuiltIn(palette)),
            None if path.extension().is_some() || path.exists() => {
                Ok(Self::File(Input::named(path), Box::default()))
            }
            None => Err("write light, dark, print, or the name of a JSON file"),
        }
    }

    pub fn theme(&self) -> Result<&Theme> {
        let (input, theme) = match self {
            Self::BuiltIn(palette) => return Ok(palette.theme()),
            Self::File(input, theme) => (input, theme),
        };
        if let Some(theme) = theme.get() {
            return Ok(theme);
        }
        let read = Source::decode(&input.read()?).text.parse::<Theme>();
        let read =
            read.map_err(|error| anyhow!(error.message(error_lang()))).context(input.label())?;
        Ok(theme.get_or_init(|| read))
    }

    pub fn file(&self) -> Option<&Input> {
        match self {
            Self::BuiltIn(_) => None,
            Self::File(input, _) => Some(input),
        }
    }
}
