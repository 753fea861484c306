//! One tilt, slowly: as panels, or as frames in which each marble rolls in turn.

use super::painter::{self, MIDDLE};
use super::panels::{self, Grid, Panel};
use super::path::Path;
use super::reel::{Frame, Reel};
use super::sheet::{self, Drawn, Sheet, Words};
use super::svg::{self, Element, group};
use super::{Style, glyph};
use crate::analysis::inside::{Inside, Phase};
use crate::layout::{Fit, Rect};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Marble};

/// The time to read a caption, in hundredths of a second.
const PAUSE: u16 = 260;
const FRAMES_A_ROLL: u32 = 14;

pub(crate) fn panels(board: &Board, inside: Inside, style: Style<'_>) -> Drawn {
    let slow = SlowTilt::new(board, inside, style);
    let natural = Fit { height: None, ..Fit::SLIDE };
    sheet::fitted(style, natural, |size| {
        let stage = slow.stage(size, slow.panels.len())?;
        Some(slow.picture(&stage, (0..slow.panels.len()).map(|index| (index, 1.0))))
    })
}

/// Shows one phase at a time. Unless `is_animated` is set, each phase is a single frame.
pub(crate) fn reel<'a>(
    board: &'a Board,
    inside: Inside,
    is_animated: bool,
    style: Style<'a>,
) -> Reel<'a> {
    let slow = SlowTilt::new(board, inside, Style { direction: None, ..style });
    let (stage, grown_to) =
        sheet::sized(style, Fit { width: 520, height: None }, |size| slow.stage(size, 1));
    let has_motion =
        |phase| matches!(phase, Phase::Alone(_) | Phase::StepsBack(_) | Phase::BothFall { .. });
    let shots: Vec<(usize, u32)> = (slow.phases.iter().enumerate())
        .flat_map(|(index, &phase)| {
            let first = if is_animated && has_motion(phase) { 0 } else { FRAMES_A_ROLL };
            (first..=FRAMES_A_ROLL).map(move |frame| (index, frame))
        })
        .collect();
    let frame = move |(index, frame): (usize, u32)| {
        let delay = match frame {
            0 => PAUSE / 4,
            FRAMES_A_ROLL if index == slow.phases.len() - 1 => Frame::HELD,
            FRAMES_A_ROLL => PAUSE,
            _ => 2 * Frame::FLEETING,
        };
        let progress = f64::from(frame) / f64::from(FRAMES_A_ROLL);
        Some(Frame { svg: slow.picture(stage.as_ref()?, [(index, progress)].into_iter()), delay })
    };
    Reel::new(shots.into_iter().filter_map(frame), grown_to)
}

struct SlowTilt<'a> {
    board: &'a Board,
    inside: Inside,
    phases: Vec<Phase>,
    panels: Vec<Panel>,
    words: Words,
    style: Style<'a>,
}

type Stage<'a> = (Sheet<'a>, Rect, Grid);

impl<'a> SlowTilt<'a> {
    fn new(board: &'a Board, inside: Inside, style: Style<'a>) -> Self {
        let (phases, theme) = (inside.phases(), style.theme);
        let panel = |(&phase, (heading, caption))| {
            let colour = match phase {
                Phase::Alone(marble) => marble.line_colour(theme),
                Phase::Wins => style.win_colour(inside.number as u32),
                Phase::BlueFalls | Phase::BothFall { .. } => theme.loss,
                Phase::Overlap | Phase::StepsBack(_) | Phase::Apart => theme.ink,
            };
            Panel { heading, colour, subheading: String::new(), caption }
        };
        let panels = phases
            .iter()
            .zip(inside.told(board.hole(), style.limit, style.lang))
            .map(panel)
            .collect();
        let words = Words { title: inside.title(style.name, style.lang), ..Words::default() };
        Self { board, inside, phases, panels, words, style }
    }

    fn stage(&self, size: Fit, places: usize) -> Option<Stage<'a>> {
        let sheet = Sheet::new(self.style, size, &self.words);
        let grid = Grid::within(self.board.size(), &self.panels, places, sheet.room(), self.style)?;
        let area = sheet.area(|_| grid.size().y);
        Some((sheet, area, grid))
    }

    /// Draws a panel for each of `shots`: the index of a phase, and its progress from 0 to 1.
    fn picture(
        &self,
        (sheet, area, grid): &Stage<'_>,
        shots: impl Iterator<Item = (usize, f64)>,
    ) -> String {
        let panels = shots.enumerate().map(|(place, (index, progress))| {
            let board = group([svg::reuse("layout")]).with_all(self.marks(index, progress));
            grid.draw(place, &self.panels[index], board, self.style)
        });
        let picture = group([panels::definitions(self.board, self.style.theme)]).with_all(panels);
        sheet.finish(
            &self.words,
            *area,
            picture.moved((area.centre() - grid.size() * 0.5).rounded()),
        )
    }

    fn marks(&self, index: usize, progress: f64) -> Vec<Element> {
        let Inside { roll, alone, .. } = self.inside;
        let at = |marble: Marble, cell: Cell| svg::reuse(marble.id()).at(painter::corner(cell));
        let ghost = |marble: Marble| at(marble, marble.cell(roll.from)).faded(0.3);
        let rolling = |marble: Marble, from, to| self.rolling(marble, from, to, progress);
        let ring = |cell| {
            svg::circle(painter::middle(cell), 6.2).hollow().stroke(self.panels[index].colour, 1.2)
        };
        let settled = || Marble::BOTH.into_iter().map(|marble| at(marble, marble.cell(roll.to)));
        match self.phases[index] {
            Phase::Alone(marble) => {
                let [red, blue] = Marble::BOTH.map(ghost);
                vec![red, blue, rolling(marble, marble.cell(roll.from), marble.cell(alone))]
            }
            Phase::Overlap => {
                let trails = painter::trails(&Roll { to: alone, ..roll }, self.style.theme);
                let marks = Marble::BOTH.map(ghost).into_iter().chain(trails);
                marks
                    .chain([ring(alone.red).stroke(self.style.theme.solution, 1.2)])
                    .chain(painter::sharing(alone.red))
                    .collect()
            }
            Phase::StepsBack(marble) => {
                let back = rolling(marble, alone.red, marble.cell(roll.to));
                vec![at(marble.other(), alone.red), back, self.step_back(marble)]
            }
            Phase::BothFall { first } => {
                let second = rolling(first.other(), first.other().cell(roll.from), alone.red);
                let marks = Marble::BOTH.map(ghost).into_iter().chain([ring(alone.red)]);
                match progress < 1.0 {
                    true => marks.chain([second]).collect(),
                    false => marks
                        .chain(painter::trails(&roll, self.style.theme))
                        .chain(painter::sharing(alone.red))
                        .collect(),
                }
            }
            Phase::Apart => {
                painter::trails(&roll, self.style.theme).into_iter().chain(settled()).collect()
            }
            Phase::Wins | Phase::BlueFalls => {
                let trails = painter::trails(&roll, self.style.theme).into_iter();
                trails.chain([ring(self.board.hole())]).chain(settled()).collect()
            }
        }
    }

    /// A marble on its way, with an arrow behind it.
    fn rolling(&self, marble: Marble, from: Cell, to: Cell, progress: f64) -> Element {
        let (start, way) = (painter::middle(from), painter::middle(to) - painter::middle(from));
        let now = start + way * progress;
        let (tail, tip) = (start + way.unit() * 1.5, now - way.unit() * 4.6);
        let colour = marble.line_colour(self.style.theme);
        let arrow = ((now - start).length() >= 10.0 && way.length() > 10.0)
            .then(|| glyph::arrow(tail, tip, colour, 1.2, marble == Marble::Blue));
        // A marble shrinks in the hole, which must stay in sight.
        let scale = if progress >= 1.0 && to == self.board.hole() { 0.62 } else { 1.0 };
        group(arrow)
            .with(svg::reuse(marble.id()).scaled(scale).moved((now - MIDDLE * scale).tidied()))
    }

    /// An arrow that hops from the shared cell to the one before it.
    fn step_back(&self, marble: Marble) -> Element {
        let [from, to] =
            [self.inside.alone.red, marble.cell(self.inside.roll.to)].map(painter::middle);
        let aside = (to - from).left().unit();
        let (start, tip, bend) =
            (from + aside * 5.0, to + aside * 5.0, (from + to) * 0.5 + aside * 12.0);
        let hop = || Path::at(start).bow_to(bend, (tip + (bend - tip).unit() * 2.0).tidied());
        let (theme, head) =
            (self.style.theme, glyph::arrowhead(Path::default(), tip, tip - bend, 3.6));
        group([
            svg::line(hop(), theme.paper, 2.4).round_ends(),
            svg::path(head.clone()).fill(theme.paper).stroke(theme.paper, 1.2),
            svg::line(hop(), marble.line_colour(theme), 1.1),
            svg::path(head).fill(marble.line_colour(theme)),
        ])
    }
}
