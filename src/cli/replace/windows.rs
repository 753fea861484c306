//! Replacing a file on Windows, where one call carries over its ACL, attributes and named streams.

use std::fs::File;
use std::io;
use std::os::windows::ffi::OsStrExt;
use std::path::Path;
use std::ptr::null;

use tempfile::{NamedTempFile, TempPath};
use windows_sys::Win32::Storage::FileSystem::ReplaceFileW;

/// Does nothing, since [`swap`] carries everything over.
pub(super) fn inherit(_: &File, _: &Path) -> io::Result<()> {
    Ok(())
}

pub(super) fn swap(new: NamedTempFile, old: &Path) -> io::Result<()> {
    // Windows wants the new file closed.
    let mut new = new.into_temp_path();
    match replace_file(&new, old) {
        Ok(()) => {
            new.disable_cleanup(true);
            Ok(())
        }
        // The call can fail after removing the old file. The new one is then the only copy.
        Err(_) if !old.exists() => {
            new.disable_cleanup(true);
            std::fs::rename(&new, old)
        }
        // `ReplaceFileW` needs the right to change the ACL, which "Modify" on a share lacks.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => overwrite(new, old),
        Err(error) => Err(error),
    }
}

/// Writing in place keeps the ACL too, but is not atomic, so after a failure `new` is kept.
fn overwrite(mut new: TempPath, old: &Path) -> io::Result<()> {
    let (mut from, mut to) = (File::open(&new)?, File::options().write(true).open(old)?);
    let copied = io::copy(&mut from, &mut to).and_then(|length| to.set_len(length));
    new.disable_cleanup(copied.is_err());
    copied.map_err(|error| io::Error::other(format!("{error}; it is whole in {}", new.display())))
}

#[allow(unsafe_code, reason = "the standard library has only a rename, which drops the ACL")]
fn replace_file(new: &Path, old: &Path) -> io::Result<()> {
    let wide = |path: &Path| path.as_os_str().encode_wide().chain([0]).collect::<Vec<u16>>();
    let (new, old) = (wide(new), wide(old));
    // SAFETY: both names end in NUL and outlive the call, and the other pointers may be null.
    match unsafe { ReplaceFileW(old.as_ptr(), new.as_ptr(), null(), 0, null(), null()) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
