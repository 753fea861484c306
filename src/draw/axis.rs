//! The axes of a chart. Both are integers with chosen ticks, so no tick is a fraction.

use std::ops::Range;

use crate::text::grouped;

/// Units of the x axis from one bar to the next.
pub(super) const SLOT: i64 = 10;
/// Units of a logarithmic axis to a power of ten.
const DECADE: i64 = 1000;
/// A count of 1 stands this high on a logarithmic axis, so that it shows.
const LOG_FLOOR: i64 = 400;

/// 100%, on a scale of shares.
pub(super) const WHOLE: u64 = 100_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Numbered(u32),
    /// A place set apart at the right, numbered from 0.
    Aside(usize),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Scale {
    #[default]
    Linear,
    Logarithmic,
    /// Counts are parts of [`WHOLE`].
    Shares,
}

/// The x axis: a run of numbered places, and perhaps a few more that are set apart at the right.
#[derive(Debug, Clone, Copy)]
pub(super) struct Places {
    first: i64,
    last: i64,
    asides: i64,
    /// How many places each aside lies after the one before it, so that its label has room.
    gap: i64,
}

impl Places {
    pub fn new(first: u32, last: u32, asides: usize) -> Self {
        let (first, last) = (i64::from(first), i64::from(last));
        Self { first, last: last.max(first + 3), asides: asides as i64, gap: 2 }
    }

    /// This axis with a gap of at least this `share` of its length before each aside.
    pub fn with_gap_for(self, share: f64) -> Self {
        let places = (self.last - self.first + 3) as f64;
        Self {
            gap: (places * share / (1.0 - share * self.asides as f64).max(0.3)).ceil().max(2.0)
                as i64,
            ..self
        }
    }

    /// The middle of a bar.
    pub fn x(self, place: Place) -> i64 {
        SLOT * match place {
            Place::Numbered(number) => i64::from(number),
            Place::Aside(index) => self.last + self.gap * (index as i64 + 1),
        }
    }

    pub fn range(self) -> Range<i64> {
        let edge = SLOT * 7 / 10;
        let end = (self.last + self.gap * self.asides) * SLOT;
        self.first * SLOT - edge..end + edge
    }

    /// The ticks of about `most` numbered places at most, and then those of the asides.
    pub fn ticks(self, most: u64) -> Vec<i64> {
        let step = round_step((self.last - self.first) as u64, most) as i64;
        let multiples = (self.first / step..=self.last / step).map(|multiple| multiple * step);
        let numbered = multiples.filter(|&place| place >= self.first);
        numbered
            .map(|place| place * SLOT)
            .chain((0..self.asides as usize).map(|index| self.x(Place::Aside(index))))
            .collect()
    }
}

/// The y axis.
#[derive(Debug, Clone, Copy)]
pub(super) struct Counts {
    pub most: u64,
    pub scale: Scale,
}

impl Counts {
    pub fn y(self, count: u64) -> i64 {
        match count {
            1.. if self.scale == Scale::Logarithmic => {
                LOG_FLOOR + ((count as f64).log10() * DECADE as f64).round() as i64
            }
            _ => count as i64,
        }
    }

    /// The ticks, in about `steps` steps at most. The last is at least as high as every bar.
    pub fn ticks(self, steps: u64) -> Vec<i64> {
        let most = self.most.max(1);
        if self.scale == Scale::Logarithmic {
            let decades = u64::from(most.ilog10()) + 1;
            let step = round_step(decades, steps);
            return (0..=decades.div_ceil(step))
                .map(|tick| LOG_FLOOR + (tick * step) as i64 * DECADE)
                .collect();
        }
        let step = round_step(most, steps);
        let ticks = if self.scale == Scale::Shares { most.div_ceil(step) } else { most / step + 1 };
        (0..=ticks).map(|tick| (tick * step) as i64).collect()
    }

    pub fn label(self, y: i64) -> String {
        let superscript = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
        match (y - LOG_FLOOR) / DECADE {
            _ if self.scale == Scale::Linear => grouped(y as u64),
            _ if self.scale == Scale::Shares => format!("{}%", y as f64 / (WHOLE / 100) as f64),
            power @ 0..=3 => grouped(10u64.pow(power as u32)),
            power => {
                "10".chars().chain(power.to_string().bytes().filter_map(superscript)).collect()
            }
        }
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in at most `steps` steps.
fn round_step(span: u64, steps: u64) -> u64 {
    let mut round = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    round.find(|step| span.div_ceil(steps) <= *step).unwrap_or(span)
}
