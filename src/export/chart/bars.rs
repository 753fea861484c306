//! A bar chart, drawn with plotters.
//!
//! Bars are plain `Rectangle`s, because plotters' `Histogram` iterates a hash map and so writes
//! different bytes on each run. Both axes are integers with chosen ticks, so no tick is a fraction.

use std::error::Error;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::export::svg::{self, Type};
use crate::export::theme::{self, Colour};
use crate::text::grouped;

const WIDTH: i32 = 960;
const HEIGHT: i32 = 540;
/// Units of the x axis from one bar to the next.
const SLOT: i64 = 10;
/// Units of a logarithmic y axis to a power of ten.
const DECADE: i64 = 1000;
/// A count of 1 stands this high on a logarithmic axis, so that it shows.
const LOG_FLOOR: i64 = 400;

#[derive(Debug)]
pub(super) struct Bar {
    /// `None` sets it apart, at the right.
    pub at: Option<u32>,
    /// Stacked from the bottom.
    pub parts: Vec<(u64, Colour)>,
}

/// A labelled vertical line.
#[derive(Debug)]
pub(super) struct Marker {
    pub at: u32,
    /// It runs between this bar and the next, and is dashed.
    pub is_between: bool,
    pub colour: Colour,
    pub label: String,
}

#[derive(Debug)]
pub(super) struct BarChart {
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
    pub fn draw(&self) -> String {
        let mut plot = String::new();
        self.plot(&mut plot).expect("drawing into a string cannot fail");
        // Set in the shared document, so that it has the same heading as every other picture.
        let inside =
            plot.split_once('\n').and_then(|(_, rest)| rest.trim_end().strip_suffix("</svg>")).unwrap_or_default();
        let mut body = inside.replace(r#" font-family="sans-serif""#, "");
        let title_size = (24 * (WIDTH - 56) / Type::TITLE.width(&self.title).max(1)).clamp(8, 24);
        put!(body, "{}", Type::new(title_size, theme::INK).bold().set(28, 42, &self.title));
        put!(body, "{}", Type::CAPTION.set(28, 68, &self.caption));
        let mut x = 28;
        for (colour, label) in &self.legend {
            put!(body, r#"<rect x="{x}" y="{}" width="16" height="16" fill="{colour}"/>"#, HEIGHT - 34);
            put!(body, "{}", Type::CAPTION.set(x + 22, HEIGHT - 20, label));
            x += Type::CAPTION.width(label) + 44;
        }
        svg::document(WIDTH, HEIGHT, &self.title, &body)
    }

    fn plot(&self, out: &mut String) -> Result<(), Box<dyn Error>> {
        let places = self.bars.iter().filter_map(|bar| bar.at).chain(self.markers.iter().map(|marker| marker.at + 1));
        let (first, last) = (i64::from(self.first), i64::from(places.max().unwrap_or(0).max(self.first + 3)));
        let x_step = round_step((last - first) as u64, 24) as i64;
        let margin = (last - first) / 14 + 1;
        let aside = self.bars.iter().any(|bar| bar.at.is_none()).then_some(last + margin + 1);
        let x_ticks = (first..=last).filter(|place| place % x_step == 0).chain(aside).map(|place| place * SLOT);
        let x_range =
            first * SLOT - SLOT * 7 / 10..aside.map_or(last, |aside| aside + margin / 2) * SLOT + SLOT * 7 / 10;
        let y_ticks = self.y_ticks();
        let top = y_ticks[y_ticks.len() - 1];
        let label_width = y_ticks.iter().map(|&y| self.y_label(y).chars().count() as i32 * 9).max().unwrap_or(0);

        let root = SVGBackend::with_string(out, (WIDTH as u32, HEIGHT as u32)).into_drawing_area();
        let mut chart = ChartBuilder::on(&root)
            .margin_top(126)
            .margin_bottom(48)
            .margin_left(24)
            .margin_right(44)
            .x_label_area_size(54)
            .y_label_area_size(label_width + 42)
            .build_cartesian_2d(x_range.with_key_points(x_ticks.collect()), (0..top).with_key_points(y_ticks))?;
        let x_label =
            |&x: &i64| if Some(x / SLOT) == aside { self.aside_label.clone() } else { (x / SLOT).to_string() };
        chart
            .configure_mesh()
            .disable_x_mesh()
            .bold_line_style(rgb(theme::RULE))
            .axis_style(rgb(theme::FAINT))
            .label_style(font(14, theme::MUTED))
            .axis_desc_style(font(16, theme::INK))
            .x_label_formatter(&x_label)
            .y_label_formatter(&|&y| self.y_label(y))
            .x_desc(&self.x_title)
            .y_desc(&self.y_title)
            .draw()?;

        for (row, marker) in (0..).zip(&self.markers) {
            let (x, floor) =
                chart.backend_coord(&(i64::from(marker.at) * SLOT + SLOT / 2 * i64::from(marker.is_between), 0));
            // Each label has a line of its own, and turns away from the other marker.
            let (y, style) = (88 + 20 * row, rgb(marker.colour).stroke_width(2));
            let dash = if marker.is_between { 8 } else { floor };
            for start in (y..floor).step_by(dash as usize + 6) {
                root.draw(&PathElement::new([(x, start), (x, floor.min(start + dash))], style))?;
            }
            let has_marker_on_right =
                self.markers.iter().any(|other| (other.at, other.is_between) > (marker.at, marker.is_between));
            let goes_left = x > WIDTH - 220 || (has_marker_on_right && x > 220);
            let (side, gap) = if goes_left { (HPos::Right, -6) } else { (HPos::Left, 6) };
            root.draw_text(&marker.label, &font(15, marker.colour).pos(Pos::new(side, VPos::Top)), (x + gap, y))?;
        }

        let slot_pixels = chart.backend_coord(&(SLOT, 0)).0 - chart.backend_coord(&(0, 0)).0;
        let has_room = self.bars.iter().all(|bar| grouped(bar.total()).len() as i32 * 8 < slot_pixels);
        for bar in &self.bars {
            let x = bar.at.map(i64::from).or(aside).unwrap_or(0) * SLOT;
            let reach = if slot_pixels < 5 { SLOT / 2 } else { SLOT * 4 / 10 };
            let mut below = 0;
            for &(count, colour) in bar.parts.iter().filter(|&&(count, _)| count > 0) {
                let (left, bottom) = chart.backend_coord(&(x - reach, self.height(below)));
                let (right, top) = chart.backend_coord(&(x + reach, self.height(below + count)));
                root.draw(&Rectangle::new(
                    [(left, top.min(bottom - 1)), (right.max(left + 1), bottom)],
                    rgb(colour).filled(),
                ))?;
                below += count;
            }
            let is_under_marker = self.markers.iter().any(|marker| !marker.is_between && Some(marker.at) == bar.at);
            if has_room && below > 0 {
                let (x, y) = chart.backend_coord(&(x, self.height(below)));
                if is_under_marker {
                    root.draw(&Rectangle::new([(x - 3, y - 19), (x + 3, y)], rgb(theme::PAPER).filled()))?;
                }
                root.draw_text(
                    &grouped(below),
                    &font(12, theme::MUTED).pos(Pos::new(HPos::Center, VPos::Bottom)),
                    (x, y - 1),
                )?;
            }
        }
        Ok(root.present()?)
    }

    /// Where a count stands on the y axis.
    fn height(&self, count: u64) -> i64 {
        match count {
            1.. if self.is_logarithmic => LOG_FLOOR + ((count as f64).log10() * DECADE as f64).round() as i64,
            _ => count as i64,
        }
    }

    fn y_ticks(&self) -> Vec<i64> {
        let most = self.bars.iter().map(Bar::total).max().unwrap_or(0).max(1);
        if self.is_logarithmic {
            let decades = u64::from(most.ilog10()) + 1;
            let step = round_step(decades, 9);
            return (0..=decades.div_ceil(step)).map(|tick| LOG_FLOOR + (tick * step) as i64 * DECADE).collect();
        }
        let step = round_step(most, 8);
        (0..=most / step + 1).map(|tick| (tick * step) as i64).collect()
    }

    fn y_label(&self, y: i64) -> String {
        let superscript = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
        match (y - LOG_FLOOR) / DECADE {
            _ if !self.is_logarithmic => grouped(y as u64),
            power @ 0..=3 => grouped(10u64.pow(power as u32)),
            power => "10".chars().chain(power.to_string().bytes().filter_map(superscript)).collect(),
        }
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in at most `steps` steps.
fn round_step(span: u64, steps: u64) -> u64 {
    let mut round = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    round.find(|step| span.div_ceil(steps) <= *step).unwrap_or(span)
}

fn rgb(colour: Colour) -> RGBColor {
    let [_, red, green, blue] = colour.0.to_be_bytes();
    RGBColor(red, green, blue)
}

/// The SVG backend divides every size by 1.24.
fn font(pixels: u32, colour: Colour) -> TextStyle<'static> {
    ("sans-serif", f64::from(pixels) * 1.24).into_font().color(&rgb(colour))
}
