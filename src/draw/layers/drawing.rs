//! The dots and moves of a graph in layers. They carry the ids of their states, as pages need.

use itertools::{Itertools, chain};

use super::ground::Ground;
use crate::draw::legend::stroke;
use crate::draw::path::Path;
use crate::draw::sheet::LegendEntry;
use crate::draw::svg::{self, Element, group};
use crate::draw::{Colour, Style, Type};
use crate::explore::Id;
use crate::layout::{Direction, Edge, EdgeRole, Excerpt, Selection};
use crate::text::{Annotation, Caption, Count, Say};

#[derive(Debug, Clone, Copy)]
pub(super) struct Drawing<'a> {
    pub excerpt: &'a Excerpt<'a>,
    pub ground: Ground<'a>,
}

impl Drawing<'_> {
    /// Draws all but the callouts. `called_out` are the depths that have one.
    pub fn body(self, called_out: &[u32]) -> Element {
        let ground = self.ground;
        let called_out = called_out.iter().map(|&depth| (depth, ground.style.theme.ink));
        let stressed = self.win().into_iter().chain(called_out).collect_vec();
        group(ground.limit()).with(ground.ruler(&stressed)).with_all(self.graph())
    }

    /// The move of the win, if that is shown, and its colour.
    pub fn win(self) -> Option<(u32, Colour)> {
        self.excerpt
            .shown_finish()
            .map(|(_, _, moves)| (moves, self.ground.style.win_colour(moves)))
    }

    /// The bars, the moves, the win and the dots, from the back to the front.
    pub fn graph(self) -> impl Iterator<Item = Element> {
        let Self { excerpt, ground } = self;
        let counts = excerpt.shown_layers().map(<[Id]>::len).collect_vec();
        let roles = [EdgeRole::Back, EdgeRole::Onward, EdgeRole::Solution];
        chain!(
            [ground.bars(&counts)],
            self.no_win(),
            roles.into_iter().flat_map(move |role| self.moves(role)),
            excerpt.shown_finish().map(|(last, _, moves)| ground.win(last, moves)),
            excerpt.shown().iter().map(move |&id| self.dot(id)),
            self.tilts(),
        )
    }

    /// The moves with this role, as one path for each state that they lead to.
    fn moves(self, role: EdgeRole) -> impl Iterator<Item = Element> {
        let (ground, plan, theme) = (self.ground, self.ground.plan, self.ground.style.theme);
        let thin = ((plan.radius / 5.0).clamp(0.3, 1.4) * 10.0).round() / 10.0;
        let edges = self.excerpt.edges().filter(|edge| edge.role == role);
        let by_target = edges.sorted_by_key(|edge| edge.to).chunk_by(|edge| edge.to);
        let add = |path: Path, Edge { from, to, .. }| match role {
            EdgeRole::Back => {
                path.jump_to(plan.centre(from)).bow_to(ground.bend(from, to), plan.centre(to))
            }
            _ => ground.onward(path, plan.place(from), plan.place(to)),
        };
        let draw = |path| match role {
            EdgeRole::Solution => ground.solution(path),
            EdgeRole::Onward if plan.abreast > 1 => svg::line(path, theme.faint, thin / 2.0),
            EdgeRole::Onward => svg::line(path, theme.muted, thin),
            EdgeRole::Back => svg::line(path, theme.faint, thin * 0.75).dashed(4, 3),
        };
        let paths = by_target
            .into_iter()
            .map(|(to, edges)| draw(edges.fold(Path::default(), add)).set("data-to", to));
        paths.collect_vec().into_iter()
    }

    /// The arrow keys on the moves of the solution.
    fn tilts(self) -> Vec<Element> {
        let (ground, plan) = (self.ground, self.ground.plan);
        let on_solution = self.excerpt.edges().filter(|edge| edge.role == EdgeRole::Solution);
        // Along a straight solution, they stand in the lane, where no other move runs.
        let Selection { graph, follows_solution, .. } = self.excerpt.selection;
        let straight =
            graph.shortest().filter(|_| follows_solution && plan.direction == Direction::Right);
        let key = |Edge { from, to, tilt, .. }| {
            let key = match straight {
                Some(moves) => ground.tilt_in_lane(tilt, graph.depth_of(to), moves),
                None => ground.tilt(tilt, plan.place(from), plan.place(to)),
            };
            Some(key?.set("data-to", to))
        };
        let last = self.excerpt.shown_finish().and_then(|(last, tilt, moves)| match straight {
            Some(_) => ground.tilt_in_lane(tilt, moves, moves),
            None => ground.winning_tilt(last, tilt, moves),
        });
        on_solution.filter_map(key).chain(last.map(|key| key.class("win"))).collect()
    }

    fn dot(self, id: Id) -> Element {
        let (excerpt, Ground { plan, style }) = (self.excerpt, self.ground);
        let is_on_solution = excerpt.solution_tilt(id).is_some();
        let (fill, rim) = colours(excerpt, id, style);
        // Where a dot is a speck, the few that matter must still be found.
        let radius = if is_on_solution { plan.radius.max(2.5) } else { plan.radius };
        group([dot(radius, fill, rim)])
            .with_all(self.ground.id(id, fill).filter(|_| style.has_ids))
            .set("data-id", id)
            .moved(plan.centre(id))
    }

    /// A bracket in the win's lane that spans the depths at which nothing wins.
    fn no_win(self) -> Option<Element> {
        let (excerpt, Ground { plan, style }) = (self.excerpt, self.ground);
        let is_all_shown = excerpt.shown().len() == excerpt.selection.graph.len();
        let (words, last) = match (excerpt.shown_finish(), excerpt.selection.graph.shortest()) {
            _ if !excerpt.selection.spoilers || plan.direction == Direction::Down => return None,
            (Some((_, _, moves @ 2..)), _) => {
                (Annotation::NoWinWithin { moves: Count::Moves(moves - 1) }, moves - 1)
            }
            (_, None) if is_all_shown => (Annotation::NoWinAtAll, plan.columns - 1),
            _ => return None,
        };
        let (face, words) = (Type::new(15, style.theme.muted).centred(), words.say(style.lang));
        let (start, end) = (plan.column(0), plan.column(last) - 6.0);
        let (from, to) = match self.ground.limit_along().filter(|&along| along < end) {
            Some(limit) if limit - start > end - limit => (start, limit),
            Some(limit) => (limit, end),
            None => (start, end),
        };
        let (middle, half) = (from.midpoint(to), f64::from(face.width(&words)) / 2.0 + 8.0);
        let across = plan.margins.ruler + 10.0;
        let at = |along: f64| plan.at((along, across));
        let arm = |path: Path, outer: f64, inner: f64| {
            path.jump_to(plan.at((outer, across + 6.0))).line_to(at(outer)).line_to(at(inner))
        };
        let bracket = arm(arm(Path::default(), start, middle - half), end, middle + half);
        let parts =
            [svg::line(bracket, style.theme.faint, 1.5), face.set_around(at(middle), &words)];
        (2.0 * half < to - from).then(|| group(parts).class("win"))
    }
}

/// The fill and the rim of a state's dot.
pub(crate) fn colours(
    excerpt: &Excerpt<'_>,
    id: Id,
    Style { theme, limit, .. }: Style<'_>,
) -> (Colour, Colour) {
    match excerpt.solution_tilt(id) {
        _ if excerpt.is_known_dead(id) => (theme.dead, theme.muted),
        Some(_) => (theme.solution, theme.ink),
        None if excerpt.selection.graph.depth_of(id) > limit.most() => (theme.limit, theme.limit),
        None => (theme.live, theme.live),
    }
}

/// A state's dot, centred on the origin.
pub(super) fn dot(radius: f64, fill: Colour, rim: Colour) -> Element {
    let circle = svg::circle((0, 0), radius).fill(fill);
    if fill == rim {
        circle
    } else {
        circle.stroke(rim, (radius * 2.0).clamp(5.0, 15.0).round() / 10.0)
    }
}

/// The kinds of dot that the excerpt shows off the solution: the colours of each, and its name.
pub(crate) fn kinds(excerpt: &Excerpt<'_>, style: Style<'_>) -> Vec<((Colour, Colour), String)> {
    let (Style { theme, lang, .. }, graph) = (style, excerpt.selection.graph);
    let (dead, live): (Vec<Id>, Vec<Id>) =
        excerpt.shown().iter().partition(|&&id| excerpt.is_known_dead(id));
    let is_any_over = live.iter().any(|&id| graph.depth_of(id) > style.limit.most());
    let kinds = [
        (!live.is_empty()).then(|| ((theme.live, theme.live), Annotation::AState.say(lang))),
        is_any_over.then(|| ((theme.limit, theme.limit), Annotation::StatePastLimit.say(lang))),
        (!dead.is_empty()).then(|| ((theme.dead, theme.muted), Caption::Dead.say(lang))),
    ];
    kinds.into_iter().flatten().collect()
}

/// The keys to what the excerpt shows, and no others.
pub(super) fn legend(excerpt: &Excerpt<'_>, style: Style<'_>) -> Vec<LegendEntry> {
    let Style { theme, lang, .. } = style;
    let has = |role| excerpt.edges().any(|edge| edge.role == role);
    let bar = svg::rect((-6, -9), (12, 18)).round_corners(3).fill(theme.rule);
    let dots = kinds(excerpt, style).into_iter();
    let dots = dots.map(|((fill, rim), label)| (true, dot(6.0, fill, rim), label));
    let keys = [
        (true, bar.stroke(theme.faint, 1), Annotation::LayerCount.say(lang)),
        (has(EdgeRole::Onward), stroke(theme.muted, 1.5), Annotation::OnwardMove.say(lang)),
        (has(EdgeRole::Back), stroke(theme.faint, 1.5).dashed(4, 3), Caption::BackMove.say(lang)),
        (
            excerpt.solution_tilt(0).is_some(),
            stroke(theme.solution, 5.0),
            Caption::Solution.say(lang),
        ),
    ];
    LegendEntry::those_needed(dots.chain(keys))
}
