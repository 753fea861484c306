//! The legend of a map.

use super::Scene;
use super::scene::Way;
use crate::draw::path::Path;
use crate::draw::sheet::{LegendEntry, Sheet};
use crate::draw::{glyph, svg};
use crate::explore::Id;
use crate::layout::{Colouring, Fit, Point};
use crate::puzzle::Step;
use crate::text::{Annotation, Caption, Say};

/// The keys to what `scene` shows, and no others.
pub(super) fn legend(scene: &Scene<'_>, size: Fit) -> Vec<LegendEntry> {
    let (theme, lang, excerpt) = (scene.style.theme, scene.style.lang, &scene.excerpt);
    let meaning = match excerpt.selection.colouring {
        Colouring::Depth => Caption::Depth.say(lang),
        Colouring::MovesToWin => Annotation::ToWin.say(lang),
    };
    let scale = scene.ramp.entry(
        meaning,
        Sheet::small(scene.style, size),
        size.width - 2 * Sheet::margin(size),
    );
    let any = |holds: &dyn Fn(Id) -> bool| excerpt.shown().iter().any(|&id| holds(id));
    let wins = |id, is_in_time: bool| {
        scene.can(id, Step::Win) && excerpt.is_in_time(id, scene.style.limit) == is_in_time
    };
    let has = |way| excerpt.edges().any(|edge| scene.way(edge) == way);
    let (left, right, plain) = (Point::new(-12, 0), Point::new(12, 0), theme.near[1]);
    let arrow = |way: Way, width| {
        glyph::arrow(left, right, way.colour(theme), width, way == Way::NoWayBack)
    };
    let keys = [
        (has(Way::Solution), arrow(Way::Solution, 4.0), Caption::Solution.say(lang)),
        (
            has(Way::Both),
            svg::line(Path::line(left, right), theme.faint, 2),
            Annotation::TwoWay.say(lang),
        ),
        (has(Way::One), arrow(Way::One, 2.4), Annotation::OneWay.say(lang)),
        (has(Way::NoWayBack), arrow(Way::NoWayBack, 2.4), Annotation::NoWayBack.say(lang)),
        (any(&|id| wins(id, true)), glyph::star(18.0, theme.win), Annotation::CanWin.say(lang)),
        (
            any(&|id| wins(id, false)),
            glyph::star(18.0, theme.limit),
            Annotation::CanWinLate.say(lang),
        ),
        (
            any(&|id| scene.can(id, Step::Loss)),
            glyph::cross(12.0, theme.loss),
            Annotation::CanLose.say(lang),
        ),
        (
            any(&|id| excerpt.is_dead(id)),
            svg::circle((0, 0), 6).hollow().stroke(theme.muted, 2),
            Caption::Dead.say(lang),
        ),
        (
            any(&|id| scene.is_bottleneck(id)),
            glyph::diamond(16.0).fill(plain).stroke(theme.ink, 1),
            Caption::Bottleneck.say(lang),
        ),
    ];
    let keys = LegendEntry::those_needed(keys);
    // On an unsolvable board, no state has a number of moves to win.
    let has_scale = excerpt.kept.iter().any(|&id| scene.value(id).is_some());
    has_scale.then_some(scale).into_iter().chain(keys).collect()
}
