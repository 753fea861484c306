//! The words of the lesson page.

use crate::puzzle::Cell;
use crate::text::messages;

messages! {
    enum Page {
        Play => "Play", "직접 해 보기";
        HowToPlay =>
            "Tilt with the arrow keys, the buttons or a swipe.",
            "방향키나 버튼을 누르거나 보드를 밀어서 기울이세요.";
        Undo => "Undo", "되돌리기";
        Reset => "Reset", "처음으로";
        Hint => "Hint", "힌트";
        MovesMade => "moves made", "이동 횟수";
        MovesNeeded => "still needed", "남은 최소 횟수";
        Playing =>
            "Get red into the hole, and keep blue out.",
            "파란 구슬은 빠뜨리지 말고 빨간 구슬만 구멍에 넣으세요.";
        Won => "Red is in. You win!", "빨간 구슬이 빠졌습니다. 성공!";
        WonLate =>
            "Red is in, but past the move limit.", "빨간 구슬이 빠졌지만 이동 제한을 넘었습니다.";
        Lost =>
            "Blue fell in. Undo and try another way.",
            "파란 구슬이 빠졌습니다. 되돌려서 다른 길을 찾아보세요.";
        Stuck => "No win is possible from here.", "여기서는 성공할 수 없습니다.";
        Still => "Nothing moves that way.", "그 방향으로는 아무것도 움직이지 않습니다.";
        Beyond =>
            "That tilt leaves the part of the graph that this page holds.",
            "그 방향은 이 페이지에 담긴 그래프를 벗어납니다.";
        Try => "Try", "이쪽으로:";

        Graph => "State graph", "상태 그래프";
        HowToExplore =>
            "Drag to pan; scroll or pinch to zoom. Click a state to load it and see all its moves.",
            "끌어서 옮기고, 휠이나 두 손가락으로 확대하세요. 상태를 누르면 보드에 불러오고 그 \
             상태의 모든 이동을 보여 줍니다.";
        Tree => "Tree", "트리";
        Map => "Map", "지도";
        Fit => "Fit", "전체 보기";
        Stepper => "Breadth-first search", "너비 우선 탐색";
        NewStates => "new states", "새 상태";
        StatesSoFar => "so far", "누적";

        Why => "Why", "풀이 해설";
        WallMap => "What one wall changes", "벽 하나를 바꾸면";
        HowToReadMap =>
            "Each number is the shortest answer once that cell alone is changed, from floor to \
             wall or from wall to floor. ∞ is unsolvable. The other cells change nothing.",
            "숫자는 그 칸 하나만 바닥에서 벽으로, 또는 벽에서 바닥으로 바꿨을 때의 최단 이동 \
             횟수입니다. ∞는 풀 수 없다는 뜻입니다. 나머지 칸은 바꿔도 답이 같습니다.";
        WallChange { cell: Cell, shortest: String } =>
            "{cell} changed: {shortest}", "{cell} 변경: {shortest}";
        Downloads => "Downloads", "내려받기";
    }
}
