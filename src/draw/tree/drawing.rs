//! The tree alone, as pages embed it. Nodes and edges carry the ids of their states.

use super::Shape;
use crate::draw::marks::{self, WIN};
use crate::draw::painter::{self, MINI_INSET};
use crate::draw::path::Path;
use crate::draw::svg::{self, Element, group};
use crate::draw::typeface::SMALLEST;
use crate::draw::{Style, Type, glyph, legend};
use crate::explore::Id;
use crate::layout::tree::Band;
use crate::layout::{Direction, Excerpt, Point, Rect};
use crate::puzzle::Step;
use crate::text::{Caption, Say};

const RULER_SIZE: i32 = 14;
const MARK_SIZE: f64 = 12.0;
pub(super) const MARK_PITCH: f64 = MARK_SIZE + 2.0;

pub(crate) struct Drawing<'a> {
    pub excerpt: &'a Excerpt<'a>,
    pub style: Style<'a>,
    pub shape: Shape,
}

impl Drawing<'_> {
    pub fn centre(&self, id: Id) -> Point {
        self.at(self.planned(id))
    }

    /// The centre of the win. The excerpt must have a finish.
    pub fn win_centre(&self) -> Point {
        self.at(self.shape.plan.centres[self.excerpt.kept.len()])
    }

    pub(super) fn planned(&self, id: Id) -> Point {
        self.shape.plan.centres[self.excerpt.index(id).expect("only kept states are drawn")]
    }

    pub(super) fn at(&self, along_and_across: impl Into<Point>) -> Point {
        self.shape.direction.orient(along_and_across).tidied()
    }

    pub fn body(&self, bottlenecks: &[Id]) -> Element {
        let (layout, theme) = (self.excerpt.selection.graph.board().layout(), self.style.theme);
        let definitions = self.shape.scale.map(|_| painter::definitions(layout, MINI_INSET, theme));
        let (under, over) = self.moves();
        let win = self.excerpt.shown_finish().map(|(_, _, moves)| {
            group([marks::win(moves, WIN.x, self.style).moved(self.win_centre())]).class("win")
        });
        let bands = self.shape.plan.bands.iter();
        let nodes = self.excerpt.shown().iter().map(|&id| self.node(id, bottlenecks.contains(&id)));
        group(definitions)
            .with_all(bands.flat_map(|band| [self.limit(band), self.ruler(band)]).flatten())
            .with_all(under)
            .with_all(win)
            .with_all(nodes)
            .with_all(over)
    }

    /// The limit, with a tint beyond it.
    fn limit(&self, band: &Band) -> Vec<Element> {
        let (Style { limit, lang, theme, .. }, plan) = (self.style, &self.shape.plan);
        let first_over = limit.0.and_then(|most| most.checked_add(1));
        let Some(first_over) = first_over.filter(|&over| over < band.depths.end) else {
            return Vec::new();
        };
        let along = match first_over.saturating_sub(band.depths.start) {
            0 => 0.0,
            column => plan.column(column - 1) + plan.spacing.node.x / 2.0 + 9.0,
        };
        let (across, label_place) = match self.shape.direction {
            Direction::Right => {
                (band.across.start + 20.0, Point::new(along.max(44.0), band.across.start + 15.0))
            }
            Direction::Down => (
                band.across.start + 80.0,
                Point::new(band.across.start + 39.0, along.max(10.0) + 5.0),
            ),
        };
        let tint = svg::rect(
            self.at((along, across)),
            self.at((plan.size.x - along, band.across.end - across)),
        )
        .fill(theme.past_limit);
        if !band.depths.contains(&first_over) {
            return vec![tint];
        }
        let line = Path::line(self.at((along, across)), self.at((along, band.across.end)));
        let label = Caption::Limit { limit: first_over - 1 }.say(lang);
        let label =
            Type::new(RULER_SIZE, theme.limit).bold().centred().set(label_place.tidied(), &label);
        vec![tint, marks::limit_line(line, theme), group([label]).class("limit")]
    }

    fn ruler(&self, band: &Band) -> Vec<Element> {
        let (Style { lang, theme, .. }, plan) = (self.style, &self.shape.plan);
        let (rule, to_baseline) = match self.shape.direction {
            Direction::Right => (band.across.start + 42.0, Point::new(0, -6)),
            Direction::Down => (band.across.start + 80.0, Point::new(-41, 5)),
        };
        let line =
            svg::line(Path::line(self.at((0, rule)), self.at((plan.size.x, rule))), theme.faint, 1);
        let numbers = (0..).zip(band.depths.clone()).map(|(column, depth)| {
            let (label, class) = match depth {
                0 => (Caption::DepthZero.say(lang), "origin"),
                _ => (depth.to_string(), "ruler"),
            };
            let place = self.at((plan.column(column), rule)) + to_baseline;
            group([Type::new(RULER_SIZE, theme.muted).centred().set(place, &label)]).class(class)
        });
        std::iter::once(line).chain(numbers).collect()
    }

    fn node(&self, id: Id, is_bottleneck: bool) -> Element {
        let (theme, half) = (self.style.theme, self.shape.node * 0.5);
        let mut node = group([self.face(id)]).set("data-id", id).moved(self.centre(id));
        if self.excerpt.is_dead(id) {
            // Words must keep their contrast, so only a board is veiled.
            let veil = if self.shape.scale.is_some() { 0.45 } else { 0.0 };
            let veil = self.frame(2.0).fill(theme.paper).number("fill-opacity", veil);
            node = node.with(veil.stroke(theme.muted, 1).dashed(4, 3));
        } else if self.excerpt.solution_tilt(id).is_some() {
            node = node.with(self.frame(1.5).hollow().stroke(theme.solution, 4));
        }
        node.with_all(self.endings(id).into_iter().map(|(place, mark)| mark.moved(place)))
            .with_all(self.style.has_ids.then(|| self.id(id)))
            .with_all(is_bottleneck.then(|| legend::bottleneck(theme).moved((half.x, -half.y))))
    }

    /// A state's id, set above its node and clear of the edge that comes in.
    fn id(&self, id: Id) -> Element {
        let (face, label) = (Type::new(SMALLEST, self.style.theme.ink), format!("#{id}"));
        let left = match self.shape.direction {
            Direction::Right => -face.width(&label) / 2,
            Direction::Down => -face.width(&label) - 10,
        };
        face.set(Point::new(left, -self.shape.node.y / 2.0 - 7.0).rounded(), &label)
    }

    fn face(&self, id: Id) -> Element {
        let graph = self.excerpt.selection.graph;
        marks::state(graph.board(), graph.state(id), self.shape.scale, self.style.theme)
    }

    fn frame(&self, grown_by: f64) -> Element {
        let frame = Rect::centred(Point::default(), self.shape.node).grown(grown_by);
        svg::rect(frame.corner.tidied(), frame.size.tidied()).round_corners(4)
    }

    /// The tilts that win and those that lose, each mark with its place beside the node.
    pub(super) fn endings(&self, id: Id) -> Vec<(Point, Element)> {
        let theme = self.style.theme;
        let win = self.style.win_colour(self.excerpt.selection.graph.depth_of(id) + 1);
        let mut marks = Vec::new();
        for (end, colour, mark) in [
            (Step::Win, win, glyph::tick(MARK_SIZE, win)),
            (Step::Loss, theme.loss, glyph::cross(MARK_SIZE, theme.loss)),
        ] {
            let tilts = self.excerpt.endings(id, end);
            marks.extend(tilts.iter().map(|&tilt| glyph::tilt(tilt, MARK_SIZE, colour)));
            marks.extend(tilts.first().map(|_| mark));
        }
        let across = self.at(self.shape.node).y / 2.0 + 10.0;
        let first = MARK_PITCH * (1.0 - marks.len() as f64) / 2.0;
        (0..)
            .zip(marks)
            .map(|(index, mark)| (self.at((first + MARK_PITCH * f64::from(index), across)), mark))
            .collect()
    }
}
