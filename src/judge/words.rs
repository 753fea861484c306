//! The words of `judge`, `audit` and `suite`.

use super::Grade;
use super::catalogue::Words;
use super::fault::Fault;
use super::suite::Purpose;
use crate::analysis::Cause;
use crate::puzzle::{Problem, Size};
use crate::text::{Count, Lang, Say, messages};

messages! {
    enum Judged {
        Passed { tests: usize } =>
            "all tests passed ({tests})", "테스트 {tests}개를 모두 통과했습니다";
        FailedAt { test: usize, tests: usize, name: String } =>
            "test {test} of {tests}, {name}", "테스트 {tests}개 중 {test}번({name})";
        FailsOn => "It fails on this board:", "이 보드에서 실패합니다:";
        FailsOnShrunk =>
            "Shrunk, it still fails on this board:", "보드를 이만큼 줄여도 실패합니다:";
        Expected => "expected", "정답";
        Printed => "printed", "출력";
        Nothing => "(nothing)", "(없음)";
        Garbled =>
            "the output must be the answer and nothing else",
            "답 외에는 아무것도 출력하면 안 됩니다";
        Flood => "it was stopped after 1 MiB of output", "출력이 1 MiB를 넘어 중단했습니다";
        TimedOut { seconds: String } =>
            "it was stopped after {seconds} s (--time-limit)",
            "{seconds}초가 지나 중단했습니다(--time-limit)";
        Crashed { status: String } => "it ended with {status}", "비정상 종료했습니다({status})";
        StderrTail => "The end of its standard error:", "표준 오류의 마지막 부분:";
        NoSolution =>
            "No sequence of tilts wins on this board.",
            "이 보드는 어떻게 기울여도 성공할 수 없습니다.";
        RightSolution { moves: Count } =>
            "The shortest solution takes {moves}:", "최단 풀이는 {moves} 기울입니다:";
        TooLong { moves: Count } =>
            "The shortest solution takes {moves}, which is over the limit:",
            "최단 풀이가 {moves}이어서 제한을 넘습니다:";
        LikelyFault { name: String } => "Likely fault: {name}", "유력한 원인: {name}";
        OnlyUnder { tilts: String } =>
            "It happens only when tilting {tilts}.", "{tilts} 방향으로 기울일 때만 그렇습니다.";
        Fix { fix: Words } => "Fix: {fix}", "고치는 법: {fix}";
        NoDiagnosis =>
            "Its answers match no known fault.", "알려진 실수 중에는 답이 일치하는 것이 없습니다.";
        SolvesOther { problem: Problem } =>
            "Its answers are those of problem {problem}; --problem {problem} judges it as that.",
            "{problem}번 문제의 답을 출력하고 있습니다. 그 문제로 채점하려면 --problem {problem} \
             옵션을 쓰세요.";
        Saved { path: String } => "saved the board as {path}", "보드를 저장했습니다: {path}";
        TestsDisagree { count: usize } =>
            "some of the tests' own answers are wrong ({count}), so programs are judged by the \
             true ones; `tiltgraph verify` lists them",
            "테스트에 적힌 답 중 {count}개가 틀려서 실제 정답으로 채점합니다. `tiltgraph verify`로 \
             확인하세요";
        LimitUntested { longest: u32 } =>
            "no built-in test needs more than {longest} moves, so faults at this limit go untested",
            "내장 테스트는 최대 {longest}번까지여서 이 제한에서 생기는 실수는 검사하지 못합니다";

        Test => "test", "테스트";
        PassedRow => "passed", "통과";
        MoreFailed { tests: usize } =>
            "… and {tests} more with a failure; -o FILE.csv has every test",
            "… 실패가 있는 테스트 {tests}개 더. 전체는 -o FILE.csv로 저장하세요";

        Catches { boards: Count, caught: usize, faults: usize } =>
            "{boards}: {caught} of {faults} known faults caught.",
            "{boards}: 알려진 실수 {faults}가지 중 {caught}가지를 잡습니다.";
        MissedFault => "missed", "놓친 실수";
        CatchingBoard => "a board that would catch it", "잡을 수 있는 보드";
        Crash => "crash", "비정상 종료";
        TooLargeToAudit { boards: Count, cells: usize } =>
            "left out {boards} of more than {cells} cells",
            "{cells}칸이 넘는 {boards}는 제외했습니다";
        WroteSuite { tests: usize, folder: String } =>
            "Wrote {tests} tests to {folder}.", "테스트 {tests}개를 저장했습니다: {folder}";

        Purpose => "what it is for", "목적";
        Sample => "an easy sample", "쉬운 예제";
        Extreme { size: Size } => "a size at the bounds, {size}", "경계 크기 {size}";
        Moves { moves: Count, orientation: u32 } =>
            "needs exactly {moves}, orientation {orientation} of 8",
            "딱 {moves} 기울여야 함, 8가지 방향 중 {orientation}번째";
        Unsolvable { cause: Cause } => "unsolvable: {cause}", "풀 수 없음: {cause}";
        Long => "a solution far longer than 10 moves", "10번보다 훨씬 긴 풀이";
        Exposes { name: String } => "exposes the fault {name}", "{name} 실수를 잡음";
    }
}

impl Say for Words {
    fn say(&self, lang: Lang) -> String {
        lang.pick(self.en, self.ko).into()
    }
}

impl Say for Grade {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Accepted => lang.pick("accepted", "맞았습니다"),
            Self::WrongAnswer => lang.pick("wrong answer", "틀렸습니다"),
            Self::TimeLimit => lang.pick("time limit", "시간 초과"),
            Self::RuntimeError => lang.pick("runtime error", "런타임 에러"),
        }
        .into()
    }
}

impl Say for Purpose {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Sample => Judged::Sample,
            Self::Extreme(size) => Judged::Extreme { size },
            Self::Moves { moves, orientation } => {
                Judged::Moves { moves: Count::Moves(moves), orientation }
            }
            Self::Unsolvable(cause) => Judged::Unsolvable { cause },
            Self::Long => Judged::Long,
            Self::Catches(fault) => Judged::Exposes { name: fault.name() },
        }
        .say(lang)
    }
}

/// What goes wrong, as a paragraph.
impl Say for Fault {
    fn say(&self, lang: Lang) -> String {
        let only_under = self.only_under().map(|tilts| {
            let tilts: Vec<String> =
                tilts.iter().map(|tilt| format!("{tilt} {}", tilt.arrow())).collect();
            format!(
                " {}",
                Judged::OnlyUnder { tilts: tilts.join(lang.pick(" or ", ", ")) }.say(lang)
            )
        });
        self.explanation().say(lang) + &only_under.unwrap_or_default()
    }
}
