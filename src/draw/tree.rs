//! The state graph with no Graphviz: mini boards by depth, along the search tree.

use super::legend::{self, Key, LOSS_MARK, SWATCH_WIDTH, WIN_MARK};
use super::path::Path;
use super::svg::{self, Element, group};
use super::{Style, Type, heading, painter};
use crate::explore::Id;
use crate::layout::tree::{Band, Pixel, Plan};
use crate::layout::{Edge, EdgeRole, Excerpt, Point, Room, Selection, View};
use crate::puzzle::{Size, Step, Tilt};
use crate::text::{Caption, Say};

const MARGIN: i32 = 28;
const HEADER: i32 = 88;
const LINE: i32 = 28;
const LEAST_WIDTH: i32 = 860;
/// How much of a mini board's border is shaved off, in the painter's units.
const INSET: i32 = 8;
const LONGEST_MINI_SIDE: u16 = 16;

pub(crate) fn draw(selection: Selection<'_>, style: Style<'_>) -> String {
    let room = if selection.view == View::Auto { Room::SLIDE } else { Room::POSTER };
    let (excerpt, theme) = (Excerpt::new(selection, room), style.theme);
    // Moves back cannot be drawn from one band to another.
    let drawing = Drawing::new(&excerpt, style, excerpt.view != View::Full);
    let title = heading::title(style);
    let width =
        LEAST_WIDTH.max(drawing.plan.width.max(Type::title(theme).width(&title)) + 2 * MARGIN);

    let footer_top = HEADER + drawing.plan.height + 12;
    let (footer, footer_height) = footer(&excerpt, style, width);
    let body = [
        Type::title(theme).set((MARGIN, 42), &title),
        Type::caption(theme).set((MARGIN, 68), &heading::subtitle(selection, style)),
        drawing.body(&[]).moved((MARGIN, HEADER)),
        footer.moved((0, footer_top)),
    ];

    // Every depth's picture gets the same size, so that successive slides line up.
    let whole = Excerpt::new(Selection { max_depth: None, ..selection }, room);
    let spare = if selection.max_depth.is_some() { 2 * LINE } else { 0 };
    let footer_height = footer_height.max(self::footer(&whole, style, width).1 + spare);
    svg::document((width, footer_top + footer_height + 14), &title, theme, body)
}

/// The legend and the notes, and their height.
fn footer(
    excerpt: &Excerpt<'_>,
    Style { theme, lang, .. }: Style<'_>,
    width: i32,
) -> (Element, i32) {
    let (mut parts, small) = (Vec::new(), Type::caption(theme));
    let (mut x, mut y) = (MARGIN, 0);
    for key in Key::needed(excerpt) {
        let caption = key.caption().say(lang);
        let length = SWATCH_WIDTH + 6 + small.width(&caption);
        if x + length > width - MARGIN {
            (x, y) = (MARGIN, y + LINE);
        }
        parts.push(
            group([key.swatch(theme), small.set((SWATCH_WIDTH + 6, 16), &caption)]).moved((x, y)),
        );
        x += length + 18;
    }
    for note in excerpt.notes(lang) {
        y += LINE;
        parts.push(small.set((MARGIN, y + 16), &note));
    }
    (group(parts), y + LINE)
}

/// Half the size of a node, and the scale of its board. A board too large for one has no scale.
fn node_shape(size: Size) -> (Pixel, Option<f32>) {
    if size.longer_side() > LONGEST_MINI_SIDE {
        return (Pixel { x: 46, y: 20 }, None);
    }
    let (width, height) = painter::extent(size);
    let (width, height) = ((width - 2 * INSET) as f32, (height - 2 * INSET) as f32);
    let scale = (92.0 / width.max(height)).clamp(1.1, 2.4);
    let half = |side: f32| (side * scale / 2.0).round() as i32;
    (Pixel { x: half(width), y: half(height) }, Some((scale * 100.0).round_ties_even() / 100.0))
}

/// The graph alone, which the lesson page embeds. Nodes and edges carry the ids of their states.
pub(crate) struct Drawing<'a> {
    excerpt: &'a Excerpt<'a>,
    style: Style<'a>,
    pub plan: Plan,
    board_scale: Option<f32>,
}

impl<'a> Drawing<'a> {
    pub fn new(excerpt: &'a Excerpt<'a>, style: Style<'a>, may_wrap: bool) -> Self {
        let (half, board_scale) = node_shape(excerpt.selection.graph.board().size());
        Self { excerpt, style, plan: Plan::new(excerpt, half, may_wrap), board_scale }
    }

    pub fn centre(&self, id: Id) -> Pixel {
        self.plan.centres[self.excerpt.index(id).expect("only kept states are drawn")]
    }

    pub fn body(&self, bottlenecks: &[Id]) -> Element {
        let layout = self.excerpt.selection.graph.board().layout();
        let definitions =
            self.board_scale.map(|_| painter::definitions(layout, INSET, self.style.theme));
        let mut edges: Vec<Edge> = self.excerpt.edges().collect();
        edges.sort_by_key(|edge| std::cmp::Reverse(edge.role as u8));
        let nodes = self.excerpt.shown().iter().map(|&id| self.node(id, bottlenecks.contains(&id)));
        group(definitions)
            .with_all(
                self.plan
                    .bands
                    .iter()
                    .flat_map(|band| [self.limit(band), self.ruler(band)])
                    .flatten(),
            )
            .with_all(edges.into_iter().map(|edge| self.edge(edge)))
            .with_all(self.win())
            .with_all(nodes)
    }

    /// The limit, with a tint beyond it.
    fn limit(&self, band: &Band) -> Vec<Element> {
        let Style { limit, lang, theme, .. } = self.style;
        let first_over = limit.0.and_then(|most| most.checked_add(1));
        let Some(first_over) = first_over.filter(|&over| over < band.depths.end) else {
            return Vec::new();
        };
        let top = band.top + 8;
        let x = match first_over.saturating_sub(band.depths.start) {
            0 => 0,
            column => self.plan.column_x(column) - self.plan.pitch / 2 - 8,
        };
        let tint =
            svg::rect((x, top), (self.plan.width - x, band.bottom - top)).fill(theme.past_limit);
        if !band.depths.contains(&first_over) {
            return vec![tint];
        }
        let line = svg::line(Path::line((x, top), (x, band.bottom)), theme.limit, 2.5).dashed(9, 6);
        let label = Caption::Limit { limit: first_over - 1 }.say(lang);
        let label = Type::new(16, theme.limit).bold().centred().set((x.max(44), top - 6), &label);
        vec![tint, line, group([label]).class("limit")]
    }

    fn ruler(&self, band: &Band) -> Vec<Element> {
        let Style { lang, theme, .. } = self.style;
        let line = svg::line(Path::at((0, band.top + 38)).right(self.plan.width), theme.faint, 1);
        let numbers = (0..).zip(band.depths.clone()).map(|(column, depth)| {
            let (label, class) = if depth == 0 {
                (Caption::DepthZero.say(lang), "origin")
            } else {
                (depth.to_string(), "ruler")
            };
            let place = (self.plan.column_x(column), band.top + 30);
            group([Type::new(17, theme.muted).centred().set(place, &label)]).class(class)
        });
        std::iter::once(line).chain(numbers).collect()
    }

    fn edge(&self, Edge { from, to, tilt, role }: Edge) -> Element {
        // Only the tree's edge has the spot just before its state to itself.
        let letter_is_clear = self.excerpt.selection.graph.parent(to) == Some((from, tilt));
        let shape = match role {
            EdgeRole::Back => self.back_edge(self.centre(from), self.centre(to), tilt),
            _ => self.onward_edge(self.centre(from), self.centre(to), tilt, role, letter_is_clear),
        };
        shape.set("data-to", to)
    }

    fn onward_edge(
        &self,
        from: Pixel,
        to: Pixel,
        tilt: Tilt,
        role: EdgeRole,
        letter_is_clear: bool,
    ) -> Element {
        let theme = self.style.theme;
        let (colour, width) =
            if role == EdgeRole::Solution { (theme.solution, 5) } else { (theme.muted, 2) };
        let (start, tip) = (from.x + self.plan.half.x, to.x - self.plan.half.x - 3);
        let (neck, wing) = (tip - 7 - width, 3 + width);
        let shaft = if to.x > from.x {
            Path::at((start, from.y))
                .curve_to([(start + 17, from.y), (start + 13, to.y)], (start + 32, to.y))
        } else {
            // The edge runs off the end of one band and on at the start of the next.
            Path::line((start, from.y), (self.plan.width, from.y)).jump_to((0, to.y))
        };
        let head = Path::polygon([(tip, to.y), (neck, to.y - wing), (neck, to.y + wing)]);
        let place = match letter_is_clear {
            true => (tip - 14, to.y - 10),
            false => (start + 24, from.y + (to.y - from.y).clamp(-90, 90) / 3 + 6),
        };
        group([
            svg::line(shaft.line_to((neck, to.y)), colour, width),
            svg::path(head).fill(colour),
            Type::new(16, theme.ink).bold().centred().set(place, &tilt.to_string()),
        ])
    }

    /// A dashed bow from border to border. It bends to its own left, so two opposite moves part.
    fn back_edge(&self, from: Pixel, to: Pixel, tilt: Tilt) -> Element {
        let (theme, half) = (self.style.theme, Point::new(self.plan.half.x, self.plan.half.y));
        let (from, to) = (Point::new(from.x, from.y), Point::new(to.x, to.y));
        let chord = to - from;
        let is_short = chord.length() < 1.4 * f64::from(self.plan.pitch) && chord.x != 0.0;
        let bend = if is_short { 0.35 * half.y + 20.0 } else { 2.0 * half.x.max(half.y) + 24.0 };
        let control = from + chord * 0.5 + chord.left() * (bend / chord.length());
        let on_border = |centre: Point| {
            let out = control - centre;
            centre + out * ((half.x + 3.0) / out.x.abs()).min((half.y + 3.0) / out.y.abs())
        };
        let (start, tip) = (on_border(from), on_border(to));
        let angle = (tip.y - control.y).atan2(tip.x - control.x).to_degrees().round();
        let middle = (start + control * 2.0 + tip) * 0.25;
        let (x, y) = (middle.x as i32, middle.y as i32);
        let head = svg::path(Path::polygon([(0, 0), (-9, -4), (-9, 4)])).fill(theme.faint);
        let bow = Path::at(start.rounded()).bow_to(control.rounded(), tip.rounded());
        group([
            svg::line(bow, theme.faint, 1.5).dashed(5, 4),
            head.turned(angle, (0, 0)).moved(tip.rounded()),
            svg::circle((x, y), 7).fill(theme.paper),
            Type::new(12, theme.muted).centred().set((x, y + 4), &tilt.to_string()),
        ])
    }

    fn win(&self) -> Option<Element> {
        let (last, tilt, _) = self.excerpt.shown_finish()?;
        let (Style { theme, lang, .. }, centre) =
            (self.style, self.plan.centres[self.excerpt.kept.len()]);
        let (left, width) = (centre.x - self.plan.half.x, (2 * self.plan.half.x).clamp(60, 72));
        let label = Type::new(17, theme.paper).bold().centred();
        let parts = [
            self.onward_edge(self.centre(last), centre, tilt, EdgeRole::Solution, true),
            svg::rect((left, centre.y - 20), (width, 40)).round_corners(20).fill(theme.win),
            group([label.set((left + width / 2, centre.y + 6), &Caption::Win.say(lang))])
                .class("goal"),
        ];
        Some(group(parts).class("win"))
    }

    fn node(&self, id: Id, is_bottleneck: bool) -> Element {
        let (theme, Pixel { x, y }, half) = (self.style.theme, self.centre(id), self.plan.half);
        let mut node = group([self.face(id)]).set("data-id", id).moved((x, y));
        if self.excerpt.is_dead(id) {
            let veil = self.frame(2).fill(theme.paper).number("fill-opacity", 0.45);
            node = node.with(veil.stroke(theme.muted, 1).dashed(4, 3));
        } else if self.excerpt.solution_tilt(id).is_some() {
            node = node.with(self.frame(2).hollow().stroke(theme.solution, 5));
        }
        node.with_all(self.endings(id))
            .with_all(is_bottleneck.then(|| legend::diamond(half.x, -half.y, theme)))
    }

    /// The board, or else the marbles' cells.
    fn face(&self, id: Id) -> Element {
        let (graph, theme) = (self.excerpt.selection.graph, self.style.theme);
        let (state, (width, height)) = (graph.state(id), painter::extent(graph.board().size()));
        match self.board_scale {
            Some(scale) => {
                painter::reused(state, []).moved((-width / 2, -height / 2)).scaled(scale)
            }
            None => group([
                self.frame(0).fill(theme.floor).stroke(theme.wall, 1),
                Type::new(12, theme.red).centred().set((0, -3), &format!("R {}", state.red)),
                Type::new(12, theme.blue_edge).centred().set((0, 12), &format!("B {}", state.blue)),
            ]),
        }
    }

    fn frame(&self, grown_by: i32) -> Element {
        let (x, y) = (self.plan.half.x + grown_by, self.plan.half.y + grown_by);
        svg::rect((-x, -y), (2 * x, 2 * y)).round_corners(5)
    }

    /// The tilts that win and those that lose, under the node.
    fn endings(&self, id: Id) -> Vec<Element> {
        let theme = self.style.theme;
        let [wins, losses] =
            [Step::Win, Step::Loss].map(|end| self.excerpt.ending_letters(id, end));
        let spread = if wins.is_empty() || losses.is_empty() { 0 } else { 20 };
        let marks = [(wins, WIN_MARK, theme.win, -spread), (losses, LOSS_MARK, theme.loss, spread)];
        let marks = marks.into_iter().filter(|(letters, ..)| !letters.is_empty());
        marks
            .map(|(letters, mark, colour, x)| {
                Type::new(15, colour)
                    .bold()
                    .centred()
                    .set((x, self.plan.half.y + 19), &format!("{letters}{mark}"))
            })
            .collect()
    }
}
