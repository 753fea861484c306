//! Processes that leave their group, as a daemon does. Only Linux lets us find them.

#[cfg(target_os = "linux")]
use nix::{sys::prctl, sys::signal, sys::wait, unistd::Pid};

#[derive(Debug)]
pub(super) struct Orphans {
    /// Children inherited from a shell that ran `exec tiltgraph`. They are never killed.
    #[cfg(target_os = "linux")]
    spared: Vec<Pid>,
}

#[cfg(target_os = "linux")]
impl Orphans {
    /// From now on, a descendant whose parent ends becomes our child.
    pub fn adopt() -> Self {
        // Where this is refused, killing each program's group still does most of the job.
        let _ = prctl::set_child_subreaper(true);
        Self { spared: children() }
    }

    /// Kills our children, and the orphans that they leave. Call it only while no program runs.
    pub fn kill(&self) {
        let kill = |&child: &Pid| {
            !self.spared.contains(&child)
                && signal::kill(child, signal::SIGKILL).is_ok()
                && wait::waitpid(child, None).is_ok()
        };
        while children().into_iter().filter(kill).count() > 0 {}
    }
}

#[cfg(not(target_os = "linux"))]
impl Orphans {
    pub fn adopt() -> Self {
        Self {}
    }

    pub fn kill(&self) {}
}

#[cfg(target_os = "linux")]
fn children() -> Vec<Pid> {
    let child = |entry: std::fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        // The line reads "pid (name) state parent ...", and the name may hold anything.
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        let fields = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        (fields.split_whitespace().nth(1)?.parse() == Ok(std::process::id()))
            .then(|| Pid::from_raw(pid))
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
