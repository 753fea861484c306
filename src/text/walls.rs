//! What one wall would change, in sentences.

use super::{Count, messages};
use crate::analysis::{Explanation, WhatIf};
use crate::puzzle::{Board, Cell, Limit};

const MOST_SUGGESTIONS: usize = 3;

messages! {
    enum Sentence {
        BringsWithin { change: Change, moves: Count } =>
            "{change} brings it within the limit: {moves}.",
            "{change} {moves} 만에 풀려 제한 안에 들어옵니다.";
        MakesSolvable { change: Change, moves: Count } =>
            "{change} makes it solvable in {moves}.", "{change} {moves} 만에 풀 수 있습니다.";
        PushesOver { change: Change, moves: Count } =>
            "{change} pushes it over the limit: {moves}.",
            "{change} {moves} 기울여야 해서 제한을 넘습니다.";
        MakesUnsolvable { change: Change } =>
            "{change} makes it unsolvable.", "{change} 풀 수 없게 됩니다.";
        Others { count: usize } =>
            "Other cells that would do as well: {count}.", "이런 칸이 {count}개 더 있습니다.";
        NoneBringsWithin =>
            "No single wall change makes it solvable within the limit.",
            "벽 하나만 바꿔서는 제한 안에 풀 수 없습니다.";
        NonePushesOver =>
            "No single wall change pushes it over the limit.",
            "벽을 하나 놓거나 없애도 제한 안에 풀립니다.";
        NoneSolves =>
            "No single wall change makes it solvable.", "벽 하나만 바꿔서는 풀 수 없습니다.";
        NoneSpoils =>
            "No single wall change makes it unsolvable.", "벽 하나를 어떻게 바꿔도 풀 수 있습니다.";
        TooLarge =>
            "The board is too large to try every change of one wall.",
            "보드가 너무 커서 벽을 하나씩 바꿔 보지는 않았습니다.";
    }
}

messages! {
    enum Change {
        Add { cells: Cells } => "A new wall at {cells}", "{cells}에 벽을 놓으면";
        Remove { cells: Cells } => "Removing the wall at {cells}", "{cells}의 벽을 없애면";
    }
}

messages! {
    enum Cells {
        One { cell: Cell } => "{cell}", "{cell}";
        Two { first: Cell, last: Cell } => "{first} or {last}", "{first}, {last} 중 한 곳";
        Three { first: Cell, middle: Cell, last: Cell } =>
            "{first}, {middle} or {last}", "{first}, {middle}, {last} 중 한 곳";
        Many { count: usize, first: Cell, last: Cell } =>
            "any of {count} cells, such as {first} or {last},",
            "{first}, {last} 등 {count}칸 중 한 곳";
    }
}

pub(super) fn sentences(board: &Board, why: &Explanation, limit: Limit) -> Vec<Sentence> {
    let groups = why.crossings(board, limit);
    let mut sentences: Vec<Sentence> =
        groups.iter().take(MOST_SUGGESTIONS).map(|group| suggestion(group, limit)).collect();
    let others = groups.iter().skip(MOST_SUGGESTIONS).map(Vec::len).sum();
    sentences.extend((others > 0).then_some(Sentence::Others { count: others }));
    if sentences.is_empty() && why.what_if.is_some() {
        sentences.push(match (limit.0, limit.allows(why.relaxed.shortest())) {
            (Some(_), true) => Sentence::NonePushesOver,
            (Some(_), false) => Sentence::NoneBringsWithin,
            (None, true) => Sentence::NoneSpoils,
            (None, false) => Sentence::NoneSolves,
        });
    }
    sentences.extend(why.what_if.is_none().then_some(Sentence::TooLarge));
    sentences
}

fn suggestion(group: &[WhatIf], limit: Limit) -> Sentence {
    let WhatIf { cell: first, adds_wall, shortest } = group[0];
    let last = group[group.len() - 1].cell;
    let cells = match group.len() {
        1 => Cells::One { cell: first },
        2 => Cells::Two { first, last },
        3 => Cells::Three { first, middle: group[1].cell, last },
        count => Cells::Many { count, first, last },
    };
    let change = if adds_wall { Change::Add { cells } } else { Change::Remove { cells } };
    match shortest.map(Count::Moves) {
        None => Sentence::MakesUnsolvable { change },
        Some(moves) if limit == Limit::NONE => Sentence::MakesSolvable { change, moves },
        Some(moves) if limit.allows(shortest) => Sentence::BringsWithin { change, moves },
        Some(moves) => Sentence::PushesOver { change, moves },
    }
}
