//! A series of pictures of one size, which are drawn as they are taken.

use crate::layout::Fit;

#[allow(dead_code, reason = "only the command reads frames, and their delay only for a GIF")]
#[derive(Debug)]
pub(crate) struct Frame {
    pub svg: String,
    /// How long an animation shows the frame, in hundredths of a second.
    pub delay: u16,
}

impl Frame {
    /// The delay of a frame in which a marble is in motion.
    pub const FLEETING: u16 = 4;
    /// The delay of the last frame, before the animation starts again.
    pub const HELD: u16 = 400;
}

pub(crate) struct Reel<'a> {
    pub frames: Box<dyn Iterator<Item = Frame> + 'a>,
    /// The size that the frames grew to, if they could not be made at the one asked for.
    pub grown_to: Option<Fit>,
}

impl<'a> Reel<'a> {
    pub fn new(frames: impl Iterator<Item = Frame> + 'a, grown_to: Option<Fit>) -> Self {
        Self { frames: Box::new(frames), grown_to }
    }
}
