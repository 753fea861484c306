//! A tree on its sheet.

use super::{Drawing, Shape, Shapes};
use crate::draw::legend::Key;
use crate::draw::sheet::{Sheet, Words};
use crate::draw::{Style, heading};
use crate::layout::{Candidate, Excerpt, Fit, Form, Point, Rect, Selection};
use crate::text::Annotation;

const LEAST_WIDTH: i32 = 860;
/// The height over the width of a picture that lies flat.
const FLAT: f64 = 0.6;
/// The least side of a cell in which a marble is found at a glance, in pixels.
const FAIR_CELL: f64 = 9.5;
/// The side of a cell past which the whole drawing is enlarged, and the most that it is.
const ZOOMED_CELL: f64 = 32.0;
const MOST_ZOOM: f64 = 1.5;

pub(in crate::draw) struct Tree<'a> {
    excerpt: Excerpt<'a>,
    /// The excerpt with nothing hidden. It decides the shape and the form, so that slides line up.
    whole: Excerpt<'a>,
    /// The most that any picture of a series says. Each keeps room for it, so that slides line up.
    most_words: Words,
    shapes: Shapes<'a>,
    must_be_fair: bool,
    style: Style<'a>,
}

impl<'a> Tree<'a> {
    pub fn new(selection: Selection<'a>, candidate: Candidate, style: Style<'a>) -> Self {
        let is_cropped = candidate.form == Form::CroppedTree;
        let max_depth = selection.max_depth.filter(|_| is_cropped);
        let whole = candidate.excerpt(Selection { max_depth, spoilers: true, ..selection });
        let mut most_words = words(&whole, style);
        most_words.notes.extend((!is_cropped).then(|| whole.room_for_depth_note(style.lang)));
        let (excerpt, shapes) = (candidate.excerpt(selection), Shapes::new(&whole, style, true));
        Self { excerpt, whole, most_words, shapes, must_be_fair: candidate.must_be_fair, style }
    }

    /// The tree on a sheet as large as it needs. A small one is enlarged to fill the least sheet.
    pub fn natural(&self) -> String {
        let (sheet, placed) = self.at_natural_size();
        self.finish(&sheet, placed)
    }

    /// The tree at the size that the style asks for, or else at its natural size; `None` if it does
    /// not fit, or is not as easy to read as the candidate must be.
    pub fn fitted(&self) -> Option<String> {
        let (sheet, placed) = match self.style.fit {
            Some(size) => self.at(size)?,
            None => self.at_natural_size(),
        };
        let is_fair = || {
            placed.drawing.shape.cell().is_none_or(|cell| cell >= FAIR_CELL)
                && placed.drawing.is_clear()
        };
        (!self.must_be_fair || is_fair()).then(|| self.finish(&sheet, placed))
    }

    fn at_natural_size(&self) -> (Sheet<'a>, Placed<'_>) {
        let least = Fit { width: LEAST_WIDTH, height: None };
        let margins = 2 * Sheet::margin(least);
        let placed = self.enlarged(f64::from(LEAST_WIDTH - margins));
        let placed = placed.unwrap_or_else(|| self.placed(self.shapes.natural(), 1.0));
        let width = LEAST_WIDTH.max(placed.size().x as i32 + margins);
        let sheet = Sheet::remarking(
            self.style,
            Fit { width, ..least },
            &self.most_words,
            placed.remarks(),
        );
        (sheet, placed)
    }

    fn at(&self, size: Fit) -> Option<(Sheet<'a>, Placed<'_>)> {
        Sheet::planned(self.style, size, &self.most_words, |sheet| {
            let room = sheet.area(|_| f64::INFINITY).size;
            let across = || Some(self.placed(self.shapes.across(room)?, 1.0));
            let placed = match size.height {
                Some(_) => self.zoomed(self.shapes.within(room)?, room),
                None => self.enlarged(room.x).or_else(across)?,
            };
            Some((placed.remarks(), placed))
        })
    }

    /// For a free height: the tree with larger boards than natural, if it still lies flat.
    fn enlarged(&self, width: f64) -> Option<Placed<'_>> {
        let room = Point::new(width, FLAT * width);
        Some(self.zoomed(self.shapes.enlarged(room)?, room))
    }

    /// Where the boards are large, keys and numbers grow with them.
    fn zoomed(&self, shape: Shape, room: Point) -> Placed<'_> {
        let zoom = shape.cell().map_or(1.0, |cell| (cell / ZOOMED_CELL).min(MOST_ZOOM));
        let zoom = (zoom * 10.0).floor() / 10.0;
        let smaller = (zoom > 1.0).then(|| self.shapes.within(room * zoom.recip())).flatten();
        smaller.map_or_else(|| self.placed(shape, 1.0), |smaller| self.placed(smaller, zoom))
    }

    fn placed(&self, shape: Shape, zoom: f64) -> Placed<'_> {
        Placed { drawing: Drawing { excerpt: &self.whole, style: self.style, shape }, zoom }
    }

    fn finish(&self, sheet: &Sheet<'_>, placed: Placed<'_>) -> String {
        let area = sheet.area(|_| placed.size().y);
        // A natural size has no bound, where one that is asked for has.
        let area = Rect { size: Point::new(area.size.x, area.size.y.max(placed.size().y)), ..area };
        let corner = (area.centre() - placed.size() * 0.5).rounded();
        let shown = Drawing { excerpt: &self.excerpt, ..placed.drawing };
        let body = shown.body(&[]).scaled(placed.zoom).moved(corner);
        sheet.finish(&words(&self.excerpt, self.style), area, body)
    }
}

/// A drawing of the whole, and by how much the sheet enlarges it.
struct Placed<'a> {
    drawing: Drawing<'a>,
    zoom: f64,
}

impl Placed<'_> {
    fn remarks(&self) -> Vec<Annotation> {
        Vec::from_iter(self.drawing.shape.is_wrapped().then_some(Annotation::Stubs))
    }

    fn size(&self) -> Point {
        self.drawing.shape.size() * self.zoom
    }
}

fn words(excerpt: &Excerpt<'_>, style: Style<'_>) -> Words {
    Words {
        title: heading::title(style),
        subtitle: heading::subtitle(excerpt.selection, style),
        legend: Key::needed(excerpt, style.limit).into_iter().map(|key| key.entry(style)).collect(),
        notes: excerpt.notes(style.lang),
    }
}
