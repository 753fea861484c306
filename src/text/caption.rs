//! The words on pictures and tables.

use super::{Count, Lang, Nth, Say, messages};
use crate::analysis::{Cause, Reason, Role};
use crate::puzzle::{Limit, Verdict};

messages! {
    enum Caption {
        States => "states", "상태 수";
        Boards => "boards", "보드 수";
        Depth => "depth", "깊이";
        DepthZero => "depth 0", "깊이 0";
        DepthAxis => "depth (tilts from the start)", "깊이 (시작부터 기울인 횟수)";
        MovesAxis => "moves in the shortest solution", "최단 풀이의 이동 횟수";
        Start => "start", "시작";
        Win => "WIN", "성공";
        Limit { limit: u32 } => "limit {limit}", "제한 {limit}번";
        PastLimit { limit: u32 } => "past the limit of {limit}", "제한 {limit}번 초과";
        Past { limit: u32 } => "past {limit}", "{limit}번 초과";
        FirstWin { moves: Nth } => "first win: move {moves}", "{moves} 이동에서 처음 성공";

        Red => "red", "빨간 구슬";
        Blue => "blue", "파란 구슬";
        Hole => "hole", "구멍";
        Solution => "shortest solution", "최단 풀이";
        WinningTilt => "this tilt wins", "성공하는 기울이기";
        LateTilt => "this tilt wins, but past the limit", "제한을 넘겨 성공하는 기울이기";
        LosingTilt => "this tilt drops blue", "파란 구슬이 빠지는 기울이기";
        Live => "can still win", "성공 가능";
        Dead => "dead: no win possible", "막힌 상태: 성공 불가";
        BackMove => "move to a state already seen", "이미 방문한 상태로 가는 이동";
        Bottleneck => "every win passes here", "모든 풀이가 지나는 상태";

        GraphTitle { name: String } => "{name}: state graph", "{name}: 상태 그래프";
        DepthsTitle { name: String } => "{name}: states by depth", "{name}: 깊이별 상태 수";
        AnswersTitle => "Boards by shortest answer", "최단 이동 횟수별 보드 수";
        Solved { states: Count, moves: Count, verdict: Standing } =>
            "{states}; shortest solution {moves}, {verdict}",
            "{states}, 최단 풀이 {moves} ({verdict})";
        SolvedLate { states: Count, moves: Count, answer: i64 } =>
            "{states}; shortest solution {moves}, over the limit, so the answer is {answer}",
            "{states}, 최단 풀이 {moves} (제한 초과이므로 답은 {answer})";
        SolvedWithoutLimit { states: Count, moves: Count } =>
            "{states}; shortest solution {moves}", "{states}, 최단 풀이 {moves}";
        Unsolved { states: Count } => "{states}; unsolvable", "{states}, 풀 수 없음";
        UnsolvedFor { states: Count, cause: InFull } => "{states}; unsolvable: {cause}", "{states}, 풀 수 없음: {cause}";
        BeforeWin { before: String, states: Count, moves: Nth } =>
            "Before the win at move {moves}: {before} of {states}",
            "{moves} 이동에서 성공하기까지 {states} 중 {before}개를 방문";
        NoWin { states: Count } =>
            "{states}, and no win from any", "{states}, 어디에서도 성공할 수 없음";

        StatesLeftOut { shown: String, states: Count } =>
            "Too large to draw whole: showing {shown} of {states}.",
            "그래프가 너무 커서 {states} 중 {shown}개만 그렸습니다.";
        DeeperLeftOut { depth: u32 } =>
            "States deeper than {depth} are left out.",
            "깊이가 {depth}보다 큰 상태는 생략했습니다.";
        TreeOnly { moves: String } =>
            "Search tree only; other moves left out: {moves}.",
            "탐색 트리만 그렸습니다. 생략한 이동: {moves}개.";
        StillLeftOut =>
            "Tilts that move nothing are not drawn.", "아무것도 움직이지 않는 기울이기는 그리지 않았습니다.";
        OnwardOnly =>
            "Moves that go no deeper are left out.", "더 깊어지지 않는 이동은 생략했습니다.";
        ShortestOnly { states: Count } =>
            "Shortest solutions only; left out: {states}.",
            "최단 풀이만 그렸습니다. 생략: {states}.";
        StepsLeftOut { shown: usize, steps: usize } =>
            "Showing the first {shown} of {steps} moves.",
            "이동 {steps}번 중 처음 {shown}번만 그렸습니다.";
    }
}

/// A verdict in words. With no limit, nothing is within it or over it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Standing(pub Verdict, pub Limit);

impl Say for Standing {
    fn say(&self, lang: Lang) -> String {
        match (self.0, self.1.0) {
            (Verdict::Unsolvable, _) => lang.pick("unsolvable", "풀 수 없음").into(),
            (_, None) => lang.pick("solvable", "풀 수 있음").into(),
            (Verdict::WithinLimit, _) => lang.pick("within the limit", "제한 이내").into(),
            (Verdict::AtLimit, Some(limit)) => {
                lang.pick("at the limit".into(), format!("딱 {limit}번"))
            }
            (Verdict::OverLimit, _) => lang.pick("over the limit", "제한 초과").into(),
        }
    }
}

impl Say for Cause {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::WalledOff => lang.pick("walled off", "벽에 갇힘"),
            Self::BlueAlwaysFalls => lang.pick("blue always falls", "파란 구슬이 항상 빠짐"),
            Self::BlockedByBlue => lang.pick("blocked by blue", "파란 구슬에 막힘"),
            Self::CannotLineUp => lang.pick("cannot line up", "구멍으로 이어지는 칸에 서지 못함"),
        }
        .into()
    }
}

/// A cause as a clause, for a reader who does not know its name.
#[derive(Debug, Clone, Copy)]
pub(crate) struct InFull(pub Cause);

impl Say for InFull {
    fn say(&self, lang: Lang) -> String {
        match self.0 {
            Cause::WalledOff => {
                lang.pick("walls part red from the hole", "빨간 구슬과 구멍 사이가 벽으로 막힘")
            }
            Cause::BlueAlwaysFalls => lang.pick(
                "red could get in only if blue were allowed to fall",
                "빨간 구슬을 넣으려면 그 전이나 동시에 파란 구슬이 빠짐",
            ),
            Cause::BlockedByBlue => lang.pick(
                "red could get in alone, but blue is in its way",
                "혼자라면 들어갈 빨간 구슬을 파란 구슬이 막음",
            ),
            Cause::CannotLineUp => lang.pick(
                "red never stops where it could roll into the hole",
                "빨간 구슬이 구멍으로 굴러갈 수 있는 칸에 서지 못함",
            ),
        }
        .into()
    }
}

impl Say for Reason {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Bends => lang.pick("the route's bends", "꺾인 경로"),
            Self::CannotStop => lang.pick("red cannot stop to turn", "꺾을 곳에서 멈추지 못함"),
            Self::Blue(Role::Brake) => lang.pick("blue is a brake", "파란 구슬이 브레이크"),
            Self::Blue(Role::Hazard) => {
                lang.pick("blue is a hazard", "지름길에서 파란 구슬이 빠짐")
            }
            Self::Blue(Role::Obstacle) => lang.pick("blue is an obstacle", "파란 구슬이 길을 막음"),
        }
        .into()
    }
}
