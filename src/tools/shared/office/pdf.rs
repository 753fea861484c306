//! The glyphs of a PDF, page by page.

use pdf_extract::{Document, MediaBox, OutputDev, OutputError, Transform};

use super::glyphs::{self, Glyph};
use crate::tools::shared::source::{Extract, Place, Unread};

pub(super) fn extract(bytes: &[u8]) -> Result<Extract, Unread> {
    let has_lock = || memchr::memmem::find(bytes, b"/Encrypt").is_some();
    let unreadable = || if has_lock() { Unread::Encrypted } else { Unread::Damaged };
    // One that only forbids copying opens with the empty password, which loading tries.
    let document = Document::load_mem(bytes).map_err(|_| unreadable())?;
    let pages = document.get_pages();
    if pages.is_empty() || document.is_encrypted() {
        return Err(unreadable());
    }
    let mut extract = Extract::default();
    for &number in pages.keys() {
        let mut page = Page::default();
        if pdf_extract::output_doc_page(&document, &mut page, number).is_err()
            || page.glyphs.is_empty()
        {
            extract.unread_pages.push(number as usize);
        }
        extract.places.0.push((extract.text.len(), Place::Page(number as usize)));
        extract.text += &glyphs::lines(&page.glyphs, page.height);
    }
    if extract.unread_pages.len() == pages.len() { Err(Unread::Scanned) } else { Ok(extract) }
}

#[derive(Default)]
struct Page {
    glyphs: Vec<Glyph>,
    top: f64,
    height: f64,
}

type Done = Result<(), OutputError>;

impl OutputDev for Page {
    fn begin_page(&mut self, _: u32, paper: &MediaBox, _: Option<(f64, f64, f64, f64)>) -> Done {
        (self.top, self.height) = (paper.ury, paper.ury - paper.lly);
        Ok(())
    }

    fn output_character(
        &mut self,
        place: &Transform,
        width: f64,
        _: f64,
        size: f64,
        text: &str,
    ) -> Done {
        let size = size * place.m11.hypot(place.m12);
        if !text.trim().is_empty() {
            self.glyphs.push(Glyph {
                x: place.m31,
                y: self.top - place.m32,
                width: width * size,
                size,
                text: text.into(),
            });
        }
        Ok(())
    }

    fn end_page(&mut self) -> Done {
        Ok(())
    }

    fn begin_word(&mut self) -> Done {
        Ok(())
    }

    fn end_word(&mut self) -> Done {
        Ok(())
    }

    fn end_line(&mut self) -> Done {
        Ok(())
    }
}
