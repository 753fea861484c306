//! What surrounds every picture: a title above it, and a legend and notes below.

use itertools::Itertools;

use super::svg::{self, Element, group};
use super::typeface::SMALLEST;
use super::{Colour, Style, Type};
use crate::layout::{Fit, Point, Rect};
use crate::text::{Annotation, Say};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Drawn {
    pub svg: String,
    /// The size that the picture grew to, if it could not be made at the one asked for.
    pub grown_to: Option<Fit>,
}

impl From<String> for Drawn {
    fn from(svg: String) -> Self {
        Self { svg, grown_to: None }
    }
}

/// `draw` at the size that `style` asks for, or else at its `natural` size. Where that gives `None`,
/// the picture grows by as little as will do.
pub(crate) fn fitted(
    style: Style<'_>,
    natural: Fit,
    draw: impl Fn(Fit) -> Option<String>,
) -> Drawn {
    let (svg, grown_to) = sized(style, natural, draw);
    Drawn { svg: svg.unwrap_or_default(), grown_to }
}

/// Like [`fitted`], for anything that is made to a size. It also gives the size, if that grew.
pub(crate) fn sized<T>(
    style: Style<'_>,
    natural: Fit,
    make: impl Fn(Fit) -> Option<T>,
) -> (Option<T>, Option<Fit>) {
    let asked = style.fit.unwrap_or(natural);
    if let Some(made) = make(asked) {
        return (Some(made), None);
    }
    let fits = |width, height| make(Fit { width, height }).is_some();
    // First a square that holds it, then the least width at that height, then the least height.
    let height_for = |side: i32| asked.height.map(|height| height.max(side));
    let shorter_side = asked.width.min(asked.height.unwrap_or(asked.width));
    let square_fits = |side: i32| fits(side.max(asked.width), height_for(side));
    let mut sides = std::iter::successors(Some(shorter_side), |side| Some(side + side / 2));
    let ample =
        sides.find(|&side| side >= 4 * Fit::LONGEST_SIDE || square_fits(side)).unwrap_or_default();
    let side = least_between(shorter_side, ample, square_fits);
    let width =
        least_between(asked.width, side.max(asked.width), |width| fits(width, height_for(side)));
    let height = asked
        .height
        .map(|least| least_between(least, side.max(least), |height| fits(width, Some(height))));
    let grown = Fit { width, height };
    (make(grown), style.fit.map(|_| grown))
}

/// The least length from `start` that `is_enough`, by halving. Margins and type grow with a sheet, so
/// a larger one may fail where a smaller one fits: only `enough` and lengths that passed are given.
fn least_between(start: i32, mut enough: i32, is_enough: impl Fn(i32) -> bool) -> i32 {
    let mut too_small = start - 1;
    while enough - too_small > 1 {
        let middle = too_small.midpoint(enough);
        if is_enough(middle) {
            enough = middle;
        } else {
            too_small = middle;
        }
    }
    enough
}

/// A sample and what it means.
#[derive(Debug, Clone)]
pub(crate) struct LegendEntry {
    /// The sample, which runs from the origin to the right and is centred on the x axis.
    pub swatch: Element,
    pub width: i32,
    /// How far the swatch reaches below the usual line.
    pub depth: i32,
    pub label: String,
}

impl LegendEntry {
    pub const WIDTH: i32 = 24;

    /// An entry of the usual width, from a `sample` that is centred on the origin.
    pub fn new(sample: Element, label: String) -> Self {
        Self {
            swatch: group([sample]).moved((Self::WIDTH / 2, 0)),
            width: Self::WIDTH,
            depth: 0,
            label,
        }
    }

    /// The entries, each given as whether it is needed, its sample and its label.
    pub fn those_needed(keys: impl IntoIterator<Item = (bool, Element, String)>) -> Vec<Self> {
        let needed = keys.into_iter().filter(|(is_needed, ..)| *is_needed);
        needed.map(|(_, sample, label)| Self::new(sample, label)).collect()
    }

    pub fn outlined(fill: Colour, rim: Colour, label: String) -> Self {
        Self::new(svg::rect((-8, -8), (16, 16)).round_corners(2).fill(fill).stroke(rim, 1), label)
    }

    pub fn square(colour: Colour, label: String) -> Self {
        Self::new(svg::rect((-8, -8), (16, 16)).round_corners(2).fill(colour), label)
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Words {
    pub title: String,
    pub subtitle: String,
    pub legend: Vec<LegendEntry>,
    pub notes: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct Sheet<'a> {
    style: Style<'a>,
    size: Fit,
    /// The heights kept for the heading and for the footer.
    top: i32,
    bottom: i32,
    is_cramped: bool,
    /// The notes that come of fitting the picture, such as what it leaves out. They follow any others.
    remarks: Vec<Annotation>,
}

impl<'a> Sheet<'a> {
    /// A sheet with room for these words, and so for any fewer.
    pub fn new(style: Style<'a>, size: Fit, words: &Words) -> Self {
        Self::remarking(style, size, words, Vec::new())
    }

    /// A sheet, and the `plan` of a picture for it, which comes with its remarks. Those take a line
    /// to say, which changes the room, so it is planned again until the sheet holds them.
    pub fn planned<T>(
        style: Style<'a>,
        size: Fit,
        words: &Words,
        plan: impl Fn(&Self) -> Option<(Vec<Annotation>, T)>,
    ) -> Option<(Self, T)> {
        let mut sheet = Self::new(style, size, words);
        loop {
            let (remarks, planned) = plan(&sheet)?;
            sheet.remarks = remarks;
            if sheet.footer(words).1 <= sheet.bottom {
                return Some((sheet, planned));
            }
            // Remarks are few, and each round keeps room for longer ones, so this ends.
            sheet = Self::remarking(style, size, words, sheet.remarks);
        }
    }

    pub fn remarking(style: Style<'a>, size: Fit, words: &Words, remarks: Vec<Annotation>) -> Self {
        let mut sheet = Self { style, size, top: 0, bottom: 0, is_cramped: false, remarks };
        (sheet.top, sheet.bottom) = (sheet.heading(words).1, sheet.footer(words).1);
        // On a small sheet, the picture matters more than its legend and its subtitle.
        if size.height.is_some_and(|height| 100 * (sheet.top + sheet.bottom) > 45 * height) {
            sheet.is_cramped = true;
            (sheet.top, sheet.bottom) = (sheet.heading(words).1, sheet.footer(words).1);
        }
        sheet
    }

    /// Whether the sheet is too small for its legend and its subtitle.
    pub fn is_cramped(&self) -> bool {
        self.is_cramped
    }

    pub fn margin(size: Fit) -> i32 {
        (size.width.min(size.height.unwrap_or(size.width)) / 30).clamp(8, 28)
    }

    /// The type for captions, legends and notes.
    pub fn small(style: Style<'_>, size: Fit) -> Type {
        let side = size.width.min(size.height.map_or(size.width, |height| height * 16 / 9));
        Type::new((side / 50).clamp(SMALLEST, 16), style.theme.muted)
    }

    /// Where the picture goes. With no height given, it may be as tall as `natural_height` makes it
    /// from its width.
    pub fn area(&self, natural_height: impl FnOnce(f64) -> f64) -> Rect {
        let (margin, around) = (Self::margin(self.size), self.top + self.bottom);
        let width = f64::from(self.size.width - 2 * margin);
        let height = match self.size.height {
            Some(height) => f64::from(height - around),
            None => natural_height(width).ceil().min(f64::from(Fit::LONGEST_SIDE - around)),
        };
        Rect::new((margin, self.top), (width, height.max(0.0)))
    }

    /// The most that the picture may take. Where the height is free, that is infinite.
    pub fn room(&self) -> Point {
        let size = self.area(|_| 0.0).size;
        Point::new(size.x, self.size.height.map_or(f64::INFINITY, |_| size.y))
    }

    pub fn finish(&self, words: &Words, area: Rect, picture: Element) -> String {
        let height = self.size.height.unwrap_or(area.end().y.ceil() as i32 + self.bottom);
        let body =
            [self.heading(words).0, picture, self.footer(words).0.moved((0, height - self.bottom))];
        let title = Some(self.title(words)).filter(|title| !title.is_empty());
        svg::document((self.size.width, height), title.unwrap_or(self.style.name), self.style, body)
    }

    fn title<'w>(&'w self, words: &'w Words) -> &'w str {
        self.style.title.unwrap_or(&words.title)
    }

    fn heading(&self, words: &Words) -> (Element, i32) {
        let (margin, small) = (Self::margin(self.size), Self::small(self.style, self.size));
        let title = Type::new(
            small.size() * 3 / 2 - if self.is_cramped { 4 } else { 0 },
            self.style.theme.ink,
        )
        .bold();
        let subtitle =
            if self.is_cramped || self.style.title == Some("") { "" } else { &words.subtitle };
        let (mut lines, mut y) = (Vec::new(), margin * 2 / 3);
        self.set(title, self.title(words), &mut lines, &mut y);
        self.set(small, subtitle, &mut lines, &mut y);
        (group(lines), y + margin / 3)
    }

    fn footer(&self, words: &Words) -> (Element, i32) {
        let (margin, small) = (Self::margin(self.size), Self::small(self.style, self.size));
        let (mut parts, right) = (Vec::new(), self.size.width - margin);
        let (mut x, mut y, mut row_height) = (margin, margin / 3, 0);
        for entry in words.legend.iter().filter(|_| self.style.has_legend && !self.is_cramped) {
            let label = small.wrap(&entry.label, right - margin - entry.width - 6);
            let length =
                entry.width + 6 + label.iter().map(|line| small.width(line)).max().unwrap_or(0);
            if x + length > right {
                (x, y, row_height) = (margin, y + row_height, 0);
            }
            let middle = Point::new(x, y + small.line_height() / 2 + 1);
            parts.push(entry.swatch.clone().moved(middle));
            for (number, line) in (0..).zip(&label) {
                parts.push(small.set(
                    middle
                        + Point::new(
                            entry.width + 6,
                            small.size() / 3 + number * small.line_height(),
                        ),
                    line,
                ));
            }
            row_height =
                row_height.max(label.len().max(1) as i32 * small.line_height() + 2 + entry.depth);
            x += length + small.size();
        }
        y += row_height;
        let remarks = self.remarks.iter().map(|remark| remark.say(self.style.lang));
        self.set(small, &words.notes.iter().cloned().chain(remarks).join(" "), &mut parts, &mut y);
        (group(parts), y + margin * 2 / 3)
    }

    fn set(&self, face: Type, words: &str, lines: &mut Vec<Element>, y: &mut i32) {
        let margin = Self::margin(self.size);
        for line in face.wrap(words, self.size.width - 2 * margin) {
            lines.push(face.set((margin, *y + face.size() * 11 / 10), &line));
            *y += face.line_height();
        }
    }
}
