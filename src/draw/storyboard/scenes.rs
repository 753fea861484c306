//! The panels of a storyboard: for each fact and act, its words and its marks.

use itertools::Itertools;

use super::marks::Marks;
use crate::analysis::acts::{Act, Purpose};
use crate::analysis::course::Aim;
use crate::analysis::key_steps::longest_swap;
use crate::analysis::{ChapterKind, Explanation, Fact, free_region, free_way, lone_way};
use crate::draw::Style;
use crate::draw::panels::Panel;
use crate::puzzle::plain::Roll;
use crate::puzzle::{Board, Cell, Playthrough, Tilt};
use crate::text::{Count, Moves, Nth, Say, Storyboard};

/// The fewest moves in which a trade of places can be named as why an act is long.
const LONG_TRADE: usize = 8;
const MOST_PANELS: usize = 4;

#[derive(Debug)]
pub(super) struct Scene {
    pub panel: Panel,
    pub marks: Marks,
}

/// The two to four scenes of a storyboard.
pub(super) fn of(board: &Board, why: &Explanation, style: Style<'_>) -> Vec<Scene> {
    let (teller, facts) = (Teller { board, why, style }, why.story(board, style.limit));
    if why.cause().is_some() {
        let scenes = facts.iter().flat_map(|fact| teller.unsolvable(fact)).collect_vec();
        let opening = (scenes.len() < 2).then(|| teller.opening());
        return opening.into_iter().chain(scenes).collect();
    }
    // Where there is room for one fact only, it is the one that the setups and brakes answer.
    let room_for_facts = MOST_PANELS.saturating_sub(why.chapters().len()).max(1);
    let is_about_blue = |fact: &Fact| !matches!(fact, Fact::Bends { .. } | Fact::Overshoot { .. });
    let shown = match facts.iter().position(is_about_blue) {
        Some(place) if facts.len() > room_for_facts => &facts[place..=place],
        _ => &facts[..facts.len().min(room_for_facts)],
    };
    let mut scenes = shown.iter().filter_map(|fact| teller.tempting(fact)).collect_vec();
    let acts = why.acts(board, MOST_PANELS - scenes.len().max(1));
    // Unless the opening has shown why red needs a brake, the first act says so.
    let is_brake_explained = matches!(shown.last(), Some(Fact::Brake { .. }));
    scenes
        .extend(acts.into_iter().map(|act| teller.act(act, act.from == 1 && !is_brake_explained)));
    scenes
}

#[derive(Debug, Clone, Copy)]
struct Teller<'a> {
    board: &'a Board,
    why: &'a Explanation,
    style: Style<'a>,
}

impl Teller<'_> {
    fn scene(self, heading: Storyboard, caption: Storyboard, marks: Marks) -> Scene {
        let Style { lang, theme, .. } = self.style;
        Scene {
            panel: Panel {
                heading: heading.say(lang),
                colour: theme.muted,
                caption: caption.say(lang),
            },
            marks,
        }
    }

    /// The scene that shows a fact of a solvable board: the way that tempts, and how it fails.
    fn tempting(self, fact: &Fact) -> Option<Scene> {
        let (board, start) = (self.board, self.board.start());
        let way_through = |turns: &[Cell]| [&[start.red], turns, &[board.hole()]].concat();
        Some(match *fact {
            Fact::Bends { ref turns } => {
                let marks = Marks {
                    dotted_way: way_through(turns),
                    rings: turns.clone(),
                    ..Marks::standing(start)
                };
                let bends = Storyboard::Bends { moves: moves(turns.len() + 1) };
                self.scene(
                    Storyboard::TheWay,
                    if turns.is_empty() { Storyboard::Straight } else { bends },
                    marks,
                )
            }
            Fact::Overshoot { ref turns, at, stop, alone } => {
                let way = way_through(turns);
                let rolled = Marks::of_red(&[&way[..=at], &[stop]].concat());
                let marks =
                    Marks { dotted_way: way[at + 1..].to_vec(), rings: vec![turns[at]], ..rolled };
                self.scene(
                    Storyboard::CannotStop,
                    Storyboard::RollsPast { alone: Count::Moves(alone) },
                    marks,
                )
            }
            Fact::Brake { alone, step } => {
                let Roll { from, to, .. } = self.why.rolls[step - 1];
                let marks = Marks { is_unnumbered: true, ..Marks::of_red(&[from.red, to.blue]) };
                let marks =
                    Marks { dotted_way: lone_way(to.red, board), rings: vec![to.red], ..marks };
                let caption = alone.map_or(Storyboard::NeverWins, |alone| Storyboard::WinsLater {
                    alone: Count::Moves(alone),
                });
                self.scene(Storyboard::WithoutBlue, caption, marks)
            }
            Fact::Obstacle { ref route, ref rolls, is_hazard } => {
                let alone = moves(route.len());
                let caption = if is_hazard {
                    Storyboard::BlockedOrDrops { alone }
                } else {
                    Storyboard::Blocked { alone }
                };
                self.scene(Storyboard::ShortWay, caption, self.held_back(route, rolls))
            }
            Fact::Hazard { ref route, ref play } => {
                let caption = Storyboard::DropsBlue {
                    moves: moves(route.len()),
                    step: Nth(play.rolls.len()),
                };
                self.scene(Storyboard::ShortWay, caption, self.dropping(route, play))
            }
            Fact::WalledOff { .. } | Fact::Junction(_) | Fact::Confined { .. } => return None,
        })
    }

    fn unsolvable(self, fact: &Fact) -> Vec<Scene> {
        let (board, standing) = (self.board, || Marks::standing(self.board.start()));
        match *fact {
            Fact::WalledOff { ref region, wall } => {
                let beyond = Marks {
                    shaded: free_region(board.hole(), board.layout()),
                    rings: wall.into_iter().collect(),
                    ..standing()
                };
                vec![
                    self.scene(
                        Storyboard::Region,
                        Storyboard::ShutIn,
                        Marks { shaded: region.clone(), ..standing() },
                    ),
                    self.scene(
                        Storyboard::Hole,
                        wall.map_or(Storyboard::Outside, |_| Storyboard::BehindWall),
                        beyond,
                    ),
                ]
            }
            Fact::Hazard { ref route, ref play } => vec![
                self.scene(
                    Storyboard::RedsWay,
                    Storyboard::Reaches { moves: moves(route.len()) },
                    Marks::of_red(&self.reds_cells(route)),
                ),
                self.scene(
                    Storyboard::BlueFalls,
                    Storyboard::AlwaysFalls { step: Nth(play.rolls.len()) },
                    self.dropping(route, play),
                ),
            ],
            Fact::Obstacle { ref route, ref rolls, .. } => vec![
                self.scene(
                    Storyboard::WithoutBlue,
                    Storyboard::AloneWins { moves: moves(route.len()) },
                    Marks::of_red(&self.lone_cells(route)),
                ),
                self.scene(
                    Storyboard::InTheWay,
                    Storyboard::HeldBack,
                    self.held_back(route, rolls),
                ),
            ],
            Fact::Junction(ref junction) => {
                let played = Marks::played(&Playthrough::new(board, &junction.route).rolls, 1);
                let marks = Marks {
                    dotted_way: free_way(junction.cell, board),
                    rings: vec![junction.cell],
                    ..played
                };
                vec![self.scene(Storyboard::Junction, Storyboard::PassesJunction, marks)]
            }
            Fact::Confined { ref rests } => {
                let marks =
                    Marks { dots: rests.clone(), shaded: self.lead_in(), ..Marks::default() };
                vec![self.scene(Storyboard::Rests, Storyboard::Confined, marks)]
            }
            Fact::Bends { .. } | Fact::Overshoot { .. } | Fact::Brake { .. } => Vec::new(),
        }
    }

    fn opening(self) -> Scene {
        self.scene(
            Storyboard::Start,
            Storyboard::LeadIn,
            Marks { shaded: self.lead_in(), ..Marks::standing(self.board.start()) },
        )
    }

    fn act(self, Act { from, to, purpose }: Act, needs_reason: bool) -> Scene {
        let (Style { lang, theme, .. }, rolls) = (self.style, &self.why.rolls[from - 1..to]);
        let within =
            self.why.chapters().iter().filter(|chapter| chapter.from <= to && chapter.to >= from);
        let has_setup = within.clone().any(|chapter| chapter.kind == ChapterKind::Setup);
        let brakes = within.filter(|chapter| chapter.kind == ChapterKind::Brake);
        let mut rings = brakes.map(|brake| self.why.rolls[brake.from - 1].to.red).collect_vec();
        let also = (!rings.is_empty()
            && !matches!(purpose, Purpose::Brake | Purpose::BrakeAndHome))
        .then_some(Storyboard::AlsoBrakes);
        let is_for_blue = has_setup
            && matches!(
                purpose,
                Purpose::Setup(Aim::Ahead | Aim::Clear | Aim::Safe) | Purpose::Brake
            );
        let long_trade = longest_swap(rolls)
            .filter(|swap| is_for_blue && swap.to - swap.from >= LONG_TRADE.max(rolls.len() / 3));
        let caption = match purpose {
            _ if let Some(swap) = long_trade => {
                Storyboard::SlowTrade { first: from + swap.from, last: from + swap.to - 1 }
            }
            Purpose::Setup(Aim::Ahead) if needs_reason && rings.is_empty() => {
                Storyboard::AheadInstead
            }
            Purpose::Brake if needs_reason && rings.len() == 1 => Storyboard::BrakeInstead,
            Purpose::Setup(Aim::Ahead) => Storyboard::Ahead,
            Purpose::Setup(Aim::Clear | Aim::Safe) if rolls[rolls.len() - 1].blue_stopped_red => {
                Storyboard::EndsInBump
            }
            Purpose::Setup(Aim::Clear) => Storyboard::Clear,
            Purpose::Setup(Aim::Safe) => Storyboard::Safe,
            Purpose::Setup(Aim::Onward) => Storyboard::Onward,
            Purpose::Trade => Storyboard::Trade,
            Purpose::BeforeTrade => Storyboard::BeforeTrade,
            Purpose::Pass => Storyboard::Pass,
            Purpose::Loops(loops) => {
                Storyboard::Loops { red: moves(loops.red_lap), blue: moves(loops.blue_lap) }
            }
            Purpose::Run
                if self
                    .why
                    .chapters()
                    .iter()
                    .any(|next| next.kind == ChapterKind::Brake && next.from > to) =>
            {
                Storyboard::RunToBrake
            }
            Purpose::Run => Storyboard::Run,
            Purpose::Brake if rings.len() > 1 => Storyboard::Brakes { brakes: rings.len() },
            Purpose::Brake if has_setup => Storyboard::SetUpBrake,
            Purpose::Brake => Storyboard::Brake,
            Purpose::BrakeAndHome => Storyboard::BrakeAndHome,
            Purpose::Home => Storyboard::Home { moves: moves(rolls.len()) },
        };
        let is_loops = matches!(purpose, Purpose::Loops(_));
        if matches!(purpose, Purpose::Trade | Purpose::BeforeTrade | Purpose::Pass) {
            let end = rolls[rolls.len() - 1].to;
            rings.extend([end.red, end.blue]);
        }
        let caption = [caption]
            .iter()
            .chain(also.iter().filter(|_| !is_loops && long_trade.is_none()))
            .map(|words| words.say(lang))
            .join(" ");
        let panel = Panel { heading: Moves(from, to).say(lang), colour: theme.ink, caption };
        Scene {
            panel,
            marks: Marks {
                rings,
                is_unnumbered: is_loops || rolls.len() <= 2,
                ..Marks::played(rolls, from)
            },
        }
    }

    /// `rolls` are those of `route` until blue holds red back. The rest of red's own way is dotted.
    fn held_back(self, route: &[Tilt], rolls: &[Roll]) -> Marks {
        let held = rolls[rolls.len() - 1].to.red;
        let dotted_way = [&[held], &self.lone_cells(route)[rolls.len()..]].concat();
        Marks { dotted_way, rings: vec![held], ..Marks::played(rolls, 1) }
    }

    /// The marks of `play` until blue falls. The rest of red's way is dotted.
    fn dropping(self, route: &[Tilt], play: &Playthrough) -> Marks {
        let dotted_way = self.reds_cells(route)[play.rolls.len()..].to_vec();
        Marks { dotted_way, rings: vec![self.board.hole()], ..Marks::played(&play.rolls, 1) }
    }

    /// Where red starts and rests on a route, alone.
    fn lone_cells(self, route: &[Tilt]) -> Vec<Cell> {
        self.board.layout().lone_stops(self.board.start().red, route)
    }

    /// Where red starts and rests on a route, with blue on the board until it falls.
    fn reds_cells(self, route: &[Tilt]) -> Vec<Cell> {
        let rolls = Playthrough::new(self.board, route).rolls;
        let after_fall =
            self.board.layout().lone_stops(rolls[rolls.len() - 1].to.red, &route[rolls.len()..]);
        rolls.iter().map(|roll| roll.from.red).chain(after_fall).collect()
    }

    fn lead_in(self) -> Vec<Cell> {
        Tilt::ALL
            .into_iter()
            .flat_map(|tilt| self.board.layout().ray(self.board.hole(), tilt))
            .collect()
    }
}

fn moves(count: usize) -> Count {
    Count::Moves(count as u32)
}
