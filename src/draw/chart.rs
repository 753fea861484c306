//! The two charts: states by depth, and boards by shortest answer.

use super::Style;
use super::bars::{Bar, BarChart, Marker};
use crate::analysis::{Figures, Histogram};
use crate::puzzle::Verdict;
use crate::text::{Caption, Count, Say, grouped};

pub(crate) fn depths(figures: &Figures, style: Style<'_>) -> String {
    let Style { name, lang, theme, .. } = style;
    let states = Count::States(figures.states());
    let caption = match figures.shortest() {
        Some(moves) => Caption::BeforeWin {
            before: grouped(figures.states_before(moves) as u64),
            states,
            moves,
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
        label: Caption::FirstWin { moves }.say(lang),
    });
    let last = (figures.layers.len() as u32 - 1).max(figures.shortest().unwrap_or(0));
    BarChart {
        title: Caption::DepthsTitle { name: name.into() }.say(lang),
        caption: caption.say(lang),
        x_title: Caption::DepthAxis.say(lang),
        y_title: Caption::States.say(lang),
        first: 0,
        bars: bars.collect(),
        markers: win.into_iter().chain(limit_marker(last, style)).collect(),
        legend: vec![(theme.live, Caption::Live.say(lang)), (theme.dead, Caption::Dead.say(lang))],
        aside_label: String::new(),
        is_logarithmic: false,
    }
    .draw(theme)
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
        answers(self, style).draw(style.theme)
    }
}

pub(crate) fn answers(histogram: &Histogram, style: Style<'_>) -> BarChart {
    let Style { limit, lang, theme, .. } = style;
    let bar = |(at, boards)| Bar { at, parts: vec![(boards, theme.of_verdict(limit.verdict(at)))] };
    let verdicts = Verdict::ALL.into_iter().filter(|&verdict| histogram.count(limit, verdict) > 0);
    BarChart {
        title: Caption::AnswersTitle.say(lang),
        caption: Count::Boards(histogram.boards()).say(lang),
        x_title: Caption::MovesAxis.say(lang),
        y_title: Caption::Boards.say(lang),
        first: 1,
        bars: histogram.bars().map(bar).collect(),
        markers: limit_marker(histogram.max_moves(), style).into_iter().collect(),
        legend: verdicts.map(|verdict| (theme.of_verdict(verdict), verdict.say(lang))).collect(),
        aside_label: Verdict::Unsolvable.say(lang),
        is_logarithmic: false,
    }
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
