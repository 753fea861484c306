//! The words of a search as it runs.

use itertools::Itertools;

use super::{Count, Lang, Nth, Say, messages};
use crate::explore::trace::{End, Moment, Trace};
use crate::puzzle::{Question, Step};

messages! {
    enum Searching {
        Title { name: String } => "{name}: breadth-first search", "{name}: 너비 우선 탐색";
        Opening => "The start joins the queue.", "시작 상태를 큐에 넣습니다.";
        FromOne { step: Nth, id: u32, results: String } =>
            "Move {step} tries 4 tilts from #{id}: {results}.",
            "#{id}에서 {step} 이동 4가지를 시도합니다. {results}.";
        FromMany { step: Nth, tilts: usize, states: Count, results: String } =>
            "Move {step} tries {tilts} tilts from {states}: {results}.",
            "{states}에서 {step} 이동 {tilts}가지를 시도합니다. {results}.";
        Rest { states: Count, results: String } =>
            "The last {states} in one step: {results}.",
            "남은 {states}를 한꺼번에 보입니다. {results}.";
        Results { found: usize, seen: usize, still: usize } =>
            "{found} new, {seen} already seen, {still} with no change",
            "새 상태 {found}개, 이미 방문 {seen}개, 변화 없음 {still}개";
        OneWin => "One tilt wins.", "성공하는 이동은 1개입니다.";
        SeveralWins { tilts: usize } => "{tilts} tilts win.", "성공하는 이동은 {tilts}개입니다.";
        OneLoss => "One tilt drops blue.", "파란 구슬이 빠지는 이동은 1개입니다.";
        Losses { tilts: usize } => "{tilts} tilts drop blue.", "파란 구슬이 빠지는 이동은 {tilts}개입니다.";

        EndsAtWin { step: Nth } =>
            "Move {step} wins, and nothing won sooner, so the search ends.",
            "{step} 이동에서 처음으로 성공하므로 탐색을 멈춥니다.";
        EndsAtLimit { limit: u32, states: Count } =>
            "The search ends at the limit of {limit}, with no win and {states} still in the queue.",
            "성공하지 못한 채 제한({limit}번)에 이르러 탐색을 멈춥니다. 큐에는 {states}가 남아 \
             있습니다.";
        EndsEmpty { states: Count } =>
            "The queue is empty, with {states} visited and no win: the board is unsolvable.",
            "{states}를 모두 방문해 큐가 비었지만 성공하지 못했습니다. 풀 수 없는 보드입니다.";
        EndsEmptyAfterWin { states: Count, step: Nth } =>
            "The queue is empty, with {states} visited. The first win came at move {step}.",
            "{states}를 모두 방문해 큐가 비었습니다. 처음 성공한 것은 {step} 이동입니다.";
        Answer { answer: i64 } => "The answer is {answer}.", "답은 {answer}입니다.";
        Route { tilts: String } => "The tilts: {tilts}", "기울이는 순서: {tilts}";
        WouldWin { step: Nth } =>
            "With no limit, it would go on and win at move {step}.",
            "제한이 없다면 탐색을 계속해 {step} 이동에서 성공합니다.";
        WouldNotWin =>
            "With no limit, it would still find no win: the board is unsolvable.",
            "제한 없이 끝까지 탐색해도 성공하지 못합니다. 풀 수 없는 보드입니다.";
        TooLarge =>
            "The search goes on, but the rest is too large to show.",
            "탐색은 계속되지만 나머지는 너무 커서 보일 수 없습니다.";

        Visited => "visited", "방문을 마친 상태";
        Frontier => "frontier: tilted now", "지금 기울여 보는 상태";
        Queued => "queued", "큐에 있는 상태";
        ToNew => "new", "새로 찾음";
        ToSeen => "found again", "다시 만난 상태";
        Count => "states by depth", "깊이별 상태 수";
        Queue { length: String } => "queue: {length}", "큐: {length}개";
        Repeats { list: String } => "found again: {list}", "다시 만난 상태: {list}";
        Tilted => "tilted now", "꺼낸 상태";
        TiltedFrom { id: u32, tilt: String } => "{tilt} from #{id}", "#{id}에서 {tilt}";
        Wins => "wins", "성공";
        BlueFalls => "blue falls", "파랑이 빠짐";
        BothFall => "both fall", "둘 다 빠짐";
        Start => "start", "시작";
    }
}

impl Searching {
    /// What one step finds.
    pub fn step(trace: &Trace<'_>, moment: &Moment, lang: Lang) -> String {
        let count = |end| {
            let steps = moment.frontier.clone().flat_map(|id| trace.steps(id));
            steps.filter(|&(_, step)| step == end).count()
        };
        let losses = match count(Step::Loss) {
            0 => None,
            1 => Some(Self::OneLoss),
            tilts => Some(Self::Losses { tilts }),
        };
        let wins = match count(Step::Win) {
            0 => None,
            1 => Some(Self::OneWin),
            tilts => Some(Self::SeveralWins { tilts }),
        };
        [Self::moves(trace, moment, lang)]
            .iter()
            .chain(&losses)
            .chain(&wins)
            .map(|sentence| sentence.say(lang))
            .join(" ")
    }

    fn moves(trace: &Trace<'_>, Moment { frontier, found }: &Moment, lang: Lang) -> Self {
        let Some(last) = frontier.clone().next_back() else { return Self::Opening };
        let steps = || frontier.clone().flat_map(|id| trace.steps(id));
        let still = steps().filter(|&(_, step)| step == Step::Still).count();
        let seen = trace.repeats(frontier.clone()).len();
        let results = Self::Results { found: found.len(), seen, still }.say(lang);
        let (depth, states) = (trace.depth_of(last), Count::States(frontier.len()));
        let step = Nth(depth as usize + 1);
        match frontier.len() {
            1 => Self::FromOne { step, id: last, results },
            _ if trace.depth_of(frontier.start) < depth => Self::Rest { states, results },
            _ => Self::FromMany { step, tilts: steps().count(), states, results },
        }
    }

    /// What a search that ends at the limit would have found, given the `shortest` solution.
    pub fn beyond(shortest: Option<u32>) -> Self {
        shortest.map_or(Self::WouldNotWin, |moves| Self::WouldWin { step: Nth(moves as usize) })
    }

    /// Why the search ends, and its answer, unless the trace stops short of that.
    pub fn ending(trace: &Trace<'_>, question: Question) -> impl Iterator<Item = Self> {
        let answer = Self::Answer { answer: question.number(trace.shortest()) };
        std::iter::once(Self::end(trace)).chain((trace.end != End::Shortened).then_some(answer))
    }

    pub fn end(trace: &Trace<'_>) -> Self {
        let win = trace.shortest().map(|moves| Nth(moves as usize));
        let visited = Count::States(trace.visited() as usize);
        let queued = Count::States((trace.known() - trace.visited()) as usize);
        match (trace.end, win) {
            (End::Shortened, _) => Self::TooLarge,
            (End::Limit(limit), _) => Self::EndsAtLimit { limit, states: queued },
            (End::Win, Some(step)) => Self::EndsAtWin { step },
            (End::EmptyQueue, Some(step)) => Self::EndsEmptyAfterWin { states: visited, step },
            (End::Win | End::EmptyQueue, None) => Self::EndsEmpty { states: visited },
        }
    }
}
