//! Ctrl-C. Work that would leave something behind holds a [`Guard`], and the exit waits for it.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Once, PoisonError, RwLock, RwLockReadGuard};

pub(super) const EXIT_STATUS: u8 = 130;

static REQUESTED: AtomicBool = AtomicBool::new(false);
static UNTIDY_WORK: RwLock<()> = RwLock::new(());

/// Its holder must watch [`check`], tidy up and let go. Guards must not nest.
pub(super) type Guard = RwLockReadGuard<'static, ()>;

/// The handler is installed only now, so a command that writes no file starts no thread for it.
pub(super) fn guard() -> Guard {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Should this fail, Ctrl-C still ends the process, and files are still whole or absent.
        let _ = ctrlc::set_handler(|| {
            REQUESTED.store(true, Ordering::SeqCst);
            let _tidied = UNTIDY_WORK.write();
            std::process::exit(EXIT_STATUS.into());
        });
    });
    UNTIDY_WORK.read().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn is_requested() -> bool {
    REQUESTED.load(Ordering::SeqCst)
}

pub(super) fn check() -> io::Result<()> {
    if is_requested() { Err(io::Error::other("interrupted")) } else { Ok(()) }
}
