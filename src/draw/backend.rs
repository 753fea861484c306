//! Lets plotters draw with our builder, so that a chart is a picture like any other.

use std::convert::Infallible;

use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
    FontTransform,
};

use super::Colour;
use super::path::Path;
use super::svg::{self, Element};

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

#[derive(Debug)]
pub(super) struct Backend<'a> {
    pub size: (u32, u32),
    pub elements: &'a mut Vec<Element>,
}

impl Backend<'_> {
    /// Adds an element unless it is transparent, which is how plotters leaves a line out.
    fn add(&mut self, colour: BackendColor, element: impl FnOnce(Colour) -> Element) -> Drawn {
        let (red, green, blue) = colour.rgb;
        if colour.alpha > 0.0 {
            let element = element(Colour(u32::from_be_bytes([0, red, green, blue])));
            let is_opaque = colour.alpha >= 1.0;
            self.elements.push(if is_opaque {
                element
            } else {
                element.number("opacity", colour.alpha)
            });
        }
        Ok(())
    }
}

impl DrawingBackend for Backend<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        self.size
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, point: BackendCoord, colour: BackendColor) -> Drawn {
        self.add(colour, |colour| svg::rect(point, (1, 1)).fill(colour))
    }

    fn draw_line<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
    ) -> Drawn {
        self.draw_path([from, to], style)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        points: I,
        style: &S,
    ) -> Drawn {
        self.add(style.color(), |colour| {
            svg::line(Path::through(points), colour, style.stroke_width())
        })
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        (left, top): BackendCoord,
        (right, bottom): BackendCoord,
        style: &S,
        is_filled: bool,
    ) -> Drawn {
        let rect = svg::rect((left, top), (right - left, bottom - top));
        self.add(style.color(), |colour| match is_filled {
            true => rect.fill(colour),
            false => rect.hollow().stroke(colour, style.stroke_width()),
        })
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        corners: I,
        style: &S,
    ) -> Drawn {
        self.add(style.color(), |colour| svg::path(Path::through(corners).close()).fill(colour))
    }

    fn draw_text<S: BackendTextStyle>(
        &mut self,
        words: &str,
        style: &S,
        place: BackendCoord,
    ) -> Drawn {
        let anchor = match style.anchor().h_pos {
            HPos::Left => "start",
            HPos::Center => "middle",
            HPos::Right => "end",
        };
        let to_baseline = match style.anchor().v_pos {
            VPos::Top => "0.76em",
            VPos::Center => "0.5ex",
            VPos::Bottom => "-0.5ex",
        };
        let text = svg::text(place, words).set("dy", to_baseline).set("text-anchor", anchor);
        let text = match style.transform() {
            FontTransform::None => text,
            FontTransform::Rotate90 => text.turned(90, place),
            FontTransform::Rotate180 => text.turned(180, place),
            FontTransform::Rotate270 => text.turned(270, place),
        };
        self.add(style.color(), |colour| text.number("font-size", style.size()).fill(colour))
    }
}
