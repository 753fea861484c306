//! A scale of colours for depths, on which what lies within the limit stands out.

use super::path::Path;
use super::sheet::LegendEntry;
use super::svg::{self, group};
use super::{Colour, Style, Type};
use crate::text::{Caption, Say};

const SWATCHES: u32 = 30;

#[derive(Debug, Clone, Copy)]
pub(super) struct Ramp<'a> {
    pub style: Style<'a>,
    pub least: u32,
    pub most: u32,
}

impl Ramp<'_> {
    pub fn colour(self, value: u32) -> Colour {
        let (near, far) = (self.style.theme.near, self.style.theme.far);
        let share = |from: u32, to: u32| {
            f64::from(value.saturating_sub(from)) / f64::from(to.saturating_sub(from).max(1))
        };
        match self.style.limit.0 {
            Some(limit) if value > limit => {
                far[0].towards(far[1], share(limit + 1, self.most.max(limit.saturating_add(6))))
            }
            limit => near[0]
                .towards(near[1], share(self.least, self.most.min(limit.unwrap_or(self.most)))),
        }
    }

    pub fn is_within(self, value: u32) -> bool {
        value <= self.style.limit.most()
    }

    /// A bar with its ends and the limit marked. Each side of the limit gets half of it.
    pub fn entry(self, label: String, face: Type, room: i32) -> LegendEntry {
        let limit = self.style.limit.0.filter(|&limit| (self.least..self.most).contains(&limit));
        let sides = match limit {
            Some(limit) => vec![(self.least, limit), (limit + 1, self.most)],
            None => vec![(self.least, self.most)],
        };
        let width = (15 * face.size()).min(room - face.width(&label) - 8).max(10 * face.size());
        let side_width = f64::from(width) / sides.len() as f64;
        let mut parts = Vec::new();
        for (side, (first, last)) in (0..).zip(sides) {
            let count = (last - first + 1).min(SWATCHES);
            for index in 0..count {
                let x = side_width * (f64::from(side) + f64::from(index) / f64::from(count));
                let colour = self.colour(first + (last - first) * index / (count - 1).max(1));
                parts.push(
                    svg::rect((x, -6), (side_width * f64::from(side + 1) - x, 12)).fill(colour),
                );
            }
        }
        let (baseline, most) = (9 + face.size(), self.most.to_string());
        parts.push(face.set((0, baseline), &self.least.to_string()));
        parts.extend(
            (self.most > self.least)
                .then(|| face.set((width - face.width(&most), baseline), &most)),
        );
        if let Some(limit) = limit {
            let (x, colour) = (width / 2, self.style.theme.limit);
            parts.push(svg::line(Path::line((x, -9), (x, 9)), self.style.theme.ink, 2));
            parts.push(
                Type::new(face.size(), colour)
                    .bold()
                    .centred()
                    .set((x, baseline), &Caption::Limit { limit }.say(self.style.lang)),
            );
        }
        LegendEntry { swatch: group(parts), width, depth: face.size(), label }
    }
}
