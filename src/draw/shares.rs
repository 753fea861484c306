//! Charts of shares, in which the rare boards past the limit can be seen.

use itertools::Itertools;

use super::axis::{Place, Scale, WHOLE};
use super::bars::{Bar, Chart, Curve, CurvePoint, Marker, NATURAL};
use super::chart::{self, MOST_COMPARED};
use super::{Drawn, Style};
use crate::analysis::densities::Band;
use crate::analysis::{Densities, Pool, Reasons, interval};
use crate::puzzle::Size;
use crate::text::{Annotation, Caption, Count, Say};

/// The width in pixels of a bar with its count and a label such as `21–23`.
const BAR_ROOM: i32 = 50;
/// A share of fewer boards than this says little.
const FEWEST_BOARDS: u64 = 30;

/// Charts the share of each reason by length, in bars that each add up to 100%.
pub(crate) fn reasons(reasons: &Reasons, style: Style<'_>) -> Drawn {
    let Style { limit, lang, theme, .. } = style;
    let pools = pools(reasons, style);
    if pools.is_empty() {
        return chart::of_reasons(reasons, style).draw(style);
    }
    let bar = |(place, pool): (u32, &Pool)| {
        // The parts are cut from running totals, so that rounding leaves their sum whole.
        let tops = (0..=pool.counts.len())
            .map(|parts| pool.counts[..parts].iter().sum::<u64>() * WHOLE / pool.boards());
        let parts = tops.tuple_windows().map(|(below, top)| top - below).zip(theme.series);
        Bar { at: Place::Numbered(place), parts: parts.collect(), boards: Some(pool.boards()) }
    };
    let label = |(place, pool): (usize, &Pool)| match pool.most - pool.least {
        0 => pool.least.to_string(),
        _ if place == pools.len() - 1 && pool.least > limit.most() => format!("{}+", pool.least),
        _ if pool.most >= 100 => format!("{}–", pool.least),
        _ => format!("{}–{}", pool.least, pool.most),
    };
    let last_within = pools.iter().rposition(|pool| pool.most <= limit.most());
    let marker = limit.0.zip(last_within).map(|(limit, at)| Marker {
        at: at as u32,
        is_between: true,
        colour: theme.limit,
        label: Caption::Limit { limit }.say(lang),
    });
    Chart {
        y_title: Annotation::SharesAxis.say(lang),
        bars: (0..).zip(&pools).map(bar).collect(),
        place_labels: pools.iter().enumerate().map(label).collect(),
        markers: marker.into_iter().collect(),
        scale: Scale::Shares,
        ..chart::of_reasons(reasons, style)
    }
    .draw(style)
}

/// Pools the lengths as finely as the number of boards and the picture's width allow.
fn pools(reasons: &Reasons, style: Style<'_>) -> Vec<Pool> {
    let most_bars = ((style.fit.unwrap_or(NATURAL).width - 110) / BAR_ROOM).max(2) as usize;
    let boards: u64 = reasons.by_moves.values().flatten().sum();
    let mut fewest = (boards / 50).clamp(1, FEWEST_BOARDS);
    loop {
        let pools = reasons.pools(fewest, style.limit);
        if pools.len() <= most_bars {
            return pools;
        }
        fewest += fewest.div_ceil(8);
    }
}

/// The share over the limit against the share of the interior that is wall.
pub(crate) fn walls(densities: &Densities, style: Style<'_>) -> Drawn {
    let lang = style.lang;
    let boards = |bands: &[Band]| bands.iter().map(|band| band.boards).sum::<u64>();
    let mut sizes = densities.bands(style.limit).collect_vec();
    let all_boards = sizes.iter().map(|(_, bands)| boards(bands)).sum();
    sizes.sort_by_key(|(_, bands)| std::cmp::Reverse(boards(bands)));
    let left_out = sizes.split_off(sizes.len().min(MOST_COMPARED)).len();
    sizes.sort_by_key(|(size, _)| size.area());
    let line = |(size, bands): &(Size, Vec<Band>)| Curve {
        label: chart::line_label(&size.to_string(), Count::Boards(boards(bands)), lang),
        points: bands.iter().map(|&band| point(band, *size)).collect(),
        asides: Vec::new(),
    };
    Chart {
        title: Annotation::WallsTitle { limit: style.limit.most() }.say(lang),
        caption: Annotation::WithIntervals { boards: Count::Boards(all_boards) }.say(lang),
        x_title: Annotation::WallsAxis.say(lang),
        y_title: Annotation::OverLimitAxis.say(lang),
        lines: sizes.iter().map(line).collect(),
        scale: Scale::Shares,
        notes: (left_out > 0)
            .then(|| Annotation::SizesLeftOut { sizes: left_out }.say(lang))
            .into_iter()
            .collect(),
        ..Chart::default()
    }
    .draw(style)
}

fn point(Band { boards, over_limit, walls }: Band, size: Size) -> CurvePoint {
    let (low, high) = interval(over_limit, boards);
    let [low, high] = [low, high].map(|share| (share * WHOLE as f64).round() as u64);
    CurvePoint {
        place: 100.0 * walls as f64 / (boards as f64 * size.interior_area() as f64),
        count: over_limit * WHOLE / boards,
        interval: Some((low, high)),
    }
}
