//! Replacing a file so that it is whole, old or new, whatever happens.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use tempfile::NamedTempFile;

#[cfg(unix)]
use self::unix::{inherit, swap};
#[cfg(windows)]
use self::windows::{inherit, swap};
use super::interrupt;

/// Writes beside the file and then renames, keeping its owner, permissions, ACL and other
/// attributes, and any symlink to it. Once it is replaced, not even Ctrl-C keeps `on_replaced` from
/// running.
pub(super) fn file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    on_replaced: impl FnOnce(),
) -> io::Result<()> {
    let exists = path.exists();
    if is_stream(path) {
        let mut out = BufWriter::new(File::options().append(true).open(path)?);
        return write(&mut out).and_then(|()| out.flush());
    }
    check_writable(path)?;
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let _guard = interrupt::guard();
    let mut file = temporary(target.parent().unwrap_or(&target))?;
    // Permissions are set before the content is written, since it may be private.
    if exists {
        inherit(file.as_file(), &target)?;
    }
    let mut out = BufWriter::new(Interruptible(file.as_file_mut()));
    write(&mut out).and_then(|()| out.flush())?;
    drop(out);
    if exists {
        swap(file, &target).map_err(with_plain_cause)?;
    } else {
        file.persist(&target).map_err(|failure| failure.error)?;
    }
    on_replaced();
    Ok(())
}

/// Fails now if [`file`] would fail later for lack of permission.
pub(super) fn check(path: &Path) -> io::Result<()> {
    if is_stream(path) {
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

/// Fails if an existing file is not writable. A rename alone would replace even a read-only one.
pub(super) fn check_writable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(metadata) if metadata.permissions().readonly() => {
            Err(io::Error::other("it is read-only"))
        }
        Ok(_) => File::options().append(true).open(path).map(drop).map_err(with_plain_cause),
        Err(_) => Ok(()),
    }
}

/// Rewords a Windows sharing violation, whose usual cause is a table still open in Excel.
fn with_plain_cause(error: io::Error) -> io::Error {
    const SHARING_VIOLATION: i32 = 32;
    if cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION) {
        io::Error::new(io::ErrorKind::ResourceBusy, "it is open in another program; close it there")
    } else {
        error
    }
}

/// A device, a pipe or an open descriptor cannot be replaced, only written to.
pub(super) fn is_stream(path: &Path) -> bool {
    let is_descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"]
        .iter()
        .any(|start| path.starts_with(start));
    is_descriptor
        || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// Creates a temporary file. `tempfile_in` would make it private and name it in every error.
fn temporary(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(".tiltgraph-").make_in(folder, |path| File::create_new(path))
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
