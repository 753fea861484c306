//! Two graphs in layers on one axis of depth: the first above it, and the second mirrored below.

use itertools::Itertools;

use super::drawing::{self, Drawing};
use super::ground::{Ground, LIMIT_LABEL};
use super::plan::{Margins, Plan};
use super::stacks::Stacks;
use crate::draw::panels::Grid;
use crate::draw::sheet::{self, Drawn, LegendEntry, Sheet, Words};
use crate::draw::storyboard::Rivals;
use crate::draw::svg::{Element, group};
use crate::draw::{Style, glyph, marks};
use crate::layout::{Direction, Excerpt, Fit, Moves, Point, Rect, Selection};
use crate::puzzle::Size;
use crate::text::versus::Compared;
use crate::text::{Annotation, Caption, Say};

/// The share of the width that the boards and their names take, and the least that is.
const BOARDS_SHARE: f64 = 0.21;
const LEAST_BOARDS: f64 = 112.0;
/// A board with a longer side would leave the graphs no room, so it is not drawn.
const LONGEST_SIDE: u16 = 32;
const LARGEST_RADIUS: f64 = 9.0;

pub(crate) fn draw(rivals: Rivals<'_>, selections: [Selection<'_>; 2]) -> Drawn {
    let style = rivals.style;
    let excerpts = selections.map(|one| Excerpt::first_layers(one, Moves::Onward));
    let stacks = excerpts.each_ref().map(|excerpt| Stacks::new(excerpt, style.limit, None));
    let has_boards = rivals.size().longer_side() <= LONGEST_SIDE;
    let (words, panels) = (words(rivals, &excerpts, has_boards), rivals.panels());
    let board_size = if has_boards { rivals.size() } else { Size { rows: 3, columns: 3 } };
    let share = if has_boards { BOARDS_SHARE } else { 0.0 };
    // Which wins are stars is known only once the sheet is made, so it keeps room for their key.
    let mut with_star = words.clone();
    let star = glyph::star(18.0, style.theme.muted);
    with_star.legend.push(LegendEntry::new(star, Caption::Win.say(style.lang)));
    sheet::fitted(style, Fit::SLIDE, |size| {
        let sheet = Sheet::new(style, size, &with_star);
        let area = sheet.area(|width| (0.5 * width).max(480.0));
        let beside = Point::new((share * area.size.x).max(LEAST_BOARDS).round(), area.size.y);
        let grid = Grid::within(board_size, &panels, 2, beside, style.direction(Direction::Down))?;
        let boards = [0, 1].map(|side| {
            let board = group(has_boards.then(|| rivals.start(side, grid.scale)));
            let half = area.size.y / 2.0;
            let top = side as f64 * half + (half - grid.size().y / 2.0) / 2.0;
            grid.draw(0, &panels[side], board, style)
                .moved((area.corner + Point::new(0, top)).rounded())
        });
        let indent = Point::new(beside.x + 12.0, 0);
        let (graphs, has_star) =
            graphs(&excerpts, &stacks, Rect::new(area.corner + indent, area.size - indent), style)?;
        Some(sheet.finish(
            if has_star { &with_star } else { &words },
            area,
            group(boards).with(graphs),
        ))
    })
}

/// Both graphs with the same columns and the same scale, so that their stacks can be compared,
/// and whether a win is so narrow that it is a star.
fn graphs(
    excerpts: &[Excerpt<'_>; 2],
    stacks: &[Stacks; 2],
    area: Rect,
    style: Style<'_>,
) -> Option<(Element, bool)> {
    let columns = stacks.iter().map(|one| one.columns).max()?;
    let tallest = stacks.iter().map(Stacks::tallest).max()?;
    // The two halves overlap in the ruler.
    let ruler = Margins::of(Direction::Right).ruler;
    let half = Point::new(area.size.x, ((area.size.y + ruler) / 2.0).floor());
    let plan = |side: usize| {
        let area = Rect::new(area.corner + Point::new(0, side as f64 * (half.y - ruler)), half);
        let plan = Plan::for_tallest(
            &stacks[side].by_depth,
            tallest,
            columns,
            area,
            Direction::Right,
            LARGEST_RADIUS,
        )?;
        Some(if side == 0 { plan } else { plan.mirrored() })
    };
    let plans = [plan(0)?, plan(1)?];
    let drawings = [0, 1].map(|side| Drawing {
        excerpt: &excerpts[side],
        ground: Ground { plan: &plans[side], style },
    });
    let wins = drawings.iter().filter_map(|drawing| drawing.win()).collect_vec();
    let [upper, lower] = drawings.map(|drawing| drawing.ground);
    let is_star =
        |&(moves, _): &(u32, _)| marks::face_of_win(upper.room_for_win(moves), style).is_none();
    let picture = group(upper.limit_from(ruler + LIMIT_LABEL - half.y))
        .with_all([upper.ruler(&wins), lower.ruler_line()])
        .with_all(drawings.into_iter().flat_map(Drawing::graph));
    Some((picture, wins.iter().any(is_star)))
}

fn words(rivals: Rivals<'_>, excerpts: &[Excerpt<'_>; 2], has_boards: bool) -> Words {
    let (style, mut words) = (rivals.style, rivals.words());
    words.legend.retain(|_| has_boards);
    let keys = excerpts.iter().flat_map(|one| drawing::legend(one, style));
    for key in keys {
        if words.legend.iter().all(|known| known.label != key.label) {
            words.legend.push(key);
        }
    }
    // Only the note that a graph is cut differs between the two, and it comes first.
    let notes = excerpts.iter().zip(rivals.names).flat_map(|(one, name)| {
        let mut notes = one.notes(style.lang);
        if one.is_cut() {
            notes[0] = format!("{name}: {}", notes[0]);
        }
        notes
    });
    let too_large = Compared::TooLarge { side: LONGEST_SIDE.into() }.say(style.lang);
    let remarks = [
        (!has_boards).then_some(too_large),
        style.has_ids.then(|| Annotation::SomeIds.say(style.lang)),
    ];
    words.notes = notes.chain(remarks.into_iter().flatten()).sorted().dedup().collect();
    words
}
