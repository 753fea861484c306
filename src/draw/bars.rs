//! A bar chart, drawn with plotters.
//!
//! Bars are plain `Rectangle`s, because plotters' `Histogram` iterates a hash map and so writes
//! different bytes on each run.

use std::error::Error;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::axis::{Counts, Places, SLOT};
use super::backend::Backend;
use super::svg::{self, Element};
use super::{Colour, Theme, Type};
use crate::text::grouped;

const WIDTH: i32 = 960;
const HEIGHT: i32 = 540;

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
pub(crate) struct BarChart {
    pub title: String,
    pub caption: String,
    pub x_title: String,
    pub y_title: String,
    /// The first place on the x axis.
    pub first: u32,
    pub bars: Vec<Bar>,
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

impl BarChart {
    pub fn draw(&self, theme: &Theme) -> String {
        let mut body = Vec::new();
        self.plot(&mut body, theme).expect("drawing into a list cannot fail");
        let title_size =
            (24 * (WIDTH - 56) / Type::title(theme).width(&self.title).max(1)).clamp(8, 24);
        let small = Type::caption(theme);
        body.push(Type::new(title_size, theme.ink).bold().set((28, 42), &self.title));
        body.push(small.set((28, 68), &self.caption));
        let mut x = 28;
        for (colour, label) in &self.legend {
            body.push(svg::rect((x, HEIGHT - 34), (16, 16)).fill(*colour));
            body.push(small.set((x + 22, HEIGHT - 20), label));
            x += small.width(label) + 44;
        }
        svg::document((WIDTH, HEIGHT), &self.title, theme, body)
    }

    fn axes(&self) -> (Places, Counts) {
        let past_markers = self.markers.iter().map(|marker| marker.at + 1);
        let last = self.bars.iter().filter_map(|bar| bar.at).chain(past_markers).max().unwrap_or(0);
        let has_aside = self.bars.iter().any(|bar| bar.at.is_none());
        let most = self.bars.iter().map(Bar::total).max().unwrap_or(0);
        (
            Places::new(self.first, last, has_aside),
            Counts { most, is_logarithmic: self.is_logarithmic },
        )
    }

    fn plot(&self, elements: &mut Vec<Element>, theme: &Theme) -> Plotted {
        let (places, counts) = self.axes();
        let y_ticks = counts.ticks();
        let top = y_ticks[y_ticks.len() - 1];
        let longest_label =
            y_ticks.iter().map(|&y| counts.label(y).chars().count()).max().unwrap_or(0);

        let area = Backend { size: (WIDTH as u32, HEIGHT as u32), elements }.into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .margin_top(126)
            .margin_bottom(48)
            .margin_left(24)
            .margin_right(44)
            .x_label_area_size(54)
            .y_label_area_size(9 * longest_label as i32 + 42)
            .build_cartesian_2d(
                places.range().with_key_points(places.ticks()),
                (0..top).with_key_points(y_ticks),
            )?;
        let x_label = |&x: &i64| {
            if x == places.x(None) { self.aside_label.clone() } else { (x / SLOT).to_string() }
        };
        chart
            .configure_mesh()
            .disable_x_mesh()
            .bold_line_style(rgb(theme.rule))
            .axis_style(rgb(theme.faint))
            .label_style(font(14, theme.muted))
            .axis_desc_style(font(16, theme.ink))
            .x_label_formatter(&x_label)
            .y_label_formatter(&|&y| counts.label(y))
            .x_desc(&self.x_title)
            .y_desc(&self.y_title)
            .draw()?;

        let pixel = |x, count| chart.backend_coord(&(x, counts.y(count)));
        let plot = Plot { chart: self, area: &area, places, pixel: &pixel, theme };
        (0..).zip(&self.markers).try_for_each(|(row, marker)| plot.marker(marker, row))?;
        plot.bars()
    }
}

type Plotted = Result<(), Box<dyn Error>>;

/// A chart whose axes are drawn.
struct Plot<'a, 'b> {
    chart: &'a BarChart,
    area: &'a DrawingArea<Backend<'b>, Shift>,
    places: Places,
    /// From a place on the x axis and a count.
    pixel: &'a dyn Fn(i64, u64) -> (i32, i32),
    theme: &'a Theme,
}

impl Plot<'_, '_> {
    /// Each label has a `row` of its own, and turns away from the other marker.
    fn marker(&self, marker: &Marker, row: i32) -> Plotted {
        let shift = if marker.is_between { SLOT / 2 } else { 0 };
        let (x, floor) = (self.pixel)(self.places.x(Some(marker.at)) + shift, 0);
        let (top, style) = (88 + 20 * row, rgb(marker.colour).stroke_width(2));
        let dash = if marker.is_between { 8 } else { floor };
        for start in (top..floor).step_by(dash as usize + 6) {
            self.area.draw(&PathElement::new([(x, start), (x, floor.min(start + dash))], style))?;
        }
        let is_on_right =
            |other: &Marker| (other.at, other.is_between) > (marker.at, marker.is_between);
        let goes_left = x > WIDTH - 220 || (x > 220 && self.chart.markers.iter().any(is_on_right));
        let (side, gap) = if goes_left { (HPos::Right, -6) } else { (HPos::Left, 6) };
        let style = font(15, marker.colour).pos(Pos::new(side, VPos::Top));
        Ok(self.area.draw_text(&marker.label, &style, (x + gap, top))?)
    }

    fn bars(&self) -> Plotted {
        let pitch = (self.pixel)(SLOT, 0).0 - (self.pixel)(0, 0).0;
        let half_width = if pitch < 5 { SLOT / 2 } else { SLOT * 4 / 10 };
        let totals_fit =
            self.chart.bars.iter().all(|bar| grouped(bar.total()).len() as i32 * 8 < pitch);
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
        let (x, mut below) = (self.places.x(bar.at), 0);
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
        let (x, y) = (self.pixel)(self.places.x(bar.at), bar.total());
        let crosses_it = |marker: &Marker| !marker.is_between && Some(marker.at) == bar.at;
        if self.chart.markers.iter().any(crosses_it) {
            self.area.draw(&Rectangle::new(
                [(x - 3, y - 19), (x + 3, y)],
                rgb(self.theme.paper).filled(),
            ))?;
        }
        let style = font(12, self.theme.muted).pos(Pos::new(HPos::Center, VPos::Bottom));
        Ok(self.area.draw_text(&grouped(bar.total()), &style, (x, y - 1))?)
    }
}

fn rgb(colour: Colour) -> RGBColor {
    let [_, red, green, blue] = colour.0.to_be_bytes();
    RGBColor(red, green, blue)
}

fn font(pixels: u32, colour: Colour) -> TextStyle<'static> {
    ("sans-serif", f64::from(pixels)).into_font().color(&rgb(colour))
}
