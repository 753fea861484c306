//! The options that an output cannot use.

use super::Output;
use crate::draw::{Style, Theme};
use crate::export::Export;
use crate::layout::{Colouring, Form};
use crate::text::{Lang, Say, messages};

messages! {
    enum Unused {
        Option { name: String } =>
            "{name} has no effect on this output", "{name} 옵션은 이 출력에 쓰이지 않습니다";
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Setting {
    Fit,
    Direction,
    Theme,
    Transparent,
    Title,
    NoLegend,
    Ids,
    Colour,
}

/// What every picture on a sheet uses.
const OF_SHEETS: [Setting; 4] =
    [Setting::Fit, Setting::Theme, Setting::Transparent, Setting::Title];

pub(crate) fn note(option: &str, lang: Lang) -> String {
    Unused::Option { name: option.into() }.say(lang)
}

pub(super) fn of_output(output: Output<'_>, form: Option<Form>) -> Vec<String> {
    let colouring = graph_of(output).map(|export| export.selection.colouring);
    notes(output.style(), colouring.unwrap_or_default(), &used_by(output, form))
}

/// The notes for a picture that uses the settings of every sheet, and `more`.
pub(crate) fn on_sheet(style: Style<'_>, more: &[Setting]) -> Vec<String> {
    notes(style, Colouring::default(), &[&OF_SHEETS, more].concat())
}

/// The notes for an output that is no picture, and so uses none of the settings.
#[allow(dead_code, reason = "only the command uses it")]
pub(crate) fn in_text(style: Style<'_>) -> Vec<String> {
    notes(style, Colouring::default(), &[])
}

fn notes(style: Style<'_>, colouring: Colouring, used: &[Setting]) -> Vec<String> {
    let unused = given(style, colouring).filter(|(setting, _)| !used.contains(setting));
    unused.map(|(_, option)| note(option, style.lang)).collect()
}

/// The settings that differ from their defaults, with their names in the command.
fn given(style: Style<'_>, colouring: Colouring) -> impl Iterator<Item = (Setting, &'static str)> {
    let Style { fit, direction, theme, is_transparent, title, has_legend, has_ids, .. } = style;
    let settings = [
        (fit.is_some(), Setting::Fit, "--fit"),
        (direction.is_some(), Setting::Direction, "--direction"),
        (*theme != Theme::LIGHT, Setting::Theme, "--theme"),
        (is_transparent, Setting::Transparent, "--transparent"),
        (title.is_some(), Setting::Title, "--title"),
        (!has_legend, Setting::NoLegend, "--no-legend"),
        (has_ids, Setting::Ids, "--ids"),
        (colouring != Colouring::Depth, Setting::Colour, "--colour"),
    ];
    settings.into_iter().filter_map(|(is_given, setting, name)| is_given.then_some((setting, name)))
}

fn graph_of(output: Output<'_>) -> Option<Export<'_>> {
    match output {
        Output::Graph(export)
        | Output::Dot(export)
        | Output::PlainDot(export)
        | Output::RankedDot(export)
        | Output::Mermaid(export)
        | Output::Json(export)
        | Output::GraphMl(export) => Some(export),
        Output::GraphVersus(&[first, _]) => Some(first),
        _ => None,
    }
}

fn used_by(output: Output<'_>, form: Option<Form>) -> Vec<Setting> {
    use Setting::{Colour, Direction, Ids, NoLegend, Theme, Title};
    let sheet_and = |more: &[Setting]| [&OF_SHEETS, more].concat();
    // A map has no direction, and only a map has a choice of colouring.
    let of_form = if form == Some(Form::Map) { Colour } else { Direction };
    match output {
        Output::Board(..) => sheet_and(&[]),
        Output::Replay(..) | Output::Inside(..) => sheet_and(&[Direction]),
        Output::Why(_) | Output::WhyVersus(_) => sheet_and(&[NoLegend, Direction]),
        Output::GraphVersus(_) => sheet_and(&[NoLegend, Ids]),
        Output::Graph(_) | Output::Dot(_) => sheet_and(&[NoLegend, Ids, of_form]),
        Output::Overlay(..)
        | Output::Depths(_)
        | Output::ComparedDepths(_)
        | Output::Effort(_)
        | Output::Answers(..)
        | Output::GroupedAnswers(..)
        | Output::MedianDepths(..)
        | Output::ReasonShares(..)
        | Output::Walls(..)
        | Output::Reasons(..) => sheet_and(&[NoLegend]),
        Output::PlainDot(_) | Output::RankedDot(_) => vec![Ids, Direction],
        Output::Mermaid(_) => vec![Theme, Title, Ids, Direction],
        Output::Json(_)
        | Output::GraphMl(_)
        | Output::Stats(_)
        | Output::Explanation(_)
        | Output::ExplanationVersus(_)
        | Output::ExplainedStats(_) => Vec::new(),
    }
}
