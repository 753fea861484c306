//! The words of slides and handouts: DOCX, PPTX, HWPX and PDF.

mod glyphs;
mod paragraphs;
mod pdf;
mod zipped;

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
