//! A stack and a heap that follow the memory limit, and not the grader's machine.

use std::ffi::OsString;

const MIB: u64 = 1 << 20;
/// With this much to spare, endless recursion always passes the memory limit before its stack
/// ends, and so gets one verdict.
const SPARE_STACK: u64 = 64 * MIB;
/// Java refuses less heap, and more stack.
const LEAST_HEAP: u64 = 16 * MIB;
const MOST_JAVA_STACK: u64 = 1024 * MIB;

/// A memory limit, in bytes.
#[derive(Debug, Clone, Copy)]
pub(super) struct Room(pub u64);

impl Room {
    fn stack(self) -> u64 {
        self.0.saturating_add(SPARE_STACK)
    }

    /// On Windows an executable states its own stack.
    pub fn linker_option(self) -> Option<OsString> {
        cfg!(windows).then(|| format!("-Wl,--stack,{}", self.stack()).into())
    }

    /// Elsewhere a shell sets it, or as much of it as the system allows, and becomes the program.
    pub fn launcher(self) -> Vec<OsString> {
        if cfg!(windows) {
            return Vec::new();
        }
        let kib = self.stack() / 1024;
        let script =
            format!(r#"ulimit -s {kib} 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@""#);
        ["/bin/sh", "-c", &script, "sh"].map(OsString::from).into()
    }

    /// The heap starts small, since what a program has touched counts against it.
    pub fn java_options(self) -> Vec<OsString> {
        let heap = self.0.max(LEAST_HEAP);
        let sizes = [("-Xms", heap / 16), ("-Xmx", heap), ("-Xss", heap.min(MOST_JAVA_STACK))];
        sizes.map(|(option, bytes)| format!("{option}{}m", (bytes / MIB).max(4)).into()).into()
    }
}
