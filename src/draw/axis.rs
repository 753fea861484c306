//! The axes of a chart. Both are integers with chosen ticks, so no tick is a fraction.

use std::ops::Range;

use crate::text::grouped;

/// Units of the x axis from one bar to the next.
pub(super) const SLOT: i64 = 10;
/// Units of a logarithmic axis to a power of ten.
const DECADE: i64 = 1000;
/// A count of 1 stands this high on a logarithmic axis, so that it shows.
const LOG_FLOOR: i64 = 400;

/// The x axis: a run of numbered places, and perhaps one more that is set apart at the right.
#[derive(Debug, Clone, Copy)]
pub(super) struct Places {
    first: i64,
    last: i64,
    has_aside: bool,
    /// Empty places before the one set apart, so that its label has room.
    gap: i64,
}

impl Places {
    pub fn new(first: u32, last: u32, has_aside: bool) -> Self {
        Self { first: first.into(), last: last.max(first + 3).into(), has_aside, gap: 1 }
    }

    /// With a gap of at least this `share` of the axis.
    pub fn with_gap_for(self, share: f64) -> Self {
        let places = (self.last - self.first + 3) as f64;
        Self { gap: (places * share / (1.0 - share).max(0.3)).ceil() as i64, ..self }
    }

    /// The middle of a bar. `None` is the one set apart.
    pub fn x(self, place: Option<u32>) -> i64 {
        place.map_or(self.last + self.gap.max(2), i64::from) * SLOT
    }

    pub fn range(self) -> Range<i64> {
        let edge = SLOT * 7 / 10;
        let end = if self.has_aside { self.x(None) } else { self.last * SLOT };
        self.first * SLOT - edge..end + edge
    }

    /// At most about `most`.
    pub fn ticks(self, most: u64) -> Vec<i64> {
        let step = round_step((self.last - self.first) as u64, most) as i64;
        let numbered = (self.first..=self.last).filter(|place| place % step == 0);
        numbered.map(|place| place * SLOT).chain(self.has_aside.then(|| self.x(None))).collect()
    }
}

/// The y axis.
#[derive(Debug, Clone, Copy)]
pub(super) struct Counts {
    pub most: u64,
    pub is_logarithmic: bool,
}

impl Counts {
    pub fn y(self, count: u64) -> i64 {
        match count {
            1.. if self.is_logarithmic => {
                LOG_FLOOR + ((count as f64).log10() * DECADE as f64).round() as i64
            }
            _ => count as i64,
        }
    }

    /// The last is above every bar.
    pub fn ticks(self, steps: u64) -> Vec<i64> {
        let most = self.most.max(1);
        if self.is_logarithmic {
            let decades = u64::from(most.ilog10()) + 1;
            let step = round_step(decades, steps);
            return (0..=decades.div_ceil(step))
                .map(|tick| LOG_FLOOR + (tick * step) as i64 * DECADE)
                .collect();
        }
        let step = round_step(most, steps);
        (0..=most / step + 1).map(|tick| (tick * step) as i64).collect()
    }

    pub fn label(self, y: i64) -> String {
        let superscript = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
        match (y - LOG_FLOOR) / DECADE {
            _ if !self.is_logarithmic => grouped(y as u64),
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
