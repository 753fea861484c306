//! The words that lessons and the studio share.

use crate::puzzle::Cell;
use crate::text::{Moves, Nth, messages};

messages! {
    enum Page {
        Answer { answer: i64 } => "Answer: {answer}", "답: {answer}";
        TooOld =>
            "This browser is too old to run the page. It needs Safari 16.4, Firefox 113, Chrome 111 or later.",
            "브라우저가 오래되어 이 페이지를 실행할 수 없습니다. Safari 16.4, Firefox 113, Chrome 111 이상이 필요합니다.";
        AllBoards => "All boards", "보드 목록";
        EditInStudio => "Edit in the studio", "스튜디오에서 고치기";

        HowToPlay =>
            "Tilt with the arrow keys, the buttons or a swipe on the board.",
            "방향키나 버튼을 누르거나 보드를 밀어서 기울이세요.";
        Undo => "Undo", "되돌리기";
        Reset => "Reset", "처음으로";
        Hint => "Hint", "힌트";
        MovesMade => "moves", "이동 횟수";
        MovesNeeded => "still needed", "성공까지";
        Still => "Nothing moves that way.", "그쪽으로는 움직이지 않습니다.";
        Beyond =>
            "That is outside the part of the graph that this page holds.",
            "이 페이지에 담긴 그래프를 벗어납니다.";
        Try { tilt: String } => "Try {tilt}", "이쪽으로: {tilt}";

        Graph => "State graph", "상태 그래프";
        HowToExplore =>
            "In the graph, click a state to load it, drag to pan, and pinch or hold Ctrl and \
             scroll to zoom.",
            "그래프에서 상태를 누르면 보드에 불러옵니다. 끌어서 옮기고, 두 손가락이나 Ctrl+휠로 \
             확대하세요.";
        Tree => "Tree", "트리";
        Layers => "Layers", "깊이별";
        Map => "Map", "지도";
        ZoomIn => "Zoom in", "확대";
        ZoomOut => "Zoom out", "축소";
        Fit => "Show the whole graph", "전체 보기";
        Locate => "Go to the current state", "현재 상태로 가기";
        LateMark { answer: i64 } => "too late: {answer}", "제한 초과: {answer}";
        LossMark => "blue falls", "파란 구슬 빠짐";

        Why => "Why", "풀이 해설";
        Play { moves: Moves } => "Play {moves}", "{moves} 재생";
        WallMap => "What one wall changes", "벽 하나를 바꾸면";
        HowToReadMap =>
            "Each number is the shortest answer once that cell alone is changed, from floor to \
             wall or from wall to floor. ∞ is unsolvable. The other cells change nothing.",
            "숫자는 그 칸 하나만 바닥에서 벽으로, 또는 벽에서 바닥으로 바꿨을 때의 최단 이동 \
             횟수입니다. ∞는 풀 수 없다는 뜻입니다. 나머지 칸은 바꿔도 답이 같습니다.";
        WallChange { cell: Cell, shortest: String } =>
            "{cell} changed: {shortest}", "{cell} 변경: {shortest}";
        ViewDot =>
            "A .dot file is for Graphviz. To see it, paste its text into an online Graphviz viewer, or \
             run: dot -Tsvg -O FILE.dot",
            ".dot 파일은 Graphviz용입니다. 내용을 온라인 Graphviz 뷰어에 붙여 넣거나 다음 명령을 \
             실행하세요: dot -Tsvg -O 파일.dot";
        Downloads => "Downloads", "내려받기";
    }
}

messages! {
    /// How play stands.
    enum Standing {
        Playing =>
            "Get red into the hole, and keep blue out.",
            "파란 구슬은 빠뜨리지 말고 빨간 구슬만 구멍에 넣으세요.";
        TooFar =>
            "From here, even the best play passes the limit.",
            "여기서는 아무리 잘해도 제한을 넘습니다.";
        OverLimit { answer: String } =>
            "The limit is used up: any win now counts as {answer}.",
            "제한을 다 썼습니다. 이제는 성공해도 {answer}입니다.";
        Dead => "No win is possible from here.", "여기서는 성공할 수 없습니다.";
        Won => "Red is in. You win!", "빨간 구슬이 빠졌습니다. 성공!";
        WonLate { answer: String } =>
            "Red is in, but past the limit, so it counts as {answer}.",
            "빨간 구슬이 빠졌지만 제한을 넘었으므로 {answer}입니다.";
        Lost =>
            "Blue fell in. Undo and try another way.",
            "파란 구슬이 빠졌습니다. 되돌려서 다른 길을 찾아보세요.";
    }
}

messages! {
    /// The words of the search stepper.
    enum Stepping {
        Search => "Step the BFS", "BFS 따라가기";
        Back => "One step back", "한 단계 뒤로";
        On => "One step on", "한 단계 앞으로";
        ByLayer => "by layer", "한 층씩";
        ByState => "by state", "한 상태씩";
        Visited => "visited", "방문";
        Found => "new", "새 상태";
        Seen => "found again", "다시 만남";
        Queue => "queue", "큐";
        Whole => "past the end", "끝까지";

        Won { step: Nth } => "The first win came at move {step}.", "{step} 이동에서 처음 성공했습니다.";
        WonLate { step: Nth, limit: u32 } =>
            "The first win came at move {step}, past the limit of {limit}.",
            "{step} 이동에서 처음 성공했지만 제한({limit}번)을 넘었습니다.";
        Passed { limit: u32 } => "The limit of {limit} is passed, with no win yet.", "아직 성공하지 못한 채 제한({limit}번)을 넘었습니다.";
    }
}
