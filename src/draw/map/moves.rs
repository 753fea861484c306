//! The moves of a map.

use super::Scene;
use super::plan::{Look, Plan};
use super::scene::Way;
use crate::draw::path::Path;
use crate::draw::svg::{self, Element, group};
use crate::draw::{Colour, Theme, glyph};
use crate::layout::{Edge, Point};

/// On shorter moves than this, in pixels, arrowheads would be a blur.
pub(super) const SHORTEST_WITH_HEAD: f64 = 9.0;

impl Way {
    pub fn colour(self, theme: &Theme) -> Colour {
        match self {
            Self::Both | Self::One => theme.faint,
            Self::NoWayBack => theme.muted,
            Self::Solution => theme.solution,
        }
    }
}

/// Draws all moves of one kind together, since a path for each could make a hundred thousand.
pub(super) fn draw(scene: &Scene<'_>, plan: &Plan, way: Way) -> Element {
    let (is_boards, theme) = (matches!(plan.look, Look::Board { .. }), scene.style.theme);
    let thin = if is_boards { 1.8 } else { (plan.unit / 28.0).clamp(0.3, 1.6) };
    let (width, head) = match way {
        Way::Solution => (2.0 * thin + 1.6, 4.0 * thin + 5.5),
        _ => (thin, 3.0 * thin + 3.2),
    };
    let (mut shafts, mut heads) = (Path::default(), Path::default());
    for edge in scene
        .excerpt
        .edges()
        .filter(|&edge| scene.way(edge) == way && !is_drawn_by_its_twin(scene, edge))
    {
        let (from, to) = (plan.centre(scene, edge.from), plan.centre(scene, edge.to));
        let (start, mut end) = (rim(plan, from, to), rim(plan, to, from));
        let has_head =
            way != Way::Both && (plan.unit >= SHORTEST_WITH_HEAD || way == Way::Solution);
        if has_head && (to - from).length() - (to - end).length() * 2.0 > head {
            heads = glyph::arrowhead(heads, end, to - from, head);
            end = end - (to - from).unit() * (0.8 * head);
        }
        shafts = shafts.jump_to(start.tidied()).line_to(end.tidied());
    }
    let shafts = svg::line(shafts, way.colour(theme), (width * 10.0).round() / 10.0);
    let shafts = if way == Way::NoWayBack { shafts.dashed(4, 2.5) } else { shafts };
    group([shafts, svg::path(heads).fill(way.colour(theme))])
}

/// Whether the opposite move draws this one, since the two share a line.
fn is_drawn_by_its_twin(scene: &Scene<'_>, edge: Edge) -> bool {
    scene.way(edge) == Way::Both && edge.from > edge.to
}

/// Where a line from the state at `centre` towards `other` leaves it.
fn rim(plan: &Plan, centre: Point, other: Point) -> Point {
    match plan.look {
        Look::Dot { radius } => centre + (other - centre).unit() * radius,
        Look::Board { .. } => plan.node(centre).grown(4.0).border_towards(other),
    }
}
