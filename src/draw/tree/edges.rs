//! The moves of a tree: where each runs, and where the key of its tilt stands.

use itertools::{Itertools, iproduct};

use crate::draw::path::Path;
use crate::draw::svg::{self, Element, group};
use crate::draw::{Theme, Type, glyph};
use crate::layout::{Curve, Direction, EdgeRole, Point, Rect};

/// The size of a key, and of the mark on a stub, with a little room around it.
pub(super) const BADGE: Point = Point { x: 19.0, y: 19.0 };
/// How far before the tip of its move a key stands. Moves bend only before that, and so meet none.
const KEY_BEFORE_TIP: f64 = 22.0;
/// How far from their states the marks on the two stubs of a move stand.
const STUB_OUT: f64 = 24.0;
const STUB_IN: f64 = 48.0;
/// How much further to the side each bow that is tried reaches.
const BOW_STEP: f64 = 12.0;

/// A move to the next depth, between the borders of two nodes, as (along, across).
#[derive(Debug, Clone, Copy)]
pub(super) struct Onward {
    pub start: Point,
    pub tip: Point,
    pub direction: Direction,
    /// If the move runs on in the next band, the number of the mark that its two stubs share.
    pub stubs: Option<usize>,
    /// Whether it is the first of its state to leave the band. The others share its stub.
    pub leaves_first: bool,
}

impl Onward {
    pub fn key(self) -> Point {
        self.before_tip(KEY_BEFORE_TIP)
    }

    /// The part that leaves the first state, up to the key or to the mark of the stub.
    pub fn bend(self) -> Curve {
        let Self { start, tip, .. } = self;
        let end = match self.stubs {
            Some(_) => start + Point::new(STUB_OUT, 0),
            None => tip - Point::new(KEY_BEFORE_TIP + BADGE.x / 2.0, 0),
        };
        let middle = start.x.midpoint(end.x);
        let points = [start, Point::new(middle, start.y), Point::new(middle, end.y), end];
        Curve(points.map(|point| self.direction.orient(point).tidied()))
    }

    pub fn draw(self, role: EdgeRole, theme: &Theme) -> Element {
        let (colour, width) =
            if role == EdgeRole::Solution { (theme.solution, 5.0) } else { (theme.muted, 2.0) };
        let (Curve([start, first, second, end]), head_length) = (self.bend(), 7.0 + width);
        let shaft = Path::at(start).curve_to([first, second], end);
        let shaft =
            if self.stubs.is_some() { shaft.jump_to(self.before_tip(STUB_IN)) } else { shaft };
        let shaft = shaft.line_to(self.before_tip(head_length - 1.0));
        let way = self.direction.orient((1, 0));
        let head = glyph::arrowhead(Path::default(), self.before_tip(0.0), way, head_length);
        group([svg::line(shaft, colour, width), svg::path(head).fill(colour)])
    }

    /// The marks on its stubs, if it is cut.
    pub fn marks(self, theme: &Theme) -> impl Iterator<Item = Element> {
        let leaving = self.leaves_first.then(|| self.bend().at(1.0).tidied());
        let places = leaving.into_iter().chain([self.before_tip(STUB_IN)]);
        places.filter_map(move |place| Some(stub_mark(self.stubs?, theme).moved(place)))
    }

    fn before_tip(self, length: f64) -> Point {
        self.direction.orient(self.tip - Point::new(length, 0)).tidied()
    }
}

/// A letter in a disc, since a number would be taken for a state's or a depth's.
fn stub_mark(number: usize, theme: &Theme) -> Element {
    let rests =
        std::iter::successors(Some(number), |rest| (rest / 26).checked_sub(1)).collect_vec();
    let letters: String =
        rests.iter().rev().map(|rest| char::from(b'a' + (rest % 26) as u8)).collect();
    let face = Type::new(13, theme.paper).bold().centred();
    group([svg::circle((0, 0), BADGE.x / 2.0).fill(theme.ink), face.set((0, 4), &letters)])
}

/// What is drawn so far, which a bow should keep clear of.
#[derive(Debug)]
pub(super) struct Obstacles {
    /// The states, and the rulers.
    pub nodes: Vec<Rect>,
    /// Keys, the marks of tilts that end play, and the win.
    pub badges: Vec<Rect>,
    pub lines: Vec<Curve>,
}

/// A move that goes no deeper, from border to border.
#[derive(Debug, Clone, Copy)]
pub(super) struct Bow {
    curve: Curve,
    pub key: Point,
}

impl Bow {
    /// The bows that may join two nodes, the flattest first. Each bends to its own left before it
    /// tries its right, so that two opposite moves part.
    pub fn choices(from: Rect, to: Rect, bounds: Rect) -> impl Iterator<Item = Self> {
        let (chord, widest) = (to.centre() - from.centre(), from.size.x.max(from.size.y) + 48.0);
        let reaches = (2..)
            .map(|steps| f64::from(steps) * BOW_STEP)
            .take_while(move |&reach| reach <= widest);
        iproduct!(reaches, [1.0, -1.0], [0.5, 0.35, 0.65]).map(move |(reach, side, share)| {
            let middle = from.centre() + chord * 0.5;
            let apex = bounds.nearest(middle + chord.left().unit() * (side * reach));
            let end_on = |node: Rect| node.grown(3.0).border_towards(apex).rounded();
            let (start, tip) = (end_on(from), end_on(to));
            let curve = Curve::bow(start, bounds.nearest(apex * 2.0 - (start + tip) * 0.5), tip);
            Self { curve, key: curve.at(share).rounded() }
        })
    }

    /// It is dashed, and a halo lifts it over any board.
    pub fn draw(self, theme: &Theme) -> Element {
        let [start, first, second, tip] = self.curve.0.map(Point::tidied);
        let bow = || Path::at(start).curve_to([first, second], tip);
        let head = glyph::arrowhead(Path::default(), tip, tip - second, 10.0);
        group([
            svg::line(bow(), theme.paper, 4).number("stroke-opacity", 0.8),
            svg::line(bow(), theme.blue_edge, 2).dashed(6, 3),
            svg::path(head).fill(theme.blue_edge),
        ])
    }
}

impl Obstacles {
    /// How many things the bow would hide or muddle, and then how many nodes it would only pass over.
    pub fn clashes(&self, Bow { curve, key }: Bow) -> (usize, usize) {
        let (Curve([start, .., tip]), key) = (curve, Rect::centred(key, BADGE));
        let badges =
            self.badges.iter().filter(|&&badge| curve.crosses(badge) || key.overlaps(badge));
        let under_key = self.nodes.iter().filter(|&&node| key.overlaps(node));
        let over_key = self.lines.iter().filter(|line| line.crosses(key));
        // A key that stands close to an end hides which way its bow runs.
        let own_ends =
            [start, tip].into_iter().filter(|&end| (end - key.centre()).length() < BADGE.x + 4.0);
        let passed = self.nodes.iter().filter(|&&node| curve.crosses(node));
        (badges.count() + under_key.count() + over_key.count() + own_ends.count(), passed.count())
    }

    pub fn add(&mut self, bow: Bow) {
        self.badges.push(Rect::centred(bow.key, BADGE));
        self.lines.push(bow.curve);
    }
}
