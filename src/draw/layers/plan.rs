//! Where the dots go. Depth runs along; across come the ruler, a lane for the win, and the stacks.

use rustc_hash::FxHashMap;

use crate::explore::Id;
use crate::layout::{Direction, Point, Rect};

/// The least and the greatest width of a column, in pixels.
const PITCHES: (f64, f64) = (3.0, 150.0);
/// The least and the greatest distance from one dot of a stack to the next.
const SLOTS: (f64, f64) = (1.6, 56.0);
/// Dots that would lie closer than this in single file stand abreast.
const LEAST_SINGLE_SLOT: f64 = 7.0;
/// How much of its column a stack may fill.
const STACK_SHARE: f64 = 0.8;

/// What lies around the stacks, in pixels.
#[derive(Debug, Clone, Copy)]
pub(in crate::draw) struct Margins {
    /// The room before the first column, for the word "depth".
    pub indent: f64,
    pub ruler: f64,
    pub lane: f64,
    /// The room past the tallest stack, for its count and the limit's label.
    pub head: f64,
}

impl Margins {
    pub fn of(direction: Direction) -> Self {
        match direction {
            Direction::Right => Self { indent: 50.0, ruler: 24.0, lane: 40.0, head: 44.0 },
            Direction::Down => Self { indent: 24.0, ruler: 46.0, lane: 62.0, head: 116.0 },
        }
    }

    pub fn across(self) -> f64 {
        self.ruler + self.lane + self.head
    }
}

#[derive(Debug)]
pub(in crate::draw) struct Plan {
    pub direction: Direction,
    /// Whether stacks hang down from the ruler, where depth runs to the right.
    is_mirrored: bool,
    pub margins: Margins,
    area: Rect,
    /// The size of the picture, as (along, across).
    pub size: Point,
    pub columns: u32,
    pub pitch: f64,
    pub slot: f64,
    /// How many dots make a row of a stack.
    pub abreast: usize,
    pub radius: f64,
    /// The place of each state, as (along, across).
    places: FxHashMap<Id, Point>,
}

impl Plan {
    /// Places the dots; `None` if `area` is too small for them to be told apart.
    pub fn new(
        layers: &[Vec<Id>],
        columns: u32,
        area: Rect,
        direction: Direction,
        largest_radius: f64,
    ) -> Option<Self> {
        let tallest = layers.iter().map(Vec::len).max()?;
        Self::for_tallest(layers, tallest, columns, area, direction, largest_radius)
    }

    /// Like [`Self::new`], at the scale at which a stack of `tallest` states would fit.
    pub fn for_tallest(
        layers: &[Vec<Id>],
        tallest: usize,
        columns: u32,
        area: Rect,
        direction: Direction,
        largest_radius: f64,
    ) -> Option<Self> {
        let (margins, room) = (Margins::of(direction), direction.orient(area.size));
        let pitch = ((room.x - margins.indent) / f64::from(columns)).min(PITCHES.1);
        let (abreast, slot) = stacking(tallest, Point::new(pitch, room.y - margins.across()));
        if pitch < PITCHES.0 || slot < SLOTS.0 {
            return None;
        }
        let size = Point::new(margins.indent + pitch * f64::from(columns), room.y);
        let radius = (0.45 * slot).min(0.33 * pitch).min(largest_radius);
        let mut plan = Self {
            direction,
            is_mirrored: false,
            margins,
            area: Rect::centred(area.centre(), direction.orient(size)),
            size,
            columns,
            pitch,
            slot,
            abreast,
            radius: (radius * 10.0).round() / 10.0,
            places: FxHashMap::default(),
        };
        for (depth, layer) in (0..).zip(layers) {
            let middle = (abreast.min(layer.len()) - 1) as f64 / 2.0;
            for (place, &id) in layer.iter().enumerate() {
                let (row, file) = ((place / abreast) as f64, (place % abreast) as f64);
                let along = plan.column(depth) + (file - middle) * slot;
                plan.places.insert(id, Point::new(along, plan.baseline() + (row + 0.5) * slot));
            }
        }
        Some(plan)
    }

    pub fn mirrored(self) -> Self {
        Self { is_mirrored: true, ..self }
    }

    /// The point of the picture at (along, across). Stacks grow up, or to the right.
    pub fn at(&self, place: impl Into<Point>) -> Point {
        let Point { x: along, y: across } = place.into();
        let from_corner = match self.direction {
            Direction::Right if self.is_mirrored => Point::new(along, across),
            Direction::Right => Point::new(along, self.size.y - across),
            Direction::Down => Point::new(across, along),
        };
        (self.area.corner + from_corner).tidied()
    }

    pub fn between(&self, one: impl Into<Point>, other: impl Into<Point>) -> Rect {
        let Rect { corner, size } = Rect::around(&[self.at(one), self.at(other)]);
        Rect { corner, size: size.tidied() }
    }

    /// How far along the middle of a depth's column lies.
    pub fn column(&self, depth: u32) -> f64 {
        self.margins.indent + (f64::from(depth) + 0.5) * self.pitch
    }

    /// How far across the foot of every stack lies.
    pub fn baseline(&self) -> f64 {
        self.margins.ruler + self.margins.lane
    }

    /// How far across the top of a stack of so many states lies.
    pub fn top(&self, states: usize) -> f64 {
        self.baseline() + states.div_ceil(self.abreast) as f64 * self.slot
    }

    /// The place of a state, as (along, across).
    pub fn place(&self, id: Id) -> Point {
        self.places[&id]
    }

    pub fn centre(&self, id: Id) -> Point {
        self.at(self.place(id))
    }

    /// The place of the win, as (along, across): in the lane, at the depth of its move.
    pub fn win_place(&self, moves: u32) -> Point {
        Point::new(self.column(moves), self.margins.ruler + self.margins.lane / 2.0)
    }
}

/// How many dots stand abreast, and how far apart, for the tallest stack to fit its `room`.
fn stacking(states: usize, room: Point) -> (usize, f64) {
    let slot = |abreast: usize| room.y / states.div_ceil(abreast) as f64;
    if slot(1) >= LEAST_SINGLE_SLOT {
        return (1, slot(1).min(SLOTS.1));
    }
    let within_column = |abreast: usize| slot(abreast).min(STACK_SHARE * room.x / abreast as f64);
    let choices =
        (2..=64).map(|abreast| (abreast, within_column(abreast).min(2.0 * LEAST_SINGLE_SLOT)));
    choices.fold((1, slot(1)), |best, next| if next.1 > best.1 { next } else { best })
}
