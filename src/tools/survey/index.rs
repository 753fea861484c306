//! The sortable table of many boards.

use maud::{Markup, html};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::words::Surveyed;
use super::{Digest, Listed, reasons};
use crate::analysis::{Cause, Histogram, Reason};
use crate::draw::Style;
use crate::export::Name;
use crate::page::board::at_rest;
use crate::page::lesson::PAGE;
use crate::page::modules::{self, modules};
use crate::page::shell::{Shell, both, chart_to_width, chip, each_language};
use crate::puzzle::Question;
use crate::render::Output;
use crate::text::{Caption, Count, Say, Standing, grouped, printable};

/// The most boards listed, since a browser crawls with more thumbnails.
const MOST_ROWS: usize = 2000;
const THUMBNAIL_CELL: i32 = 8;
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The index page. `has_lessons` says whether each board has a folder with a page to link to.
pub(crate) fn index(
    boards: &[Listed<'_>],
    has_lessons: bool,
    question: Question,
    style: Style<'_>,
) -> String {
    let histogram: Histogram = boards.iter().map(|listed| listed.digest.shortest).collect();
    let reasons = reasons(boards.iter().map(|listed| listed.digest));
    let count = Count::Boards(histogram.boards());
    let heading = html! { h1 { (both(&Surveyed::Boards)) } p.summary { (both(&count)) } };
    let columns = [
        both(&Surveyed::Board),
        both(&Surveyed::Size),
        both(&Surveyed::Verdict),
        both(&Surveyed::Shortest),
        both(&Surveyed::Answer),
        both(&Caption::States),
        both(&Surveyed::Why),
    ];
    let main = html! {
        section #boards {
            (filters(boards, style))
            p.help { (both(&Surveyed::HowToSort)) }
            @if boards.len() > MOST_ROWS {
                p.notice { (both(&Surveyed::RowsLeftOut { shown: grouped(MOST_ROWS as u64), boards: count })) }
            }
            table {
                thead { tr { @for column in &columns { th scope="col" { button type="button" { (column) } } } } }
                tbody { @for listed in boards.iter().take(MOST_ROWS) { (row(listed, has_lessons, question, style)) } }
            }
        }
        section { (each_language(|lang| chart_to_width(style.lang(lang), |style| histogram.svg(style)))) }
        section { (each_language(|lang| chart_to_width(style.lang(lang), |style| Output::ReasonShares(&reasons, style).render().into_string()))) }
    };
    Shell {
        title: &Surveyed::Boards.say(style.lang),
        lang: style.lang,
        heading,
        actions: Markup::default(),
        main,
        styles: &[include_str!("index.css")],
        modules: &[modules::COMMON, modules!("survey": "index")],
    }
    .page()
}

fn row(
    &Listed { name, board, digest }: &Listed<'_>,
    has_lesson: bool,
    question: Question,
    style: Style<'_>,
) -> Markup {
    let answer = question.number(digest.shortest);
    let link = has_lesson.then(|| format!("{}/{PAGE}", utf8_percent_encode(name, RESERVED)));
    let shortest = digest.shortest.map_or("∞".into(), |moves| moves.to_string());
    html! {
        tr data-verdict=(digest.verdict.name()) data-why=(why(digest)) {
            td { a.named href=[link] { (at_rest(board, THUMBNAIL_CELL, None)) span { (printable(name)) } } }
            td data-key=(board.size().area()) { (board.size()) }
            td data-key=(digest.verdict as u8) { (chip(digest.verdict, both(&Standing(digest.verdict, style.limit)))) }
            td.number data-key=(digest.shortest.unwrap_or(u32::MAX)) { (shortest) }
            td.number data-key=(answer + 1) { (answer) }
            td.number data-key=(digest.states) { (grouped(digest.states as u64)) }
            td { (both(digest)) }
        }
    }
}

/// The name of a board's cause, or else of its leading reason.
fn why(digest: &Digest) -> &'static str {
    digest.cause.map(Name::name).or(digest.reason.map(Name::name)).unwrap_or_default()
}

/// A choice for each verdict and each reason that some board has.
fn filters(boards: &[Listed<'_>], Style { limit, .. }: Style<'_>) -> Markup {
    let verdicts = limit
        .verdicts()
        .filter(|&verdict| boards.iter().any(|listed| listed.digest.verdict == verdict));
    let verdicts = verdicts.map(|verdict| (verdict.name(), both(&Standing(verdict, limit))));
    let reasons = Reason::ALL.map(|reason| (reason.name(), both(&reason)));
    let whys =
        reasons.into_iter().chain(Cause::ALL.iter().map(|cause| (cause.name(), both(cause))));
    let whys = whys.filter(|(name, _)| boards.iter().any(|listed| why(listed.digest) == *name));
    html! {
        (filter("verdict", &Surveyed::Verdict, verdicts))
        (filter("why", &Surveyed::Why, whys))
    }
}

fn filter(
    name: &str,
    legend: &Surveyed,
    choices: impl Iterator<Item = (&'static str, Markup)>,
) -> Markup {
    html! {
        fieldset.choices {
            legend { (both(legend)) }
            @for (value, words) in std::iter::once(("", both(&Surveyed::All))).chain(choices) {
                label { input type="radio" name=(name) value=(value) checked[value.is_empty()]; (words) }
            }
        }
    }
}
