//! The words of the map, of pictures on the board, and of the charts that compare.

use super::{Count, Lang, Nth, Say, messages};
use crate::analysis::ChapterKind;

messages! {
    enum Annotation {
        MapTitle { name: String } => "{name}: map of states", "{name}: 상태 지도";
        ToWin => "moves to win", "성공까지 남은 횟수";
        TwoWay => "moves both ways", "오갈 수 있는 이동";
        Undone => "the opposite tilt goes back", "반대로 기울이면 돌아감";
        OneWay => "one-way move", "한쪽으로만 가는 이동";
        NoWayBack => "no way back", "돌아올 수 없는 이동";
        CanWin => "a tilt wins", "한 번에 성공 가능";
        CanWinLate => "a tilt wins, but past the limit", "제한을 넘겨서 성공";
        CanLose => "a tilt drops blue", "파란 구슬이 빠질 수 있음";
        AfterStep { step: Nth } => "move {step}: before they trade places", "{step}: 자리 바꾸기 전";
        Traded { step: Nth } => "move {step}: they have traded places", "{step}: 자리가 바뀜";
        Braked { step: Nth } => "move {step}: blue is the brake", "{step}: 파란 구슬이 브레이크";
        Wins { step: Nth } => "move {step} wins", "{step} 이동에 성공";
        ShutIn => "red cannot leave these cells", "빨간 구슬은 이 칸들을 못 벗어남";
        BlueFallsOnTheWay { tilt: String } =>
            "{tilt} is next on red's way to the hole, but it drops blue", "구멍으로 가는 길의 다음 이동({tilt})에서 파란 구슬이 빠짐";
        BothFallOnTheWay { tilt: String } =>
            "{tilt} takes red in, but blue falls too", "{tilt}: 빨간 구슬과 함께 파란 구슬도 빠짐";
        HeldOnTheWay { tilt: String } =>
            "{tilt} is next on red's way to the hole, but blue blocks red", "구멍으로 가는 길의 다음 이동({tilt})을 파란 구슬이 막음";
        RollsPast =>
            "red can roll over the shaded cell, but never stop there to take the dotted way",
            "빨간 구슬은 색칠한 칸을 지나칠 뿐, 거기 멈춰 점선 길로 가지 못함";
        Decides => "the state on the captioned board", "설명을 붙인 보드의 상태";
        BeforeTrade => "before trade", "바꾸기 전";
        AfterTrade => "after trade", "자리 바뀜";
        SomeIds =>
            "States are numbered where there is room.", "자리가 있는 상태에만 번호를 적었습니다.";
        NoBoards =>
            "There is no room for boards at this size.", "이 크기에는 보드를 넣을 자리가 없습니다.";
        NoCallouts =>
            "There is no room for callouts at this size.",
            "이 크기에는 설명을 넣을 자리가 없습니다.";
        NoNumbers =>
            "There is no room for numbers at this size.",
            "이 크기에는 숫자를 넣을 자리가 없습니다.";
        Stubs =>
            "A move that ends at a letter goes on from the same letter.",
            "글자에서 끊긴 이동은 같은 글자에서 이어집니다.";
        NoArrowheads => "Too dense for arrowheads.", "너무 촘촘해서 화살촉은 생략했습니다.";

        AState => "a state", "상태 하나";
        StatePastLimit => "a state past the limit", "제한을 넘은 상태";
        LayerCount => "states at that depth", "그 깊이의 상태 수";
        OnwardMove => "move one deeper", "한 단계 깊어지는 이동";
        NoWinWithin { moves: Count } => "no win in {moves} or fewer", "{moves} 이하로는 성공할 수 없음";
        NoWinAtAll => "no win at any depth", "어느 깊이에서도 성공할 수 없음";

        RedStops { name: String } => "{name}: where red can rest", "{name}: 빨간 구슬이 멈추는 칸";
        BlueStops { name: String } =>
            "{name}: where blue can rest", "{name}: 파란 구슬이 멈추는 칸";
        HowToReadStops =>
            "The fewest tilts that bring it to rest there",
            "숫자는 그 칸에 멈추기까지 기울이는 최소 횟수입니다";
        WallChanges { name: String } => "{name}: what one wall changes", "{name}: 벽 하나를 바꾸면";
        WallShapes =>
            "A square is a wall added, and a circle a wall removed. Other cells change nothing.",
            "네모는 벽을 놓은 칸, 동그라미는 벽을 없앤 칸입니다. 나머지 칸은 바꿔도 답이 같습니다.";
        HowToReadWalls =>
            "The shortest answer once that cell alone is changed; ∞ is unsolvable",
            "숫자는 그 칸 하나만 바꿨을 때의 최단 이동 횟수이고, ∞는 풀 수 없다는 뜻입니다";
        TooLargeForWalls =>
            "The board is too large to try every wall.",
            "보드가 너무 커서 벽을 하나씩 바꿔 볼 수 없습니다.";

        Pooled { depths: usize } =>
            "Each bar is the tallest of {depths} depths.", "막대 하나는 깊이 {depths}개 중 가장 큰 값입니다.";
        ComparedTitle => "States by depth", "깊이별 상태 수";
        GroupOver { name: String, boards: Count, share: String, limit: u32 } =>
            "{name} ({boards}, {share} over {limit})", "{name} ({boards}, {limit}번 초과 {share})";
        ShareOfGroup => "share of its group", "각 묶음 안에서의 비율";
        Medians { boards: Count } =>
            "{boards}: a line is the median of its boards, and its band lies between the quartiles",
            "{boards}: 선은 묶음마다의 중앙값, 띠는 사분위 범위";
        BoardWins { name: String, step: Nth } =>
            "{name} wins at move {step}", "{name}: {step} 이동에 성공";
        ReasonsTitle => "Why boards are as long as they are", "보드가 오래 걸리는 이유";
        Solvable { boards: Count } =>
            "{boards} that can be solved, by leading reason",
            "풀 수 있는 {boards}를 주된 이유로 나눔";
        SharesAxis => "share (above each bar: its number of boards)", "비율 (막대 위는 보드 수)";
        WallsTitle { limit: u32 } => "When the limit of {limit} bites", "제한 {limit}번을 넘는 보드의 비율";
        WithIntervals { boards: Count } => "{boards}, with 95% intervals", "{boards}, 95% 신뢰 구간";
        WallsAxis => "walls, in percent of the interior", "안쪽 칸 중 벽의 비율 (%)";
        OverLimitAxis => "boards over the limit", "제한을 넘는 보드";
        SizesLeftOut { sizes: usize } =>
            "Rarer sizes are left out: {sizes}.", "보드가 적은 크기 {sizes}가지는 생략했습니다.";
        EffortTitle { name: String } => "{name}: tilts tried", "{name}: 기울여 본 횟수";
        EffortCaption { moves: Count } =>
            "To cover every sequence of up to {moves}",
            "{moves} 이하의 모든 순서를 살피는 데 드는 횟수";
        EffortAxis => "tilts tried (logarithmic)", "시도한 횟수 (로그 눈금)";
        LengthAxis => "moves covered", "살핀 이동 횟수";
        PastCounting => "over 9 quadrillion", "9,000조 초과";
        EverySequence { tilts: String } =>
            "no visited set: {tilts}", "방문 체크를 안 할 때: {tilts}";
        TurningSequences { tilts: String } =>
            "turning at every tilt: {tilts}", "매번 방향을 꺾을 때: {tilts}";
        BreadthFirst { tilts: String } =>
            "with a visited set: {tilts}", "방문 체크를 할 때: {tilts}";
    }
}

impl Say for ChapterKind {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Setup => lang.pick("setup", "준비"),
            Self::Run => lang.pick("red's run", "빨간 구슬 이동"),
            Self::Brake => lang.pick("brake", "브레이크"),
        }
        .into()
    }
}
