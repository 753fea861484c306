//! The words of slides and handouts: DOCX, PPTX, HWPX and PDF, as a reader sees them.
//!
//! [`zipped`] finds a document's XML, which [`paragraphs`] writes to a [`story`]. [`pdf`] finds
//! [`glyphs`], which make the blocks of a [`page`]. Those and the boxes of [`slides`] are put in
//! [`order`] by position.

mod glyphs;
mod looks;
mod order;
mod package;
mod page;
mod paragraphs;
mod pdf;
mod rows;
mod slides;
mod story;
mod xml;
mod zipped;

#[cfg(test)]
mod tests;

use crate::tools::shared::source::{Extract, Format, Unread};

/// A damaged PDF can panic, loop or overflow the stack, so read one in a process of its own.
pub(crate) fn extract(format: Format, bytes: &[u8]) -> Result<Extract, Unread> {
    match format {
        Format::Docx => zipped::docx(bytes),
        Format::Pptx => zipped::pptx(bytes),
        Format::Hwpx => zipped::hwpx(bytes),
        Format::Pdf => pdf::extract(bytes),
    }
}
