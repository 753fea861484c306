//! What each chart shows.

use super::bars::{Bar, Chart, Line, Marker};
use super::{Drawn, Style};
use crate::analysis::{Effort, Figures, Histogram, Reason, Reasons};
use crate::explore::StateGraph;
use crate::puzzle::Verdict;
use crate::text::{Caption, Count, Keyed, Nth, Say, Standing, grouped};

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
    let bars = (0..).zip(&figures.layers).map(|(depth, layer)| Bar {
        at: Some(depth),
        parts: vec![
            ((layer.states - layer.dead) as u64, theme.live),
            (layer.dead as u64, theme.dead),
        ],
    });
    let win = figures.shortest().map(|moves| Marker {
        at: moves,
        is_between: false,
        colour: theme.win,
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
        ..Chart::default()
    }
    .draw(style)
}

impl Histogram {
    /// The chart of boards by shortest answer, as SVG.
    ///
    /// ```
    /// # use tiltgraph::{Histogram, Style};
    /// let histogram: Histogram = [Some(3), Some(11), None].into_iter().collect();
    /// assert!(histogram.svg(Style::default()).contains("3 boards"));
    /// ```
    pub fn svg(&self, style: Style<'_>) -> String {
        answers(self, style).draw(style).svg
    }
}

pub(crate) fn answers(histogram: &Histogram, style: Style<'_>) -> Chart {
    let Style { limit, lang, theme, .. } = style;
    let bar = |(at, boards)| Bar { at, parts: vec![(boards, theme.of_verdict(limit.verdict(at)))] };
    let verdicts = Verdict::ALL.into_iter().filter(|&verdict| histogram.count(limit, verdict) > 0);
    Chart {
        title: Caption::AnswersTitle.say(lang),
        caption: Count::Boards(histogram.boards()).say(lang),
        x_title: Caption::MovesAxis.say(lang),
        y_title: Caption::Boards.say(lang),
        first: 1,
        bars: histogram.bars().map(bar).collect(),
        markers: limit_marker(histogram.max_moves(), style).into_iter().collect(),
        legend: verdicts
            .map(|verdict| (theme.of_verdict(verdict), Standing(verdict, limit).say(lang)))
            .collect(),
        aside_label: Standing(Verdict::Unsolvable, limit).say(lang),
        ..Chart::default()
    }
}

/// Each board is its name and its states by depth.
pub(crate) fn compared_depths(boards: &[(&str, Vec<usize>)], style: Style<'_>) -> Drawn {
    let (lang, boards) = (style.lang, &boards[..boards.len().min(MOST_COMPARED)]);
    let line = |(name, states): &(&str, Vec<usize>)| Line {
        label: format!("{name} ({})", Count::States(states.iter().sum()).say(lang)),
        counts: states.iter().map(|&count| count as u64).collect(),
    };
    let last = boards.iter().map(|(_, states)| states.len() as u32).max().unwrap_or(0);
    Chart {
        title: Keyed::ComparedTitle.say(lang),
        x_title: Caption::DepthAxis.say(lang),
        y_title: Caption::States.say(lang),
        lines: boards.iter().map(line).collect(),
        markers: limit_marker(last, style).into_iter().collect(),
        ..Chart::default()
    }
    .draw(style)
}

impl Reasons {
    /// The chart of boards by length, stacked by reason, as SVG.
    ///
    /// ```
    /// # use tiltgraph::{Reason, Reasons, Role, Style};
    /// let reasons: Reasons = [(10, Reason::Bends), (11, Reason::Blue(Role::Brake))].into_iter().collect();
    /// assert!(reasons.svg(Style::default()).contains("blue is a brake"));
    /// ```
    pub fn svg(&self, style: Style<'_>) -> String {
        reasons(self, style).svg
    }
}

pub(crate) fn reasons(reasons: &Reasons, style: Style<'_>) -> Drawn {
    let (Style { lang, theme, .. }, by_moves) = (style, &reasons.by_moves);
    let bar =
        |at, counts: [u64; 5]| Bar { at, parts: counts.into_iter().zip(theme.series).collect() };
    let occurs = |&(index, _): &(usize, Reason)| by_moves.iter().any(|counts| counts[index] > 0);
    let legend = Reason::ALL
        .into_iter()
        .enumerate()
        .filter(occurs)
        .map(|(index, reason)| (theme.series[index], reason.say(lang)));
    let lengths: Vec<usize> =
        (0..by_moves.len()).filter(|&moves| by_moves[moves] != [0; 5]).collect();
    let shortest = lengths.first().map_or(1, |&moves| moves as u32);
    // A few far longer boards would squeeze the rest, so they share a bar that is set apart.
    let gap = lengths
        .windows(2)
        .find(|pair| pair[1] > 2 * pair[0] + 20 && pair[1] as u32 > style.limit.0.unwrap_or(0));
    let (near, far) = by_moves.split_at(gap.map_or(by_moves.len(), |pair| pair[0] + 1));
    let apart = gap.map(|_| {
        bar(None, std::array::from_fn(|reason| far.iter().map(|counts| counts[reason]).sum()))
    });
    let bars =
        (0..).zip(near).skip(shortest as usize).map(|(moves, &counts)| bar(Some(moves), counts));
    Chart {
        title: Keyed::ReasonsTitle.say(lang),
        caption: Keyed::Solvable { boards: Count::Boards(by_moves.iter().flatten().sum()) }
            .say(lang),
        x_title: Caption::MovesAxis.say(lang),
        y_title: Caption::Boards.say(lang),
        first: shortest.min(style.limit.most()).max(1),
        bars: bars.chain(apart).collect(),
        aside_label: gap.map(|pair| format!("{}+", pair[1])).unwrap_or_default(),
        markers: limit_marker(near.len() as u32, style).into_iter().collect(),
        legend: legend.collect(),
        ..Chart::default()
    }
    .draw(style)
}

pub(crate) fn effort(graph: &StateGraph, style: Style<'_>) -> Drawn {
    let (lang, depth) = (style.lang, Effort::depth(style.limit).min(DEEPEST_EFFORT));
    let efforts: Vec<Effort> =
        Effort::by_depth(graph).take(depth as usize).map(|(effort, _)| effort).collect();
    let line = |count: fn(&Effort) -> u64, label: fn(String) -> Keyed| Line {
        label: label(grouped(efforts.last().map_or(0, count))).say(lang),
        counts: efforts.iter().map(count).collect(),
    };
    Chart {
        title: Keyed::EffortTitle { name: style.name.into() }.say(lang),
        caption: Keyed::EffortCaption { moves: Count::Moves(depth) }.say(lang),
        x_title: Keyed::LengthAxis.say(lang),
        y_title: Keyed::EffortAxis.say(lang),
        first: 1,
        lines: vec![
            line(|effort| effort.every_sequence, |tilts| Keyed::EverySequence { tilts }),
            line(|effort| effort.turning_sequences, |tilts| Keyed::TurningSequences { tilts }),
            line(|effort| effort.breadth_first, |tilts| Keyed::BreadthFirst { tilts }),
        ],
        is_logarithmic: true,
        ..Chart::default()
    }
    .draw(style)
}

/// A limit far past the last bar is left off, or it would squeeze the bars to nothing.
fn limit_marker(last_bar: u32, Style { limit, lang, theme, .. }: Style<'_>) -> Option<Marker> {
    let limit = limit.0.filter(|&limit| limit <= 2 * last_bar + 20)?;
    Some(Marker {
        at: limit,
        is_between: true,
        colour: theme.limit,
        label: Caption::Limit { limit }.say(lang),
    })
}
