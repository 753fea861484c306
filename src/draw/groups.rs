//! Charts of several groups of boards, with a line for each.

use itertools::Itertools;

use super::axis::{Place, Scale, WHOLE};
use super::bars::{Chart, Curve, CurvePoint};
use super::chart::{self, MOST_BARS, MOST_COMPARED};
use super::{Drawn, Style};
use crate::analysis::{Depths, Histogram};
use crate::puzzle::Verdict;
use crate::text::{Annotation, Caption, Count, Say, percent};

/// The boards of each group by shortest answer: as shares, unless the groups are of one size.
pub(crate) fn answers(groups: &[(&str, &Histogram)], style: Style<'_>) -> Drawn {
    let groups = &groups[..groups.len().min(MOST_COMPARED)];
    let mut all = Histogram::default();
    groups
        .iter()
        .flat_map(|(_, group)| group.bars())
        .for_each(|(shortest, boards)| all.add(shortest, boards));
    // The chart of all the boards decides which answers are numbered, and which stand aside.
    let pooled = chart::answers(&all, style);
    let numbered = pooled.bars.iter().filter_map(|bar| match bar.at {
        Place::Numbered(moves) => Some(moves),
        Place::Aside(_) => None,
    });
    let (last, has_far) = (numbered.max().unwrap_or(0), pooled.aside_labels.len() > 1);
    let has_shares = !groups.iter().map(|(_, group)| group.boards()).all_equal();
    let line = |&(name, group): &(&str, &Histogram)| {
        let height = |boards: u64| match has_shares {
            true => (boards as f64 * WHOLE as f64 / group.boards() as f64).round() as u64,
            false => boards,
        };
        let solved = group.bars().filter_map(|(moves, boards)| Some((moves?, boards)));
        let (near, far): (Vec<_>, Vec<_>) =
            solved.filter(|&(_, boards)| boards > 0).partition(|&(moves, _)| moves <= last);
        let far = has_far.then(|| far.iter().map(|&(_, boards)| boards).sum());
        let point = |(moves, boards): (u32, u64)| CurvePoint {
            place: moves.into(),
            count: height(boards),
            interval: None,
        };
        Curve {
            label: label(name, group, style),
            points: with_gaps_filled(&near).into_iter().map(point).collect(),
            asides: far
                .into_iter()
                .chain([group.unsolvable])
                .map(|boards| (boards > 0).then(|| height(boards)))
                .collect(),
        }
    };
    Chart {
        y_title: if has_shares { Annotation::ShareOfGroup.say(style.lang) } else { pooled.y_title },
        scale: if has_shares { Scale::Shares } else { Scale::Linear },
        lines: groups.iter().map(line).collect(),
        needs_legend: groups.len() > 1,
        bars: Vec::new(),
        legend: Vec::new(),
        ..pooled
    }
    .draw(style)
}

/// A line lies too flat past the limit to be read there, so its label gives that share.
fn label(name: &str, group: &Histogram, Style { limit, lang, .. }: Style<'_>) -> String {
    let (over, boards) = (group.count(limit, Verdict::OverLimit), group.boards());
    if over == 0 || over == boards {
        return chart::line_label(name, Count::Boards(boards), lang);
    }
    let (share, limit) = (percent(over as f64 / boards as f64), limit.most());
    Annotation::GroupOver { name: name.into(), boards: Count::Boards(boards), share, limit }
        .say(lang)
}

/// Adds the answers that no board has between those that some do, so that the line dips to them.
fn with_gaps_filled(counts: &[(u32, u64)]) -> Vec<(u32, u64)> {
    let gaps = counts.iter().tuple_windows().flat_map(|(&(shorter, _), &(longer, _))| {
        (shorter + 1..longer).take(MOST_BARS).map(|moves| (moves, 0))
    });
    gaps.merge(counts.iter().copied()).collect()
}

/// The median states at each depth, with a band between the quartiles.
pub(crate) fn depths(groups: &[(&str, &Depths)], style: Style<'_>) -> Drawn {
    let (lang, groups) = (style.lang, &groups[..groups.len().min(MOST_COMPARED)]);
    let line = |&(name, group): &(&str, &Depths)| {
        let point = |(depth, [low, count, high]): (u32, [u64; 3])| CurvePoint {
            place: depth.into(),
            count,
            interval: Some((low, high)),
        };
        let points = (0..).zip(group.quartiles()).map(point).collect();
        Curve {
            label: chart::line_label(name, Count::Boards(group.boards), lang),
            points,
            asides: Vec::new(),
        }
    };
    let lines = groups.iter().map(line).collect_vec();
    let last = lines.iter().map(|line| line.points.len() as u32).max().unwrap_or(0);
    let boards = Count::Boards(groups.iter().map(|(_, group)| group.boards).sum());
    Chart {
        title: Annotation::ComparedTitle.say(lang),
        caption: Annotation::Medians { boards }.say(lang),
        x_title: Caption::DepthAxis.say(lang),
        y_title: Caption::States.say(lang),
        lines,
        has_bands: true,
        needs_legend: groups.len() > 1,
        markers: chart::limit_marker(last, style).into_iter().collect(),
        ..Chart::default()
    }
    .draw(style)
}
