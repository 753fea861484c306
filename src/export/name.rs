//! The names by which JSON and the command line know values. They are a promise.

use crate::analysis::{Cause, ChapterKind, Reason, Role};
use crate::puzzle::Verdict;

pub(crate) trait Name: Copy {
    fn name(self) -> &'static str;
}

impl Name for Role {
    fn name(self) -> &'static str {
        match self {
            Self::Brake => "brake",
            Self::Hazard => "hazard",
            Self::Obstacle => "obstacle",
        }
    }
}

impl Name for Cause {
    fn name(self) -> &'static str {
        match self {
            Self::WalledOff => "walled_off",
            Self::BlueAlwaysFalls => "blue_always_falls",
            Self::BlockedByBlue => "blocked_by_blue",
            Self::CannotLineUp => "cannot_line_up",
        }
    }
}

impl Name for Reason {
    fn name(self) -> &'static str {
        match self {
            Self::Bends => "bends",
            Self::CannotStop => "cannot_stop",
            Self::Blue(role) => role.name(),
        }
    }
}

impl Name for ChapterKind {
    fn name(self) -> &'static str {
        match self {
            Self::Setup => "setup",
            Self::Run => "run",
            Self::Brake => "brake",
        }
    }
}

impl Name for Verdict {
    fn name(self) -> &'static str {
        match self {
            Self::WithinLimit => "within_limit",
            Self::AtLimit => "at_limit",
            Self::OverLimit => "over_limit",
            Self::Unsolvable => "unsolvable",
        }
    }
}
