//! The search, running: one frame a step, on a layout that holds still.

mod dots;
mod frames;
mod queue;
mod repeats;

pub(crate) use frames::reel;
