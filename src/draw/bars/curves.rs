//! The lines of a chart, with their marks and their bands or whiskers.

use itertools::Itertools;
use plotters::element::DashedPathElement;
use plotters::prelude::*;

use super::{Curve, CurvePoint, Plot, Plotted, rgb};
use crate::draw::axis::{Place, SLOT};
use crate::draw::pens::Pen;

/// A line of more points than this has no marks on them.
const MOST_MARKED: usize = 40;

impl Plot<'_, '_> {
    pub(super) fn lines(&self) -> Plotted {
        let mut lines = self.chart.lines.iter().zip(Pen::all(self.theme)).enumerate();
        for (_, (line, pen)) in lines.clone() {
            if self.chart.has_bands { self.band(line, pen) } else { self.whiskers(line, pen) }?;
        }
        lines.try_for_each(|(number, (line, pen))| self.line(number, line, pen))
    }

    fn at(&self, point: &CurvePoint, count: u64) -> (i32, i32) {
        (self.pixel)((point.place * SLOT as f64).round() as i64, count)
    }

    /// The pixels of a line. A deep graph has many depths to a pixel, and only the highest is kept.
    fn pixels(&self, line: &Curve, count: fn(&CurvePoint) -> Option<u64>) -> Vec<(i32, i32)> {
        let pixels = line.points.iter().filter_map(|point| Some(self.at(point, count(point)?)));
        pixels
            .coalesce(
                |one, next| if one.0 == next.0 { Ok(one.min(next)) } else { Err((one, next)) },
            )
            .collect()
    }

    fn band(&self, line: &Curve, pen: Pen) -> Plotted {
        let mut outline = self.pixels(line, |point| point.interval.map(|(_, high)| high));
        outline.extend(self.pixels(line, |point| point.interval.map(|(low, _)| low)).iter().rev());
        self.area.draw(&Polygon::new(outline.clone(), rgb(pen.colour).mix(0.1)))?;
        // Where bands overlap, only the dashes and the colour of its edge tell whose one is.
        self.stroke(outline, pen, 1)
    }

    fn whiskers(&self, line: &Curve, pen: Pen) -> Plotted {
        for point in &line.points {
            let Some((low, high)) = point.interval else { continue };
            let ((x, low), (_, high)) = (self.at(point, low), self.at(point, high));
            let whisker =
                [(x - 4, low), (x + 4, low), (x, low), (x, high), (x - 4, high), (x + 4, high)];
            self.area.draw(&PathElement::new(whisker, rgb(pen.colour).stroke_width(1)))?;
        }
        Ok(())
    }

    /// Draws the line with this `number` among the chart's, and its marks.
    fn line(&self, number: usize, line: &Curve, pen: Pen) -> Plotted {
        let pixels = self.pixels(line, |point| Some(point.count));
        // Marks that stand aside are staggered, so that equal counts do not hide each other.
        let stagger = 7 * number as i32 - 7 * (self.chart.lines.len() as i32 - 1) / 2;
        let asides = line.asides.iter().enumerate().filter_map(|(index, &count)| {
            let (x, y) = (self.pixel)(self.frame.places.x(Place::Aside(index)), count?);
            Some((x + stagger, y))
        });
        // A mark on a count of 0 would look like one on a small count.
        let marked = self.pixels(line, |point| Some(point.count).filter(|&count| count > 0));
        for pixel in marked.into_iter().filter(|_| pixels.len() <= MOST_MARKED).chain(asides) {
            self.area.draw(&Polygon::new(pen.mark(pixel), rgb(pen.colour)))?;
        }
        self.stroke(pixels, pen, 3)
    }

    fn stroke(&self, pixels: Vec<(i32, i32)>, pen: Pen, width: u32) -> Plotted {
        let style = rgb(pen.colour).stroke_width(width);
        match pen.dashes {
            (_, 0) => self.area.draw(&PathElement::new(pixels, style))?,
            (dash, gap) => self.area.draw(&DashedPathElement::new(pixels, dash, gap, style))?,
        }
        Ok(())
    }
}
