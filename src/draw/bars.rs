//! A chart of bars or lines, drawn with plotters.
//!
//! Bars are plain `Rectangle`s, because plotters' `Histogram` iterates a hash map and so writes
//! different bytes on each run.

use std::error::Error;

use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::axis::{Counts, Places, SLOT};
use super::backend::Backend;
use super::path::Path;
use super::sheet::{self, Drawn, Entry, Sheet, Words};
use super::svg::{self, Element};
use super::typeface::SMALLEST;
use super::{Colour, Style, Theme, Type};
use crate::layout::{Fit, Point};
use crate::text::grouped;

const NATURAL: Fit = Fit { width: 960, height: Some(540) };
/// The dash and gap of each line, so that they differ without colour too.
const DASHES: [(i32, i32); 6] = [(1, 0), (12, 5), (3, 4), (20, 5), (7, 7), (2, 8)];

#[derive(Debug)]
pub(crate) struct Bar {
    /// `None` sets it apart, at the right.
    pub at: Option<u32>,
    /// Stacked from the bottom.
    pub parts: Vec<(u64, Colour)>,
}

/// A labelled vertical line.
#[derive(Debug)]
pub(crate) struct Marker {
    pub at: u32,
    /// It runs between this bar and the next, and is dashed.
    pub is_between: bool,
    pub colour: Colour,
    pub label: String,
}

#[derive(Debug)]
pub(crate) struct Line {
    pub label: String,
    /// From the first place on.
    pub counts: Vec<u64>,
}

#[derive(Debug, Default)]
pub(crate) struct Chart {
    pub title: String,
    pub caption: String,
    pub x_title: String,
    pub y_title: String,
    /// The first place on the x axis.
    pub first: u32,
    pub bars: Vec<Bar>,
    /// Six at most.
    pub lines: Vec<Line>,
    pub markers: Vec<Marker>,
    pub legend: Vec<(Colour, String)>,
    /// The tick of the bar that is set apart.
    pub aside_label: String,
    pub is_logarithmic: bool,
}

impl Bar {
    fn total(&self) -> u64 {
        self.parts.iter().map(|&(count, _)| count).sum()
    }
}

impl Chart {
    pub fn draw(&self, style: Style<'_>) -> Drawn {
        let parts = self.legend.iter().map(|(colour, label)| Entry::square(*colour, label.clone()));
        let lines = self.lines.iter().zip(style.theme.series).zip(DASHES).map(
            |((line, colour), (dash, gap))| {
                let swatch = svg::line(Path::at((0, 0)).right(34), colour, 3).dashed(dash, gap);
                Entry { swatch, width: 34, depth: 0, label: line.label.clone() }
            },
        );
        let words = Words {
            title: self.title.clone(),
            subtitle: self.caption.clone(),
            legend: parts.chain(lines).collect(),
            notes: Vec::new(),
        };
        sheet::fitted(style, NATURAL, |size| {
            let sheet = Sheet::new(style, size, &words);
            let (area, mut elements) = (sheet.area(|width| (0.55 * width).max(220.0)), Vec::new());
            let text_size = (Sheet::small(style, size).size() - 1).max(SMALLEST);
            let frame = Frame::new(self, area.size, Type::new(text_size, style.theme.muted))?;
            self.plot(&frame, &mut elements, style.theme).expect("drawing into a list cannot fail");
            Some(sheet.finish(&words, area, svg::group(elements).moved(area.corner)))
        })
    }

    fn axes(&self) -> (Places, Counts) {
        let past_markers =
            self.markers.iter().map(|marker| marker.at + u32::from(marker.is_between));
        let line_ends =
            self.lines.iter().map(|line| (self.first + line.counts.len() as u32).saturating_sub(1));
        let last =
            self.bars.iter().filter_map(|bar| bar.at).chain(past_markers).chain(line_ends).max();
        let has_aside = self.bars.iter().any(|bar| bar.at.is_none());
        let most = self
            .bars
            .iter()
            .map(Bar::total)
            .chain(self.lines.iter().flat_map(|line| line.counts.clone()))
            .max();
        let counts = Counts { most: most.unwrap_or(0), is_logarithmic: self.is_logarithmic };
        (Places::new(self.first, last.unwrap_or(0), has_aside), counts)
    }

    fn plot(&self, frame: &Frame, elements: &mut Vec<Element>, theme: &Theme) -> Plotted {
        let Frame { places, counts, face, .. } = *frame;
        let area = Backend { size: (frame.size.x as u32, frame.size.y as u32), elements }
            .into_drawing_area();
        let y_range = 0..frame.y_ticks[frame.y_ticks.len() - 1];
        let mut chart = ChartBuilder::on(&area)
            .margin_top(frame.top)
            .margin_right(frame.right)
            .x_label_area_size(frame.bottom)
            .y_label_area_size(frame.left)
            .build_cartesian_2d(
                places.range().with_key_points(frame.x_ticks.clone()),
                y_range.with_key_points(frame.y_ticks.clone()),
            )?;
        let x_label = |&x: &i64| {
            if x == places.x(None) { frame.aside_label.clone() } else { (x / SLOT).to_string() }
        };
        chart
            .configure_mesh()
            .disable_x_mesh()
            .bold_line_style(rgb(theme.rule))
            .axis_style(rgb(theme.faint))
            .label_style(font(face.size(), theme.muted))
            .x_label_formatter(&x_label)
            .y_label_formatter(&|&y| counts.label(y))
            .draw()?;

        let pixel = |x, count| chart.backend_coord(&(x, counts.y(count)));
        let plot = Plot { chart: self, area: &area, frame, pixel: &pixel, theme };
        plot.axis_titles()?;
        (1..).zip(&self.markers).try_for_each(|(row, marker)| plot.marker(marker, row))?;
        plot.bars()?;
        plot.lines()
    }
}

/// The room around the plot, and the ticks that there is room for.
#[derive(Debug)]
struct Frame {
    size: Point,
    face: Type,
    places: Places,
    counts: Counts,
    top: i32,
    right: i32,
    bottom: i32,
    left: i32,
    x_ticks: Vec<i64>,
    y_ticks: Vec<i64>,
    x_title: Vec<String>,
    aside_label: String,
}

impl Frame {
    /// `None` if that leaves no room to plot in.
    fn new(chart: &Chart, size: Point, face: Type) -> Option<Self> {
        let ((places, counts), line) = (chart.axes(), face.line_height());
        let x_title = face.wrap(&chart.x_title, size.x as i32);
        // Above the plot: the title of the y axis, a line for each marker, and the tallest total.
        let (top, bottom) =
            (line * (2 + chart.markers.len() as i32) - 2, line * (1 + x_title.len() as i32) + 8);
        let height = Some(size.y as i32 - top - bottom).filter(|&height| height >= 2 * line)?;
        let y_ticks = counts.ticks((height / line - 1).clamp(1, 8) as u64);
        let left = y_ticks.iter().map(|&y| face.width(&counts.label(y))).max()? + 12;

        let aside_label = if 5 * face.width(&chart.aside_label) <= size.x as i32 {
            &chart.aside_label
        } else {
            "∞"
        };
        let right = face.size().max(face.width(aside_label) / 2 + 2);
        let width = Some(size.x as i32 - left - right).filter(|&width| width >= 60)?;
        let places = places.with_gap_for(
            f64::from(face.width(aside_label) / 2 + 2 * face.size()) / f64::from(width),
        );
        let x_ticks = places.ticks((width / (3 * face.size())).clamp(1, 24) as u64);
        Some(Self {
            size,
            face,
            places,
            counts,
            top,
            right,
            bottom,
            left,
            x_ticks,
            y_ticks,
            x_title,
            aside_label: aside_label.into(),
        })
    }
}

type Plotted = Result<(), Box<dyn Error>>;

/// A chart whose axes are drawn.
struct Plot<'a, 'b> {
    chart: &'a Chart,
    area: &'a DrawingArea<Backend<'b>, Shift>,
    frame: &'a Frame,
    /// From a place on the x axis and a count.
    pixel: &'a dyn Fn(i64, u64) -> (i32, i32),
    theme: &'a Theme,
}

impl Plot<'_, '_> {
    /// Both read across: a title turned on its side would not fit a low picture.
    fn axis_titles(&self) -> Plotted {
        let Frame { size, face, ref x_title, .. } = *self.frame;
        let style = |side| font(face.size(), self.theme.ink).pos(Pos::new(side, VPos::Top));
        self.area.draw_text(&self.chart.y_title, &style(HPos::Left), (0, 3))?;
        for (from_bottom, line) in (1..).zip(x_title.iter().rev()) {
            let place = (size.x as i32 / 2, size.y as i32 - from_bottom * face.line_height() + 4);
            self.area.draw_text(line, &style(HPos::Center), place)?;
        }
        Ok(())
    }

    /// Each label has a `row` of its own, and turns away from the other marker if it has room.
    fn marker(&self, marker: &Marker, row: i32) -> Plotted {
        let Frame { size, face, places, .. } = *self.frame;
        let shift = if marker.is_between { SLOT / 2 } else { 0 };
        let (x, floor) = (self.pixel)(places.x(Some(marker.at)) + shift, 0);
        let (top, style) = (row * face.line_height() + 3, rgb(marker.colour).stroke_width(2));
        let dash = if marker.is_between { 8 } else { floor };
        let ends = [(x, top + face.size() + 2), (x, floor)];
        self.area.draw(&DashedPathElement::new(ends, dash, 6, style))?;

        let is_on_right =
            |other: &Marker| (other.at, other.is_between) > (marker.at, marker.is_between);
        let width = face.width(&marker.label);
        let left = if self.chart.markers.iter().any(is_on_right) { x - width + 4 } else { x - 4 };
        let style = font(face.size(), marker.colour).pos(Pos::new(HPos::Left, VPos::Top));
        Ok(self.area.draw_text(
            &marker.label,
            &style,
            (left.min(size.x as i32 - width).max(0), top),
        )?)
    }

    fn bars(&self) -> Plotted {
        let pitch = (self.pixel)(SLOT, 0).0 - (self.pixel)(0, 0).0;
        let half_width = if pitch < 5 { SLOT / 2 } else { SLOT * 4 / 10 };
        let total_fits = |bar: &Bar| {
            Type::new(SMALLEST, self.theme.muted).width(&grouped(bar.total())) + 2 < pitch
        };
        let totals_fit = self.chart.bars.iter().all(total_fits);
        for bar in &self.chart.bars {
            self.bar(bar, half_width)?;
            if totals_fit && bar.total() > 0 {
                self.total(bar)?;
            }
        }
        Ok(())
    }

    /// No part is thinner than a pixel either way.
    fn bar(&self, bar: &Bar, half_width: i64) -> Plotted {
        let (x, mut below) = (self.frame.places.x(bar.at), 0);
        for &(count, colour) in bar.parts.iter().filter(|&&(count, _)| count > 0) {
            let (left, bottom) = (self.pixel)(x - half_width, below);
            let (right, top) = (self.pixel)(x + half_width, below + count);
            let corners = [(left, top.min(bottom - 1)), (right.max(left + 1), bottom)];
            self.area.draw(&Rectangle::new(corners, rgb(colour).filled()))?;
            below += count;
        }
        Ok(())
    }

    fn total(&self, bar: &Bar) -> Plotted {
        let (x, y) = (self.pixel)(self.frame.places.x(bar.at), bar.total());
        let crosses_it = |marker: &Marker| !marker.is_between && Some(marker.at) == bar.at;
        if self.chart.markers.iter().any(crosses_it) {
            self.area.draw(&Rectangle::new(
                [(x - 3, y - 19), (x + 3, y)],
                rgb(self.theme.paper).filled(),
            ))?;
        }
        let style = font(SMALLEST, self.theme.muted).pos(Pos::new(HPos::Center, VPos::Bottom));
        Ok(self.area.draw_text(&grouped(bar.total()), &style, (x, y - 1))?)
    }

    fn lines(&self) -> Plotted {
        for ((line, colour), (dash, gap)) in
            self.chart.lines.iter().zip(self.theme.series).zip(DASHES)
        {
            let point = |(place, &count)| (self.pixel)(self.frame.places.x(Some(place)), count);
            let points: Vec<(i32, i32)> =
                (self.chart.first..).zip(&line.counts).map(point).collect();
            for &(x, y) in points.iter().filter(|_| points.len() <= 40) {
                self.area.draw(&Rectangle::new(
                    [(x - 3, y - 3), (x + 3, y + 3)],
                    rgb(colour).filled(),
                ))?;
            }
            let style = rgb(colour).stroke_width(3);
            match gap {
                0 => self.area.draw(&PathElement::new(points, style))?,
                _ => self.area.draw(&DashedPathElement::new(points, dash, gap, style))?,
            }
        }
        Ok(())
    }
}

fn rgb(colour: Colour) -> RGBColor {
    let [red, green, blue] = colour.channels();
    RGBColor(red, green, blue)
}

fn font(pixels: i32, colour: Colour) -> TextStyle<'static> {
    ("sans-serif", f64::from(pixels)).into_font().color(&rgb(colour))
}
