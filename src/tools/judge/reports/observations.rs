//! Observations in words: a few for a table's cell, a sentence for a report.

use itertools::Itertools;

use super::words::{Tilts, printed};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Outcome, Problem, State, Tilt};
use crate::text::{Count, Lang, Say, messages};
use crate::tools::judge::diagnosis::observation::{Measure, Observation, Place, Share};
use crate::tools::judge::trial::{Grade, Trial};

messages! {
    enum Seen {
        Flaky { runs: usize, results: String } =>
            "It answers differently on the same board. In {runs} runs: {results}.",
            "같은 보드에서도 결과가 달라집니다. {runs}번 실행한 결과: {results}.";
        NeedlessWork { states: Count } =>
            "This board has only {states}, so a search that visits each once would end at once.",
            "이 보드는 {states}가 전부여서 한 번씩만 방문하면 탐색이 금방 끝납니다.";
        NearLimit =>
            "In another run it passed this board, so it is close to the limit, or the machine was \
             busy. Judge it again, or with a higher limit.",
            "다시 실행했을 때는 이 보드를 통과했습니다. 제한에 아슬아슬하거나 컴퓨터가 바빴던 \
             것이니, 다시 채점하거나 제한을 늘려 보세요.";
        InputUnread =>
            "It seems never to read standard input, where the board is given. Take out any \
             `freopen`, or `open` of a file such as `input.txt`.",
            "보드는 표준 입력으로 주어지는데, 표준 입력을 읽지 않는 것 같습니다. `freopen`이나 \
             `input.txt` 같은 파일을 여는 코드가 있으면 지우세요.";
        NoOutput { boards: usize } =>
            "It printed nothing on any of the {boards} boards tried.",
            "시험한 보드 {boards}개에서 아무것도 출력하지 않았습니다.";
        ReadsInput => "It does read standard input.", "표준 입력은 읽고 있습니다.";
        SameOutput { printed: String, boards: usize } =>
            "Its output does not depend on the board. On all {boards} boards tried it printed the \
             same: {printed}.",
            "출력이 보드와 상관없습니다. 시험한 보드 {boards}개에서 모두 같은 것을 출력했습니다: \
             {printed}.";
        ExtraText { some: usize, of: usize } =>
            "It prints something other than the bare answer, on {some} of {of} boards. Print \
             nothing else, or send it to standard error.",
            "보드 {of}개 중 {some}개에서 답이 아닌 것을 출력합니다. 다른 출력은 지우거나 표준 \
             오류로 보내세요.";
        AnswerAmongText { place: Place } =>
            "The right number is {place} on all of them.", "그 보드에서는 모두 {place} 정답입니다.";
        SecondFault { place: Place, some: usize } =>
            "That is not its only fault: the right number is {place} on just {some} of them. What \
             follows takes that for its answer.",
            "문제는 그것만이 아닙니다. 그중 {some}개에서만 {place} 정답입니다. 다음은 그 수를 \
             답으로 보고 진단한 것입니다.";
        NoAnswerAmongText =>
            "That is not its only fault: no number there follows the answer.",
            "문제는 그것만이 아닙니다. 출력 어디에도 정답을 따라가는 수가 없습니다.";
        OtherProblem { problem: Problem } =>
            "Its answers are those of problem {problem}; --problem {problem} judges it as that.",
            "{problem}번 문제의 답을 출력하고 있습니다. 그 문제로 채점하려면 --problem {problem} \
             옵션을 쓰세요.";
        BadExit { some: usize, of: usize } =>
            "It prints the right answer and only then ends abnormally, on {some} of the {of} \
             boards where it does so. Its exit status must be 0.",
            "비정상 종료한 보드 {of}개 중 {some}개에서는 정답을 출력한 뒤에 종료했습니다. 종료 코드는 \
             0이어야 합니다.";
        AlwaysCrashes { boards: usize } =>
            "It ended abnormally on all {boards} boards tried.",
            "시험한 보드 {boards}개에서 모두 비정상 종료했습니다.";
        Crashes { some: usize, of: usize } =>
            "It ended abnormally on {some} of the {of} boards tried.",
            "시험한 보드 {of}개 중 {some}개에서 비정상 종료했습니다.";
        WrongCount { too_high: usize, too_low: usize } =>
            "It found a win on every board that has one, and on none that is unsolvable. But its \
             count was too high on {too_high} and too low on {too_low}.",
            "성공할 수 있는 보드에서는 모두 성공을 찾았고, 풀 수 없는 보드에서는 찾지 않았습니다. \
             다만 횟수가 {too_high}개에서는 크고 {too_low}개에서는 작습니다.";
        LosesRoutes { boards: usize } =>
            "It was right on all {boards} boards that one tilt wins, and never claimed a win too \
             soon. But it often misses a longer win or finds it late, even with blue walled in.",
            "한 번에 성공하는 보드 {boards}개는 모두 맞혔고, 정답보다 빨리 성공한다고 답한 적도 \
             없습니다. 하지만 더 긴 풀이는 파란 구슬을 벽에 가둬도 자주 놓치거나 늦게 찾습니다.";
        StopsAtStart { boards: usize } =>
            "It was right on all {boards} boards that one tilt wins, but never found a longer win, \
             as if its search stops at the start.",
            "한 번에 성공하는 보드 {boards}개는 모두 맞혔지만 더 긴 풀이는 하나도 찾지 못했습니다. \
             탐색이 시작 상태에서 끝나는 것과 같습니다.";
        NeverWins { boards: usize } =>
            "It never finds a win: it reported none on all {boards} boards that have one and that \
             it answered.",
            "한 번도 성공을 찾지 못합니다. 성공할 수 있는 보드 중 답을 낸 {boards}개에서 모두 \
             실패로 답했습니다.";
        TooHigh { by: String, some: usize, of: usize } =>
            "Its number is exactly {by} too high on {some} of the {of} boards with a win.",
            "성공할 수 있는 보드 {of}개 중 {some}개에서 답이 정확히 {by}만큼 큽니다.";
        TooLow { by: String, some: usize, of: usize } =>
            "Its number is exactly {by} too low on {some} of the {of} boards with a win.",
            "성공할 수 있는 보드 {of}개 중 {some}개에서 답이 정확히 {by}만큼 작습니다.";
        WrongFailureValue { printed: String, expected: String, boards: usize } =>
            "With no win the answer is {expected}, but on all {boards} such boards it printed: \
             {printed}.",
            "성공할 수 없는 보드 {boards}개에서 모두 같은 것을 잘못 출력했습니다(출력: {printed}, \
             정답: {expected}).";
        OverLimit { printed: String, limit: u32 } =>
            "It prints numbers up to {printed}, but no answer can be over the limit of {limit}.",
            "답은 제한({limit}번)을 넘을 수 없는데 {printed}까지 출력합니다.";
        Only { boards: Those, passed: usize } =>
            "It failed only on {boards}, and passed all {passed} others that were tried.",
            "{boards}에서만 실패했고, 그 밖에 시험한 보드 {passed}개는 모두 통과했습니다.";
        SizeLine =>
            "The first number is the rows and the second the columns.",
            "첫 번째 수가 행, 두 번째 수가 열입니다.";
        MissedWin { printed: String } =>
            "Given the board just before the last tilt, it prints {printed}, though one tilt wins.",
            "마지막 이동 직전의 보드는 한 번만 기울이면 성공하는데, 그 보드를 입력으로 주어도 \
             틀립니다(출력: {printed}).";
        WrongTilt { step: usize, tilt: Tilts, printed: String, expected: String } =>
            "The tilt to look at is move {step}, {tilt}. Given the board before it, the program \
             prints {printed}, not {expected}. Given the board after it, or any later one, it is \
             right. So it rolls wrongly from here, or its search loses this route.",
            "살펴볼 이동은 {step}번째({tilt})입니다. 그 직전의 보드를 입력으로 주면 틀리고(출력: \
             {printed}, 정답: {expected}), 그 뒤의 보드를 주면 모두 맞힙니다. 여기서 구슬을 잘못 \
             굴리거나 탐색이 이 경로를 놓칩니다.";
        FallsOnTheWay =>
            "Red falls as it reaches the hole, though there is floor beyond.",
            "구멍 너머에 바닥이 있어도 빨간 구슬은 구멍에 닿는 순간 빠집니다.";
        RollsOn { cells: u32 } =>
            "Red rolls {cells} cells in this one tilt: a marble goes on until something stops it.",
            "빨간 구슬은 이 한 번에 {cells}칸을 구릅니다. 구슬은 막힐 때까지 계속 굴러갑니다.";
        TheyMeet =>
            "In this tilt one marble stops against the other.",
            "이 이동에서는 한 구슬이 다른 구슬에 막혀 멈춥니다.";
        FalseLastTilt =>
            "On this board it prints 1, but no tilt wins there.",
            "이 보드에서 1을 출력하지만, 한 번에 성공하는 방향은 없습니다.";
        FalseWin { claimed: Count } =>
            "On this board it claims a win in {claimed}, but there is none, and after no \
             real tilt does it claim one move fewer.",
            "이 보드에서 {claimed} 만에 성공한다고 답하지만 그런 풀이는 없고, \
             실제로 한 번 기울인 어느 보드에서도 그보다 1 작은 답을 내지 않습니다.";
        FalseYes =>
            "On this board it claims a win, but there is none, and on no board that one \
             real move leads to does it claim one.",
            "이 보드에서 성공한다고 답하지만 그런 풀이는 없고, 실제로 한 번 기울인 \
             어느 보드에서도 그렇게 답하지 않습니다.";
        MustLose { tilts: Tilts } =>
            "Tilting {tilts} drops blue, so it must lose.",
            "{tilts} 방향에서는 파란 구슬이 빠지므로 실패여야 합니다.";
        MustMeet { tilts: Tilts } =>
            "Tilting {tilts}, one marble must stop against the other.",
            "{tilts} 방향에서는 한 구슬이 다른 구슬에 막혀 멈춰야 합니다.";
        Direction { what: Part, way: Way } =>
            "Of that board's eight rotations and reflections, it fails only when {what} is {way}.",
            "그 보드를 돌리고 뒤집은 8가지 중 {what} {way}일 때만 실패합니다.";
    }
}

messages! {
    enum Brief {
        Flaky => "answers differently on the same board", "같은 보드에서 결과가 달라짐";
        NeedlessWork { states: Count } =>
            "even on a board of {states}", "{states}짜리 보드에서도";
        NoOutput => "prints nothing", "출력 없음";
        NearLimit => "not in every run", "실행에 따라 통과하기도 함";
        InputUnread => "reads no input", "입력을 읽지 않음";
        SameOutput => "the same output on every board", "모든 보드에서 같은 출력";
        ExtraText => "prints more than an answer", "답 외의 출력";
        OtherProblem { problem: Problem } => "solves problem {problem}", "{problem}번 문제의 풀이";
        Crashes => "crashes on some boards", "일부 보드에서 비정상 종료";
        BadExit => "right answer, then a bad exit", "정답을 출력한 뒤 비정상 종료";
        AlwaysCrashes => "crashes on every board", "모든 보드에서 비정상 종료";
        WrongCount => "finds the wins but miscounts", "성공은 찾지만 횟수가 틀림";
        LosesRoutes => "its search loses routes", "탐색이 경로를 놓침";
        NeverWins => "never finds a win", "성공을 전혀 찾지 못함";
        OffBy { by: String } => "off by {by}", "답이 {by} 차이";
        WrongFailureValue { printed: String } =>
            "prints {printed} for no win", "실패할 때 {printed} 출력";
        OverLimit { printed: String } =>
            "prints {printed}, over the limit", "제한을 넘는 {printed} 출력";
        Only { boards: Those } => "only on {boards}", "{boards}에서만";
        WrongTilt { tilt: Tilts } =>
            "wrong before a tilt {tilt}, right after it", "{tilt} 이동 직전부터 틀림";
        MissedWin => "misses a win in one tilt", "한 번에 성공하는 보드를 틀림";
        FalseWin => "claims a false win", "없는 풀이를 찾음";
        Direction { what: Part, way: Way } => "only when {what} is {way}", "{what} {way}일 때만";
    }
}

messages! {
    enum Those {
        Rows { least: usize } => "boards of {least} rows or more", "{least}행 이상인 보드";
        Columns { least: usize } => "boards of {least} columns or more", "{least}열 이상인 보드";
        LongerSide { least: usize } =>
            "boards with a side of {least} or more", "한 변이 {least} 이상인 보드";
        Moves { least: usize } =>
            "boards that need {least} moves or more", "{least}번 이상 기울여야 하는 보드";
        States { least: usize } =>
            "boards with {least} states or more to search", "탐색할 상태가 {least}개 이상인 보드";
        NotSquare => "boards that are not square", "행과 열의 수가 다른 보드";
        SameRow => "boards whose marbles start in one row", "두 구슬이 같은 행에서 시작하는 보드";
        NoWin => "boards with no win", "성공할 수 없는 보드";
    }
}

messages! {
    enum Part {
        Collision => "the collision", "충돌이";
        Tilt => "the tilt", "그 이동이";
    }
}

messages! {
    enum Way {
        Vertical => "vertical", "세로 방향";
        Horizontal => "horizontal", "가로 방향";
        Towards { tilts: Tilts } => "{tilts}", "{tilts} 방향";
    }
}

impl Say for Place {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::LastNumber => lang.pick("the last that it prints", "마지막에 출력한 수가"),
            Self::FirstNumber => lang.pick("the first that it prints", "처음 출력한 수가"),
            Self::OwnLine => lang.pick("on a line of its own", "출력 중 한 줄이"),
        }
        .into()
    }
}

impl Observation {
    pub fn brief(&self, lang: Lang) -> String {
        match self {
            Self::Flaky(_) => Brief::Flaky,
            &Self::NeedlessWork { states } => Brief::NeedlessWork { states: Count::States(states) },
            Self::NearLimit => Brief::NearLimit,
            Self::InputUnread => Brief::InputUnread,
            Self::NoOutput { .. } => Brief::NoOutput,
            Self::SameOutput { .. } => Brief::SameOutput,
            &Self::OtherProblem(problem) => Brief::OtherProblem { problem },
            Self::Crashes { .. } => Brief::Crashes,
            Self::ExtraText { .. } => Brief::ExtraText,
            Self::BadExit { .. } => Brief::BadExit,
            Self::AlwaysCrashes { .. } => Brief::AlwaysCrashes,
            Self::WrongCount { .. } => Brief::WrongCount,
            Self::LosesRoutes { .. } => Brief::LosesRoutes,
            Self::NeverWins { .. } => Brief::NeverWins,
            Self::OffBy { by, .. } => Brief::OffBy { by: format!("{by:+}") },
            Self::WrongFailureValue { run, .. } => {
                Brief::WrongFailureValue { printed: printed(run, lang) }
            }
            Self::OverLimit { printed, .. } => Brief::OverLimit { printed: printed.to_string() },
            &Self::Only { measure, least, .. } => Brief::Only { boards: boards(measure, least) },
            Self::WrongTilt { roll, .. } if roll.outcome == Outcome::Win => Brief::MissedWin,
            Self::WrongTilt { roll, .. } => Brief::WrongTilt { tilt: Tilts(vec![roll.tilt]) },
            Self::FalseWin { .. } => Brief::FalseWin,
            Self::Direction { roll, tilts } => {
                Brief::Direction { what: part(roll), way: way(tilts) }
            }
        }
        .say(lang)
    }
}

impl Say for Observation {
    fn say(&self, lang: Lang) -> String {
        let sentence = match *self {
            Self::Flaky(ref runs) => Seen::Flaky { runs: runs.len(), results: tally(runs, lang) },
            Self::NeedlessWork { states } => Seen::NeedlessWork { states: Count::States(states) },
            Self::NearLimit => Seen::NearLimit,
            Self::InputUnread => Seen::InputUnread,
            Self::NoOutput { boards, .. } => Seen::NoOutput { boards },
            Self::SameOutput { ref run, boards, .. } => {
                Seen::SameOutput { printed: printed(run, lang), boards }
            }
            Self::ExtraText { boards: Share { some, of }, .. } => Seen::ExtraText { some, of },
            Self::OtherProblem(problem) => Seen::OtherProblem { problem },
            Self::Crashes { boards: Share { some, of } } => Seen::Crashes { some, of },
            Self::BadExit { right: Share { some, of } } => Seen::BadExit { some, of },
            Self::AlwaysCrashes { boards, .. } => Seen::AlwaysCrashes { boards },
            Self::WrongCount { too_high, too_low } => Seen::WrongCount { too_high, too_low },
            Self::LosesRoutes { single_tilts: boards, wins_longer: true } => {
                Seen::LosesRoutes { boards }
            }
            Self::LosesRoutes { single_tilts: boards, wins_longer: false } => {
                Seen::StopsAtStart { boards }
            }
            Self::NeverWins { boards } => Seen::NeverWins { boards },
            Self::OffBy { by: by @ 1.., boards: Share { some, of } } => {
                Seen::TooHigh { by: by.to_string(), some, of }
            }
            Self::OffBy { by, boards: Share { some, of } } => {
                Seen::TooLow { by: by.unsigned_abs().to_string(), some, of }
            }
            Self::WrongFailureValue { ref run, expected, boards } => {
                let (printed, expected) = (printed(run, lang), expected.to_string());
                Seen::WrongFailureValue { printed, expected, boards }
            }
            Self::OverLimit { printed, limit } => {
                Seen::OverLimit { printed: printed.to_string(), limit }
            }
            Self::Only { measure, least, passed } => {
                Seen::Only { boards: boards(measure, least), passed }
            }
            Self::WrongTilt { step, ref roll, ref from } => {
                return wrong_tilt(step, roll, from, lang);
            }
            Self::FalseWin { claimed, ref rolls, ref from } => {
                return false_win(claimed, rolls, from, lang);
            }
            Self::Direction { ref roll, ref tilts } => {
                Seen::Direction { what: part(roll), way: way(tilts) }
            }
        };
        [sentence].into_iter().chain(self.detail()).map(|sentence| sentence.say(lang)).join(" ")
    }
}

impl Observation {
    /// What else the runs showed, or the rule that bears on them.
    fn detail(&self) -> Option<Seen> {
        Some(match *self {
            Self::NoOutput { reads_input, .. }
            | Self::SameOutput { reads_input, .. }
            | Self::AlwaysCrashes { reads_input, .. } => {
                if reads_input {
                    Seen::ReadsInput
                } else {
                    Seen::InputUnread
                }
            }
            Self::Only { measure: Measure::NotSquare, .. } => Seen::SizeLine,
            Self::ExtraText { answer: None, is_whole: true, boards } if boards.percent() == 100 => {
                Seen::NoAnswerAmongText
            }
            Self::ExtraText { answer: Some((place, Share { some, of })), .. } if some == of => {
                Seen::AnswerAmongText { place }
            }
            Self::ExtraText { answer: Some((place, Share { some, .. })), .. } => {
                Seen::SecondFault { place, some }
            }
            _ => return None,
        })
    }
}

fn wrong_tilt(step: usize, roll: &Roll, from: &Trial, lang: Lang) -> String {
    let tilt = Tilts(vec![roll.tilt]);
    let printed = printed(&from.run, lang);
    let sentence = match roll.outcome {
        Outcome::Win => Seen::MissedWin { printed },
        _ => Seen::WrongTilt { step, tilt, printed, expected: from.expected().to_string() },
    };
    let meeting = roll.marbles_meet().then_some(Seen::TheyMeet);
    let sentences = [Some(sentence), meeting, about_the_fall(roll, from)];
    sentences.into_iter().flatten().map(|sentence| sentence.say(lang)).join(" ")
}

/// The rule that a program may have missed in a winning tilt.
fn about_the_fall(roll: &Roll, from: &Trial) -> Option<Seen> {
    let (board, State { red, blue }) = (&from.case.board, roll.from);
    let hole = board.hole();
    let cells = red.distance(hole) as u32;
    let beyond = hole.neighbour(roll.tilt);
    if roll.outcome != Outcome::Win {
        None
    } else if from.wrong_number() == Some(cells.into()) {
        Some(Seen::RollsOn { cells })
    } else {
        (!board.layout().is_wall(beyond) && beyond != blue).then_some(Seen::FallsOnTheWay)
    }
}

fn false_win(claimed: i64, rolls: &[Roll], from: &Trial, lang: Lang) -> String {
    let claim = match claimed {
        _ if from.case.truth.question.problem == Problem::Whether => Seen::FalseYes,
        1 => Seen::FalseLastTilt,
        _ => Seen::FalseWin { claimed: Count::Moves(claimed as u32) },
    };
    let those = |wanted: fn(&&Roll) -> bool| {
        let tilts = rolls.iter().filter(wanted).map(|roll| roll.tilt).collect_vec();
        (!tilts.is_empty()).then_some(Tilts(tilts))
    };
    let losses = those(|roll| roll.outcome == Outcome::Loss).map(|tilts| Seen::MustLose { tilts });
    let meetings = those(|roll| roll.marbles_meet()).map(|tilts| Seen::MustMeet { tilts });
    [Some(claim), losses, meetings].into_iter().flatten().map(|part| part.say(lang)).join(" ")
}

/// Counts the runs' results, the commonest first, as in `2 ×11, -1 ×2`.
fn tally(runs: &[Trial], lang: Lang) -> String {
    const MOST_SHOWN: usize = 4;
    let result = |trial: &Trial| match trial.grade() {
        Grade::Accepted | Grade::WrongAnswer => printed(&trial.run, lang),
        other => other.say(lang),
    };
    let counted = runs.iter().map(result).sorted().dedup_with_count().sorted().rev();
    let mut results = counted.map(|(count, result)| format!("{result} ×{count}")).collect_vec();
    if results.len() > MOST_SHOWN {
        results.splice(MOST_SHOWN.., ["…".into()]);
    }
    results.join(", ")
}

fn boards(measure: Measure, least: usize) -> Those {
    match measure {
        Measure::Rows => Those::Rows { least },
        Measure::Columns => Those::Columns { least },
        Measure::LongerSide => Those::LongerSide { least },
        Measure::Moves => Those::Moves { least },
        Measure::StatesBeforeWin => Those::States { least },
        Measure::NotSquare => Those::NotSquare,
        Measure::SameRow => Those::SameRow,
        Measure::NoWin => Those::NoWin,
    }
}

fn part(roll: &Roll) -> Part {
    if roll.marbles_meet() { Part::Collision } else { Part::Tilt }
}

fn way(tilts: &[Tilt]) -> Way {
    match tilts {
        [Tilt::Down, Tilt::Up] => Way::Vertical,
        [Tilt::Left, Tilt::Right] => Way::Horizontal,
        _ => Way::Towards { tilts: Tilts(tilts.to_vec()) },
    }
}
