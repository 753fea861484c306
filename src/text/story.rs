//! The point of an explanation: each of its facts, as a teacher would say it.

use super::{Count, Route, messages};
use crate::analysis::{Fact, Mishap, ShortWay};
use crate::puzzle::Cell;

messages! {
    enum Point {
        Straight => "Red has one straight run to the hole.", "빨간 구슬은 구멍까지 곧장 굴러갈 수 있습니다.";
        Bends { moves: Count } =>
            "The way to the hole bends: even a marble that could stop anywhere would need {moves}.",
            "구멍까지 가는 길이 꺾여 있어서, 어디서나 멈출 수 있는 구슬이라도 {moves} 기울여야 합니다.";
        CannotStop { free: Count, alone: Count } =>
            "Red cannot stop where the short way turns: even alone it needs {alone}, where {free} \
             would do if it could stop anywhere.",
            "빨간 구슬이 꺾어야 할 곳에서 멈추지 못합니다. 어디서나 멈출 수 있다면 {free}이면 되지만, \
             실제로는 혼자여도 {alone} 기울여야 합니다.";
        RollsPast { turn: Cell } =>
            "On that way it rolls past the turn at {turn}.", "그 길로 가면 {turn}에서 꺾어야 하는데, 멈춰 줄 벽이 없습니다.";
        OnlyBrake =>
            "Red cannot win alone: it needs blue as a brake.",
            "빨간 구슬 혼자서는 성공할 수 없고, 파란 구슬이 브레이크가 되어야 합니다.";
        Brake { alone: Count } =>
            "Red alone would need {alone}, but it is quicker with blue as a brake.",
            "빨간 구슬 혼자라면 {alone} 기울여야 하지만, 파란 구슬을 브레이크로 쓰면 더 빠릅니다.";
        Obstacle { alone: Count } =>
            "Red alone would need {alone}, but blue is in its way.",
            "빨간 구슬 혼자라면 {alone}이면 되지만, 파란 구슬이 길을 막습니다.";
        Hazard { harmless: Count } =>
            "Every shorter way drops blue: if it were allowed to fall, {harmless} would do.",
            "더 짧은 길로 가면 언제나 파란 구슬이 빠집니다. 파란 구슬이 빠져도 된다면 {harmless}이면 \
             됩니다.";
        AlwaysFalls =>
            "Every route that takes red to the hole drops blue.",
            "빨간 구슬을 구멍에 넣으려면 어느 길로 가도 파란 구슬이 빠집니다.";
        ForOne { route: Route, slip: Slip } =>
            "The route {route}, for one, {slip}.", "예를 들어 {route} 기울이면 {slip}.";
        WalledOff { cells: Count } =>
            "Walls shut red in a region of {cells}, away from the hole.",
            "빨간 구슬이 벽에 둘러싸인 {cells}짜리 구역에 갇혀 구멍까지 갈 수 없습니다.";
        Wall { cell: Cell } =>
            "The wall at {cell} stands between that region and the hole's.", "그 사이를 {cell}의 벽이 막고 있습니다.";
        Junction { cell: Cell } =>
            "Red rolls past the junction at {cell}, where the way to the hole turns off.",
            "구멍으로 가는 길은 {cell}의 갈림길에서 꺾이는데, 빨간 구슬은 그곳을 지나쳐 버립니다.";
        Confined { cells: Count } =>
            "Red can rest on only {cells}, and from none does it roll into the hole.",
            "빨간 구슬이 멈출 수 있는 곳은 {cells}뿐이고, 어느 칸에서도 구멍으로 굴러 들어가지 \
             못합니다.";
    }
}

messages! {
    /// What a route does that fails, as the end of a sentence.
    enum Slip {
        BlueFalls { from: Cell } =>
            "drops blue, which rolls in from {from}", "파란 구슬이 {from}에서 굴러가 구멍에 빠집니다";
        BothFall => "drops both marbles in one tilt", "두 구슬이 한꺼번에 빠집니다";
        HeldBack { cell: Cell } =>
            "fails when blue blocks red on {cell}",
            "빨간 구슬이 파란 구슬에 막혀 {cell}에서 멈춰 버립니다";
        NoBrake { blue: Cell } =>
            "ends with blue on {blue}, where it is no brake",
            "파란 구슬이 {blue}에 있어 빨간 구슬을 막아 주지 못합니다";
    }
}

impl From<&ShortWay> for Slip {
    fn from(way: &ShortWay) -> Self {
        let last = way.last();
        match way.mishap {
            Mishap::BlueFalls => Self::BlueFalls { from: last.from.blue },
            Mishap::BothFall => Self::BothFall,
            Mishap::HeldBack => Self::HeldBack { cell: last.to.red },
            Mishap::NoBrake => Self::NoBrake { blue: last.to.blue },
        }
    }
}

impl Point {
    /// What a fact claims. It names no cell of a solvable board, so that it can head a picture.
    pub fn claim(fact: &Fact, is_solvable: bool) -> Self {
        match *fact {
            Fact::Bends { ref turns } if turns.is_empty() => Self::Straight,
            Fact::Bends { ref turns } => Self::Bends { moves: Count::moves(turns.len() + 1) },
            Fact::Overshoot { ref turns, alone, .. } => {
                Self::CannotStop { free: Count::moves(turns.len() + 1), alone: Count::Moves(alone) }
            }
            Fact::Brake { alone: None, .. } => Self::OnlyBrake,
            Fact::Brake { alone: Some(alone), .. } => Self::Brake { alone: Count::Moves(alone) },
            Fact::Obstacle(ref way) => Self::Obstacle { alone: Count::moves(way.route.len()) },
            Fact::Hazard(_) if !is_solvable => Self::AlwaysFalls,
            Fact::Hazard(ref way) => Self::Hazard { harmless: Count::moves(way.route.len()) },
            Fact::WalledOff { ref region, .. } => {
                Self::WalledOff { cells: Count::Cells(region.len()) }
            }
            Fact::Junction(ref junction) => Self::Junction { cell: junction.cell },
            Fact::Confined { ref rests } => Self::Confined { cells: Count::Cells(rests.len()) },
        }
    }

    /// The route or the cell at which a reader can see the claim.
    fn example(fact: &Fact) -> Option<Self> {
        match *fact {
            Fact::Overshoot { ref turns, at, .. } => Some(Self::RollsPast { turn: turns[at] }),
            Fact::Obstacle(ref way) | Fact::Hazard(ref way) => {
                Some(Self::ForOne { route: Route(way.route.clone()), slip: way.into() })
            }
            Fact::WalledOff { wall, .. } => wall.map(|cell| Self::Wall { cell }),
            _ => None,
        }
    }
}

pub(super) fn point(facts: &[Fact], is_solvable: bool) -> Vec<Point> {
    let tell = |fact| [Some(Point::claim(fact, is_solvable)), Point::example(fact)];
    facts.iter().flat_map(tell).flatten().collect()
}
