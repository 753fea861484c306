//! A solution leg by leg, in sentences.

use super::story::Slip;
use super::{Count, Moves, Route, Spelled, messages};
use crate::analysis::course::Course;
use crate::analysis::{Explanation, Fact};
use crate::puzzle::{Board, Cell};

/// More legs than this would push the verdict off the screen.
const MOST_TOLD: usize = 3;

messages! {
    enum Passage {
        Costliest { legs: usize, told: usize } =>
            "The solution has {legs} legs. These {told} take the most moves beyond red's own.",
            "풀이는 {legs}개 구간이고, 그중 빨간 구슬 혼자일 때보다 많이 늦어지는 {told}개는 다음과 \
             같습니다.";
        ToBrake { leg: usize, moves: Moves, from: Cell, cell: Cell } =>
            "Leg {leg} ({moves}) ends when red rolls from {from} until blue stops it on {cell}.",
            "구간 {leg}({moves})의 끝에서 빨간 구슬이 {from}에서 굴러가 파란 구슬에 막혀 {cell}에 \
             멈춥니다.";
        ToHole { leg: usize, moves: Moves } =>
            "Leg {leg} ({moves}) takes red to the hole.",
            "구간 {leg}({moves})에서 빨간 구슬이 구멍에 들어갑니다.";
        RedsPace =>
            "Alone, red could make that roll no sooner.", "빨간 구슬 혼자여도 그보다 빨리 할 수는 없습니다.";
        BlueIsFree { moves: Count } =>
            "Even without blue it would take {moves}.", "파란 구슬이 없어도 똑같이 {moves} 기울여야 합니다.";
        RedNeeds { red: Count, moves: Count } =>
            "Red alone would need {red}, and with blue it takes {moves}.",
            "빨간 구슬 혼자라면 {red}이면 되는데, 파란 구슬이 있어 {moves} 기울여야 합니다.";
        EachNeeds { red: usize, blue: Count, cell: Cell } =>
            "Alone, red could make that roll as its move {red}, and blue could be on {cell} in {blue}.",
            "따로 구른다면 빨간 구슬은 {red}번이면 되고, 파란 구슬은 {blue} 만에 {cell}에 닿습니다.";
        BlueIsThere { red: usize, cell: Cell } =>
            "Alone, red could make that roll as its move {red}, and blue is on {cell} already.",
            "따로 구른다면 빨간 구슬은 {red}번이면 되고, 파란 구슬은 이미 {cell}에 있습니다.";
        Together { moves: Count } =>
            "But each tilt steers both, so it takes {moves}.",
            "하지만 기울이면 두 구슬이 함께 구르므로 {moves} 기울여야 합니다.";
        BluesPace => "So blue sets the pace.", "그래서 이 구간의 횟수는 파란 구슬이 정합니다.";
        OwnRoute { route: Route, slip: Slip } =>
            "Red's own route, {route}, {slip}.", "빨간 구슬만 보고 {route} 기울이면 {slip}.";
        Trade { moves: Moves } =>
            "Over {moves} the marbles trade places.", "{moves}을 마치면 두 구슬의 자리가 서로 바뀝니다.";
        Loops { moves: Moves, round: Spelled, red: Count, blue: Count } =>
            "The tilts {round} repeat over {moves}: each marble circles a loop of its own, red in \
             {red} and blue in {blue}.",
            "{moves}은 {round}의 반복입니다. 빨간 구슬은 {red}, 파란 구슬은 {blue} 만에 한 바퀴씩 \
             저마다의 고리를 돕니다.";
        Sum { red: Count, extra: usize } =>
            "Leg by leg, red needs {red} in all, and the solution takes {extra} more.",
            "구간마다 빨간 구슬만 따지면 모두 {red}이지만, 실제로는 {extra}번이 더 듭니다.";
        NothingShorter { moves: Count, states: Count } =>
            "Nothing is shorter: {moves} can reach only {states}, and no win.",
            "더 짧은 풀이는 없습니다. {moves} 이내에는 {states}에만 갈 수 있고, 그중에 성공은 없습니다.";
    }
}

impl Passage {
    /// What blue adds to a solution of several legs, if anything.
    fn sum(why: &Explanation) -> Option<Self> {
        let red = why.legs().iter().map(|leg| leg.red).sum();
        let extra = why.rolls.len() - red;
        (why.legs().len() > 1 && extra > 0).then_some(Self::Sum { red: Count::moves(red), extra })
    }
}

/// A paragraph for each leg that is told, and one that sums up. `facts` have been told before them.
pub(super) fn paragraphs(board: &Board, why: &Explanation, facts: &[Fact]) -> Vec<Vec<Passage>> {
    let (legs, courses) = (why.legs().len(), why.courses(board, MOST_TOLD));
    let choice = (legs > MOST_TOLD).then(|| vec![Passage::Costliest { legs, told: MOST_TOLD }]);
    let nothing_shorter = (why.rolls.len() > 1).then(|| Passage::NothingShorter {
        moves: Count::moves(why.rolls.len() - 1),
        states: Count::States(why.states_before_win),
    });
    let closing = Passage::sum(why).into_iter().chain(nothing_shorter).collect();
    let told = courses.iter().map(|course| paragraph(course, facts));
    choice.into_iter().chain(told).chain([closing]).filter(|told| !told.is_empty()).collect()
}

fn paragraph(course: &Course<'_>, facts: &[Fact]) -> Vec<Passage> {
    let short_way = course.short_way();
    let is_told = short_way.as_ref().is_some_and(|way| facts.iter().any(|fact| fact.shows(way)));
    let failure = short_way
        .filter(|_| !is_told)
        .map(|way| Passage::OwnRoute { slip: Slip::from(&way), route: Route(way.route) });
    let needs = match course.leg.blue {
        Some(blue) => to_brake(course, blue),
        None if is_told => Vec::new(),
        None => to_hole(course),
    };
    needs.into_iter().chain(failure).chain(detour(course)).collect()
}

fn to_brake(course: &Course<'_>, blue: usize) -> Vec<Passage> {
    let (leg, end) = (course.leg, course.end());
    let goal = Passage::ToBrake {
        leg: course.number,
        moves: leg.into(),
        from: course.rolls[leg.moves() - 1].from.red,
        cell: end.red,
    };
    let (red, cell) = (leg.red, end.blue);
    let needs = match blue {
        0 => Passage::BlueIsThere { red, cell },
        _ => Passage::EachNeeds { red, blue: Count::moves(blue), cell },
    };
    match (leg.extra(), leg.lost()) {
        (0, _) if leg.moves() == 1 => vec![goal],
        (0, _) => vec![goal, Passage::RedsPace],
        (_, 0) => vec![goal, needs, Passage::BluesPace],
        _ => vec![goal, needs, Passage::Together { moves: Count::moves(leg.moves()) }],
    }
}

fn to_hole(&Course { number, leg, .. }: &Course<'_>) -> Vec<Passage> {
    let goal = (number > 1).then(|| Passage::ToHole { leg: number, moves: leg.into() });
    let needs = match leg.extra() {
        0 => (leg.moves() > 1).then_some(Passage::BlueIsFree { moves: Count::moves(leg.red) }),
        _ => {
            Some(Passage::RedNeeds { red: Count::moves(leg.red), moves: Count::moves(leg.moves()) })
        }
    };
    goal.into_iter().chain(needs).collect()
}

/// What the marbles do in a leg that takes longer than red's own route.
fn detour(course: &Course<'_>) -> Option<Passage> {
    if course.leg.extra() == 0 {
        return None;
    }
    let loops = course.loops().map(|loops| Passage::Loops {
        moves: Moves(loops.from, loops.to),
        round: Spelled(loops.round),
        red: Count::moves(loops.red_lap),
        blue: Count::moves(loops.blue_lap),
    });
    let trade = || course.trade().map(|(from, to)| Passage::Trade { moves: Moves(from, to) });
    loops.or_else(trade)
}
