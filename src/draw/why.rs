//! An explanation as one picture: the board with its facts marked, and the sentences beside it.

mod marks;
mod route;

use self::marks::Marks;
use super::sheet::{self, Drawn, Sheet, Words};
use super::svg::{Element, group};
use super::typeface::SMALLEST;
use super::{Style, Type, painter};
use crate::analysis::Explanation;
use crate::layout::{Fit, Point, Rect};
use crate::puzzle::{Board, Question};
use crate::text::{self, Keyed, Say, Told};

const LARGEST_TEXT: i32 = 22;
const GAP: f64 = 28.0;

pub(crate) fn draw(
    board: &Board,
    why: &Explanation,
    question: Question,
    style: Style<'_>,
) -> Drawn {
    let (told, facts) =
        (text::explanation(board, why, question, style.lang), why.story(board, question.limit));
    let marks = |scale| Marks::new(board, &why.rolls, &facts, scale, style);
    let title = Keyed::WhyTitle { name: style.name.into() }.say(style.lang);
    let words = Words { title, legend: marks(1.0).legend, ..Words::default() };
    let side = (60 * i32::from(board.size().longer_side()) / 10).max(500);
    sheet::fitted(style, Fit { width: side + 780, height: Some(side + 220) }, |size| {
        let sheet = Sheet::new(style, size, &words);
        let (area, board_room, column) = match size.height {
            Some(_) => side_by_side_or_stacked(sheet.area(|_| 0.0), board, &told, style)?,
            None => stacked(&sheet, board, &told, style),
        };
        let scale = painter::scale_within(board.size(), board_room.size)?.min(9.0);
        let Marks { under, over, .. } = marks(scale);
        let picture = group([painter::layout(board.layout(), 0, style.theme)])
            .with_all(painter::rulers(board.size(), scale, style.theme))
            .with_all(under)
            .with_all(painter::marbles(board.start(), style.theme))
            .with_all(over);
        Some(sheet.finish(
            &words,
            area,
            group([painter::placed(picture, board.size(), scale, board_room.centre()), column]),
        ))
    })
}

/// The board gives way until the text fits, and only then does the text leave paragraphs out.
fn side_by_side_or_stacked(
    area: Rect,
    board: &Board,
    told: &Told,
    style: Style<'_>,
) -> Option<(Rect, Rect, Element)> {
    let units = Point::from(painter::extent(board.size()));
    let is_wide = area.size.x >= 1.2 * area.size.y;
    let split = |share: f64| match is_wide {
        true => {
            let width = (share * area.size.x).min(area.size.y * units.x / units.y);
            (Rect::new(area.corner, (width, area.size.y)), Point::new(width + GAP, 0))
        }
        false => {
            let height = (share * area.size.y).min(area.size.x * units.y / units.x);
            (Rect::new(area.corner, (area.size.x, height)), Point::new(0, height + GAP / 2.0))
        }
    };
    let paragraphs = 1 + told.story.len() + told.wall_changes.len();
    let attempts =
        (1..=paragraphs).rev().flat_map(|count| [(count, 0.46), (count, 0.36), (count, 0.6)]);
    attempts.into_iter().find_map(|(count, share)| {
        let (board_room, offset) = split(share);
        let room = Rect::new(area.corner + offset, area.size - offset);
        painter::scale_within(board.size(), board_room.size).filter(|_| room.size.x >= 100.0)?;
        let columns = (SMALLEST..=LARGEST_TEXT)
            .rev()
            .map(|size| column(told, count, size, room.size.x, style));
        let (column, height) = columns.into_iter().find(|&(_, height)| height <= room.size.y)?;
        let slack = if is_wide { (room.size.y - height) / 2.0 } else { 0.0 };
        Some((area, board_room, column.moved((room.corner + Point::new(0, slack)).rounded())))
    })
}

/// With all the height that it needs.
fn stacked(
    sheet: &Sheet<'_>,
    board: &Board,
    told: &Told,
    style: Style<'_>,
) -> (Rect, Rect, Element) {
    let (units, width) = (Point::from(painter::extent(board.size())), sheet.area(|_| 0.0).size.x);
    let board_height = units.y * (width / units.x).min((420.0 / units.y).clamp(1.0, 6.4));
    let (column, height) =
        column(told, usize::MAX, (width as i32 / 36).clamp(SMALLEST, 18), width, style);
    let area = sheet.area(|_| board_height + GAP / 2.0 + height);
    let top = area.corner + Point::new(0, area.size.y - height);
    (
        area,
        Rect::new(area.corner, (width, area.size.y - height - GAP / 2.0)),
        column.moved(top.rounded()),
    )
}

/// The first `count` paragraphs, and their height.
fn column(told: &Told, count: usize, size: i32, width: f64, style: Style<'_>) -> (Element, f64) {
    let (plain, aside) =
        (Type::new(size, style.theme.ink), Type::new((size - 2).max(SMALLEST), style.theme.muted));
    let story = told.story.iter().map(|paragraph| (plain, paragraph));
    let all = std::iter::once((plain.bold(), &told.verdict))
        .chain(story)
        .chain(told.wall_changes.iter().map(|change| (aside, change)));
    let is_cut = count <= told.story.len();
    let note = Keyed::MoreToTell.say(style.lang);
    let (mut lines, mut y) = (Vec::new(), 0);
    for (face, paragraph) in all.take(count).chain(is_cut.then_some((aside, &note))) {
        for line in face.wrap(paragraph, width as i32) {
            lines.push(face.set((0, y + face.size() * 11 / 10), &line));
            y += face.line_height();
        }
        y += face.size() / 2;
    }
    (group(lines), y.into())
}
