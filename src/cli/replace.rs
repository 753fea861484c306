//! Replacing a file so that it is whole, old or new, whatever happens.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::interrupt;

/// Writes beside the file and then renames, keeping its owner, its permissions and any symlink to
/// it. Once it is replaced, not even Ctrl-C keeps `on_replaced` from running.
pub(super) fn file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    on_replaced: impl FnOnce(),
) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if is_stream(path, existing.as_ref()) {
        let mut out = BufWriter::new(File::options().append(true).open(path)?);
        return write(&mut out).and_then(|()| out.flush());
    }
    check_writable(path)?;
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let _guard = interrupt::guard();
    let mut file = temporary(target.parent().unwrap_or(&target))?;
    let mut out = BufWriter::new(Interruptible(file.as_file_mut()));
    write(&mut out).and_then(|()| out.flush())?;
    drop(out);
    if let Some(old) = existing {
        keep_owner(file.as_file(), &old)?;
        file.as_file().set_permissions(old.permissions())?;
    }
    file.persist(&target).map_err(|failure| failure.error)?;
    on_replaced();
    Ok(())
}

/// Fails now if [`file`] would fail later for want of a right.
pub(super) fn check(path: &Path) -> io::Result<()> {
    if is_stream(path, fs::metadata(path).ok().as_ref()) {
        return Ok(());
    }
    check_writable(path)?;
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    check_folder(target.parent().unwrap_or(&target))
}

pub(super) fn check_folder(folder: &Path) -> io::Result<()> {
    let _guard = interrupt::guard();
    temporary(folder).map(drop)
}

/// A rename needs no right to the file itself, so it would override one that is read-only.
pub(super) fn check_writable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(metadata) if metadata.permissions().readonly() => {
            Err(io::Error::other("it is read-only"))
        }
        Ok(_) => File::options().append(true).open(path).map(drop),
        Err(_) => Ok(()),
    }
}

/// A device, a pipe or an open descriptor cannot be replaced, only written to.
fn is_stream(path: &Path, metadata: Option<&Metadata>) -> bool {
    let is_descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"]
        .iter()
        .any(|start| path.starts_with(start));
    is_descriptor || metadata.is_some_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// Not `tempfile_in`, which would make the file private and name it in every error.
fn temporary(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(".tiltgraph-").make_in(folder, |path| File::create_new(path))
}

#[cfg(unix)]
fn keep_owner(new: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let ours = new.metadata()?;
    if (ours.uid(), ours.gid()) == (old.uid(), old.gid()) {
        return Ok(());
    }
    fchown(new, Some(old.uid()), Some(old.gid()))
        .map_err(|_| io::Error::other("replacing it would change its owner"))
}

#[cfg(not(unix))]
fn keep_owner(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}

struct Interruptible<W>(W);

impl<W: Write> Write for Interruptible<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        interrupt::check().and_then(|()| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
