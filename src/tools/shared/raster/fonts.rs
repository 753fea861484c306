//! The fonts that text is drawn in.

use std::sync::{Arc, LazyLock};

use resvg::usvg::{Font, FontData, FontKey, FontResolver, FontdbResolver, fontdb};

/// Only the built-in fonts, so that pictures are the same on every machine.
pub(super) static BUILT_IN: LazyLock<Fonts> =
    LazyLock::new(|| Fonts(FontdbResolver::new(built_in_fonts)));

/// For other scripts and rare syllables, in names and titles.
pub(super) static WITH_SYSTEM: LazyLock<Fonts> =
    LazyLock::new(|| Fonts(FontdbResolver::new(all_fonts)));

/// Noto Sans KR, cut to the 2,350 syllables of KS X 1001.
pub(crate) static HANGUL_FONT: &[u8] = include_bytes!("fonts/korean-regular.ttf");
static KOREAN: [&[u8]; 2] = [HANGUL_FONT, include_bytes!("fonts/korean-bold.ttf")];
/// Its place among the built-in fonts.
const KOREAN_REGULAR: FontKey = FontKey(2);

/// usvg's own fallback takes the first font with the glyph, and so loses bold.
pub(super) struct Fonts(FontdbResolver);

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        self.0.select_font(font)
    }

    fn select_fallback(&self, c: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        let too_light = (font.weight() >= fontdb::Weight::SEMIBOLD.0).then_some(KOREAN_REGULAR);
        self.0.select_fallback(c, font, &[used, too_light.as_slice()].concat())
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        self.0.load(key)
    }
}

/// A missing glyph comes from the first font that has it, so sans-serif Korean fonts go first.
fn all_fonts() -> fontdb::Database {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let mut faces: Vec<_> = system.faces().cloned().collect();
    faces.sort_by_cached_key(|face| {
        let name = face.post_script_name.to_lowercase();
        let is_sans = (name.contains("sans") || name.contains("gothic")) && !name.contains("mono");
        (!is_sans, face.weight != fontdb::Weight::NORMAL, !name.contains("kr"), name)
    });
    let mut fonts = built_in_fonts();
    for face in faces {
        fonts.push_face_info(face);
    }
    fonts
}

fn built_in_fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    for font in [[dejavu::sans::regular(), dejavu::sans::bold()], KOREAN].concat() {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(font)));
    }
    fonts
}
