//! Exit statuses.

use std::io;

/// What a command that ran to its end has to tell the shell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Done,
    FoundSomething,
}

impl Status {
    pub fn found_if(found: bool) -> Self {
        if found { Self::FoundSomething } else { Self::Done }
    }

    /// Returns this status even if printing met a closed pipe, so a failed check stays a failure.
    pub fn after(self, printed: anyhow::Result<()>) -> anyhow::Result<Self> {
        match printed {
            Err(error) if !is_closed_pipe(&error) => Err(error),
            _ => Ok(self),
        }
    }
}

pub(super) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
