//! What one wall would change, in sentences.

use super::{Count, Lang, Say, messages};
use crate::analysis::{Explanation, WhatIf};
use crate::puzzle::{Board, Cell, Limit};

const MOST_SUGGESTIONS: usize = 3;
const MOST_LISTED_CELLS: usize = 3;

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
            "벽 하나만 바꿔서는 제한을 넘지 않습니다.";
        NoneSolves =>
            "No single wall change makes it solvable.", "벽 하나만 바꿔서는 풀 수 없습니다.";
        NoneSpoils =>
            "No single wall change makes it unsolvable.", "벽 하나를 어떻게 바꿔도 풀 수 있습니다.";
        Omitted { lists: String } =>
            "The board is too large for these, so they are left out: {lists}.",
            "보드가 너무 커서 다음은 생략했습니다: {lists}.";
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
        Few { cells: String } => "{cells}", "{cells} 중 한 곳";
        Many { count: usize, first: Cell, last: Cell } =>
            "any of {count} cells of one stretch, such as {first} or {last},",
            "{first}, {last} 등 서로 이어진 {count}칸 중 한 곳";
    }
}

pub(super) fn tell(board: &Board, why: &Explanation, limit: Limit, lang: Lang) -> Vec<String> {
    let groups = why.crossings(board, limit);
    let mut sentences: Vec<Sentence> =
        groups.iter().take(MOST_SUGGESTIONS).map(|group| suggestion(group, limit, lang)).collect();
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
    let lists = [
        (why.bottlenecks.is_none(), lang.pick("bottlenecks", "모든 풀이가 지나는 상태")),
        (why.regions.is_none(), lang.pick("regions", "서로 오갈 수 있는 상태들의 묶음")),
        (why.what_if.is_none(), lang.pick("wall changes", "벽 하나를 바꾼 결과")),
    ];
    let omitted: Vec<&str> =
        lists.into_iter().filter_map(|(is_omitted, name)| is_omitted.then_some(name)).collect();
    sentences
        .extend((!omitted.is_empty()).then(|| Sentence::Omitted { lists: omitted.join(", ") }));
    sentences.iter().map(|sentence| sentence.say(lang)).collect()
}

fn suggestion(group: &[WhatIf], limit: Limit, lang: Lang) -> Sentence {
    let WhatIf { cell: first, adds_wall, shortest } = group[0];
    let cells = match group.len() {
        1 => Cells::One { cell: first },
        ..=MOST_LISTED_CELLS => Cells::Few {
            cells: listed(
                group.iter().map(|change| change.cell.to_string()),
                lang.pick(" or ", ", "),
            ),
        },
        count => Cells::Many { count, first, last: group[count - 1].cell },
    };
    let change = if adds_wall { Change::Add { cells } } else { Change::Remove { cells } };
    match shortest.map(Count::Moves) {
        None => Sentence::MakesUnsolvable { change },
        Some(moves) if limit == Limit::NONE => Sentence::MakesSolvable { change, moves },
        Some(moves) if limit.allows(shortest) => Sentence::BringsWithin { change, moves },
        Some(moves) => Sentence::PushesOver { change, moves },
    }
}

/// Joins the items with commas, but with `last_gap` before the last.
fn listed(items: impl Iterator<Item = String>, last_gap: &str) -> String {
    match &items.collect::<Vec<_>>()[..] {
        [all @ .., last] if !all.is_empty() => [all.join(", ").as_str(), last].join(last_gap),
        few => few.concat(),
    }
}
