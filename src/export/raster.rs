//! SVG to pixels. One path serves every picture.

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, FontdbResolver, fontdb};

/// Twice the SVG's size is sharp on a slide; the bounds keep huge graphs within memory.
const SCALE: f32 = 2.0;
const MOST_PIXELS: f32 = 40e6;
const LONGEST_SIDE: f32 = 30_000.0;

/// Only the built-in font, so that pictures are the same on every machine.
static BUILT_IN: LazyLock<FontdbResolver> = LazyLock::new(|| FontdbResolver::new(built_in_fonts));

/// DejaVu has no Hangul or other East Asian script, so such text needs the system's fonts.
static WITH_SYSTEM: LazyLock<FontdbResolver> = LazyLock::new(|| FontdbResolver::new(all_fonts));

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

#[derive(Debug, thiserror::Error)]
pub(crate) enum RasterError {
    #[error(transparent)]
    Svg(#[from] usvg::Error),
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
    #[error("the picture cannot be made at its size")]
    Size,
}

/// An encoded picture.
#[derive(Debug)]
pub(crate) struct Raster {
    pub bytes: Vec<u8>,
    /// Some character is in no font, and shows as a box.
    pub lacks_glyphs: bool,
}

pub(crate) fn png(svg: &str) -> Result<Raster, RasterError> {
    let (pixmap, lacks_glyphs) = render(svg, SCALE)?;
    Ok(Raster { bytes: pixmap.encode_png().map_err(|_| RasterError::Size)?, lacks_glyphs })
}

/// The pixels, and whether a glyph is lacking.
pub(super) fn render(svg: &str, scale: f32) -> Result<(Pixmap, bool), RasterError> {
    let parse = |font: &FontdbResolver| {
        usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers { font, ..Default::default() })
    };
    let mut tree = parse(&BUILT_IN)?;
    if lacks_glyphs(tree.root()) {
        tree = parse(&WITH_SYSTEM)?;
    }
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = scale.min((MOST_PIXELS / (width * height)).sqrt()).min(LONGEST_SIDE / width.max(height));
    let mut pixmap =
        Pixmap::new((width * scale).ceil() as u32, (height * scale).ceil() as u32).ok_or(RasterError::Size)?;
    pixmap.fill(resvg::tiny_skia::Color::WHITE);
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok((pixmap, lacks_glyphs(tree.root())))
}

fn lacks_glyphs(group: &usvg::Group) -> bool {
    group.children().iter().any(|node| match node {
        usvg::Node::Group(group) => lacks_glyphs(group),
        usvg::Node::Text(text) => {
            text.layouted().iter().flat_map(|span| &span.positioned_glyphs).any(|glyph| glyph.id.0 == 0)
        }
        _ => false,
    })
}
