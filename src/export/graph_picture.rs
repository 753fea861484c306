//! The state graph as SVG, with no Graphviz: mini boards by depth, along the search tree.

mod plan;

use plan::{Plan, Point};

use super::legend::{self, Key, LOSS_MARK, SWATCH_WIDTH, WIN_MARK};
use super::svg::{self, Type};
use super::view::{Edge, EdgeRole, Room};
use super::{Excerpt, Export, View, painter, theme};
use crate::explore::Id;
use crate::puzzle::{Step, Tilt};
use crate::text::{Caption, Say};

const MARGIN: i32 = 28;
const HEADER: i32 = 88;
const LINE: i32 = 28;
const LEAST_WIDTH: i32 = 860;

pub(crate) fn draw(export: &Export<'_>) -> String {
    let room = if export.view == View::Auto { Room::SLIDE } else { Room::POSTER };
    let excerpt = Excerpt::new(export, room);
    // Moves back cannot be drawn from one band to another.
    let drawing = Drawing::new(&excerpt, excerpt.view != View::Full);
    let (title, subtitle) = (excerpt.title(), excerpt.subtitle());
    let width = LEAST_WIDTH.max(drawing.plan.width.max(Type::TITLE.width(&title)) + 2 * MARGIN);

    let mut body = String::new();
    put!(body, "{}{}", Type::TITLE.set(MARGIN, 42, &title), Type::CAPTION.set(MARGIN, 68, &subtitle));
    put!(body, r#"<g transform="translate({MARGIN} {HEADER})">{}</g>"#, drawing.body(&[]));
    let footer_top = HEADER + drawing.plan.height + 12;
    let (footer, footer_height) = footer(&excerpt, width);
    put!(body, r#"<g transform="translate(0 {footer_top})">{footer}</g>"#);

    // Every depth's picture gets the same size, so that successive slides line up.
    let whole = Excerpt::new(&Export { max_depth: None, ..*export }, room);
    let spare = if export.max_depth.is_some() { 2 * LINE } else { 0 };
    let footer_height = footer_height.max(self::footer(&whole, width).1 + spare);
    svg::document(width, footer_top + footer_height + 14, &title, &body)
}

/// The legend and the notes, and their height.
fn footer(excerpt: &Excerpt<'_>, width: i32) -> (String, i32) {
    let mut out = String::new();
    let (mut x, mut y) = (MARGIN, 0);
    for key in Key::needed(excerpt) {
        let caption = key.caption().say(excerpt.export.lang);
        let length = SWATCH_WIDTH + 6 + Type::CAPTION.width(&caption);
        if x + length > width - MARGIN {
            (x, y) = (MARGIN, y + LINE);
        }
        put!(
            out,
            r#"<g transform="translate({x} {y})">{}{}</g>"#,
            key.swatch(),
            Type::CAPTION.set(SWATCH_WIDTH + 6, 16, &caption)
        );
        x += length + 18;
    }
    for note in excerpt.notes() {
        y += LINE;
        put!(out, "{}", Type::CAPTION.set(MARGIN, y + 16, &note));
    }
    (out, y + LINE)
}

/// The graph alone, which the lesson page embeds. Nodes and edges carry the ids of their states.
pub(super) struct Drawing<'a> {
    excerpt: &'a Excerpt<'a>,
    plan: Plan,
}

impl<'a> Drawing<'a> {
    pub fn new(excerpt: &'a Excerpt<'a>, may_wrap: bool) -> Self {
        Self { excerpt, plan: Plan::new(excerpt, may_wrap) }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.plan.width, self.plan.height)
    }

    pub fn node_size(&self) -> (i32, i32) {
        (2 * self.plan.half.x, 2 * self.plan.half.y)
    }

    pub fn centre(&self, id: Id) -> Option<(i32, i32)> {
        self.excerpt.index(id).map(|index| self.plan.centres[index]).map(|Point { x, y }| (x, y))
    }

    pub fn body(&self, bottlenecks: &[Id]) -> String {
        let mut out = String::new();
        if self.plan.board_scale.is_some() {
            put!(out, "{}", painter::definitions(self.excerpt.export.graph.board().layout(), plan::INSET));
        }
        self.backdrop(&mut out);
        let mut edges: Vec<Edge> = self.excerpt.edges().collect();
        edges.sort_by_key(|edge| std::cmp::Reverse(edge.role as u8));
        for edge in edges {
            let (from, to) = (self.point(edge.from), self.point(edge.to));
            let shape = match edge.role {
                EdgeRole::Back => self.back_edge(from, to, edge.tilt),
                role => self.onward_edge(from, to, edge.tilt, role, self.letter_is_clear(&edge)),
            };
            put!(out, r#"<g data-to="{}">{shape}</g>"#, edge.to);
        }
        self.win(&mut out);
        for &id in self.excerpt.shown() {
            self.node(&mut out, id, bottlenecks.contains(&id));
        }
        out
    }

    fn point(&self, id: Id) -> Point {
        self.plan.centres[self.excerpt.index(id).expect("edges join kept states")]
    }

    /// Only the tree's edge has the spot just before its state to itself.
    fn letter_is_clear(&self, edge: &Edge) -> bool {
        self.excerpt.export.graph.parent(edge.to) == Some((edge.from, edge.tilt))
    }

    /// The depth ruler, and the limit with a tint beyond it.
    fn backdrop(&self, out: &mut String) {
        let Export { limit, lang, .. } = self.excerpt.export;
        let pitch = self.plan.pitch;
        for band in &self.plan.bands {
            let (top, bottom) = (band.top + 8, band.bottom);
            let edge_before = |depth: u32| self.plan.column_x(depth - band.depths.start) - pitch / 2 - 8;
            if let Some(first_over) =
                limit.0.and_then(|most| most.checked_add(1)).filter(|&over| over < band.depths.end)
            {
                let x = if first_over > band.depths.start { edge_before(first_over) } else { 0 };
                put!(out, r#"<path d="M{x} {top}H{}V{bottom}H{x}z" fill="{}"/>"#, self.plan.width, theme::PAST_LIMIT);
                if band.depths.contains(&first_over) {
                    put!(
                        out,
                        r#"<path d="M{x} {top}V{bottom}" stroke="{}" stroke-width="2.5" stroke-dasharray="9 6"/>"#,
                        theme::LIMIT
                    );
                    let label = Caption::Limit { limit: first_over - 1 }.say(lang);
                    put!(
                        out,
                        r#"<g class="limit">{}</g>"#,
                        Type::new(16, theme::LIMIT).bold().centred().set(x.max(44), top - 6, &label)
                    );
                }
            }
            put!(out, r#"<path d="M0 {}H{}" stroke="{}"/>"#, top + 30, self.plan.width, theme::FAINT);
            for (column, depth) in (0..).zip(band.depths.clone()) {
                let (label, class) =
                    if depth == 0 { (Caption::DepthZero.say(lang), "origin") } else { (depth.to_string(), "ruler") };
                put!(
                    out,
                    r#"<g class="{class}">{}</g>"#,
                    Type::new(17, theme::MUTED).centred().set(self.plan.column_x(column), top + 22, &label)
                );
            }
        }
    }

    fn onward_edge(&self, from: Point, to: Point, tilt: Tilt, role: EdgeRole, letter_is_clear: bool) -> String {
        let (colour, width) = if role == EdgeRole::Solution { (theme::SOLUTION, 5) } else { (theme::MUTED, 2) };
        let (start, tip) = (from.x + self.plan.half.x, to.x - self.plan.half.x - 3);
        let (neck, wing) = (tip - 7 - width, 3 + width);
        let path = if to.x > from.x {
            let bend = start + 17;
            format!("M{start} {0}C{bend} {0} {2} {1} {3} {1}H{neck}", from.y, to.y, start + 13, bend + 15)
        } else {
            // The edge runs off the end of one band and on at the start of the next.
            format!("M{start} {}H{}M0 {}H{neck}", from.y, self.plan.width, to.y)
        };
        let letter = Type::new(16, theme::INK).bold().centred();
        let letter = if letter_is_clear {
            letter.set(tip - 14, to.y - 10, &tilt.to_string())
        } else {
            letter.set(start + 24, from.y + (to.y - from.y).clamp(-90, 90) / 3 + 6, &tilt.to_string())
        };
        format!(
            r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/><path d="M{tip} {}L{neck} {}v{}z" fill="{colour}"/>{letter}"#,
            to.y,
            to.y - wing,
            2 * wing
        )
    }

    /// A dashed bow from border to border. It bends to its own left, so two opposite moves part.
    fn back_edge(&self, from: Point, to: Point, tilt: Tilt) -> String {
        let (dx, dy) = ((to.x - from.x) as f32, (to.y - from.y) as f32);
        let (length, half) = (dx.hypot(dy), self.plan.half);
        let is_short = length < 1.4 * self.plan.pitch as f32;
        let bow =
            if is_short && dx != 0.0 { 0.35 * half.y as f32 + 20.0 } else { 2.0 * half.x.max(half.y) as f32 + 24.0 }
                / length;
        let control = (from.x as f32 + dx / 2.0 + dy * bow, from.y as f32 + dy / 2.0 - dx * bow);
        let on_border = |centre: Point| {
            let (dx, dy) = (control.0 - centre.x as f32, control.1 - centre.y as f32);
            let scale = ((half.x + 3) as f32 / dx.abs()).min((half.y + 3) as f32 / dy.abs());
            (centre.x as f32 + dx * scale, centre.y as f32 + dy * scale)
        };
        let (start, tip) = (on_border(from), on_border(to));
        let angle = (tip.1 - control.1).atan2(tip.0 - control.0).to_degrees();
        let middle = |start: f32, control: f32, tip: f32| ((start + 2.0 * control + tip) / 4.0) as i32;
        let (x, y) = (middle(start.0, control.0, tip.0), middle(start.1, control.1, tip.1));
        format!(
            r#"<path d="M{:.0} {:.0}Q{:.0} {:.0} {:.0} {:.0}" fill="none" stroke="{faint}" stroke-width="1.5" stroke-dasharray="5 4"/><path d="M0 0l-9-4v8z" transform="translate({4:.0} {5:.0}) rotate({angle:.0})" fill="{faint}"/><circle cx="{x}" cy="{y}" r="7" fill="{}"/>{}"#,
            start.0,
            start.1,
            control.0,
            control.1,
            tip.0,
            tip.1,
            theme::PAPER,
            Type::new(12, theme::MUTED).centred().set(x, y + 4, &tilt.to_string()),
            faint = theme::FAINT,
        )
    }

    fn win(&self, out: &mut String) {
        let Some((last, tilt, _)) = self.excerpt.shown_finish() else { return };
        let centre = self.plan.centres[self.excerpt.kept.len()];
        let (left, width) = (centre.x - self.plan.half.x, (2 * self.plan.half.x).clamp(60, 72));
        put!(
            out,
            r#"<g class="win">{}<rect x="{left}" y="{}" width="{width}" height="40" rx="20" fill="{}"/><g class="goal">{}</g></g>"#,
            self.onward_edge(self.point(last), centre, tilt, EdgeRole::Solution, true),
            centre.y - 20,
            theme::WIN,
            Type::new(17, theme::PAPER).bold().centred().set(
                left + width / 2,
                centre.y + 6,
                &Caption::Win.say(self.excerpt.export.lang)
            )
        );
    }

    fn node(&self, out: &mut String, id: Id, is_bottleneck: bool) {
        let (graph, Point { x, y }, half) = (self.excerpt.export.graph, self.point(id), self.plan.half);
        let state = graph.state(id);
        let frame = |grow: i32, style: String| {
            let (width, height) = (half.x + grow, half.y + grow);
            format!(
                r#"<rect x="{}" y="{}" width="{}" height="{}" rx="5" {style}/>"#,
                -width,
                -height,
                2 * width,
                2 * height
            )
        };
        let mut face = match self.plan.board_scale {
            Some(scale) => {
                let (width, height) = painter::extent(graph.board().size());
                format!(
                    r#"<g transform="scale({scale:.2}) translate({} {})">{}</g>"#,
                    -width / 2,
                    -height / 2,
                    painter::reused(state, "")
                )
            }
            None => [
                frame(0, format!(r#"fill="{}" stroke="{}""#, theme::FLOOR, theme::WALL)),
                Type::new(12, theme::RED).centred().set(0, -3, &format!("R {}", state.red)),
                Type::new(12, theme::BLUE_EDGE).centred().set(0, 12, &format!("B {}", state.blue)),
            ]
            .concat(),
        };
        if self.excerpt.is_dead(id) {
            face += &frame(
                2,
                format!(
                    r#"fill="{}" fill-opacity=".45" stroke="{}" stroke-dasharray="4 3""#,
                    theme::PAPER,
                    theme::MUTED
                ),
            );
        } else if self.excerpt.solution_tilt(id).is_some() {
            face += &frame(2, format!(r#"fill="none" stroke="{}" stroke-width="5""#, theme::SOLUTION));
        }
        let ends = [(Step::Win, theme::WIN, WIN_MARK), (Step::Loss, theme::LOSS, LOSS_MARK)];
        let marks = ends.map(|(end, colour, mark)| (self.excerpt.ending_letters(id, end), colour, mark));
        let spread = if marks.iter().all(|(letters, ..)| !letters.is_empty()) { 20 } else { 0 };
        for (side, (letters, colour, mark)) in
            [-1, 1].into_iter().zip(marks).filter(|(_, (letters, ..))| !letters.is_empty())
        {
            face +=
                &Type::new(15, colour).bold().centred().set(side * spread, half.y + 19, &format!("{letters}{mark}"));
        }
        if is_bottleneck {
            face += &legend::diamond(half.x, -half.y);
        }
        put!(out, r#"<g data-id="{id}" transform="translate({x} {y})">{face}</g>"#);
    }
}
