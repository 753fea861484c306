//! An explanation in sentences, each backed by one of its figures.

use super::{Count, Lang, Played, Say, Spelled, messages};
use crate::analysis::{Cause, Explanation, Reason, Relaxed, Role, WhatIf};
use crate::puzzle::{Board, Cell, Limit, Playthrough, Question, Tilt, Verdict};

const MOST_WALL_CHANGES: usize = 3;
const MOST_LISTED_STEPS: usize = 12;

messages! {
    enum Sentence {
        Unlimited { moves: Count, route: Spelled } =>
            "Solvable in {moves}: {route}.", "{moves} 만에 풀 수 있습니다: {route}.";
        Within { moves: Count, limit: u32, route: Spelled } =>
            "Solvable in {moves}, within the limit of {limit}: {route}.",
            "{moves} 만에 풀 수 있어 제한({limit}번) 이내입니다: {route}.";
        At { moves: Count, route: Spelled } =>
            "Solvable in {moves}, exactly the limit: {route}.",
            "제한인 {moves}에 딱 맞게 풀 수 있습니다: {route}.";
        Over { moves: Count, limit: u32, route: Spelled, answer: i64 } =>
            "Solvable, but in {moves}: {route}. That is over the limit of {limit}, so the answer \
             is {answer}.",
            "풀 수는 있지만 {moves}이 필요합니다: {route}. 제한({limit}번)을 넘으므로 답은 \
             {answer}입니다.";
        Unsolvable { answer: i64 } =>
            "No sequence of tilts wins, however long, so the answer is {answer}.",
            "아무리 기울여도 성공할 수 없으므로 답은 {answer}입니다.";

        Straight =>
            "Red has one straight run to the hole.",
            "빨간 구슬은 구멍까지 곧장 굴러갈 수 있습니다.";
        Bends { runs: Count } =>
            "The way to the hole bends: even a marble that could stop anywhere would need {runs}.",
            "구멍까지 가는 길이 꺾여 있습니다. 어디서나 멈출 수 있는 구슬이라도 {runs}이 \
             필요합니다.";
        CannotStop { runs: Count, alone: Count } =>
            "Red cannot stop where it must turn: able to stop anywhere, it would need {runs}; \
             rolling alone, it needs {alone}.",
            "빨간 구슬이 꺾어야 할 곳에서 멈추지 못합니다. 어디서나 멈출 수 있다면 {runs}이면 \
             되지만, 혼자 구르면 {alone}이 필요합니다.";
        NorStop { alone: Count } =>
            "And red cannot stop where it must turn: rolling alone, it needs {alone}.",
            "게다가 빨간 구슬은 꺾어야 할 곳에서 멈추지 못해, 혼자 구르면 {alone}이 필요합니다.";
        Obstacle { alone: Count, hindered: u32 } =>
            "Blue is an obstacle: alone, red needs {alone}; with blue in the way, {hindered}.",
            "파란 구슬이 장애물입니다. 빨간 구슬 혼자라면 {alone}이면 되지만, 파란 구슬이 길을 \
             막아 {hindered}번이 필요합니다.";
        HarmlessObstacle { alone: Count, hindered: u32 } =>
            "Blue is an obstacle: alone, red needs {alone}; with blue in the way, {hindered}, even \
             if blue were allowed to fall.",
            "파란 구슬이 장애물입니다. 빨간 구슬 혼자라면 {alone}이면 되지만, 파란 구슬이 있으면 \
             빠져도 괜찮다고 해도 {hindered}번이 필요합니다.";
        OnlyBrake { steps: Steps } =>
            "Red needs blue as a brake: alone, it cannot win at all. In the solution it stops \
             against blue at {steps}.",
            "파란 구슬이 브레이크로 필요합니다. 빨간 구슬 혼자서는 성공할 수 없습니다. 풀이의 \
             {steps}에서 파란 구슬에 걸려 멈춥니다.";
        Brake { alone: Count, steps: Steps } =>
            "Red needs blue as a brake: alone, it would take {alone}. In the solution it stops \
             against blue at {steps}.",
            "파란 구슬이 브레이크로 필요합니다. 빨간 구슬 혼자라면 {alone}이 걸립니다. 풀이의 \
             {steps}에서 파란 구슬에 걸려 멈춥니다.";
        Hazard { route: Spelled, moves: Count, fall: Played } =>
            "Blue is a hazard: {route} would take red to the hole in {moves}, but {fall}.",
            "파란 구슬이 위험 요소입니다. {route} 순서로 기울이면 빨간 구슬이 {moves} 만에 구멍에 \
             닿지만, {fall}.";

        WalledOff { cells: Count } =>
            "Walls shut red in a region of {cells}, away from the hole.",
            "빨간 구슬이 구멍과 떨어진 {cells}짜리 구역에 벽으로 갇혀 있습니다.";
        AlwaysFalls { route: Spelled, fall: Played } =>
            "Every route that takes red to the hole drops blue. On the shortest, {route}, {fall}.",
            "빨간 구슬을 구멍에 넣는 모든 경로에서 파란 구슬도 빠집니다. 가장 짧은 \
             경로({route})에서는 {fall}.";
        Blocked { route: Spelled, step: usize, cell: Cell, cells: Count } =>
            "Blue blocks red. Alone, red wins with {route}, but blue stops it short at step \
             {step}, on {cell}. With blue there, red can rest on only {cells}, none in line with \
             the hole.",
            "파란 구슬이 길을 막습니다. 빨간 구슬 혼자라면 {route} 순서로 성공하지만, {step}번째 \
             이동에서 파란 구슬에 막혀 {cell}에 멈춥니다. 파란 구슬이 있으면 멈출 수 있는 곳은 \
             {cells}뿐이고, 어느 칸에서도 구멍으로 굴러가지 못합니다.";
        CannotLineUp { cells: Count } =>
            "Red cannot line up with the hole: it can rest on only {cells}, and from none does it \
             roll in.",
            "빨간 구슬이 구멍과 일직선인 칸에 멈추지 못합니다. 멈출 수 있는 곳은 {cells}뿐이고, \
             어느 칸에서도 구멍으로 굴러가지 못합니다.";

        BringsWithin { change: Change, moves: Count } =>
            "{change} brings it within the limit: {moves}.",
            "{change} {moves} 만에 풀려 제한 안에 듭니다.";
        MakesSolvable { change: Change, moves: Count } =>
            "{change} makes it solvable in {moves}.", "{change} {moves} 만에 풀 수 있습니다.";
        PushesOver { change: Change, moves: Count } =>
            "{change} pushes it over the limit: {moves}.",
            "{change} {moves}이 필요해 제한을 넘습니다.";
        MakesUnsolvable { change: Change } =>
            "{change} makes it unsolvable.", "{change} 풀 수 없게 됩니다.";
        NoChangeHelps =>
            "No single wall change makes it solvable within the limit.",
            "벽 하나만 바꿔서는 제한 안에 풀 수 없습니다.";
        NoChangeHurts =>
            "No single wall change pushes it over the limit.",
            "벽 하나만 바꿔서는 제한을 넘지 않습니다.";
        Omitted { lists: String } =>
            "The board is too large for these, so they are left out: {lists}.",
            "보드가 너무 커서 다음은 생략했습니다: {lists}.";
    }
}

messages! {
    enum Change {
        Add { cell: Cell } => "A new wall at {cell}", "{cell}에 벽을 놓으면";
        Remove { cell: Cell } => "Removing the wall at {cell}", "{cell}의 벽을 없애면";
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Steps(Vec<usize>);

impl Say for Steps {
    fn say(&self, lang: Lang) -> String {
        let listed: Vec<String> =
            self.0.iter().take(MOST_LISTED_STEPS).map(usize::to_string).collect();
        match (listed.join(", "), self.0.len() - listed.len()) {
            (list, 0) if listed.len() == 1 => {
                lang.pick(format!("step {list}"), format!("{list}번째 이동"))
            }
            (list, 0) => lang.pick(format!("steps {list}"), format!("{list}번째 이동")),
            (list, more) => lang.pick(
                format!("steps {list} and {more} more"),
                format!("{list}번째 이동 외 {more}곳"),
            ),
        }
    }
}

/// The verdict, with the true shortest solution.
fn verdict_sentence(solution: Option<&[Tilt]>, question: Question) -> Sentence {
    let answer = question.answer(solution).number;
    let Some(tilts) = solution else { return Sentence::Unsolvable { answer } };
    let (moves, route) = (length(tilts), Spelled::new(tilts));
    match (question.limit.0, question.limit.verdict(Some(tilts.len() as u32))) {
        (None, _) => Sentence::Unlimited { moves, route },
        (Some(limit), Verdict::OverLimit) => Sentence::Over { moves, limit, route, answer },
        (Some(_), Verdict::AtLimit) => Sentence::At { moves, route },
        (Some(limit), _) => Sentence::Within { moves, limit, route },
    }
}

/// Paragraphs of sentences: the verdict, the reasons with the weightiest first, the wall changes.
pub(crate) fn explanation(
    board: &Board,
    why: &Explanation,
    question: Question,
    lang: Lang,
) -> [Vec<String>; 3] {
    let reasons = why.relaxed.reasons(question.limit);
    // Every route has some bends, so they are worth a sentence only when they are the main story.
    let after_bends = reasons.first() == Some(&Reason::Bends);
    let told = reasons.into_iter().filter(|&reason| after_bends || reason != Reason::Bends);
    let reasons = told.filter_map(|reason| reason_sentence(board, why, reason, after_bends));
    [
        vec![verdict_sentence(why.relaxed.solution.as_deref(), question)],
        reasons.chain(cause_sentence(board, why)).collect(),
        wall_sentences(why, question.limit),
    ]
    .map(|sentences| sentences.iter().map(|sentence| sentence.say(lang)).collect())
}

fn reason_sentence(
    board: &Board,
    why: &Explanation,
    reason: Reason,
    after_bends: bool,
) -> Option<Sentence> {
    let relaxed = &why.relaxed;
    let (runs, alone) = (Count::Runs(relaxed.free_stop?), relaxed.red_alone().map(Count::Moves));
    let (tempting, hindered) = (relaxed.blue_harmless.as_deref()?, relaxed.blue_harmless()?);
    let steps = Steps(why.brake_steps.clone());
    Some(match (reason, alone) {
        (Reason::Bends, _) if relaxed.free_stop == Some(1) => Sentence::Straight,
        (Reason::Bends, _) => Sentence::Bends { runs },
        (Reason::CannotStop, _) if after_bends => Sentence::NorStop { alone: alone? },
        (Reason::CannotStop, _) => Sentence::CannotStop { runs, alone: alone? },
        (Reason::Blue(Role::Brake), Some(alone)) => Sentence::Brake { alone, steps },
        (Reason::Blue(Role::Brake), None) => Sentence::OnlyBrake { steps },
        (Reason::Blue(Role::Obstacle), _) if relaxed.has_role(Role::Hazard) => {
            Sentence::HarmlessObstacle { alone: alone?, hindered }
        }
        (Reason::Blue(Role::Obstacle), _) => Sentence::Obstacle { alone: alone?, hindered },
        (Reason::Blue(Role::Hazard), _) => Sentence::Hazard {
            route: Spelled::new(tempting),
            moves: length(tempting),
            fall: fall(board, tempting),
        },
    })
}

fn cause_sentence(board: &Board, why: &Explanation) -> Option<Sentence> {
    let Relaxed { red_alone, blue_harmless, .. } = &why.relaxed;
    let cells = Count::Cells(why.evidence.len());
    Some(match why.relaxed.cause()? {
        Cause::WalledOff => Sentence::WalledOff { cells },
        Cause::CannotLineUp => Sentence::CannotLineUp { cells },
        Cause::BlueAlwaysFalls => {
            let route = blue_harmless.as_deref()?;
            Sentence::AlwaysFalls { route: Spelled::new(route), fall: fall(board, route) }
        }
        Cause::BlockedByBlue => {
            let route = red_alone.as_deref()?;
            let (step, bump) = (1..)
                .zip(Playthrough::new(board, route).rolls)
                .find(|(_, roll)| roll.blue_stopped_red)?;
            Sentence::Blocked { route: Spelled::new(route), step, cell: bump.to.red, cells }
        }
    })
}

fn wall_sentences(why: &Explanation, limit: Limit) -> Vec<Sentence> {
    let sentence = |WhatIf { cell, adds_wall, shortest }| {
        let change = if adds_wall { Change::Add { cell } } else { Change::Remove { cell } };
        match shortest.map(Count::Moves) {
            None => Sentence::MakesUnsolvable { change },
            Some(moves) if limit == Limit::NONE => Sentence::MakesSolvable { change, moves },
            Some(moves) if limit.allows(shortest) => Sentence::BringsWithin { change, moves },
            Some(moves) => Sentence::PushesOver { change, moves },
        }
    };
    let mut sentences: Vec<Sentence> =
        why.crossings(limit).into_iter().take(MOST_WALL_CHANGES).map(sentence).collect();
    if sentences.is_empty() && why.what_if.is_some() {
        sentences.push(if limit.allows(why.relaxed.shortest()) {
            Sentence::NoChangeHurts
        } else {
            Sentence::NoChangeHelps
        });
    }
    if !why.omitted().is_empty() {
        sentences.push(Sentence::Omitted { lists: why.omitted().join(", ") });
    }
    sentences
}

fn length(tilts: &[Tilt]) -> Count {
    Count::Moves(tilts.len() as u32)
}

fn fall(board: &Board, tilts: &[Tilt]) -> Played {
    Played::from(&Playthrough::new(board, tilts))
}
