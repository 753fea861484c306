//! The one rule for a folder of output: check first, replace only what is ours, and leave nothing
//! stale of ours behind.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use super::inputs::shown;
use super::output::{self, Protected};
use super::own_files::{Owner, whose};
use super::words::Terminal;
use crate::text::{Lang, Say};
use crate::tools::shared::terminal::{CommandRefusal, style};

/// Fails unless each of these files can be written or removed, and none is the user's.
pub(super) fn check(
    files: impl IntoIterator<Item = impl AsRef<Path>>,
    protected: &Protected,
    lang: Lang,
) -> Result<()> {
    let mut folders = BTreeSet::new();
    for file in files {
        let file = file.as_ref();
        protected.check(file)?;
        match whose(file) {
            Some(Owner::User) => bail!(Terminal::Foreign { file: shown(file) }.say(lang)),
            Some(Owner::Tiltgraph) => output::check_file(file)?,
            None => {
                let nearest = file.ancestors().find(|folder| folder.exists());
                folders.insert(nearest.unwrap_or(Path::new(".")).to_owned());
            }
        }
    }
    folders.iter().try_for_each(|folder| output::check_folder(folder))
}

/// Removes files that [`check`] has passed, and says so.
pub(super) fn remove(stale: &[PathBuf], lang: Lang) -> Result<()> {
    for file in stale {
        fs::remove_file(file)
            .with_context(|| CommandRefusal::CannotRemove { file: shown(file) })?;
    }
    if !stale.is_empty() {
        let files = stale.iter().map(|file| shown(file)).join(", ");
        style::note(&Terminal::Removed { files }.say(lang));
    }
    Ok(())
}
