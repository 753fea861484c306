//! Fitted pictures of any board keep their texts apart and on the sheet.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::Config;
use quick_xml::events::{BytesStart, Event};

use super::typeface::SMALLEST;
use super::{Overlay, Style, Theme, Type, svg};
use crate::explore::StateGraph;
use crate::explore::trace::{Extent, Stride};
use crate::export::Export;
use crate::generate::request::{Goal, Request};
use crate::layout::{Direction, Point, Rect, View};
use crate::puzzle::{Board, Size, Tilt};
use crate::render::Output;
use crate::render::series::{Frames, Series};
use crate::testing::{boards, seeded, sized};
use crate::text::Lang;
use crate::workers::Alone;

/// A line of text, where it ends up on the sheet.
#[derive(Debug)]
struct Text {
    words: String,
    area: Rect,
    size: f64,
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let value = element.try_get_attribute(name).unwrap()?.value;
    Some(value.into_owned())
}

fn number(element: &BytesStart<'_>, name: &str) -> f64 {
    attribute(element, name).unwrap().parse().unwrap()
}

/// Where an element's `transform` takes a point.
fn transformed(point: Point, element: &BytesStart<'_>) -> Point {
    let transform = attribute(element, "transform").unwrap_or_default();
    transform.split_terminator(')').rev().fold(point, |point, call| {
        let (function, arguments) = call.trim().split_once('(').unwrap();
        let arguments: Vec<f64> = arguments.split(' ').map(|one| one.parse().unwrap()).collect();
        match (function, &arguments[..]) {
            ("translate", &[x, y]) => point + Point::new(x, y),
            ("scale", &[factor]) => point * factor,
            ("rotate", &[degrees, x, y]) => {
                let (pivot, (sine, cosine)) = (Point::new(x, y), degrees.to_radians().sin_cos());
                pivot + (point - pivot) * cosine - (point - pivot).left() * sine
            }
            _ => panic!("{call} is a transform that this test cannot follow"),
        }
    })
}

/// The area that a `<text>` covers before any transform: as wide as its words, and one em tall.
fn area_of(text: &BytesStart<'_>, words: &str) -> Rect {
    let size = number(text, "font-size");
    let mut face = Type::new(1000, Theme::LIGHT.paper);
    if attribute(text, "font-weight").is_some() {
        face = face.bold();
    }
    let width = f64::from(face.width(words)) * size / 1000.0;
    let share_before = match attribute(text, "text-anchor").as_deref() {
        Some("middle") => 0.5,
        Some("end") => 1.0,
        _ => 0.0,
    };
    let lowered = attribute(text, "dy").map_or(0.0, |dy| {
        let (amount, unit) = dy.split_at(dy.len() - 2);
        amount.parse::<f64>().unwrap() * if unit == "ex" { 0.55 } else { 1.0 }
    });
    let left = number(text, "x") - share_before * width;
    Rect::new((left, number(text, "y") + (lowered - 0.85) * size), (width, size))
}

/// The sheet of a picture, and its texts.
fn measure(svg: &str) -> (Rect, Vec<Text>) {
    let mut reader = quick_xml::Reader::from_str(svg);
    let (mut sheet, mut texts, mut ancestors) = (Rect::default(), Vec::new(), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(text) if text.name().as_ref() == "text" => {
                let escaped = reader.read_text(text.name()).unwrap();
                let words = quick_xml::escape::unescape(&escaped).unwrap().into_owned();
                let on_sheet =
                    |point| ancestors.iter().rev().fold(transformed(point, &text), transformed);
                let area = area_of(&text, &words);
                let top_left = on_sheet(area.corner);
                let bottom_left = on_sheet(area.corner + Point::new(0, area.size.y));
                let area = Rect::around(&[top_left, on_sheet(area.end())]);
                texts.push(Text { words, area, size: (bottom_left - top_left).length() });
            }
            Event::Start(element) => {
                if ancestors.is_empty() {
                    sheet.size = Point::new(number(&element, "width"), number(&element, "height"));
                }
                ancestors.push(element);
            }
            Event::End(_) => drop(ancestors.pop()),
            Event::Eof => return (sheet, texts),
            _ => {}
        }
    }
}

/// A sentence for each text of a picture that is too small, cut off, or on top of another.
fn faults(svg: &str) -> Vec<String> {
    let (sheet, mut texts) = measure(svg);
    texts.retain(|text| !text.words.trim().is_empty());
    let is_on_sheet = |point: Point| sheet.grown(0.01).nearest(point) == point;
    let is_whole = |area: Rect| is_on_sheet(area.corner) && is_on_sheet(area.end());
    let small = texts.iter().filter(|text| text.size < f64::from(SMALLEST) - 0.01);
    let cut = texts.iter().filter(|text| !is_whole(text.area));
    // Areas that only touch may share a fraction of a pixel through rounding.
    let pairs = texts.iter().array_combinations();
    let overlapping = pairs.filter(|[one, other]| one.area.grown(-0.5).overlaps(other.area));
    small
        .map(|text| format!("{} is too small", text.words))
        .chain(cut.map(|text| format!("{} is cut off", text.words)))
        .chain(overlapping.map(|[one, other]| format!("{} overlaps {}", one.words, other.words)))
        .collect()
}

#[test]
fn each_kind_of_fault_is_found_through_transforms() {
    let word = |words| Type::new(20, Theme::LIGHT.paper).set((0, 0), words);
    let body = [
        word("first").moved((50, 50)),
        svg::group([word("second").turned(90, (0, 0))]).moved((60, 10)),
        word("tiny").scaled(0.5).moved((10, 150)),
        word("long").moved((180, 150)),
    ];
    assert_eq!(
        faults(&svg::document((200, 200), "", Style::default(), body)),
        ["tiny is too small", "long is cut off", "first overlaps second"]
    );
}

/// Boards of any length, with long ones as common as they are in lessons.
fn lesson_boards() -> impl Strategy<Value = Board> {
    let long = (7..=10_u16, 6..=16_u32, any::<u64>()).prop_map(|(side, moves, seed)| {
        let (size, goal) = (Size { rows: side, columns: side }, Goal::Moves(moves));
        let request = Request { size, goal, states: None, reason: None, walls: None, seed };
        request.boards(1, &Alone, |_, _| true).remove(0)
    });
    prop_oneof![boards(14), long]
}

fn fitted_styles() -> impl Strategy<Value = Style<'static>> {
    let sizes = ["slide", "blog", "800x600", "400", "1920x1080"];
    let names = ["board", "일곱째 주 과제의 판", "a-board-whose-name-runs-on-and-on-for-very-long"];
    let looks = (select(&[Lang::En, Lang::Ko]), select(names.to_vec()), any::<bool>());
    let directions = prop::option::of(select(&[Direction::Right, Direction::Down]));
    let limits = prop::option::weighted(0.9, select(&[10, 10, 10, 3, 25]));
    (select(sizes.to_vec()), looks, directions, limits).prop_map(
        |(size, (lang, name, has_ids), direction, limit)| {
            let style = Style { direction, ..Style::default() };
            style.fit(size.parse().unwrap()).lang(lang).name(name).ids(has_ids).limit(limit)
        },
    )
}

/// Each kind of picture of one board, by name. One that is refused is left out.
fn pictures(board: &Board, style: Style<'_>) -> Vec<(&'static str, String)> {
    let graph = StateGraph::explore(board, usize::MAX).unwrap();
    let export = Export::new(&graph).style(style);
    let rival = board.size().interior().find_map(|cell| board.flipped(cell).ok());
    let rival = StateGraph::explore(rival.as_ref().unwrap_or(board), usize::MAX).unwrap();
    let both = [export, Export::new(&rival).style(style)];
    let stills = [
        ("graph versus", Output::GraphVersus(&both)),
        ("why versus", Output::WhyVersus(&both)),
        ("board", Output::Board(board, style)),
        ("overlay", Output::Overlay(board, Overlay::RedStops, style)),
        ("replay", Output::Replay(board, None, style)),
        ("inside", Output::Inside(board, Some(&[Tilt::Left]), 1, style)),
        ("auto", Output::Graph(export)),
        ("full", Output::Graph(export.view(View::Full))),
        ("layers", Output::Graph(export.view(View::Layers))),
        ("map", Output::Graph(export.view(View::Map))),
        ("why", Output::Why(export)),
        ("depths", Output::Depths(export)),
        ("effort", Output::Effort(export)),
    ];
    let stills = stills.into_iter().filter_map(|(name, output)| {
        let picture = output.render();
        picture.refusal().is_none().then(|| (name, picture.into_string()))
    });
    let search = Series::Search(Extent::Solving(style.limit), Stride::Layer);
    let frames =
        search.render(board, Frames::Stills, style).into_iter().flat_map(|film| film.frames);
    stills.chain(frames.map(|frame| ("search", frame.svg))).collect()
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 0, ..seeded(sized(40, 1000)) })]

    #[test]
    fn no_two_texts_overlap_and_none_leaves_the_sheet(
        board in lesson_boards(),
        style in fitted_styles(),
    ) {
        let pictures = pictures(&board, style);
        prop_assert!(pictures.len() >= 6, "too many were refused");
        for (name, svg) in pictures {
            let faults = faults(&svg);
            prop_assert!(faults.is_empty(), "{name} of {:?}: {faults:?}", board.rows());
        }
    }
}
