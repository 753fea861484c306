//! Replacing a file on Unix, where a new one has to be given all that the old one had.

use std::fs::{self, File, Metadata};
use std::io;
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::Path;

use tempfile::NamedTempFile;

/// Gives `new` the owner, the ACL, the extended attributes and the permissions of `old`.
pub(super) fn inherit(new: &File, old: &Path) -> io::Result<()> {
    let metadata = fs::metadata(old)?;
    keep_owner(new, &metadata)?;
    keep_attributes(new, old).map_err(|error| {
        io::Error::other(format!("replacing it would lose its ACL or attributes: {error}"))
    })?;
    new.set_permissions(metadata.permissions())
}

pub(super) fn swap(new: NamedTempFile, old: &Path) -> io::Result<()> {
    new.persist(old).map(drop).map_err(|failure| failure.error)
}

fn keep_owner(new: &File, old: &Metadata) -> io::Result<()> {
    let ours = new.metadata()?;
    if (ours.uid(), ours.gid()) == (old.uid(), old.gid()) {
        return Ok(());
    }
    fchown(new, Some(old.uid()), Some(old.gid()))
        .map_err(|_| io::Error::other("replacing it would change its owner"))
}

/// Makes the extended attributes of `new` match those of `old`. The ACL is one of them.
#[cfg(not(target_vendor = "apple"))]
fn keep_attributes(new: &File, old: &Path) -> io::Result<()> {
    use xattr::FileExt;

    /// Attributes that vouch for the old content, and so must not be copied.
    const OF_CONTENT: [&str; 3] = ["security.capability", "security.evm", "security.ima"];

    let names = match xattr::list(old) {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => return Ok(()),
        // The new file's names count too, since it may have inherited an ACL from its folder.
        names => names?.chain(new.list_xattr()?),
    };
    for name in names.filter(|name| !OF_CONTENT.iter().any(|other| name == other)) {
        match xattr::get(old, &name)? {
            value if value == new.get_xattr(&name)? => {}
            Some(value) => new.set_xattr(&name, &value)?,
            None => new.remove_xattr(&name)?,
        }
    }
    Ok(())
}

#[cfg(target_vendor = "apple")]
#[allow(unsafe_code, reason = "the standard library does not reach ACLs")]
fn keep_attributes(new: &File, old: &Path) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    let old = File::open(old)?;
    let parts = libc::COPYFILE_ACL | libc::COPYFILE_XATTR;
    // SAFETY: both descriptors are open throughout, and the state may be null.
    match unsafe { libc::fcopyfile(old.as_raw_fd(), new.as_raw_fd(), std::ptr::null_mut(), parts) }
    {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}
