//! Observations in words: a few for a table's cell, a sentence for a report.

use itertools::Itertools;

use super::observation::{Measure, Observation, Place, Share};
use super::trial::{Grade, Trial};
use super::words::{Tilts, printed};
use crate::puzzle::plain::Roll;
use crate::puzzle::{Outcome, Problem, Tilt};
use crate::text::{Count, Lang, Say, messages};

messages! {
    enum Seen {
        Flaky { runs: usize, results: String } =>
            "It answers differently on the same board. In {runs} runs: {results}. Look for a \
             variable with no first value, a read past an array's end, or an order left to chance.",
            "같은 보드에서도 결과가 달라집니다. {runs}번 실행한 결과: {results}. 초기화하지 않은 \
             변수, 배열 범위를 벗어난 읽기, 실행마다 달라지는 순서가 있는지 확인하세요.";
        NeedlessWork { states: Count } =>
            "This board has only {states}, so a search that visits each once would end at once. \
             Check the visited set, and that every loop ends.",
            "이 보드는 {states}가 전부여서 한 번씩만 방문하면 탐색이 금방 끝납니다. 방문 검사와 \
             반복문의 종료 조건을 확인하세요.";
        NoOutput { boards: usize } =>
            "It printed nothing on any of the {boards} boards tried.",
            "시험한 보드 {boards}개에서 아무것도 출력하지 않았습니다.";
        ExtraText { place: Place, some: usize, of: usize } =>
            "It prints other text with its answer. The right number is {place} on {some} of the \
             {of} boards where it does so. Print nothing else, or send it to standard error.",
            "답과 함께 다른 글자를 출력합니다. 그런 보드 {of}개 중 {some}개에서 {place} \
             정답입니다. 다른 출력은 지우거나 표준 오류로 보내세요.";
        BadExit { some: usize, of: usize } =>
            "It prints the right answer and only then ends abnormally, on {some} of the {of} \
             boards where it does so. In C, `main` must return 0.",
            "비정상 종료한 보드 {of}개 중 {some}개에서는 정답을 출력한 뒤에 종료했습니다. C에서는 \
             `main`이 0을 반환해야 합니다.";
        AlwaysCrashes { boards: usize } =>
            "It ended abnormally on all {boards} boards tried. Check that it reads standard input, \
             and not a file.",
            "시험한 보드 {boards}개에서 모두 비정상 종료했습니다. 파일이 아니라 표준 입력을 읽는지 \
             확인하세요.";
        WrongCount { too_high: usize, too_low: usize } =>
            "It found a win on every board that has one, and on none that is unsolvable. Its count \
             was too high on {too_high} and too low on {too_low}, so look at how it counts moves \
             and keeps the fewest.",
            "성공할 수 있는 보드에서는 모두 성공을 찾았고, 풀 수 없는 보드에서는 찾지 않았습니다. \
             다만 횟수가 {too_high}개에서는 크고 {too_low}개에서는 작습니다. 횟수를 세고 최솟값을 \
             고르는 부분을 확인하세요.";
        OnlyWithBlue { of: usize } =>
            "With blue walled in it won all {of} boards rightly, so look first at what involves \
             blue: its roll, collisions, and its part in the visited set.",
            "파란 구슬을 벽에 가둔 보드 {of}개는 모두 맞혔습니다. 파란 구슬의 이동, 충돌, 방문 \
             기록처럼 파란 구슬과 관련된 부분을 확인하세요.";
        WithoutBlue { some: usize, of: usize } =>
            "With blue walled in it still failed {some} of {of} boards, so this takes no \
             collision: look at one marble's roll, and at the search.",
            "파란 구슬을 벽에 가둔 보드 {of}개 중 {some}개도 틀렸습니다. 충돌이 없어도 생기는 \
             문제이니 구슬 하나의 이동과 탐색을 확인하세요.";
        NeverWins { boards: usize } =>
            "It never finds a win: it reported none on all {boards} boards that have one.",
            "한 번도 성공을 찾지 못합니다. 성공할 수 있는 보드 {boards}개에서 모두 실패로 \
             답했습니다.";
        TooHigh { by: String, some: usize, of: usize } =>
            "Its number is exactly {by} too high on {some} of the {of} boards with a win.",
            "성공할 수 있는 보드 {of}개 중 {some}개에서 답이 정확히 {by}만큼 큽니다.";
        TooLow { by: String, some: usize, of: usize } =>
            "Its number is exactly {by} too low on {some} of the {of} boards with a win.",
            "성공할 수 있는 보드 {of}개 중 {some}개에서 답이 정확히 {by}만큼 작습니다.";
        WrongFailureValue { printed: String, boards: usize } =>
            "On all {boards} boards with no win it printed the same wrong value: {printed}.",
            "성공할 수 없는 보드 {boards}개에서 모두 같은 값을 잘못 출력했습니다: {printed}.";
        OverLimit { printed: String, limit: u32 } =>
            "It prints numbers up to {printed}, but no answer can be over the limit of {limit}.",
            "답은 제한({limit}번)을 넘을 수 없는데 {printed}까지 출력합니다.";
        Only { boards: Those, passed: usize } =>
            "It failed only on {boards}, and passed all {passed} others that were tried.",
            "{boards}에서만 실패했고, 그 밖에 시험한 보드 {passed}개는 모두 통과했습니다.";
        MissedWin { tilt: Tilts, printed: String } =>
            "The tilt to look at is the last, {tilt}. Given the board just before it, the program \
             prints {printed}, though this tilt wins.",
            "살펴볼 이동은 마지막 이동({tilt})입니다. 이 이동으로 바로 성공하는데, 그 직전의 \
             보드를 입력으로 주어도 틀립니다(출력: {printed}).";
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
        TheyMeet =>
            "In this tilt one marble stops against the other.",
            "이 이동에서는 한 구슬이 다른 구슬에 막혀 멈춥니다.";
        FalseLastTilt =>
            "Given the board below it prints 1, but no tilt wins there.",
            "아래 보드를 입력으로 주면 1을 출력하지만, 한 번에 성공하는 방향은 없습니다.";
        FalseWin { claimed: Count } =>
            "Given the board below it claims a win in {claimed}, but there is none, and after no \
             real tilt does it claim one move fewer. Compare its four tilts with these.",
            "아래 보드를 입력으로 주면 {claimed} 만에 성공한다고 답하지만 그런 풀이는 없고, \
             실제로 한 번 기울인 어느 보드에서도 그보다 1 작은 답을 내지 않습니다. 네 방향의 \
             결과를 아래와 비교하세요.";
        FalseYes =>
            "Given the board below it claims a win, but there is none, and on no board that one \
             real move leads to does it claim one. Compare its four tilts with these.",
            "아래 보드를 입력으로 주면 성공한다고 답하지만 그런 풀이는 없고, 실제로 한 번 기울인 \
             어느 보드에서도 그렇게 답하지 않습니다. 네 방향의 결과를 아래와 비교하세요.";
        MustLose { tilts: Tilts } =>
            "Tilting {tilts} drops blue, so it must lose.",
            "{tilts} 방향에서는 파란 구슬이 빠지므로 실패여야 합니다.";
        MustMeet { tilts: Tilts } =>
            "Tilting {tilts}, one marble must stop against the other.",
            "{tilts} 방향에서는 한 구슬이 다른 구슬에 막혀 멈춰야 합니다.";
        Direction { what: Part, way: Way } =>
            "Of that board's eight rotations and reflections, it fails only when {what} is {way}.",
            "그 보드를 돌리고 뒤집은 8가지 중 {what} {way}일 때만 실패합니다.";
        Lopsided { failed: usize } =>
            "It fails {failed} of that board's eight rotations and reflections, so it does not \
             treat all directions alike.",
            "그 보드를 돌리고 뒤집은 8가지 중 {failed}가지에서만 실패합니다. 방향에 따라 다르게 \
             동작한다는 뜻입니다.";
    }
}

messages! {
    enum Brief {
        Flaky => "answers differently on the same board", "같은 보드에서 결과가 달라짐";
        NeedlessWork { states: Count } =>
            "even on a board of {states}", "{states}짜리 보드에서도";
        NoOutput => "prints nothing", "출력 없음";
        ExtraText => "extra text around its answer", "답 외의 출력";
        BadExit => "right answer, then a bad exit", "정답을 출력한 뒤 비정상 종료";
        AlwaysCrashes => "on every board", "모든 보드에서";
        WrongCount => "finds the wins but miscounts", "성공은 찾지만 횟수가 틀림";
        OnlyWithBlue => "right with blue walled in", "파란 구슬을 가두면 맞음";
        WithoutBlue => "also with blue walled in", "파란 구슬을 가둬도 틀림";
        NeverWins => "never finds a win", "성공을 전혀 찾지 못함";
        OffBy { by: String } => "off by {by}", "답이 {by} 차이";
        WrongFailureValue { printed: String } =>
            "prints {printed} for no win", "실패할 때 {printed} 출력";
        OverLimit { printed: String } =>
            "prints {printed}, over the limit", "제한을 넘는 {printed} 출력";
        Only { boards: Those } => "only on {boards}", "{boards}에서만";
        WrongTilt { tilt: Tilts } =>
            "wrong before a tilt {tilt}, right after it", "{tilt} 이동 직전부터 틀림";
        FalseWin => "claims a false win", "없는 풀이를 찾음";
        Direction { what: Part, way: Way } => "only when {what} is {way}", "{what} {way}일 때만";
        Lopsided => "depends on direction", "방향에 따라 다름";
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
    pub(super) fn brief(&self, lang: Lang) -> String {
        match self {
            Self::Flaky(_) => Brief::Flaky,
            &Self::NeedlessWork { states } => Brief::NeedlessWork { states: Count::States(states) },
            Self::NoOutput { .. } => Brief::NoOutput,
            Self::ExtraText { .. } => Brief::ExtraText,
            Self::BadExit { .. } => Brief::BadExit,
            Self::AlwaysCrashes { .. } => Brief::AlwaysCrashes,
            Self::WrongCount { .. } => Brief::WrongCount,
            Self::BlueWalledIn { failed: Share { some: 0, .. } } => Brief::OnlyWithBlue,
            Self::BlueWalledIn { .. } => Brief::WithoutBlue,
            Self::NeverWins { .. } => Brief::NeverWins,
            Self::OffBy { by, .. } => Brief::OffBy { by: format!("{by:+}") },
            Self::WrongFailureValue { printed, .. } => {
                Brief::WrongFailureValue { printed: printed.to_string() }
            }
            Self::OverLimit { printed, .. } => Brief::OverLimit { printed: printed.to_string() },
            &Self::Only { measure, least, .. } => Brief::Only { boards: boards(measure, least) },
            Self::WrongTilt { roll, .. } => Brief::WrongTilt { tilt: Tilts(vec![roll.tilt]) },
            Self::FalseWin { .. } => Brief::FalseWin,
            Self::Direction { roll, tilts } => {
                Brief::Direction { what: part(roll), way: way(tilts) }
            }
            Self::Lopsided { .. } => Brief::Lopsided,
        }
        .say(lang)
    }
}

impl Say for Observation {
    fn say(&self, lang: Lang) -> String {
        let sentence = match *self {
            Self::Flaky(ref runs) => Seen::Flaky { runs: runs.len(), results: tally(runs, lang) },
            Self::NeedlessWork { states } => Seen::NeedlessWork { states: Count::States(states) },
            Self::NoOutput { boards } => Seen::NoOutput { boards },
            Self::ExtraText { place, right: Share { some, of } } => {
                Seen::ExtraText { place, some, of }
            }
            Self::BadExit { right: Share { some, of } } => Seen::BadExit { some, of },
            Self::AlwaysCrashes { boards } => Seen::AlwaysCrashes { boards },
            Self::WrongCount { too_high, too_low } => Seen::WrongCount { too_high, too_low },
            Self::BlueWalledIn { failed: Share { some: 0, of } } => Seen::OnlyWithBlue { of },
            Self::BlueWalledIn { failed: Share { some, of } } => Seen::WithoutBlue { some, of },
            Self::NeverWins { boards } => Seen::NeverWins { boards },
            Self::OffBy { by: by @ 1.., boards: Share { some, of } } => {
                Seen::TooHigh { by: by.to_string(), some, of }
            }
            Self::OffBy { by, boards: Share { some, of } } => {
                Seen::TooLow { by: by.unsigned_abs().to_string(), some, of }
            }
            Self::WrongFailureValue { printed, boards } => {
                Seen::WrongFailureValue { printed: printed.to_string(), boards }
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
            Self::Lopsided { failed } => Seen::Lopsided { failed },
        };
        sentence.say(lang)
    }
}

fn wrong_tilt(step: usize, roll: &Roll, from: &Trial, lang: Lang) -> String {
    let (tilt, printed) = (Tilts(vec![roll.tilt]), printed(&from.run, lang));
    let sentence = match roll.outcome {
        Outcome::Win => Seen::MissedWin { tilt, printed },
        _ => Seen::WrongTilt { step, tilt, printed, expected: from.expected().to_string() },
    };
    let meeting = roll.marbles_meet().then_some(Seen::TheyMeet);
    let beyond = from.case.board.hole().neighbour(roll.tilt);
    let falls_on_the_way =
        roll.outcome == Outcome::Win && !from.case.board.layout().is_wall(beyond);
    [sentence]
        .into_iter()
        .chain(meeting)
        .chain(falls_on_the_way.then_some(Seen::FallsOnTheWay))
        .map(|sentence| sentence.say(lang))
        .join(" ")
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

/// As `2 ×11, -1 ×2`, the commonest first.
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
