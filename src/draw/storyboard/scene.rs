//! One panel of a storyboard: its words, and the marks that they point at.

use super::marks::Marks;
use crate::analysis::{Mishap, ShortWay};
use crate::draw::Style;
use crate::draw::panels::Panel;
use crate::puzzle::Cell;
use crate::text::{Nth, Say, Storyboard, joined};

#[derive(Debug)]
pub(super) struct Scene {
    pub heading: Storyboard,
    /// Where in the solution the scene starts. That of an unsolvable board says nothing.
    pub when: Option<Storyboard>,
    pub caption: Vec<Storyboard>,
    pub marks: Marks,
    /// The number of the leg that it shows.
    pub leg: Option<usize>,
}

impl Scene {
    pub fn new(
        heading: Storyboard,
        caption: impl IntoIterator<Item = Storyboard>,
        marks: Marks,
    ) -> Self {
        Self { heading, when: None, caption: caption.into_iter().collect(), marks, leg: None }
    }

    /// A route that is tried until it goes wrong. It is not the solution, so its tilts count from 1.
    pub fn failing(
        heading: Storyboard,
        promise: impl IntoIterator<Item = Storyboard>,
        way: &ShortWay,
        reds_cells: &[Cell],
    ) -> Self {
        let step = Nth(way.rolls.len());
        let mishap = match way.mishap {
            Mishap::BlueFalls | Mishap::BothFall => Storyboard::Falls { step },
            Mishap::HeldBack => Storyboard::HeldBack { step },
            Mishap::NoBrake => Storyboard::NoBrake,
        };
        let marks = Marks::failing(way, reds_cells);
        Self::new(heading, promise.into_iter().chain([mishap]), marks)
    }

    /// Says that the scene starts after so many moves of the solution.
    pub fn after(self, moves: usize) -> Self {
        let later = Storyboard::After { step: Nth(moves) };
        Self { when: Some(if moves == 0 { Storyboard::AtStart } else { later }), ..self }
    }

    pub fn panel(&self, Style { lang, theme, .. }: Style<'_>) -> Panel {
        Panel {
            heading: self.heading.say(lang),
            colour: match self.heading {
                Storyboard::Move { .. } | Storyboard::Moves { .. } => theme.ink,
                _ => theme.muted,
            },
            subheading: joined(self.when.as_slice(), lang),
            caption: joined(&self.caption, lang),
        }
    }
}
