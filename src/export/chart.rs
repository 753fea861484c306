//! The two charts: states by depth, and boards by shortest answer.

mod bars;

use bars::{Bar, BarChart, Marker};

use super::theme;
use crate::analysis::{Figures, Histogram};
use crate::puzzle::{Limit, Verdict};
use crate::text::{Caption, Count, Lang, Say, grouped};

pub(crate) fn depths(name: &str, figures: &Figures, limit: Limit, lang: Lang) -> String {
    let states = Count::States(figures.states());
    let caption = match figures.shortest() {
        Some(moves) => Caption::BeforeWin { before: grouped(figures.states_before(moves) as u64), states, moves },
        None => Caption::NoWin { states },
    };
    let bars = (0..).zip(&figures.layers).map(|(depth, layer)| Bar {
        at: Some(depth),
        parts: vec![((layer.states - layer.dead) as u64, theme::LIVE), (layer.dead as u64, theme::DEAD)],
    });
    let win = figures.shortest().map(|moves| Marker {
        at: moves,
        is_between: false,
        colour: theme::WIN,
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
        markers: win.into_iter().chain(limit_marker(limit, last, lang)).collect(),
        legend: vec![(theme::LIVE, Caption::Live.say(lang)), (theme::DEAD, Caption::Dead.say(lang))],
        aside_label: String::new(),
        is_logarithmic: false,
    }
    .draw()
}

pub(crate) fn answers(histogram: &Histogram, limit: Limit, lang: Lang) -> String {
    let caption = Count::Boards(histogram.boards()).say(lang);
    BarChart { caption, ..answers_chart(histogram, limit, lang) }.draw()
}

/// A census spans many powers of ten, so its counts are drawn on a logarithmic scale.
pub(crate) fn census(histogram: &Histogram, caption: String, limit: Limit, lang: Lang) -> String {
    let y_title = Caption::BoardsLogarithmic.say(lang);
    BarChart { caption, y_title, is_logarithmic: true, ..answers_chart(histogram, limit, lang) }.draw()
}

fn answers_chart(histogram: &Histogram, limit: Limit, lang: Lang) -> BarChart {
    let bar = |(at, boards)| Bar { at, parts: vec![(boards, theme::of_verdict(limit.verdict(at)))] };
    let verdicts = Verdict::ALL.into_iter().filter(|&verdict| histogram.count(limit, verdict) > 0);
    BarChart {
        title: Caption::AnswersTitle.say(lang),
        caption: String::new(),
        x_title: Caption::MovesAxis.say(lang),
        y_title: Caption::Boards.say(lang),
        first: 1,
        bars: histogram.bars().map(bar).collect(),
        markers: limit_marker(limit, histogram.max_moves(), lang).into_iter().collect(),
        legend: verdicts.map(|verdict| (theme::of_verdict(verdict), verdict.say(lang))).collect(),
        aside_label: Verdict::Unsolvable.say(lang),
        is_logarithmic: false,
    }
}

/// A limit far past the last bar is left off, or it would squeeze the bars to nothing.
fn limit_marker(limit: Limit, last_bar: u32, lang: Lang) -> Option<Marker> {
    let limit = limit.0.filter(|&limit| limit <= 2 * last_bar + 20)?;
    Some(Marker { at: limit, is_between: true, colour: theme::LIMIT, label: Caption::Limit { limit }.say(lang) })
}
