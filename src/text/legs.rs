//! What every move of a solution is for, in sentences.

use itertools::Itertools;

use super::{Count, Lang, Nth, Say, Spelled, messages};
use crate::analysis::course::{Aim, Landmark};
use crate::analysis::{Chapter, ChapterKind, Explanation};
use crate::puzzle::{Board, Cell};

/// The most chapters told one by one. Any earlier ones share a single sentence.
const MOST_TOLD: usize = 7;

messages! {
    /// `s` ends an English verb whose subject is one move.
    enum Passage {
        Ahead { moves: Moves, s: String } =>
            "{moves} put{s} blue ahead of red, ready to brake.",
            "{moves}으로 파란 구슬을 빨간 구슬 앞에 세워 받쳐 줄 준비를 합니다.";
        AheadLater { moves: Moves, s: String } =>
            "{moves} place{s} blue so that it will be ahead of red, ready to brake.",
            "{moves}으로 파란 구슬이 나중에 받쳐 줄 자리를 잡습니다.";
        Clear { moves: Moves, s: String } =>
            "{moves} get{s} blue out of red's way.", "{moves}으로 파란 구슬을 길 밖으로 치웁니다.";
        Safe { moves: Moves, s: String } =>
            "{moves} take{s} blue to where it no longer falls.",
            "{moves}으로 파란 구슬을 빠지지 않을 곳에 옮겨 둡니다.";
        Onward { moves: Moves, s: String } =>
            "{moves} take{s} red on, as quickly as it would go alone.",
            "{moves}으로 빨간 구슬이 혼자일 때와 같은 횟수만큼 나아갑니다.";
        Trade { moves: Moves } =>
            "{moves} only make the marbles trade places.",
            "{moves}은 두 구슬의 자리를 맞바꾸는 데만 씁니다.";
        Pass { step: Nth } =>
            "On the way, every solution must pass the state after move {step}.",
            "{step} 이동 뒤의 상태는 어느 풀이든 반드시 지나야 합니다.";
        Loops { moves: Moves, tilts: Spelled, red: Count, blue: Count } =>
            "{moves} repeat {tilts}: each marble circles a loop of its own, red in {red} and blue in \
             {blue}, until they line up.",
            "{moves}은 {tilts} 순서의 반복입니다. 빨간 구슬은 {red}, 파란 구슬은 {blue} 만에 한 바퀴씩 \
             저마다의 고리를 돌다가 마침내 박자가 맞습니다.";
        RunOn { moves: Moves, s: String } =>
            "{moves} take{s} red towards the brake.", "{moves}으로 빨간 구슬이 멈출 자리로 다가갑니다.";
        Brake { step: Nth, cell: Cell } =>
            "At move {step}, red stops against blue on {cell}.",
            "{step} 이동에서 파란 구슬에 부딪혀 {cell}에 멈춥니다.";
        EarlyBrakes { moves: Moves, brakes: usize } =>
            "{moves} take red from brake to brake, {brakes} in all, each with its own setup or run.",
            "{moves}에서는 파란 구슬이 모두 {brakes}번 받쳐 주며 빨간 구슬을 옮깁니다.";
        Home { moves: Count } => "Then red runs home in {moves}.", "그다음 {moves} 만에 구멍에 들어갑니다.";
        AllRun =>
            "The whole solution is red's own run, just as it would roll alone.",
            "풀이 전체가 빨간 구슬이 혼자일 때와 똑같이 구르는 이동입니다.";
        NothingShorter { moves: Count, states: Count } =>
            "Nothing is shorter: within {moves} only {states} can be reached, and no route among \
             them has won.",
            "더 짧은 풀이는 없습니다. {moves} 안에 갈 수 있는 곳은 {states}뿐이고, 그때까지는 어느 길도 \
             성공하지 못합니다.";
    }
}

pub(super) fn chapters(board: &Board, why: &Explanation, lang: Lang) -> Option<String> {
    let chapters = why.chapters();
    let is_brake = |chapter: &Chapter| chapter.kind == ChapterKind::Brake;
    // The chapters after a brake start afresh, so the detailed telling starts after one.
    let late = chapters.len().saturating_sub(MOST_TOLD);
    let first_told = match late {
        0 => 0,
        _ => late + chapters[late..].iter().position(is_brake).map_or(0, |brake| brake + 1),
    };
    let early = chapters[..first_told].last().map(|last| Passage::EarlyBrakes {
        moves: Moves(1, last.to),
        brakes: chapters[..first_told].iter().filter(|chapter| is_brake(chapter)).count(),
    });
    let told = (first_told..chapters.len()).flat_map(|index| passages(board, why, index));
    let sentences = early.into_iter().chain(told).map(|passage| passage.say(lang)).join(" ");
    (!chapters.is_empty()).then_some(sentences)
}

pub(super) fn nothing_shorter(why: &Explanation, lang: Lang) -> Option<String> {
    let moves = Count::Moves(why.relaxed.shortest().filter(|&moves| moves > 1)? - 1);
    Some(Passage::NothingShorter { moves, states: Count::States(why.states_before_win) }.say(lang))
}

fn passages(board: &Board, why: &Explanation, index: usize) -> Vec<Passage> {
    let (chapter, next) = (why.chapters()[index], why.chapters().get(index + 1));
    let (moves, s) =
        (Moves(chapter.from, chapter.to), if chapter.moves() == 1 { "s" } else { "" }.into());
    let setup = match (chapter.kind, next) {
        (ChapterKind::Setup, _) => why.setup(board, index),
        (ChapterKind::Brake, _) => {
            return vec![Passage::Brake {
                step: Nth(chapter.from),
                cell: why.rolls[chapter.from - 1].to.red,
            }];
        }
        (ChapterKind::Run, Some(_)) => return vec![Passage::RunOn { moves, s }],
        (ChapterKind::Run, None) if index == 0 => return vec![Passage::AllRun],
        (ChapterKind::Run, None) => {
            return vec![Passage::Home { moves: Count::Moves(chapter.moves() as u32) }];
        }
    };
    let aim = match setup.aim {
        Aim::Ahead if next.is_some_and(|next| next.kind == ChapterKind::Run) => {
            Passage::AheadLater { moves, s }
        }
        Aim::Ahead => Passage::Ahead { moves, s },
        Aim::Clear => Passage::Clear { moves, s },
        Aim::Safe => Passage::Safe { moves, s },
        Aim::Onward => Passage::Onward { moves, s },
    };
    // In a long story, a state that must be passed is the first thing to go.
    let is_told =
        |landmark: &Landmark| why.chapters().len() <= 4 || !matches!(landmark, Landmark::Pass(_));
    let landmark = setup.landmark.filter(is_told).map(|landmark| match landmark {
        Landmark::Trade(swap) => Passage::Trade { moves: Moves(swap.from + 1, swap.to) },
        Landmark::Pass(step) => Passage::Pass { step: Nth(step) },
        Landmark::Loops(loops) => Passage::Loops {
            moves: Moves(loops.from, loops.to),
            tilts: Spelled::new(
                &why.rolls[loops.from - 1..][..loops.period]
                    .iter()
                    .map(|roll| roll.tilt)
                    .collect_vec(),
            ),
            red: Count::Moves(loops.red_lap as u32),
            blue: Count::Moves(loops.blue_lap as u32),
        },
    });
    std::iter::once(aim).chain(landmark).collect()
}

/// A range of moves, both ends included, worded to open a sentence or to be a heading.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Moves(pub usize, pub usize);

impl Say for Moves {
    fn say(&self, lang: Lang) -> String {
        let Self(first, last) = *self;
        if first == last {
            return lang.pick(format!("Move {first}"), format!("{} 이동", Nth(first).say(lang)));
        }
        let joint = if last == first + 1 { "and" } else { "to" };
        lang.pick(format!("Moves {first} {joint} {last}"), format!("{first}~{last}번째 이동"))
    }
}

impl Say for ChapterKind {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Setup => lang.pick("setup", "준비"),
            Self::Run => lang.pick("red's run", "제 길 가기"),
            Self::Brake => lang.pick("brake", "받침"),
        }
        .into()
    }
}
