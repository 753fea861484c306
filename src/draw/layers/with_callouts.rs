//! A graph in layers with its callouts, on a sheet or bare for a page.

use itertools::Itertools;

use super::band::Band;
use super::drawing::{self, Drawing};
use super::ground::Ground;
use super::plan::{Margins, Plan};
use super::stacks::Stacks;
use crate::draw::bare::Bare;
use crate::draw::callouts::{self, Callout, Detail};
use crate::draw::painter::{self, MINI_INSET};
use crate::draw::sheet::{self, Drawn, LegendEntry, Sheet, Words};
use crate::draw::svg::{self, Element, group};
use crate::draw::{Style, heading};
use crate::layout::{Direction, Excerpt, Fit, Moves, Point, Rect, Selection};
use crate::text::{Annotation, Say};

/// The boards in callouts shrink to keep dots at least this far apart.
const FAIR_SLOT: f64 = 11.0;
/// Where the height is free, depth runs down before a column is narrower than this.
const FAIR_PITCH: f64 = 22.0;
const LARGEST_CALLOUT: f64 = 170.0;

#[derive(Debug)]
pub(crate) struct Layers<'a> {
    pub excerpt: Excerpt<'a>,
    /// The excerpt with nothing hidden. Room is kept for all of it, so that slides line up.
    whole: Excerpt<'a>,
    style: Style<'a>,
    stacks: Stacks,
    /// The callouts, in the order of their steps.
    callouts: Vec<Callout>,
}

/// Where everything goes in one area.
struct Placed {
    plan: Plan,
    detail: Detail,
    callouts: Vec<Rect>,
}

impl<'a> Layers<'a> {
    pub fn new(selection: Selection<'a>, moves: Moves, style: Style<'a>) -> Self {
        let whole = Excerpt::first_layers(
            Selection { max_depth: None, spoilers: true, ..selection },
            moves,
        );
        let mut callouts = callouts::callouts(&whole, style);
        callouts.sort_by_key(|callout| callout.step);
        let deciding = callouts.iter().find(|callout| callout.decides);
        let stacks = Stacks::new(&whole, style.limit, deciding.map(|callout| callout.id));
        Self { excerpt: Excerpt::first_layers(selection, moves), whole, style, stacks, callouts }
    }

    pub fn draw(&self) -> Drawn {
        sheet::fitted(self.style, Fit::SLIDE, |size| self.at(size))
    }

    pub fn at(&self, size: Fit) -> Option<String> {
        let mut most_words = self.words(&self.whole);
        most_words.notes.push(self.whole.room_for_depth_note(self.style.lang));
        let (sheet, (placed, area)) = Sheet::planned(self.style, size, &most_words, |sheet| {
            let room = sheet.area(|_| f64::INFINITY).size;
            let direction = self.style.direction.unwrap_or_else(|| self.direction_for(room));
            let area = sheet.area(|_| self.natural_height(direction));
            let placed = self.place(area, direction)?;
            Some((Vec::from_iter(left_out(placed.detail)), (placed, area)))
        })?;
        Some(sheet.finish(&self.words(&self.excerpt), area, self.body(&placed)))
    }

    /// The picture with no sheet; `None` if `size` is too small.
    pub fn bare(&self, size: Point) -> Option<Bare> {
        let area = Rect::new((0, 0), size).grown(-Bare::MARGIN);
        let placed = match Bare::has_callouts(size) {
            true => self.place(area, Direction::Right),
            false => self.place_with(Detail::None, area, Direction::Right),
        }?;
        let plan = &placed.plan;
        Some(Bare {
            body: self.body(&placed),
            centres: self.excerpt.kept.iter().map(|&id| plan.centre(id)).collect(),
            node: Point::new(plan.radius, plan.radius) * 2.0,
            win: self
                .excerpt
                .finish()
                .map(|(last, _, moves)| (last, plan.at(plan.win_place(moves)))),
            legend: drawing::legend(&self.excerpt, self.style),
        })
    }

    fn direction_for(&self, room: Point) -> Direction {
        let is_narrow = room.x / f64::from(self.stacks.columns + 2) < FAIR_PITCH;
        if is_narrow && room.y > room.x { Direction::Down } else { Direction::Right }
    }

    fn natural_height(&self, direction: Direction) -> f64 {
        let (margins, columns) = (Margins::of(direction), f64::from(self.stacks.columns));
        let tallest = self.stacks.tallest() as f64;
        match direction {
            Direction::Right => (tallest * 22.0).clamp(110.0, 380.0) + margins.across() + 180.0,
            Direction::Down => (columns * (900.0 / columns).clamp(16.0, 50.0)).max(740.0),
        }
    }

    /// Lays out with the largest boards that leave the dots fair room, or else with less detail.
    fn place(&self, area: Rect, direction: Direction) -> Option<Placed> {
        let board = self.whole.selection.graph.board();
        let side = (0.3 * direction.orient(area.size).y).min(LARGEST_CALLOUT);
        let with = |detail| self.place_with(detail, area, direction);
        let with_boards = Detail::boards(board.size(), side).into_iter().filter_map(with);
        with_boards
            .find_or_last(|placed| placed.plan.slot >= FAIR_SLOT && placed.plan.abreast == 1)
            .or_else(|| with(Detail::Words))
            .or_else(|| with(Detail::None))
    }

    fn place_with(&self, detail: Detail, area: Rect, direction: Direction) -> Option<Placed> {
        let band = Band::new(&self.callouts, self.whole.selection.graph.board(), detail, direction);
        let largest_radius = if self.style.has_ids { 13.0 } else { 9.0 };
        let Stacks { by_depth, columns } = &self.stacks;
        let plan = Plan::new(by_depth, *columns, band.rest_of(area)?, direction, largest_radius)?;
        Some(Placed { callouts: band.places(&self.callouts, &plan, area), plan, detail })
    }

    fn body(&self, Placed { plan, detail, callouts }: &Placed) -> Element {
        let (excerpt, theme) = (&self.excerpt, self.style.theme);
        let board = excerpt.selection.graph.board();
        let shown =
            self.callouts.iter().zip(callouts).filter(|(callout, _)| callout.is_shown(excerpt));
        let depths = shown.clone().map(|(callout, _)| callout.step as u32).collect_vec();
        let called_out = shown.map(|(callout, &place)| {
            let depth = plan.at((plan.column(callout.step as u32), 1));
            let parts =
                [callouts::leader(place, depth, theme), callout.draw(board, place, *detail, theme)];
            let ringed = || ring(plan.radius, self.style).moved(plan.centre(callout.id));
            group(parts).with_all(callout.decides.then(ringed))
        });
        let has_boards = matches!(detail, Detail::Boards { .. });
        group(has_boards.then(|| painter::definitions(board.layout(), MINI_INSET, theme)))
            .with(Drawing { excerpt, ground: Ground { plan, style: self.style } }.body(&depths))
            .with_all(called_out)
    }

    fn words(&self, excerpt: &Excerpt<'_>) -> Words {
        let style = self.style;
        let is_ringed = self.callouts.iter().any(|one| one.decides && one.is_shown(excerpt));
        let ring = is_ringed
            .then(|| LegendEntry::new(ring(6.0, style), Annotation::Decides.say(style.lang)));
        let some_ids = style.has_ids.then(|| Annotation::SomeIds.say(style.lang));
        Words {
            title: heading::title(style),
            subtitle: heading::subtitle(excerpt.selection, style),
            legend: drawing::legend(excerpt, style).into_iter().chain(ring).collect(),
            notes: excerpt.notes(style.lang).into_iter().chain(some_ids).collect(),
        }
    }
}

/// The ring around a dot of this radius, for the state that decides.
fn ring(radius: f64, style: Style<'_>) -> Element {
    svg::circle((0, 0), radius + 1.5).hollow().stroke(style.theme.loss, 3)
}

fn left_out(detail: Detail) -> Option<Annotation> {
    match detail {
        Detail::Boards { .. } => None,
        Detail::Words => Some(Annotation::NoBoards),
        Detail::None => Some(Annotation::NoCallouts),
    }
}
