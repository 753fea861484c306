//! What each chart shows.

use itertools::Itertools;

use super::axis::{Place, Scale};
use super::bars::{Bar, Chart, Curve, Marker};
use super::{Drawn, Style};
use crate::analysis::figures::LARGEST_COUNT;
use crate::analysis::{Effort, Figures, Histogram, Reason, Reasons};
use crate::explore::StateGraph;
use crate::puzzle::{Limit, Verdict};
use crate::text::{Annotation, Caption, Count, Lang, Nth, Say, Standing, grouped};

/// More than a picture has pixels.
pub(super) const MOST_BARS: usize = 2000;
/// Deeper than this, a chart of effort only repeats itself.
const DEEPEST_EFFORT: u32 = 200;
pub(crate) const MOST_COMPARED: usize = 6;

pub(crate) fn depths(figures: &Figures, style: Style<'_>) -> Drawn {
    let Style { name, lang, theme, .. } = style;
    let states = Count::States(figures.states());
    let caption = match figures.shortest() {
        Some(moves) => Caption::BeforeWin {
            before: grouped(figures.states_before(moves) as u64),
            states,
            moves: Nth(moves as usize),
        },
        None => Caption::NoWin { states },
    };
    let pooled = figures.layers.len().div_ceil(MOST_BARS);
    let bars =
        (0..).step_by(pooled).zip(figures.layers.chunks(pooled)).filter_map(|(depth, layers)| {
            let layer = layers.iter().max_by_key(|layer| layer.states)?;
            let parts = vec![
                ((layer.states - layer.dead) as u64, theme.live),
                (layer.dead as u64, theme.dead),
            ];
            Some(Bar::new(Place::Numbered(depth), parts))
        });
    let win = figures.shortest().map(|moves| Marker {
        at: moves,
        is_between: false,
        colour: style.win_colour(moves),
        label: Caption::FirstWin { moves: Nth(moves as usize) }.say(lang),
    });
    let last = (figures.layers.len() as u32 - 1).max(figures.shortest().unwrap_or(0));
    Chart {
        title: Caption::DepthsTitle { name: name.into() }.say(lang),
        caption: caption.say(lang),
        x_title: Caption::DepthAxis.say(lang),
        y_title: Caption::States.say(lang),
        first: 0,
        bars: bars.collect(),
        markers: win
            .into_iter()
            .chain(limit_marker(last, style).filter(|_| figures.shortest().is_some()))
            .collect(),
        legend: vec![(theme.live, Caption::Live.say(lang)), (theme.dead, Caption::Dead.say(lang))],
        notes: Vec::from_iter(
            (pooled > 1).then(|| Annotation::Pooled { depths: pooled }.say(lang)),
        ),
        ..Chart::default()
    }
    .draw(style)
}

pub(crate) fn answers(histogram: &Histogram, style: Style<'_>) -> Chart {
    let Style { limit, lang, theme, .. } = style;
    let bar = |at, shortest, boards| {
        Bar::new(at, vec![(boards, theme.of_verdict(limit.verdict(shortest)))])
    };
    let lengths = histogram.bars().filter(|&(_, boards)| boards > 0);
    let lengths = lengths.filter_map(|(moves, boards)| Some((moves?, boards))).collect_vec();
    let (near, far) = lengths.split_at(first_far(&lengths, limit));
    let far = far.first().map(|&(least, _)| {
        (Some(least), far.iter().map(|&(_, boards)| boards).sum(), format!("{least}+"))
    });
    let asides = far.into_iter().chain([(
        None,
        histogram.unsolvable,
        Standing(Verdict::Unsolvable, limit).say(lang),
    )]);
    let aside_bars = asides
        .clone()
        .enumerate()
        .map(|(index, (shortest, boards, _))| bar(Place::Aside(index), shortest, boards));
    let near_bars =
        near.iter().map(|&(moves, boards)| bar(Place::Numbered(moves), Some(moves), boards));
    let verdicts = Verdict::ALL.into_iter().filter(|&verdict| histogram.count(limit, verdict) > 0);
    Chart {
        title: Caption::AnswersTitle.say(lang),
        caption: Count::Boards(histogram.boards()).say(lang),
        x_title: Caption::MovesAxis.say(lang),
        y_title: Caption::Boards.say(lang),
        first: 1,
        bars: near_bars.chain(aside_bars).collect(),
        markers: limit_marker(near.last().map_or(0, |&(moves, _)| moves), style)
            .into_iter()
            .collect(),
        legend: verdicts
            .map(|verdict| (theme.of_verdict(verdict), Standing(verdict, limit).say(lang)))
            .collect(),
        aside_labels: asides.map(|(_, _, label)| label).collect(),
        ..Chart::default()
    }
}

/// Among lengths with their boards, where those start that are so much longer that they would
/// squeeze the rest. They lie past the limit, and share a bar that is set apart.
fn first_far(lengths: &[(u32, u64)], limit: Limit) -> usize {
    let is_leap = |(&(shorter, _), &(longer, _)): (&(u32, u64), &(u32, u64))| {
        let near = shorter.max(limit.0.unwrap_or(0));
        longer > near.saturating_add(near / 2 + 6)
    };
    lengths
        .iter()
        .tuple_windows()
        .position(is_leap)
        .map_or(lengths.len(), |last_near| last_near + 1)
}

/// Each board comes with its name.
pub(crate) fn compared_depths(boards: &[(&str, &StateGraph)], style: Style<'_>) -> Drawn {
    let (lang, boards) = (style.lang, &boards[..boards.len().min(MOST_COMPARED)]);
    let line = |&(name, graph): &(&str, &StateGraph)| {
        let label = line_label(name, Count::States(graph.len()), lang);
        Curve::new(label, 0, graph.layers().map(|layer| layer.len() as u64))
    };
    let win = |&(name, graph): &(&str, &StateGraph)| {
        let moves = graph.shortest()?;
        let label =
            Annotation::BoardWins { name: name.into(), step: Nth(moves as usize) }.say(lang);
        Some(Marker { at: moves, is_between: false, colour: style.win_colour(moves), label })
    };
    let last = boards.iter().map(|(_, graph)| graph.layers().len() as u32).max().unwrap_or(0);
    Chart {
        title: Annotation::ComparedTitle.say(lang),
        x_title: Caption::DepthAxis.say(lang),
        y_title: Caption::States.say(lang),
        lines: boards.iter().map(line).collect(),
        markers: boards.iter().filter_map(win).chain(limit_marker(last, style)).collect(),
        ..Chart::default()
    }
    .draw(style)
}

pub(crate) fn reasons(reasons: &Reasons, style: Style<'_>) -> Drawn {
    let by_moves = &reasons.by_moves;
    let bar =
        |at, counts: [u64; 5]| Bar::new(at, counts.into_iter().zip(style.theme.series).collect());
    let lengths =
        by_moves.iter().map(|(&moves, counts)| (moves, counts.iter().sum())).collect_vec();
    let (near, far) = lengths.split_at(first_far(&lengths, style.limit));
    let (last_near, least_far) =
        (near.last().map_or(0, |&(moves, _)| moves), far.first().map(|&(moves, _)| moves));
    let apart = least_far.map(|least| {
        let far = |reason: usize| by_moves.range(least..).map(|(_, counts)| counts[reason]).sum();
        bar(Place::Aside(0), std::array::from_fn(far))
    });
    let bars =
        by_moves.range(..=last_near).map(|(&moves, &counts)| bar(Place::Numbered(moves), counts));
    Chart {
        y_title: Caption::Boards.say(style.lang),
        first: near.first().map_or(1, |&(moves, _)| moves).min(style.limit.most()).max(1),
        bars: bars.chain(apart).collect(),
        aside_labels: least_far.map(|least| format!("{least}+")).into_iter().collect(),
        markers: limit_marker(last_near.saturating_add(1), style).into_iter().collect(),
        ..of_reasons(reasons, style)
    }
    .draw(style)
}

/// What the charts of counts and of shares have in common.
pub(super) fn of_reasons(
    Reasons { by_moves }: &Reasons,
    Style { lang, theme, .. }: Style<'_>,
) -> Chart {
    let occurs = |&(index, _): &(usize, Reason)| by_moves.values().any(|counts| counts[index] > 0);
    let legend = Reason::ALL.into_iter().enumerate().filter(occurs);
    Chart {
        title: Annotation::ReasonsTitle.say(lang),
        caption: Annotation::Solvable { boards: Count::Boards(by_moves.values().flatten().sum()) }
            .say(lang),
        x_title: Caption::MovesAxis.say(lang),
        legend: legend.map(|(index, reason)| (theme.series[index], reason.say(lang))).collect(),
        ..Chart::default()
    }
}

pub(crate) fn effort(graph: &StateGraph, style: Style<'_>) -> Drawn {
    let (lang, depth) = (style.lang, Effort::depth(style.limit).min(DEEPEST_EFFORT));
    let efforts: Vec<Effort> =
        Effort::by_depth(graph).take(depth as usize).map(|(effort, _)| effort).collect();
    let line = |count: fn(&Effort) -> u64, label: fn(String) -> Annotation| {
        // A line ends where its count is no longer exact.
        let exact = efforts.iter().map(count).take_while(|&tilts| tilts < LARGEST_COUNT);
        let total = match efforts.last().map_or(0, count) {
            LARGEST_COUNT => Annotation::PastCounting.say(lang),
            tilts => grouped(tilts),
        };
        Curve::new(label(total).say(lang), 1, exact)
    };
    Chart {
        title: Annotation::EffortTitle { name: style.name.into() }.say(lang),
        caption: Annotation::EffortCaption { moves: Count::Moves(depth) }.say(lang),
        x_title: Annotation::LengthAxis.say(lang),
        y_title: Annotation::EffortAxis.say(lang),
        first: 1,
        lines: vec![
            line(|effort| effort.every_sequence, |tilts| Annotation::EverySequence { tilts }),
            line(|effort| effort.turning_sequences, |tilts| Annotation::TurningSequences { tilts }),
            line(|effort| effort.breadth_first, |tilts| Annotation::BreadthFirst { tilts }),
        ],
        scale: Scale::Logarithmic,
        ..Chart::default()
    }
    .draw(style)
}

/// The name of a line, with a count of what it stands for.
pub(super) fn line_label(name: &str, count: Count, lang: Lang) -> String {
    format!("{name} ({})", count.say(lang))
}

/// An axis that ran past this would squeeze the bars.
fn squeezing(last_bar: u32) -> u32 {
    last_bar.saturating_mul(2).saturating_add(20)
}

/// A limit far past the last bar is left off, or it would squeeze the bars to nothing.
pub(super) fn limit_marker(
    last_bar: u32,
    Style { limit, lang, theme, .. }: Style<'_>,
) -> Option<Marker> {
    let limit = limit.0.filter(|&limit| limit <= squeezing(last_bar))?;
    Some(Marker {
        at: limit,
        is_between: true,
        colour: theme.limit,
        label: Caption::Limit { limit }.say(lang),
    })
}
