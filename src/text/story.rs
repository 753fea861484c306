//! The point of an explanation: each of its facts, as a teacher would say it.

use itertools::Itertools;

use super::{Count, Lang, Nth, Played, Say, Spelled, messages};
use crate::analysis::Fact;
use crate::puzzle::Cell;

messages! {
    enum Point {
        Straight => "Red has one straight run to the hole.", "빨간 구슬은 구멍까지 곧장 굴러갈 수 있습니다.";
        Bends { moves: Count } =>
            "The way to the hole bends: even a marble that could stop anywhere would need {moves}.",
            "구멍까지 가는 길이 꺾여 있어서, 어디서나 멈출 수 있는 구슬이라도 {moves} 기울여야 합니다.";
        Overshoot { turn: Cell, alone: Count } =>
            "Red rolls past {turn}, where it would have to turn, so even alone it goes the long way \
             round, in {alone}.",
            "빨간 구슬이 꺾어야 할 {turn}에서 멈추지 못하고 지나치므로, 혼자여도 멀리 돌아 {alone} \
             기울여야 합니다.";
        OnlyBrake =>
            "Red cannot win alone: it must stop where no wall stops it, so it needs blue as a brake.",
            "빨간 구슬 혼자서는 성공할 수 없습니다. 벽이 없는 곳에 멈춰야 해서 파란 구슬이 받쳐 줘야 합니다.";
        Brake { alone: Count } =>
            "Red alone would need {alone}, but with blue as a brake it can stop where no wall stops it.",
            "빨간 구슬 혼자라면 {alone} 기울여야 하지만, 파란 구슬이 받쳐 주면 벽이 없는 곳에도 멈출 수 \
             있습니다.";
        Obstacle { alone: Count } =>
            "Red alone would need {alone}, but blue is in its way.",
            "빨간 구슬 혼자라면 {alone}이면 되지만, 파란 구슬이 길을 막습니다.";
        DetoursDrop => "The quick ways past it drop blue.", "빨리 지나가는 길로 가면 파란 구슬이 빠집니다.";
        AlsoObstacle => "And blue is in its way.", "게다가 파란 구슬이 길을 막습니다.";
        AlsoBrake => "Blue shortens that, as a brake.", "파란 구슬이 받쳐 주면 그보다 짧아집니다.";
        HeldBack { route: Spelled, step: Nth, cell: Cell } =>
            "On that route, {route}, blue holds it back on {cell} at move {step}, and no other route gets it past.",
            "그 순서({route})로 가면 {step} 이동에서 파란 구슬에 막혀 {cell}에 멈추고, 다른 순서로도 \
             지나갈 수 없습니다.";
        Hazard { route: Spelled, fall: Played } =>
            "The shortcut {route} would take red to the hole, but {fall}.",
            "지름길({route})로 가면 빨간 구슬이 구멍에 닿지만, {fall}.";
        AlwaysFalls { route: Spelled, fall: Played, cell: Cell } =>
            "Every route that takes red to the hole drops blue. With {route}, for one, {fall}. It rolls \
             in from {cell}.",
            "빨간 구슬을 구멍에 넣으려면 어느 길로 가도 파란 구슬이 빠집니다. 예를 들어 {route} 순서로 \
             기울이면 {fall}. 파란 구슬은 {cell}에서 굴러 들어갑니다.";
        WalledOff { cells: Count } =>
            "Walls shut red in a region of {cells}, away from the hole.",
            "빨간 구슬이 벽에 둘러싸인 {cells}짜리 구역에 갇혀 구멍까지 갈 수 없습니다.";
        Wall { cell: Cell } =>
            "The wall at {cell} stands between the two.", "그 사이를 {cell}의 벽이 막고 있습니다.";
        Junction { cell: Cell } =>
            "Red rolls past the junction at {cell}, where a turn would lead to the hole.",
            "구멍으로 가려면 {cell}의 갈림길에서 꺾으면 되는데, 빨간 구슬은 그곳을 지나쳐 버립니다.";
        Confined { cells: Count } =>
            "Red can rest on only {cells}, and from none does it roll into the hole.",
            "빨간 구슬이 멈출 수 있는 곳은 {cells}뿐이고, 어느 칸에서도 구멍으로 굴러 들어가지 \
             못합니다.";
    }
}

pub(super) fn point(facts: &[Fact], is_solvable: bool, lang: Lang) -> String {
    // An overshoot has already said how many moves red needs alone, so that is not repeated.
    let has_count = matches!(facts.first(), Some(Fact::Overshoot { .. }));
    let tell = |fact: &Fact| match fact {
        Fact::Obstacle { is_hazard: true, .. } if has_count => {
            vec![Point::AlsoObstacle, Point::DetoursDrop]
        }
        Fact::Obstacle { .. } if has_count => vec![Point::AlsoObstacle],
        Fact::Brake { .. } if has_count => vec![Point::AlsoBrake],
        _ => sentences(fact, is_solvable),
    };
    facts.iter().flat_map(tell).map(|sentence| sentence.say(lang)).join(" ")
}

fn sentences(fact: &Fact, is_solvable: bool) -> Vec<Point> {
    let moves = |count: usize| Count::Moves(count as u32);
    let (first, second) = match *fact {
        Fact::Bends { ref turns } if turns.is_empty() => (Point::Straight, None),
        Fact::Bends { ref turns } => (Point::Bends { moves: moves(turns.len() + 1) }, None),
        Fact::Overshoot { ref turns, at, alone, .. } => {
            (Point::Overshoot { turn: turns[at], alone: Count::Moves(alone) }, None)
        }
        Fact::Brake { alone: None, .. } => (Point::OnlyBrake, None),
        Fact::Brake { alone: Some(alone), .. } => {
            (Point::Brake { alone: Count::Moves(alone) }, None)
        }
        Fact::Obstacle { ref route, ref rolls, is_hazard } => {
            let held_back = rolls.last().filter(|_| !is_solvable).map(|roll| Point::HeldBack {
                route: Spelled::new(route),
                step: Nth(rolls.len()),
                cell: roll.to.red,
            });
            (
                Point::Obstacle { alone: moves(route.len()) },
                held_back.or(is_hazard.then_some(Point::DetoursDrop)),
            )
        }
        Fact::Hazard { ref route, ref play } => {
            let (route, fall) = (Spelled::new(route), Played::from(play));
            match play.rolls.last().filter(|_| !is_solvable) {
                Some(roll) => (Point::AlwaysFalls { route, fall, cell: roll.from.blue }, None),
                None => (Point::Hazard { route, fall }, None),
            }
        }
        Fact::WalledOff { ref region, wall } => (
            Point::WalledOff { cells: Count::Cells(region.len()) },
            wall.map(|cell| Point::Wall { cell }),
        ),
        Fact::Junction(ref junction) => (Point::Junction { cell: junction.cell }, None),
        Fact::Confined { ref rests } => {
            (Point::Confined { cells: Count::Cells(rests.len()) }, None)
        }
    };
    std::iter::once(first).chain(second).collect()
}
