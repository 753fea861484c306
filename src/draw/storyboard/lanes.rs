//! The legs as lanes on one axis of moves: what red needs, what blue needs, and what they take.
//!
//! A bar is an amount, and no stretch of the solution. So only the legs' ends are numbered: a number
//! under each move would say which of them are lost, and no search tells that.

use crate::analysis::{Explanation, Leg};
use crate::draw::marks::{self, WIN};
use crate::draw::path::Path;
use crate::draw::sheet::LegendEntry;
use crate::draw::svg::{self, Element, group};
use crate::draw::{Colour, Style, Theme, Type};
use crate::layout::Point;
use crate::text::{Caption, Label, Say, Tally};

pub(super) const HEIGHT: f64 = BOTTOM + 20.0;
const TOP: f64 = 31.0;
const LANE: f64 = 25.0;
const BOTTOM: f64 = TOP + 3.0 * LANE;
const RED: f64 = TOP;
const BLUE: f64 = TOP + LANE;
const TOGETHER: f64 = TOP + 2.0 * LANE;
/// The room after the last move, for the limit's label or the win.
const END_ROOM: f64 = 78.0;
/// The narrowest leg that is drawn. A narrower one would be all outline.
const LEAST_LEG: f64 = 2.0;

/// Draws the lanes from the origin to the right. The board must be solvable.
pub(super) fn draw(why: &Explanation, width: f64, style: Style<'_>) -> Element {
    let (Style { theme, lang, .. }, legs, moves) = (style, why.legs(), why.rolls.len());
    let face = Type::new(if width < 600.0 { 12 } else { 16 }, theme.ink);
    let names = [(RED, Label::RedAlone), (BLUE, Label::BlueAlone), (TOGETHER, Label::Together)]
        .map(|(top, name)| (top, name.say(lang)));
    let indent = f64::from(names.iter().map(|(_, name)| face.width(name)).max().unwrap_or(0) + 8);
    // A limit far past the win would squeeze the lanes.
    let limit = style.limit.0.map(|limit| limit as usize).filter(|&limit| limit <= 3 * moves + 8);
    let places = moves.max(limit.unwrap_or(0));
    let end_room = if limit.is_some_and(|limit| 2 * limit < moves) { 4.0 } else { END_ROOM };
    let pitch = (width - indent - end_room) / places as f64;
    let lanes = Lanes { pitch, limit, size: face.size(), style };

    let whole = svg::rect((0, TOGETHER + 1.0), (lanes.x(moves), LANE - 2.0)).fill(theme.wall);
    let drawn = (1..).zip(legs).filter(|(_, leg)| lanes.x(leg.moves()) >= LEAST_LEG);
    let picture = group([whole])
        .with_all(drawn.map(|(number, &leg)| lanes.leg(number, leg)))
        .with_all(lanes.numbers(legs))
        .with_all(lanes.above(moves));
    let name = |(top, name): &(f64, String)| face.set_around(Point::new(0, top + LANE / 2.0), name);
    group(names.iter().map(name)).with(picture.moved((indent, 0)))
}

/// The key to the moves that are lost, if any are.
pub(super) fn key(legs: &[Leg], Style { theme, lang, .. }: Style<'_>) -> Option<LegendEntry> {
    let key = || LegendEntry::outlined(theme.shade, theme.faint, Label::LostKey.say(lang));
    legs.iter().any(|leg| leg.lost() > 0).then(key)
}

#[derive(Debug, Clone, Copy)]
struct Lanes<'a> {
    /// The width of a move.
    pitch: f64,
    limit: Option<usize>,
    /// The size of the type.
    size: i32,
    style: Style<'a>,
}

/// The left and the right end of a bar.
type Span = (f64, f64);

impl Lanes<'_> {
    /// The x at which so many moves end.
    fn x(self, moves: usize) -> f64 {
        (moves as f64 * self.pitch * 10.0).round() / 10.0
    }

    fn leg(self, number: usize, leg: Leg) -> Element {
        let Style { theme, lang, .. } = self.style;
        let (left, right) = (self.x(leg.from - 1), self.x(leg.to));
        let lost_span = (self.x(leg.to - leg.lost()), right);
        let span = |moves: usize| (left, self.x(leg.from - 1 + moves).max(left + LEAST_LEG));
        let counted = |moves: usize| vec![Tally(moves as u32).say(lang), moves.to_string()];
        let bar = |top, moves, fill| self.bar(span(moves), (top, LANE), fill, &counted(moves));

        let lost_words = [Label::Lost { moves: leg.lost() }.say(lang), format!("+{}", leg.lost())];
        let lost = (leg.lost() > 0)
            .then(|| self.bar(lost_span, (RED, 2.0 * LANE), theme.shade, &lost_words));
        let remark =
            |words: &[String]| self.label(span(leg.red), BLUE + LANE / 2.0, theme.blue_edge, words);
        let blue = match leg.blue {
            None => remark(&[Label::MustStay.say(lang)]),
            Some(0) => remark(&[Label::InPlace.say(lang), "0".into()]),
            Some(blue) => Some(bar(BLUE, blue, theme.blue)),
        };
        let mut whole = counted(leg.moves());
        if number > 1 || !leg.is_last() {
            whole.insert(0, format!("{}: {}", Label::Leg { leg: number }.say(lang), whole[0]));
        }
        let border = Path::line((right, TOP), (right, BOTTOM + 4.0));
        group(lost.into_iter().chain(blue))
            .with(bar(RED, leg.red, theme.red))
            .with(self.bar((left, right), (TOGETHER, LANE), theme.wall, &whole))
            .with(svg::line(border, theme.ink, 1))
    }

    /// A bar from a `top` down, with the first of `words` that fits in it.
    fn bar(self, span: Span, (top, height): (f64, f64), fill: Colour, words: &[String]) -> Element {
        let bar = svg::rect((span.0, top + 1.0), (span.1 - span.0, height - 2.0)).fill(fill);
        let label = self.label(span, top + height / 2.0, Theme::text_on(fill), words);
        group([bar.stroke(self.style.theme.muted, 1)]).with_all(label)
    }

    /// The first of `words` that fits a span, or its wider part if the limit's line crosses it.
    fn label(
        self,
        (left, right): Span,
        y: f64,
        colour: Colour,
        words: &[String],
    ) -> Option<Element> {
        let (left, right) = match self.limit.map(|limit| self.x(limit)) {
            Some(x) if x <= left || x >= right => (left, right),
            Some(x) if x - left > right - x => (left, x),
            Some(x) => (x, right),
            None => (left, right),
        };
        let face = Type::new(self.size, colour).centred();
        let words = words.iter().find(|words| f64::from(face.width(words) + 5) <= right - left)?;
        Some(face.set_around(Point::new(left.midpoint(right), y), words))
    }

    /// The moves so far at the end of each leg, where that has room.
    fn numbers(self, legs: &[Leg]) -> Vec<Element> {
        let face = Type::new(13, self.style.theme.muted).centred();
        let (mut numbers, mut free_until) = (Vec::new(), f64::INFINITY);
        for leg in legs.iter().rev() {
            let (number, end) = (leg.to.to_string(), self.x(leg.to));
            let width = f64::from(face.width(&number));
            if end + 3.0 < free_until {
                numbers.push(face.set(((end - width / 2.0).round(), BOTTOM + 16.0), &number));
                free_until = end - width;
            }
        }
        numbers
    }

    /// The win over the last move, and the limit. Each keeps to its own side of the limit's line.
    fn above(self, moves: usize) -> Vec<Element> {
        let (Style { theme, lang, .. }, ends) = (self.style, self.x(moves));
        let win = |left: f64| {
            marks::win(moves as u32, WIN.x, self.style).moved((left + WIN.x / 2.0, WIN.y / 2.0))
        };
        let Some(limit) = self.limit else { return vec![win(ends - WIN.x)] };
        let (x, face) = (self.x(limit), Type::new(15, theme.limit).bold());
        let label = Caption::Limit { limit: limit as u32 }.say(lang);
        let (label_left, win_left) = match moves > limit {
            true => (x - f64::from(face.width(&label)) - 7.0, (ends - WIN.x).max(x + 5.0)),
            false => (x + 7.0, ends.min(x - 5.0) - WIN.x),
        };
        let line = || Path::line((x, 4), (x, BOTTOM + 4.0));
        vec![
            svg::line(line(), theme.paper, 6),
            svg::line(line(), theme.limit, 3),
            face.set((label_left.round(), 20), &label),
            win(win_left.round()),
        ]
    }
}
