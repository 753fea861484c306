//! Each fact of an explanation, as a teacher would say it.

use itertools::Itertools;

use super::{Count, Lang, Nth, Played, Say, Spelled, messages};
use crate::analysis::Fact;
use crate::analysis::key_steps::Swap;
use crate::puzzle::plain::Roll;
use crate::puzzle::{Cell, Tilt};

const MOST_LISTED_TURNS: usize = 6;

messages! {
    enum Sentence {
        Straight =>
            "Red has one straight run to the hole.",
            "빨간 구슬은 구멍까지 곧장 굴러갈 수 있습니다.";
        Bends { runs: Count } =>
            "The way to the hole bends: even a marble that could stop anywhere would need {runs}.",
            "구멍까지 가는 길이 꺾여 있어서, 어디서나 멈출 수 있는 구슬이라도 {runs}은 해야 \
             합니다.";
        Turns { cells: String } => "It would turn at {cells}.", "꺾는 곳은 {cells}입니다.";
        Overshoot { runs: Count, turn: Cell, way: Way, stop: Cell, alone: Count } =>
            "Red cannot stop where it must turn. It could win in {runs} by turning at {turn}, but rolling \
             {way}, red overshoots to {stop}; alone, it needs {alone}.",
            "빨간 구슬이 꺾어야 할 곳에서 멈추지 못합니다. {turn}에서 꺾으면 {runs}이면 되지만, \
             {way} 구르면 {stop}까지 지나쳐 버립니다. 그래서 혼자서는 {alone} 기울여야 합니다.";

        OnlyBrake =>
            "Red needs blue as a brake: alone, it cannot win at all.",
            "파란 구슬이 받쳐 줘야 빨간 구슬이 멈출 수 있습니다. 혼자서는 아예 성공할 수 없습니다.";
        Brake { alone: Count } =>
            "Red needs blue as a brake: alone, it would take {alone}.",
            "파란 구슬이 받쳐 줘야 빨간 구슬이 멈출 수 있습니다. 혼자라면 {alone} 기울여야 합니다.";
        MustStop { cell: Cell, way: Way, stop: Cell } =>
            "In this solution it must stop at {cell}, where no wall stops it: rolling {way} alone, \
             it overshoots to {stop}.",
            "이 풀이에서는 {cell}에 멈춰야 하는데, 막아 줄 벽이 없어 혼자 {way} 구르면 {stop}까지 \
             지나칩니다.";
        StartsAhead { line: Line } =>
            "Blue starts ahead of it in {line};", "파란 구슬이 처음부터 {line}에서 앞서 있고,";
        PutsAhead { line: Line } =>
            "Move 1 puts blue ahead of it in {line};",
            "첫 번째 이동으로 파란 구슬을 {line}에서 앞세우고,";
        PutAhead { moves: Moves, line: Line } =>
            "{moves} put blue ahead of it in {line};",
            "{moves}으로 파란 구슬을 {line}에서 앞세우고,";
        RollsAndStops { step: Nth, blue: Cell } =>
            "move {step} rolls blue to {blue} and stops red against it;",
            "{step} 이동에서 파란 구슬을 {blue}까지 굴려 빨간 구슬을 그 뒤에 세웁니다.";
        Stops { step: Nth, blue: Cell } =>
            "move {step} stops red against blue, which waits at {blue};",
            "{step} 이동에서 {blue}에 있는 파란 구슬에 빨간 구슬을 부딪쳐 세웁니다.";
        OneMore => "one more move wins.", "한 번 더 기울이면 성공합니다.";
        More { moves: usize } => "{moves} more win.", "{moves}번 더 기울이면 성공합니다.";
        Swap { moves: Moves } =>
            "{moves} only make the marbles trade places.",
            "{moves}은 두 구슬의 자리를 맞바꾸는 데만 씁니다.";

        Obstacle { route: Spelled, step: Nth, cell: Cell } =>
            "Blue is in the way. Alone, red wins with {route}, but at move {step} blue holds it \
             back on {cell}.",
            "파란 구슬이 길을 막습니다. 빨간 구슬 혼자라면 {route} 순서로 성공하지만, {step} \
             이동에서 파란 구슬에 막혀 {cell}에 멈춥니다.";
        Hindered { moves: Count } =>
            "Getting past takes {moves} in all, even if blue were allowed to fall.",
            "파란 구슬이 빠져도 된다고 해도 모두 {moves} 기울여야 합니다.";
        Hazard { route: Spelled, moves: Count, fall: Played } =>
            "Blue is a hazard: {route} would take red to the hole in {moves}, but {fall}.",
            "지름길로 가면 파란 구슬이 빠집니다. {route} 순서로 기울이면 빨간 구슬이 {moves} 만에 \
             구멍에 닿지만, {fall}.";
        HiddenHazard { moves: Count } =>
            "Blue is a hazard: if it were allowed to fall, {moves} would do.",
            "파란 구슬을 빠뜨리지 않으려고 돌아가야 합니다. 빠져도 된다면 {moves}이면 됩니다.";
        AlwaysFalls =>
            "Every route that takes red to the hole drops blue.",
            "빨간 구슬을 구멍에 넣으려면 어느 길로 가도 파란 구슬이 빠집니다.";
        ForExample { route: Spelled, fall: Played } =>
            "For example, with the tilts {route}, {fall}.",
            "예를 들어 {route} 순서로 기울이면 {fall}.";

        WalledOff { cells: Count } =>
            "Walls shut red in a region of {cells}, away from the hole.",
            "빨간 구슬이 벽에 둘러싸인 {cells}짜리 구역에 갇혀 구멍까지 갈 수 없습니다.";
        Confined { cells: Count } =>
            "Red can rest on only {cells}, and from none does it roll into the hole.",
            "빨간 구슬이 멈출 수 있는 곳은 {cells}뿐이고, 어느 칸에서도 구멍으로 굴러 들어가지 \
             못합니다.";
        LeadIn { cells: String } =>
            "The hole can be entered only from {cells}.",
            "구멍으로 굴러 들어갈 수 있는 칸은 {cells}뿐입니다.";
    }
}

/// A paragraph for each fact, but the cells that lead into the hole end the one before.
pub(super) fn tell(facts: &[Fact], shortest: Option<u32>, lang: Lang) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    for fact in facts {
        let told =
            sentences(fact, shortest, lang).iter().map(|sentence| sentence.say(lang)).join(" ");
        match (fact, paragraphs.last_mut()) {
            (Fact::LeadIn { .. }, Some(last)) => last.extend([" ", &told]),
            _ => paragraphs.push(told),
        }
    }
    paragraphs
}

fn sentences(fact: &Fact, shortest: Option<u32>, lang: Lang) -> Vec<Sentence> {
    match *fact {
        Fact::Bends { ref turns } if turns.is_empty() => vec![Sentence::Straight],
        Fact::Bends { ref turns } => {
            let cells = listed(turns.iter().map(Cell::to_string), lang.pick(" and ", ", "));
            let where_to = (turns.len() <= MOST_LISTED_TURNS).then_some(Sentence::Turns { cells });
            [Sentence::Bends { runs: Count::Runs(turns.len() as u32 + 1) }]
                .into_iter()
                .chain(where_to)
                .collect()
        }
        Fact::Overshoot { runs, alone, turn, tilt, stop } => {
            vec![Sentence::Overshoot {
                runs: Count::Runs(runs),
                turn,
                way: Way(tilt),
                stop,
                alone: Count::Moves(alone),
            }]
        }
        Fact::Brake { alone, step, roll, moves } => brake(alone, step, roll, moves - step),
        Fact::Swap(Swap { from, to }) => vec![Sentence::Swap { moves: Moves(from + 1, to) }],
        Fact::Obstacle { ref route, step, roll, hindered } => {
            let also_falls = hindered.filter(|&moves| Some(moves) != shortest);
            let obstacle = Sentence::Obstacle {
                route: Spelled::new(route),
                step: Nth(step),
                cell: roll.to.red,
            };
            [obstacle]
                .into_iter()
                .chain(also_falls.map(|moves| Sentence::Hindered { moves: Count::Moves(moves) }))
                .collect()
        }
        Fact::Hazard { ref route, ref play, is_tempting } => {
            let (moves, fall) = (Count::Moves(route.len() as u32), Played::from(play));
            let route = Spelled::new(route);
            match (shortest, is_tempting) {
                (Some(_), true) => vec![Sentence::Hazard { route, moves, fall }],
                (Some(_), false) => vec![Sentence::HiddenHazard { moves }],
                (None, true) => vec![Sentence::AlwaysFalls, Sentence::ForExample { route, fall }],
                (None, false) => vec![Sentence::AlwaysFalls],
            }
        }
        Fact::WalledOff { ref region } => {
            vec![Sentence::WalledOff { cells: Count::Cells(region.len()) }]
        }
        Fact::Confined { ref rests } => {
            vec![Sentence::Confined { cells: Count::Cells(rests.len()) }]
        }
        Fact::LeadIn { ref stretches } => {
            let stretch = |cells: &Vec<Cell>| match cells[..] {
                [first, .., last] => format!("{first}{}{last}", lang.pick("–", "~")),
                _ => cells.iter().join(""),
            };
            vec![Sentence::LeadIn {
                cells: listed(stretches.iter().map(stretch), lang.pick(" or ", ", ")),
            }]
        }
    }
}

fn brake(alone: Option<u32>, step: usize, roll: Roll, moves_left: usize) -> Vec<Sentence> {
    let (red, blue) = (roll.to.red, roll.to.blue);
    let line = if red.row == blue.row {
        Line::Row { number: red.row.into() }
    } else {
        Line::Column { number: red.column.into() }
    };
    vec![
        alone.map_or(Sentence::OnlyBrake, |moves| Sentence::Brake { alone: Count::Moves(moves) }),
        Sentence::MustStop { cell: red, way: Way(roll.tilt), stop: blue },
        match step {
            1 => Sentence::StartsAhead { line },
            2 => Sentence::PutsAhead { line },
            _ => Sentence::PutAhead { moves: Moves(1, step - 1), line },
        },
        if roll.from.blue == blue {
            Sentence::Stops { step: Nth(step), blue }
        } else {
            Sentence::RollsAndStops { step: Nth(step), blue }
        },
        if moves_left == 1 { Sentence::OneMore } else { Sentence::More { moves: moves_left } },
    ]
}

/// With commas between the items, and `last_gap` before the last.
pub(super) fn listed(items: impl Iterator<Item = String>, last_gap: &str) -> String {
    match &items.collect_vec()[..] {
        [all @ .., last] if !all.is_empty() => [all.join(", ").as_str(), last].join(last_gap),
        few => few.concat(),
    }
}

messages! {
    enum Line {
        Row { number: u32 } => "row {number}", "{number}행";
        Column { number: u32 } => "column {number}", "{number}열";
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Way(Tilt);

impl Say for Way {
    fn say(&self, lang: Lang) -> String {
        lang.pick(["down", "left", "right", "up"], ["아래로", "왼쪽으로", "오른쪽으로", "위로"])
            [self.0 as usize]
            .into()
    }
}

/// From one step to another, both included. It opens a sentence.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Moves(usize, usize);

impl Say for Moves {
    fn say(&self, lang: Lang) -> String {
        let Self(first, last) = *self;
        let joint = if last == first + 1 { "and" } else { "to" };
        lang.pick(format!("Moves {first} {joint} {last}"), format!("{first}~{last}번째 이동"))
    }
}
