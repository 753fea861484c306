//! A chart of bars or lines, drawn with plotters.
//!
//! Bars are plain `Rectangle`s, because plotters' `Histogram` iterates a hash map and so writes
//! different bytes on each run.

mod curves;

use std::error::Error;

use itertools::Itertools;
use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub(crate) use super::axis::Scale;
use super::axis::{Counts, Place, Places, SLOT};
use super::backend::Backend;
use super::pens::Pen;
use super::sheet::{self, Drawn, LegendEntry, Sheet, Words};
use super::svg::{self, Element};
use super::typeface::SMALLEST;
use super::{Colour, Style, Theme, Type};
use crate::layout::{Fit, Point};
use crate::text::grouped;

pub(super) const NATURAL: Fit = Fit { width: 960, height: Some(540) };

#[derive(Debug)]
pub(crate) struct Bar {
    pub at: Place,
    /// The count and the colour of each part, stacked from the bottom.
    pub parts: Vec<(u64, Colour)>,
    /// The number written above the bar, if that is not its height.
    pub boards: Option<u64>,
}

/// A labelled vertical line.
#[derive(Debug)]
pub(crate) struct Marker {
    pub at: u32,
    /// Whether the line is dashed and runs between bar `at` and the next, rather than through it.
    pub is_between: bool,
    pub colour: Colour,
    pub label: String,
}

#[derive(Debug)]
pub(crate) struct Curve {
    pub label: String,
    pub points: Vec<CurvePoint>,
    /// Its count at each place that is set apart, where it has one.
    pub asides: Vec<Option<u64>>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct CurvePoint {
    pub place: f64,
    pub count: u64,
    pub interval: Option<(u64, u64)>,
}

impl Curve {
    /// A curve with a count for each place from the `first` on.
    pub fn new(label: String, first: u32, counts: impl Iterator<Item = u64>) -> Self {
        let point =
            |(place, count): (u32, u64)| CurvePoint { place: place.into(), count, interval: None };
        Self { label, points: (first..).zip(counts).map(point).collect(), asides: Vec::new() }
    }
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
    /// The curves, of which at most six are drawn.
    pub lines: Vec<Curve>,
    /// Whether the intervals of a curve join up in a band, rather than each being a whisker.
    pub has_bands: bool,
    pub markers: Vec<Marker>,
    pub legend: Vec<(Colour, String)>,
    /// Whether only the legend says what the lines are, so that a sheet too small for it will not do.
    pub needs_legend: bool,
    /// The ticks of the bars that are set apart.
    pub aside_labels: Vec<String>,
    /// A tick for each place from 0, where those are not plain numbers.
    pub place_labels: Vec<String>,
    pub scale: Scale,
    pub notes: Vec<String>,
}

impl Bar {
    pub fn new(at: Place, parts: Vec<(u64, Colour)>) -> Self {
        Self { at, parts, boards: None }
    }

    fn total(&self) -> u64 {
        self.parts.iter().map(|&(count, _)| count).sum()
    }

    fn label(&self) -> String {
        match self.boards {
            Some(boards @ 10_000_000..) => format!("{}M", (boards + 500_000) / 1_000_000),
            Some(boards @ 10_000..) => format!("{}k", (boards + 500) / 1000),
            boards => grouped(boards.unwrap_or(self.total())),
        }
    }
}

impl Chart {
    pub fn draw(&self, style: Style<'_>) -> Drawn {
        let parts =
            self.legend.iter().map(|(colour, label)| LegendEntry::square(*colour, label.clone()));
        let lines = self.lines.iter().zip(Pen::all(style.theme)).map(|(line, pen)| LegendEntry {
            swatch: pen.sample(),
            width: Pen::SAMPLE_WIDTH,
            depth: 0,
            label: line.label.clone(),
        });
        let words = Words {
            title: self.title.clone(),
            subtitle: self.caption.clone(),
            legend: parts.chain(lines).collect(),
            notes: self.notes.clone(),
        };
        sheet::fitted(style, NATURAL, |size| {
            let sheet = Sheet::new(style, size, &words);
            if self.needs_legend && style.has_legend && sheet.is_cramped() {
                return None;
            }
            let (area, mut elements) = (sheet.area(|width| (0.55 * width).max(220.0)), Vec::new());
            let text_size = (Sheet::small(style, size).size() - 1).max(SMALLEST);
            let frame = Frame::new(self, area.size, Type::new(text_size, style.theme.muted))?;
            self.plot(&frame, &mut elements, style.theme).expect("drawing into a list cannot fail");
            Some(sheet.finish(&words, area, svg::group(elements).moved(area.corner)))
        })
    }

    fn axes(&self) -> (Places, Counts) {
        let past_markers =
            self.markers.iter().map(|marker| marker.at.saturating_add(marker.is_between.into()));
        let points = self.lines.iter().flat_map(|line| &line.points);
        let bars = self.bars.iter().filter_map(|bar| match bar.at {
            Place::Numbered(number) => Some(number),
            Place::Aside(_) => None,
        });
        let last = bars
            .chain(past_markers)
            .chain(points.clone().map(|point| point.place.ceil() as u32))
            .max();
        let heights = points.map(|point| point.interval.map_or(point.count, |(_, high)| high));
        let asides = self.lines.iter().flat_map(|line| line.asides.iter().flatten().copied());
        let most = self.bars.iter().map(Bar::total).chain(heights).chain(asides).max();
        let counts = Counts { most: most.unwrap_or(0), scale: self.scale };
        (Places::new(self.first, last.unwrap_or(0), self.aside_labels.len()), counts)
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
            let aside =
                (0..frame.aside_labels.len()).find(|&index| x == places.x(Place::Aside(index)));
            match (aside, &self.place_labels[..]) {
                (Some(index), _) => frame.aside_labels[index].clone(),
                (None, []) => (x / SLOT).to_string(),
                (None, labels) => labels.get((x / SLOT) as usize).cloned().unwrap_or_default(),
            }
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
        // Labels run to the right and step down to the right, so no line crosses one.
        let markers = self.markers.iter().sorted_by_key(|marker| (marker.at, marker.is_between));
        (1..).zip(markers.clone()).try_for_each(|(row, marker)| plot.marker_line(marker, row))?;
        (1..).zip(markers).try_for_each(|(row, marker)| plot.marker_label(marker, row))?;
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
    aside_labels: Vec<String>,
}

impl Frame {
    /// Lays out the axes and titles in `size`; `None` if they leave no room to plot in.
    fn new(chart: &Chart, size: Point, face: Type) -> Option<Self> {
        let ((places, counts), line) = (chart.axes(), face.line_height());
        let x_title = face.wrap(&chart.x_title, size.x as i32);
        // Above the plot: the title of the y axis, a line for each marker, and the tallest total.
        let (top, bottom) =
            (line * (2 + chart.markers.len() as i32) - 2, line * (1 + x_title.len() as i32) + 8);
        let height = Some(size.y as i32 - top - bottom).filter(|&height| height >= 2 * line)?;
        let y_ticks = counts.ticks((height / line - 1).clamp(1, 8) as u64);
        let left = y_ticks.iter().map(|&y| face.width(&counts.label(y))).max()? + 12;

        // Only the label "unsolvable" can be too long, so "∞" can stand in for any that is.
        let short = |label: &String| {
            let is_long = 5 * face.width(label) > size.x as i32 && !label.ends_with('+');
            if is_long { "∞".into() } else { label.clone() }
        };
        let aside_labels: Vec<String> = chart.aside_labels.iter().map(short).collect();
        let aside_width = aside_labels.iter().map(|label| face.width(label)).max().unwrap_or(0);
        // The marks of six lines stand this far beside the last place.
        let staggered = if chart.lines.is_empty() || aside_labels.is_empty() { 0 } else { 24 };
        let right = face.size().max(staggered).max(aside_width / 2 + 2);
        let width = Some(size.x as i32 - left - right).filter(|&width| width >= 60)?;
        let gap = aside_width / 2 * aside_labels.len() as i32 + 2 * face.size();
        let places = places.with_gap_for(f64::from(gap) / f64::from(width));
        let digits = face.width(&(places.range().end / SLOT).to_string()) + face.size();
        let ticks = match chart.place_labels.len() {
            0 => (width / digits.max(3 * face.size())).clamp(1, 24) as u64,
            labels => labels as u64 + 3,
        };
        let x_ticks = places.ticks(ticks);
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
            aside_labels,
        })
    }
}

type Plotted = Result<(), Box<dyn Error>>;

/// A chart whose axes are drawn.
struct Plot<'a, 'b> {
    chart: &'a Chart,
    area: &'a DrawingArea<Backend<'b>, Shift>,
    frame: &'a Frame,
    /// Turns a place on the x axis and a count into a pixel.
    pixel: &'a dyn Fn(i64, u64) -> (i32, i32),
    theme: &'a Theme,
}

impl Plot<'_, '_> {
    /// Draws both titles level: one turned on its side would not fit a low picture.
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

    /// Where a marker meets the x axis.
    fn foot(&self, marker: &Marker) -> (i32, i32) {
        let shift = if marker.is_between { SLOT / 2 } else { 0 };
        (self.pixel)(self.frame.places.x(Place::Numbered(marker.at)) + shift, 0)
    }

    /// Draws a marker's line, from its own `row` above the plot down to the x axis.
    fn marker_line(&self, marker: &Marker, row: i32) -> Plotted {
        let (face, (x, floor)) = (self.frame.face, self.foot(marker));
        let ends = [(x, row * face.line_height() + face.size() + 5), (x, floor)];
        let dash = if marker.is_between { 8 } else { floor };
        let style = rgb(marker.colour).stroke_width(2);
        Ok(self.area.draw(&DashedPathElement::new(ends, dash, 6, style))?)
    }

    fn marker_label(&self, marker: &Marker, row: i32) -> Plotted {
        let Frame { size, face, .. } = *self.frame;
        let label = face.wrap(&marker.label, size.x as i32).into_iter().next().unwrap_or_default();
        let (width, top) = (face.width(&label), row * face.line_height() + 3);
        let left = (self.foot(marker).0 - 4).min(size.x as i32 - width).max(0);
        // A label may yet cross a line, at the right edge or where two wins share a move.
        let backing = [(left, top - 1), (left + width, top + face.size() + 1)];
        self.area.draw(&Rectangle::new(backing, rgb(self.theme.paper).filled()))?;
        let style = font(face.size(), marker.colour).pos(Pos::new(HPos::Left, VPos::Top));
        Ok(self.area.draw_text(&label, &style, (left, top))?)
    }

    fn bars(&self) -> Plotted {
        let pitch = (self.pixel)(SLOT, 0).0 - (self.pixel)(0, 0).0;
        let half_width = if pitch < 5 { SLOT / 2 } else { SLOT * 4 / 10 };
        let total_fits =
            |bar: &Bar| Type::new(SMALLEST, self.theme.muted).width(&bar.label()) + 2 < pitch;
        let totals_fit = self.chart.bars.iter().all(total_fits);
        for bar in self.chart.bars.iter().filter(|bar| bar.total() > 0) {
            self.bar(bar, half_width)?;
            if totals_fit || matches!(bar.at, Place::Aside(_)) {
                self.total(bar)?;
            }
        }
        Ok(())
    }

    /// Draws the parts of a bar, each at least a pixel wide and tall.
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
        let crosses_it =
            |marker: &Marker| !marker.is_between && Place::Numbered(marker.at) == bar.at;
        if self.chart.markers.iter().any(crosses_it) {
            self.area.draw(&Rectangle::new(
                [(x - 3, y - 19), (x + 3, y)],
                rgb(self.theme.paper).filled(),
            ))?;
        }
        let style = font(SMALLEST, self.theme.muted).pos(Pos::new(HPos::Center, VPos::Bottom));
        Ok(self.area.draw_text(&bar.label(), &style, (x, y - 1))?)
    }
}

fn rgb(colour: Colour) -> RGBColor {
    let [red, green, blue] = colour.channels();
    RGBColor(red, green, blue)
}

fn font(pixels: i32, colour: Colour) -> TextStyle<'static> {
    ("sans-serif", f64::from(pixels)).into_font().color(&rgb(colour))
}
