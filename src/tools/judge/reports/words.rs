//! The words of `judge`, `audit` and `suite`.

use itertools::Itertools;

use crate::analysis::Cause;
use crate::puzzle::{Size, Tilt};
use crate::text::{Count, Lang, Say, messages, printable};
use crate::tools::judge::Grade;
use crate::tools::judge::faults::catalogue::Words;
use crate::tools::judge::faults::fault::Fault;
use crate::tools::judge::running::build::CompileError;
use crate::tools::judge::running::process::Run;
use crate::tools::judge::running::usage::Usage;
use crate::tools::judge::suite::Purpose;

/// How many characters of a program's output a report quotes.
const MOST_PRINTED: usize = 60;

messages! {
    enum Judged {
        Passed { tests: usize, time: String, memory: String } =>
            "all tests passed ({tests}), each within {time} and {memory}",
            "테스트 {tests}개를 모두 통과했습니다(최대 {time}, {memory})";
        FailedAt { test: usize, tests: usize, name: String } =>
            "test {test} of {tests}, {name}", "테스트 {tests}개 중 {test}번({name})";
        FailsOn => "It fails on this board:", "이 보드에서 실패합니다:";
        AlsoFailsOn => "It also fails on this board:", "이 보드에서도 실패합니다:";
        FailedOnce => "One run on this board went wrong:", "이 보드에서 이렇게 실패한 적이 있습니다:";
        OnThisBoard { how: String } => "On this board: {how}", "이 보드에서: {how}";
        Before => "before", "기울이기 전";
        Expected => "expected", "정답";
        Printed => "printed", "출력";
        Nothing => "(nothing)", "(없음)";
        Garbled =>
            "the output must be the answer and nothing else",
            "답 외에는 아무것도 출력하면 안 됩니다";
        Flood => "it was stopped after 1 MiB of output", "출력이 1 MiB를 넘어 중단했습니다";
        TimedOut { seconds: String } =>
            "it used more than {seconds} s of CPU time (--time-limit)",
            "CPU 시간이 {seconds}초를 넘었습니다(--time-limit)";
        Stalled { seconds: String, used: String } =>
            "it was stopped after {seconds} s, three times --time-limit, having used {used} of CPU \
             time: it was waiting, or the machine was very busy",
            "--time-limit의 세 배인 {seconds}초가 지나 중단했습니다. CPU 시간은 {used}만 썼으므로 \
             무언가를 기다리고 있었거나 컴퓨터가 매우 바빴습니다";
        Overgrown { memory: String } =>
            "it was stopped on passing {memory} (--memory-limit)",
            "메모리가 {memory}를 넘어 중단했습니다(--memory-limit)";
        Crashed { status: String } => "it ended with {status}", "비정상 종료했습니다({status})";
        StderrTail => "The end of its standard error:", "표준 오류의 마지막 부분:";
        NoSolution =>
            "No sequence of tilts wins on this board.",
            "이 보드는 어떻게 기울여도 성공할 수 없습니다.";
        RightSolution { moves: Count } =>
            "The shortest solution takes {moves}:", "최단 풀이({moves}):";
        TooLong { moves: Count } =>
            "The shortest solution takes {moves}, which is over the limit:",
            "최단 풀이가 {moves}이어서 제한을 넘습니다:";
        LikelyFault { name: String } => "Likely fault: {name}", "유력한 원인: {name}";
        OnlyUnder { tilts: Tilts } =>
            "It happens only when tilting {tilts}.", "{tilts} 방향으로 기울일 때만 그렇습니다.";
        Fix { fix: Words } => "Fix: {fix}", "고치는 법: {fix}";
        NoDiagnosis =>
            "Its answers match no known fault.", "알려진 실수 중에는 답이 일치하는 것이 없습니다.";
        Saved { path: String } => "saved the board as {path}", "보드를 저장했습니다: {path}";
        TestsDisagree { count: usize } =>
            "some of the tests' own answers are wrong or unreadable ({count}), so programs are \
             judged by the true ones; `tiltgraph verify` lists them",
            "테스트에 적힌 답 중 {count}개가 틀렸거나 읽을 수 없어서 실제 정답으로 채점합니다. \
             `tiltgraph verify`로 확인하세요";
        SuiteCut { tests: usize } =>
            "it takes --count {tests} or more to catch every known fault",
            "알려진 실수를 모두 잡으려면 --count가 {tests} 이상이어야 합니다";
        LimitUntested { highest: u32 } =>
            "the built-in tests fit limits of up to {highest}, so faults at this one go untested",
            "내장 테스트는 {highest}번까지의 제한에만 맞춰져 있어 이 제한에서 생기는 실수는 \
             검사하지 못합니다";

        CompileError => "compile error", "컴파일 에러";
        CompilerStopped =>
            "the compiler ran out of time or memory", "컴파일러가 시간이나 메모리 제한을 넘었습니다";
        MoreLines { count: usize } => "… more lines: {count}", "… {count}줄 생략";
        NoMain => "no class has a `main` method", "`main` 메서드가 있는 클래스가 없습니다";
        Unmarked => "not judged", "채점하지 못함";
        Lacks { command: String } =>
            "`{command}` is missing or does not work", "`{command}` 명령이 없거나 동작하지 않습니다";
        Archive =>
            "it is an archive; unpack it, and judge again",
            "압축 파일입니다. 압축을 푼 뒤 다시 채점하세요";
        DanglingLink => "it is a link that leads nowhere", "가리키는 파일이 없는 링크입니다";
        Companions { count: usize, files: String } =>
            "files that another source uses were judged as part of it ({count}): {files}",
            "다른 소스가 사용하는 파일 {count}개는 그 소스와 함께 채점했습니다: {files}";
        BuiltWith { files: String } => "Judged together with {files}.", "함께 채점한 파일: {files}.";
        NotRun { count: usize } =>
            "It ran out of time or memory three times, so the other tests were not run ({count}).",
            "시간이나 메모리 제한을 세 번 넘겨서 나머지 테스트 {count}개는 실행하지 않았습니다.";
        SomeUnmarked { count: usize, commands: String } =>
            "some programs were not judged ({count}); install {commands}, on the PATH",
            "프로그램 {count}개를 채점하지 못했습니다. 다음을 설치하고 PATH에 넣으세요: {commands}";
        NotSources { count: usize, files: String } =>
            "passed over files that are hidden, or not C, C++, Java or Python ({count}): {files}",
            "숨김 파일이거나 C, C++, Java, Python이 아닌 파일 {count}개는 건너뛰었습니다: {files}";
        NoSources =>
            "there is no source in C, C++, Java or Python to judge; give any other program's \
             command after `--`",
            "채점할 C, C++, Java, Python 소스가 없습니다. 다른 프로그램은 `--` 뒤에 실행 명령을 \
             쓰세요";
        CommandOrPrograms { command: String } =>
            "this may be one command or several programs; write `judge -- {command}` for one, or \
             --program before each executable",
            "명령 하나인지 프로그램 여러 개인지 알 수 없습니다. 하나라면 `judge -- {command}`처럼 \
             쓰고, 여러 개라면 실행 파일마다 --program을 붙이세요";

        Test => "test", "테스트";
        Program => "program", "프로그램";
        Verdict => "verdict", "결과";
        PassedColumn => "passed", "통과";
        Time => "time", "시간";
        Memory => "memory", "메모리";
        Diagnosis => "diagnosis", "진단";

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
        Crowded { states: Count } =>
            "a large graph, with {states} to search", "큰 그래프, 탐색할 {states}";
        Real => "broke a real solution", "실제 풀이가 틀린 보드";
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
            Self::MemoryLimit => lang.pick("memory limit", "메모리 초과"),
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
            Self::Crowded { states } => Judged::Crowded { states: Count::States(states) },
            Self::Real => Judged::Real,
            Self::Catches(fault) => Judged::Exposes { name: fault.name() },
        }
        .say(lang)
    }
}

/// What goes wrong, as a paragraph.
impl Say for Fault {
    fn say(&self, lang: Lang) -> String {
        let only_under =
            self.only_under().map(|tilts| Judged::OnlyUnder { tilts: Tilts(tilts.into()) });
        let only_under = only_under.map(|sentence| format!(" {}", sentence.say(lang)));
        self.explanation().say(lang) + &only_under.unwrap_or_default()
    }
}

impl Say for CompileError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Said(message) => message.clone(),
            Self::Stopped => Judged::CompilerStopped.say(lang),
            Self::NoMain => Judged::NoMain.say(lang),
        }
    }
}

/// Tilts that are written as alternatives, such as `D ↓ or U ↑`.
#[derive(Debug, Clone)]
pub(crate) struct Tilts(pub Vec<Tilt>);

impl Say for Tilts {
    fn say(&self, lang: Lang) -> String {
        self.0.iter().map(|tilt| format!("{tilt} {}", tilt.arrow())).join(lang.pick(" or ", ", "))
    }
}

/// A run's output on one line. Long output loses its middle, as the answer tends to be at the end.
pub(crate) fn printed(run: &Run, lang: Lang) -> String {
    let words = printable(&run.printed().split_whitespace().join(" "));
    let letters = words.chars().collect_vec();
    match letters.len() {
        0 => Judged::Nothing.say(lang),
        1..=MOST_PRINTED => words,
        length => {
            let (start, end) =
                (&letters[..MOST_PRINTED / 2], &letters[length - MOST_PRINTED / 2..]);
            format!("{} … {}", String::from_iter(start), String::from_iter(end))
        }
    }
}

pub(crate) fn time(usage: Usage, lang: Lang) -> String {
    format!("{:.3}{}", usage.seconds(), lang.pick(" s", "초"))
}

pub(crate) fn memory(bytes: u64) -> String {
    format!("{} MiB", bytes.div_ceil(1 << 20))
}
