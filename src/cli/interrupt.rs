//! Ctrl-C. Work that would leave something behind holds a [`Guard`], and the exit waits for it.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Once, PoisonError, RwLock, RwLockReadGuard};

pub(super) const EXIT_STATUS: u8 = 130;

static REQUESTED: AtomicBool = AtomicBool::new(false);
static UNTIDY_WORK: RwLock<()> = RwLock::new(());

/// Delays the exit. Its holder must poll [`check`], tidy up and drop it. Guards must not nest.
pub(super) type Guard = RwLockReadGuard<'static, ()>;

/// Takes a guard. The first call installs the handler, so a command without one starts no thread.
pub(super) fn guard() -> Guard {
    static HANDLER: Once = Once::new();
    // Should this fail, Ctrl-C still ends the process, and files are still whole or absent.
    HANDLER.call_once(|| {
        let _ = listen();
    });
    UNTIDY_WORK.read().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn is_requested() -> bool {
    REQUESTED.load(Ordering::SeqCst)
}

pub(super) fn check() -> io::Result<()> {
    if is_requested() { Err(io::Error::other("interrupted")) } else { Ok(()) }
}

fn exit_once_tidy() {
    REQUESTED.store(true, Ordering::SeqCst);
    let _tidied = UNTIDY_WORK.write();
    std::process::exit(EXIT_STATUS.into());
}

#[cfg(windows)]
fn listen() -> io::Result<()> {
    ctrlc::set_handler(exit_once_tidy).map_err(io::Error::other)
}

/// A signal that was ignored stays ignored: that is how `nohup` keeps a command alive.
#[cfg(unix)]
fn listen() -> io::Result<()> {
    let heeded = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP]
        .into_iter()
        .filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    let wait = move || signals.forever().for_each(|_| exit_once_tidy());
    std::thread::Builder::new().spawn(wait).map(drop)
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe call reads a signal's action without changing it")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
