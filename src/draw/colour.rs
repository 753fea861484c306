//! One colour.

use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Colour(pub u32);

impl Colour {
    /// Reads `#rrggbb` or `#rgb`.
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#')?.chars().map(|digit| digit.to_digit(16));
        match digits.collect::<Option<Vec<u32>>>()?[..] {
            [red, green, blue] => Some(Self(0x11 * (red << 16 | green << 8 | blue))),
            ref six @ [_, _, _, _, _, _] => {
                Some(Self(six.iter().fold(0, |sum, digit| sum << 4 | digit)))
            }
            _ => None,
        }
    }

    pub fn channels(self) -> [u8; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels
    }

    /// The colour that lies a `share` of the way from this one to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let (from, to) = (self.channels().map(f64::from), other.channels().map(f64::from));
        let [red, green, blue] =
            std::array::from_fn(|at| (from[at] + (to[at] - from[at]) * share).round() as u8);
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// The contrast ratio as WCAG defines it, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let (one, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    fn luminance(self) -> f64 {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        let [red, green, blue] = self.channels().map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}
