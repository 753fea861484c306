//! Two boards compared, in sentences.

use super::inside::Way;
use super::{Count, Lang, Nth, Played, Say, Spelled, Tally, messages};
use crate::analysis::versus::{Crossplay, Parting, Versus};
use crate::puzzle::{Cell, Marble, Question, Size, Tilt};

messages! {
    enum Contrast {
        Same => "The two boards are the same.", "두 보드는 같습니다.";
        AddsWall { cell: Cell } =>
            "The second board has a wall at {cell}, where the first has floor.",
            "둘째 보드에는 첫째 보드에 없는 벽이 {cell}에 있습니다.";
        LacksWall { cell: Cell } =>
            "The second board has floor at {cell}, where the first has a wall.",
            "둘째 보드에는 첫째 보드에 있는 {cell}의 벽이 없습니다.";
        OtherWalls { cells: Count } =>
            "The boards differ in {cells}, and only in their walls.", "두 보드는 {cells}이 다르고, 모두 벽의 차이입니다.";
        OtherPieces { cells: Count } =>
            "The boards differ in {cells}, including where a marble or the hole is.",
            "두 보드는 구슬이나 구멍이 놓인 칸을 포함해 {cells}이 다릅니다.";
        OtherSize { first: Size, second: Size } =>
            "The first board is {first}, and the second {second}.", "크기가 첫째 보드는 {first}, 둘째 보드는 {second}입니다.";

        Takes { side: Side, moves: Count, route: Spelled, answer: i64 } =>
            "The {side} board takes {moves}, {route}, so its answer is {answer}.",
            "{side} 보드는 {moves} 만에 풀리므로({route}) 답이 {answer}입니다.";
        Late { side: Side, moves: Count, route: Spelled, limit: u32, answer: i64 } =>
            "The {side} board takes {moves}, {route}. That is over the limit of {limit}, so its answer \
             is {answer}.",
            "{side} 보드는 {moves} 기울여야 해서({route}) 제한({limit}번)을 넘으므로 답이 {answer}입니다.";
        Unsolvable { side: Side, answer: i64 } =>
            "The {side} board cannot be solved, so its answer is {answer}.",
            "{side} 보드는 풀 수 없으므로 답이 {answer}입니다.";

        NeverParts { owner: Side, other: Side } =>
            "The {owner} board's solution goes just the same way on the {other}, and red falls there too.",
            "{owner} 보드의 풀이는 {other} 보드에서도 똑같이 진행되어 성공합니다.";
        Parts { owner: Side, other: Side, step: Nth, way: Way } =>
            "On the {other} board, the {owner} one's solution first goes differently at move {step}, a \
             tilt {way}.",
            "{owner} 보드의 풀이를 {other} 보드에서 따라 하면 {way} 기울이는 {step} 이동에서 처음 달라집니다.";
        RollsPast { marble: Marble, usual: Cell, cell: Cell } =>
            "There {marble} does not stop on {usual}, but rolls past to {cell}.",
            "{marble}이 {usual}에서 멈추지 않고 {cell}까지 굴러갑니다.";
        StopsShort { marble: Marble, usual: Cell, cell: Cell } =>
            "There {marble} is stopped on {cell}, and does not get to {usual}.",
            "{marble}이 {cell}에서 막혀 {usual}까지 가지 못합니다.";
        MissesHole { marble: Marble, cell: Cell } =>
            "There {marble} is stopped on {cell}, and does not get to the hole.",
            "{marble}이 {cell}에서 막혀 구멍까지 가지 못합니다.";
        Falls { marble: Marble, usual: Cell } =>
            "There {marble} does not stop on {usual}, but falls into the hole.",
            "{marble}이 {usual}에서 멈추지 않고 구멍에 빠집니다.";
        StillWins => "The same tilts still win.", "그래도 같은 순서로 성공합니다.";
        Fails { ending: Played } => "The same tilts do not win: {ending}.", "결국 성공하지 못합니다. {ending}.";
    }
}

messages! {
    /// The words of the pictures, whose boards have no numbers to name cells by.
    enum Compared {
        Title { first: Length, second: Length } => "Two boards: {first} against {second}", "두 보드 비교: {first} 대 {second}";
        Result { length: Length, answer: i64 } => "{length}: answer {answer}", "{length}: 답은 {answer}";
        Late { length: Length, answer: i64 } =>
            "{length}, over the limit: answer {answer}", "{length}, 제한 초과: 답은 {answer}";
        TooLarge { side: usize } =>
            "The boards are left out, since a side is over {side}.", "한 변이 {side}칸을 넘는 보드가 있어 보드는 그리지 않았습니다.";
        Before => "pale: before this move", "흐린 구슬: 이 이동 전의 위치";
        Changed => "a cell that differs", "서로 다른 칸";
        Solution { route: Spelled } => "Its solution is {route}.", "이 보드의 풀이는 {route}입니다.";
        AtHome { step: Nth } => "This is move {step}.", "그중 {step} 이동입니다.";
        Away { step: Nth } =>
            "Move {step} of the other board's solution.", "다른 보드의 풀이 중 {step} 이동입니다.";
        RollsPast { marble: Marble } => "Here {marble} rolls past.", "{marble}이 지나칩니다.";
        StopsShort { marble: Marble } => "Here {marble} is stopped short.", "{marble}이 도중에 막힙니다.";
        Falls { marble: Marble } => "Here {marble} falls.", "{marble}이 빠집니다.";
        StillWins => "The same tilts still win.", "같은 순서로도 성공합니다.";
        Fails => "The same tilts do not win.", "같은 순서로는 성공하지 못합니다.";
    }
}

/// One of the two boards, by its index.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Side(pub usize);

impl Say for Side {
    fn say(&self, lang: Lang) -> String {
        lang.pick(["first", "second"], ["첫째", "둘째"])[self.0].into()
    }
}

/// A board's shortest answer.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Length(pub Option<u32>);

impl Say for Length {
    fn say(&self, lang: Lang) -> String {
        match self.0 {
            Some(moves) => Tally(moves).say(lang),
            None => lang.pick("no solution", "풀이 없음").into(),
        }
    }
}

impl Versus<'_> {
    /// What changed, both answers, and how the shorter solution fares on the other board.
    #[allow(dead_code, reason = "only the command prints it")]
    pub fn paragraphs(&self, question: Question) -> Vec<Vec<Contrast>> {
        let answer =
            |index: usize| vec![answer(Side(index), self.solutions[index].as_deref(), question)];
        let crossplay = self.crossplay.as_ref().map(|play| self.told_crossplay(play));
        [vec![self.difference()], answer(0), answer(1)].into_iter().chain(crossplay).collect()
    }

    pub fn difference(&self) -> Contrast {
        let [first, second] = self.boards;
        match self.changed.as_deref() {
            None => Contrast::OtherSize { first: first.size(), second: second.size() },
            Some([]) => Contrast::Same,
            Some(cells) if !self.differs_only_in_walls() => {
                Contrast::OtherPieces { cells: Count::Cells(cells.len()) }
            }
            Some(&[cell]) if second.layout().is_wall(cell) => Contrast::AddsWall { cell },
            Some(&[cell]) => Contrast::LacksWall { cell },
            Some(cells) => Contrast::OtherWalls { cells: Count::Cells(cells.len()) },
        }
    }

    fn told_crossplay(&self, play: &Crossplay) -> Vec<Contrast> {
        let (owner, other) = (Side(play.owner), Side(1 - play.owner));
        let Some(parting) = play.parting() else {
            return vec![Contrast::NeverParts { owner, other }];
        };
        let parts =
            Contrast::Parts { owner, other, step: Nth(parting.step), way: Way(parting.away.tilt) };
        let ending = match play.away.is_solution() {
            true => Contrast::StillWins,
            false => Contrast::Fails { ending: Played::from(&play.away) },
        };
        let marbles = self.swerves(parting).map(|(in_text, _)| in_text);
        [parts].into_iter().chain(marbles).chain([ending]).collect()
    }

    /// What each marble does differently on the other board: as a sentence, and as a caption.
    pub fn swerves(
        &self,
        Parting { at_home, away, .. }: Parting,
    ) -> impl Iterator<Item = (Contrast, Compared)> {
        Marble::BOTH.into_iter().filter_map(move |marble| {
            let [start, usual, cell] =
                [away.from, at_home.to, away.to].map(|state| marble.cell(state));
            (cell != usual).then(|| match start.distance(cell) > start.distance(usual) {
                true if cell == self.boards[0].hole() => {
                    (Contrast::Falls { marble, usual }, Compared::Falls { marble })
                }
                true => {
                    (Contrast::RollsPast { marble, usual, cell }, Compared::RollsPast { marble })
                }
                false if usual == self.boards[0].hole() => {
                    (Contrast::MissesHole { marble, cell }, Compared::StopsShort { marble })
                }
                false => {
                    (Contrast::StopsShort { marble, usual, cell }, Compared::StopsShort { marble })
                }
            })
        })
    }
}

fn answer(side: Side, solution: Option<&[Tilt]>, question: Question) -> Contrast {
    let answer = question.answer(solution).number;
    let Some(tilts) = solution else { return Contrast::Unsolvable { side, answer } };
    let (moves, route) = (Count::moves(tilts.len()), Spelled(tilts.to_vec()));
    match question.limit.exceeded_by(tilts.len() as u32) {
        Some(limit) => Contrast::Late { side, moves, route, limit, answer },
        None => Contrast::Takes { side, moves, route, answer },
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::explore::StateGraph;
    use crate::puzzle::{Board, Problem, State};
    use crate::testing::{Heard, Witness, sized, witnesses};

    #[test]
    fn every_sentence_is_true_whenever_it_is_said_and_each_is_said() {
        let mut heard = Heard::default();
        let boards =
            witnesses().map(|witness| witness.board).filter(|board| board.size().rows <= 10);
        for (one, next) in boards.step_by(sized(7, 20)).tuple_windows() {
            let flips =
                one.size().interior().filter_map(|cell| one.flipped(cell).ok()).collect_vec();
            let twice =
                flips[0].size().interior().filter_map(|cell| flips[0].flipped(cell).ok()).last();
            for other in flips.into_iter().step_by(3).chain(twice).chain([next, one.clone()]) {
                check([&one, &other], &mut heard);
            }
        }
        assert_eq!(heard.missing::<Contrast>(), [""; 0]);
    }

    fn check(boards: [&Board; 2], heard: &mut Heard) {
        let graphs = boards.map(|board| StateGraph::explore(board, usize::MAX).unwrap());
        let both = boards.map(|board| Witness::new(board.clone()));
        let [first, second] = boards.map(|board| board.rows().concat().into_bytes());
        let changes = first.iter().zip(&second).filter(|(one, other)| one != other).collect_vec();
        let are_walls = changes
            .iter()
            .all(|&(one, other)| [one, other].iter().all(|cell| b"#.".contains(cell)));
        let owner = (0..2).min_by_key(|&side| both[side].shortest.unwrap_or(usize::MAX)).unwrap();
        let play = |side: usize| both[side].play(boards[side].start(), &both[owner].solution);
        let (home, away, hole) = (play(owner), play(1 - owner), boards[0].hole());
        let parts = home.iter().zip(&away).position(|(one, other)| one != other);
        let ends =
            |marble: Marble| [&home, &away].map(|states| marble.cell(states[parts.unwrap()]));
        let lies_beyond = |near: Cell, far: Cell| {
            let tilt = both[owner].solution[parts.unwrap() - 1];
            boards.iter().any(|board| board.layout().ray(near, tilt).contains(&far))
        };
        let wins_away = both[1 - owner].is_won(away[away.len() - 1]);

        let said = Versus::new(graphs.each_ref()).paragraphs(Problem::Fewest.into()).concat();
        for sentence in said {
            heard.note(&sentence);
            let is_true = match sentence {
                Contrast::Same => boards[0] == boards[1],
                Contrast::AddsWall { cell } | Contrast::LacksWall { cell } => {
                    boards[0].flipped(cell).as_ref() == Ok(boards[1])
                        && boards[1].layout().is_wall(cell)
                            == matches!(sentence, Contrast::AddsWall { .. })
                }
                Contrast::OtherWalls { cells } => cells == Count::Cells(changes.len()) && are_walls,
                Contrast::OtherPieces { cells } => {
                    cells == Count::Cells(changes.len()) && !are_walls
                }
                Contrast::OtherSize { first, second } => {
                    [first, second] == boards.map(Board::size) && first != second
                }
                Contrast::Takes { side, moves, ref route, answer } => {
                    let solution = &both[side.0].solution;
                    route.0 == *solution
                        && moves == Count::moves(solution.len())
                        && answer == solution.len() as i64
                }
                Contrast::Late { side, moves, ref route, limit, answer } => {
                    route.0 == both[side.0].solution
                        && moves == Count::moves(route.0.len())
                        && route.0.len() > 10
                        && (limit, answer) == (10, -1)
                }
                Contrast::MissesHole { marble, cell } => {
                    ends(marble) == [hole, cell] && cell != hole
                }
                Contrast::Unsolvable { side, answer } => {
                    both[side.0].shortest.is_none() && answer == -1
                }
                Contrast::NeverParts { owner: side, .. } => {
                    side.0 == owner && parts.is_none() && wins_away
                }
                Contrast::Parts { owner: side, step, way, .. } => {
                    side.0 == owner
                        && parts == Some(step.0)
                        && both[owner].solution[step.0 - 1] == way.0
                }
                Contrast::RollsPast { marble, usual, cell } => {
                    ends(marble) == [usual, cell] && lies_beyond(usual, cell)
                }
                Contrast::StopsShort { marble, usual, cell } => {
                    ends(marble) == [usual, cell] && lies_beyond(cell, usual)
                }
                Contrast::Falls { marble, usual } => ends(marble) == [usual, hole] && usual != hole,
                Contrast::StillWins => wins_away,
                Contrast::Fails { ref ending } => {
                    let fall = away.iter().position(|&State { blue, .. }| blue == hole);
                    !wins_away
                        && match *ending {
                            Played::BlueFalls { step }
                            | Played::BlueLeads { step }
                            | Played::BlueFollows { step } => fall == Some(step.0),
                            _ => fall.is_none(),
                        }
                }
            };
            assert!(is_true, "{sentence:?} of\n{}\n{}", boards[0], boards[1]);
        }
    }
}
