//! The fonts that text is drawn in.

use std::sync::{Arc, LazyLock};

use resvg::usvg::{FontdbResolver, fontdb};

/// Only the built-in font, so that pictures are the same on every machine.
pub(super) static BUILT_IN: LazyLock<FontdbResolver> =
    LazyLock::new(|| FontdbResolver::new(built_in_fonts));

/// DejaVu has no Hangul or other East Asian script, so such text needs the system's fonts.
pub(super) static WITH_SYSTEM: LazyLock<FontdbResolver> =
    LazyLock::new(|| FontdbResolver::new(all_fonts));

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
    for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(font)));
    }
    fonts
}
