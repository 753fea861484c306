//! The queue as a row of boards, after the state that has just left it.

use itertools::Itertools;

use super::dots::Dots;
use crate::draw::marks::{self, LONGEST_MINI_SIDE};
use crate::draw::painter::{self, CELL, LEAST_CELL, MINI_INSET};
use crate::draw::svg::{self, Element, group};
use crate::draw::{Colour, Style, Type};
use crate::explore::Id;
use crate::explore::trace::{Moment, Trace};
use crate::layout::{Point, Rect};
use crate::puzzle::{Size, Step, plain};
use crate::text::{Lang, Say, Searching, grouped};

const GAP: f64 = 14.0;
const LARGEST_SCALE: f64 = 9.0;
/// The room above the boards for their heading, and below them for their numbers.
const ABOVE: f64 = 26.0;
const BELOW: f64 = 22.0;
/// The least width of the first board's place, which must hold its heading.
const LEAST_FIRST: f64 = 96.0;
/// The least width of the queue's heading, so that what follows it holds still.
const LEAST_HEADING: i32 = 90;
/// The width kept for the count of the states that have no room.
const REST: f64 = 64.0;

#[derive(Debug, Clone, Copy)]
pub(super) struct Strip {
    scale: Option<f64>,
    /// The size of one state's board.
    tile: Point,
}

impl Strip {
    /// A strip whose boards each about fill `room`.
    pub fn new(board: Size, room: Point) -> Self {
        let units = painter::mini_extent(board, MINI_INSET);
        let scale = (room.x / units.x)
            .min(room.y / units.y)
            .clamp(LEAST_CELL / f64::from(CELL), LARGEST_SCALE);
        let scale =
            (board.longer_side() <= LONGEST_MINI_SIDE).then_some((scale * 100.0).round() / 100.0);
        Self { scale, tile: marks::state_size(board, scale) }
    }

    /// The least size that the strip needs.
    pub fn size(self) -> Point {
        Point::new(self.queue_start() + self.pitch() + REST, ABOVE + self.tile.y + BELOW)
    }

    fn pitch(self) -> f64 {
        self.tile.x.max(44.0) + GAP
    }

    fn queue_start(self) -> f64 {
        self.tile.x.max(LEAST_FIRST) + 2.5 * GAP
    }

    /// A tilt of the frontier that wins, or else one that drops blue: a label that names its
    /// state and tilt, its heading and colour, and the board after it.
    fn ending(
        self,
        trace: &Trace<'_>,
        moment: &Moment,
        style: Style<'_>,
    ) -> Option<(String, Searching, Colour, Element)> {
        let tilts = || {
            moment
                .frontier
                .clone()
                .flat_map(|id| trace.steps(id).map(move |(tilt, step)| (id, tilt, step)))
        };
        let (id, tilt, step) = [Step::Win, Step::Loss]
            .into_iter()
            .find_map(|end| tilts().find(|&(_, _, step)| step == end))?;
        let board = trace.board;
        let roll = plain::roll(board.layout(), trace.state(id), tilt);
        let (words, colour) = match step {
            Step::Win => (Searching::Wins, style.win_colour(trace.depth_of(id) + 1)),
            _ if roll.to.red == roll.to.blue => (Searching::BothFall, style.theme.loss),
            _ => (Searching::BlueFalls, style.theme.loss),
        };
        let rolled = painter::rolled(board, &roll, colour, style.theme);
        Some((
            Searching::TiltedFrom { id, tilt: tilt.arrow().into() }.say(style.lang),
            words,
            colour,
            painter::placed(rolled, board.size(), self.scale?, Point::default()),
        ))
    }

    /// The strip that goes with these dots. The last also recalls the start, if that has room.
    pub fn draw(self, dots: Dots<'_>, area: Rect, is_last: bool) -> Element {
        let (trace, moment, style) = (dots.trace, dots.moment, dots.ground.style);
        let (Style { theme, lang, .. }, queue) = (style, moment.queue());
        let heading = |x: f64, words: Searching, colour| {
            Type::new(16, colour).bold().set((x, 16), &words.say(lang))
        };
        let at_rest = |id| marks::state(trace.board, trace.state(id), self.scale, theme);
        let tile = |x: f64, label: &str, board: Element, frame: Option<Colour>| {
            let outline = Rect::centred(Point::default(), self.tile).grown(3.0);
            let outline =
                svg::rect(outline.corner.tidied(), outline.size.tidied()).round_corners(5);
            let number = Type::new(14, theme.ink).centred();
            // A label that is wider than the first board must not stand out of the strip.
            let overhang = (f64::from(number.width(label)) - self.tile.x) / 2.0 - x;
            let below = Point::new(overhang.max(0.0).ceil(), (self.tile.y / 2.0).round() + 18.0);
            group(frame.map(|colour| outline.fill(colour)))
                .with(board)
                .with(number.set(below, label))
                .moved((Point::new(x, ABOVE) + self.tile * 0.5).tidied())
        };
        let state = |x: f64, id: Id, frame| tile(x, &format!("#{id}"), at_rest(id), frame);
        let ending = self.ending(trace, moment, style);
        let shows_start =
            ending.is_none() && (moment.frontier.len() != 1 || moment.frontier.start == 0);
        let first = match (ending, moment.frontier.len()) {
            (Some((label, words, colour, board)), _) => {
                [heading(0.0, words, colour), tile(3.0, &label, board, Some(colour))]
            }
            (None, 1) => [
                heading(0.0, Searching::Tilted, theme.ink),
                state(3.0, moment.frontier.start, Some(theme.ink)),
            ],
            // A whole layer cannot be shown, so there the board stands in for it.
            (None, _) => [heading(0.0, Searching::Start, theme.muted), state(3.0, 0, None)],
        };
        let room = ((area.size.x - self.queue_start() - REST) / self.pitch()) as usize;
        let place = |index: usize| self.queue_start() + index as f64 * self.pitch();
        let tiles = queue
            .clone()
            .take(room)
            .enumerate()
            .map(|(index, id)| state(place(index), id, Some(theme.live)));
        let right = area.size.x - self.tile.x.max(LEAST_FIRST) - 3.0;
        let is_free =
            place(queue.len()).max(self.queue_start() + f64::from(LEAST_HEADING)) + GAP <= right;
        let start = (is_last && !shows_start && is_free)
            .then(|| [heading(right, Searching::Start, theme.muted), state(right, 0, None)]);
        let rest = (queue.len() > room).then(|| {
            let middle = Point::new(place(room) - 4.0, ABOVE + self.tile.y / 2.0);
            Type::new(16, theme.ink)
                .set_around(middle, &format!("+{}", grouped((queue.len() - room) as u64)))
        });
        let length = Searching::Queue { length: grouped(queue.len() as u64) };
        let heading_width = Type::new(16, theme.ink).bold().width(&length.say(lang));
        let list_start =
            self.queue_start() + f64::from(heading_width.max(LEAST_HEADING)) + 2.0 * GAP;
        let face = Type::new(14, theme.loss);
        let repeats = list_of_repeats(trace, moment, lang)
            .filter(|_| dots.is_by_state() && dots.are_numbered())
            .filter(|list| list_start + f64::from(face.width(list)) <= right);
        group(self.scale.map(|_| painter::definitions(trace.board.layout(), MINI_INSET, theme)))
            .with_all(first.into_iter().chain(start.into_iter().flatten()))
            .with(heading(self.queue_start() - 3.0, length, theme.ink))
            .with_all(repeats.map(|list| face.set((list_start, 16), &list)))
            .with_all(tiles.chain(rest))
            .moved(area.corner)
    }
}

/// The states that the frontier finds again, by their numbers; `None` if there are none.
fn list_of_repeats(trace: &Trace<'_>, moment: &Moment, lang: Lang) -> Option<String> {
    let list =
        trace.repeats(moment.frontier.clone()).iter().map(|(_, to)| format!("#{to}")).join(", ");
    (!list.is_empty()).then(|| Searching::Repeats { list }.say(lang))
}
