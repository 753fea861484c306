//! A stack and a heap that follow the memory limit, and not the grader's machine.

use std::ffi::OsString;

const MIB: u64 = 1 << 20;
/// The stack exceeds the memory limit by this much, so that endless recursion always hits that
/// limit before it overflows the stack, and always gets the same verdict.
const SPARE_STACK: u64 = 64 * MIB;
/// The least heap and the most stack that Java is given, so that it can start.
const LEAST_HEAP: u64 = 16 * MIB;
const MOST_JAVA_STACK: u64 = 1024 * MIB;

/// A memory limit, in bytes.
#[derive(Debug, Clone, Copy)]
pub(super) struct Room(pub u64);

impl Room {
    fn stack(self) -> u64 {
        self.0.saturating_add(SPARE_STACK)
    }

    /// The linker option that sets the stack on Windows, where an executable states its own.
    pub fn linker_option(self) -> Option<OsString> {
        cfg!(windows).then(|| format!("-Wl,--stack,{}", self.stack()).into())
    }

    /// Outside Windows, a shell command that sets the stack as far as allowed and runs the program.
    pub fn launcher(self) -> Vec<OsString> {
        if cfg!(windows) {
            return Vec::new();
        }
        let kib = self.stack() / 1024;
        let script =
            format!(r#"ulimit -s {kib} 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@""#);
        ["/bin/sh", "-c", &script, "sh"].map(OsString::from).into()
    }

    /// Java's heap and stack options. The heap starts small, as touched memory counts as used.
    pub fn java_options(self) -> Vec<OsString> {
        let heap = self.0.max(LEAST_HEAP);
        let sizes = [("-Xms", heap / 16), ("-Xmx", heap), ("-Xss", heap.min(MOST_JAVA_STACK))];
        sizes.map(|(option, bytes)| format!("{option}{}m", (bytes / MIB).max(4)).into()).into()
    }
}
