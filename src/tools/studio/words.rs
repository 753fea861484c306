//! The words of the studio.

use crate::text::messages;

messages! {
    enum Studio {
        Title => "tiltgraph studio", "tiltgraph 스튜디오";
        NeedsScripts => "The studio needs JavaScript.", "스튜디오를 쓰려면 JavaScript가 필요합니다.";
        Reveal => "Show the answer", "답 보기";
        OpenWhole => "Open the studio", "스튜디오에서 열기";
        Close => "Close", "닫기";

        Edit => "Edit", "편집";
        Play => "Play", "해 보기";
        Limit => "limit", "제한";
        Rows => "rows", "행";
        Columns => "columns", "열";
        Rotate => "Rotate", "회전";
        Clear => "No walls", "벽 지우기";
        UndoEdit => "Undo the edit (Ctrl+Z)", "편집 되돌리기 (Ctrl+Z)";
        RedoEdit => "Redo the edit (Ctrl+Y)", "다시 실행 (Ctrl+Y)";
        Numbers => "moves needed if a cell is flipped", "칸을 바꿨을 때의 최단 횟수 표시";
        HowToEdit =>
            "Click or drag to paint walls; drag the marbles and the hole. Or Tab to the board: \
             arrows choose a cell, Space flips it, and R, B or O puts that piece there.",
            "칸을 누르거나 끌어서 벽을 칠하고, 구슬과 구멍은 끌어서 옮기세요. Tab으로 보드에 가면 \
             방향키로 칸을 골라 Space로 벽을 바꾸고 R, B, O로 옮길 수 있습니다.";
        HowToTap => "Tap a cell for a wall; drag a marble or the hole.", "칸을 누르면 벽이 되고, 구슬과 구멍은 끌어서 옮깁니다.";
        OnTap => "Tilt with the arrows or a swipe. To change a cell, choose Edit.", "방향키를 누르거나 밀어서 기울이세요. 칸을 바꾸려면 편집을 누르세요.";
        StartHere => "Start from here", "여기서 시작하기";
        ClickToChange => "Click a cell to make that change.", "칸을 누르면 그대로 바뀝니다.";

        Open => "Open", "열기";
        Paste => "Paste a board, as text or as code", "보드를 붙여 넣으세요. 코드여도 됩니다";
        OpenPasted => "Open this board", "이 보드 열기";
        WantedMoves => "A board whose shortest solution takes", "최단 이동 횟수로 찾기";
        Find => "Find one", "찾기";
        Searching => "Searching…", "찾는 중…";

        Share => "Share", "공유";
        HideAnswer => "hide the answer until asked", "물어볼 때까지 답 숨기기";
        KeepPlay => "open with the moves played so far", "지금까지 기울인 상태로 열기";
        NoIframes =>
            "Where a site takes no iframe, as on Velog or GitHub, download a picture and link it.",
            "Velog나 GitHub처럼 iframe을 받지 않는 곳에는 그림을 내려받아 링크를 거세요.";
        Link => "Link", "링크";
        Iframe => "For a post or a course page", "블로그나 강의 페이지에 넣을 코드";
        Text => "The board as text", "보드 텍스트";
        Copy => "Copy", "복사";
        Copied => "Copied", "복사됨";
        LocalAddress =>
            "This page is a file on your computer. For others to open its links, put it on a web \
             host and share from there.",
            "이 페이지는 내 컴퓨터에 있는 파일입니다. 다른 사람이 링크를 열게 하려면 웹에 올린 뒤 \
             그곳에서 공유하세요.";

        Download => "Download", "내려받기";
        About { name: String, limit: String } => "{name}, with the limit at {limit}", "{name}, 제한 {limit}";
        Size => "Size", "크기";
        Natural => "natural", "원래 크기";
        Slide => "slide", "슬라이드";
        Blog => "blog", "블로그";
        Theme => "Theme", "테마";
        Light => "light", "밝게";
        Dark => "dark", "어둡게";
        Print => "print", "인쇄용";
        Language => "Language", "언어";
        English => "English", "English";
        Korean => "한국어", "한국어";
        GraphPicture => "State graph", "상태 그래프";
        LayersPicture => "Every state at its depth", "깊이별로 본 모든 상태";
        MapPicture => "Map of every state", "모든 상태의 지도";
        BoardPicture => "Board", "보드";
        WhyPicture => "Explanation", "풀이 해설";
        ReplayPicture => "Your play, or the solution", "기울인 과정 또는 풀이";
        DepthsPicture => "States by depth", "깊이별 상태 수";
        WallsPicture => "What one wall changes", "벽 하나를 바꾸면";
    }
}

messages! {
    enum Trouble {
        Unreadable { cause: String } =>
            "The board cannot be read: {cause}", "보드를 읽을 수 없습니다: {cause}";
        TooLarge { size: String, most: u32 } =>
            "The board is {size}, but the studio's limit is {most}x{most}. The tiltgraph command \
             takes larger ones.",
            "보드가 {size}입니다. 스튜디오는 {most}x{most}까지만 열 수 있습니다. 더 큰 보드에는 \
             tiltgraph 명령을 쓰세요.";
        Taken =>
            "A cell holds only one of a wall, a marble and the hole.",
            "한 칸에는 벽, 구슬, 구멍 중 하나만 놓을 수 있습니다.";
        NoRoom =>
            "That size has no room for two marbles and the hole.",
            "그 크기에는 구슬 둘과 구멍을 놓을 자리가 없습니다.";
        NotFound { moves: String } =>
            "No board of {moves} moves was found. Try fewer moves, or a larger board.",
            "{moves}번 기울여야 하는 보드를 찾지 못했습니다. 횟수를 줄이거나 보드를 키워 보세요.";
        Several { boards: String } =>
            "The text has {boards} boards; this is the first.",
            "보드 {boards}개 중 첫 번째를 열었습니다.";
        BadLink { part: String } =>
            "This part of the link makes no sense, and is left out: {part}",
            "링크에서 다음 부분은 알 수 없어 무시했습니다: {part}";
        BrokenLink => "The link is broken, so its board cannot be shown.", "링크가 깨져서 그 보드를 열 수 없습니다.";
        OutOfRange { value: String, least: String, most: String } =>
            "{value} cannot be used there; write a whole number from {least} to {most}.",
            "{value}: 쓸 수 없는 값입니다. {least}~{most} 사이의 정수를 쓰세요.";
        BadTilts { tilts: String } =>
            "These tilts of the link cannot be played: {tilts}",
            "링크에 있는 다음 이동은 할 수 없습니다: {tilts}";
        Failed { cause: String } =>
            "The studio could not do that: {cause}", "작업을 끝내지 못했습니다: {cause}";
    }
}
