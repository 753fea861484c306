//! A tree on its sheet.

use super::{Drawing, Shape};
use crate::draw::legend::Key;
use crate::draw::sheet::{Sheet, Words};
use crate::draw::{Style, heading};
use crate::layout::{Candidate, Excerpt, Fit, Form, Moves, Rect, Selection};

const LEAST_WIDTH: i32 = 860;

pub(in crate::draw) struct Tree<'a> {
    excerpt: Excerpt<'a>,
    /// The most that any picture of a series says. Each keeps room for it, so that slides line up.
    most_words: Words,
    style: Style<'a>,
}

impl<'a> Tree<'a> {
    pub fn new(selection: Selection<'a>, candidate: Candidate, style: Style<'a>) -> Self {
        let is_cropped = candidate.form == Form::CroppedTree;
        let max_depth = selection.max_depth.filter(|_| is_cropped);
        let whole = candidate.excerpt(Selection { max_depth, spoilers: true, ..selection });
        let mut most_words = words(&whole, style);
        most_words.notes.extend((!is_cropped).then(|| whole.room_for_depth_note(style.lang)));
        Self { excerpt: candidate.excerpt(selection), most_words, style }
    }

    pub fn natural(&self) -> String {
        let shape = Shape::natural(&self.excerpt, self.style, self.may_wrap());
        let margins = 2 * Sheet::margin(Fit { width: LEAST_WIDTH, height: None });
        let size = Fit { width: LEAST_WIDTH.max(shape.size().x as i32 + margins), height: None };
        let sheet = Sheet::new(self.style, size, &self.most_words);
        let mut area = sheet.area(|_| 0.0);
        area.size.y = shape.size().y;
        self.finish(&sheet, area, shape)
    }

    pub fn at(&self, size: Fit) -> Option<String> {
        let sheet = Sheet::new(self.style, size, &self.most_words);
        let shape = self.shape(&sheet, size)?;
        Some(self.finish(&sheet, sheet.area(|_| shape.size().y), shape))
    }

    fn shape(&self, sheet: &Sheet<'_>, size: Fit) -> Option<Shape> {
        let room = sheet.area(|_| f64::INFINITY).size;
        Shape::within(&self.excerpt, self.style, self.may_wrap(), room, size.height.is_none())
    }

    /// Whether the tree may be cut into bands. Moves back cannot be drawn from one to another.
    fn may_wrap(&self) -> bool {
        self.excerpt.moves != Moves::Every
    }

    fn finish(&self, sheet: &Sheet<'_>, area: Rect, shape: Shape) -> String {
        let corner = (area.centre() - shape.size() * 0.5).rounded();
        let drawing = Drawing { excerpt: &self.excerpt, style: self.style, shape };
        sheet.finish(&words(&self.excerpt, self.style), area, drawing.body(&[]).moved(corner))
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
