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
        Paste =>
            "Paste a board or a link, or a whole handout to check its answers",
            "보드나 링크를 붙여 넣으세요. 수업 자료를 통째로 넣으면 답을 검사합니다";
        OpenPasted => "Open this text", "이 내용 열기";
        ChooseFile => "Choose a file…", "파일 고르기…";
        OrDrop =>
            "Or drop a text file or one of our pictures anywhere. It never leaves this page.",
            "텍스트 파일이나 tiltgraph 그림을 화면에 끌어다 놓아도 됩니다. 파일은 이 페이지 밖으로 나가지 않습니다.";
        Reading => "Reading…", "읽는 중…";
        WantedMoves => "A board by the moves of its shortest solution", "최단 이동 횟수로 찾기";
        Find => "Find one", "찾기";
        Seconds => "seconds", "초";
        Stop => "Stop", "멈추기";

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
        Graphviz => "State graph for Graphviz", "Graphviz용 상태 그래프";
        WallsPicture => "What one wall changes", "벽 하나를 바꾸면";
    }
}

messages! {
    /// The words on a handout.
    enum Verifying {
        Handout => "Handout", "자료 검사";
        Counts { all: String, right: String, wrong: String, unclaimed: String, broken: String } =>
            "Boards: {all}. {right} right, {wrong} wrong, {unclaimed} with no answer given, {broken} broken.",
            "보드 {all}개: 맞음 {right}, 틀림 {wrong}, 답 없음 {unclaimed}, 형식 오류 {broken}.";
        HowToOpen => "Click a board to see why it has its answer.", "보드를 누르면 풀이 해설을 볼 수 있습니다.";
        OnlyFaults => "only what is wrong or broken", "틀렸거나 형식 오류인 것만";
        More => "Show more", "더 보기";
        BoardAt { number: String, line: String } => "Board {number}, line {line}", "{number}번 보드, {line}번째 줄";
        Right => "✓ Right", "✓ 맞음";
        Wrong => "✕ Wrong", "✕ 틀림";
        Unclaimed => "? No answer given", "? 답 없음";
        Malformed => "! Broken", "! 형식 오류";
        Claim { claimed: String, answer: String } =>
            "claims {claimed}, and the answer is {answer}", "적힌 답 {claimed}, 정답 {answer}";
        Answer { answer: String } => "the answer is {answer}", "정답 {answer}";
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
        NoBoard =>
            "No board was found. A board is rows of #, ., R, B and O, with walls all round.",
            "보드를 찾지 못했습니다. 보드는 #, ., R, B, O로 된 줄이고 가장자리는 모두 벽입니다.";
        Ignored =>
            "No board is left to check, but for any that are marked tiltgraph:ignore.",
            "tiltgraph:ignore로 제외한 것 말고는 검사할 보드가 없습니다.";
        Document { file: String } =>
            "The studio cannot read {file}. Open it, copy all its text, and paste that here.",
            "스튜디오는 이 형식을 읽지 못합니다({file}). 문서를 열어 내용을 모두 복사한 뒤 여기에 붙여 넣으세요.";
        NotText =>
            "That is no text that the studio can read. Copy its text and paste that here, or save it as UTF-8.",
            "읽을 수 있는 텍스트가 아닙니다. 내용을 복사해 여기에 붙여 넣거나 UTF-8로 저장하세요.";
        NoCarried { file: String } =>
            "{file} carries no board; only tiltgraph's own SVG and PNG files of a board's start do. \
             A copied image loses it, so drop or choose the file itself.",
            "이 그림({file})에는 보드가 담겨 있지 않습니다. tiltgraph가 만든 시작 상태의 SVG와 PNG 파일에만 담깁니다. \
             복사한 이미지에서는 사라지니 파일을 직접 끌어다 놓거나 고르세요.";
        TooLong { megabytes: String } =>
            "That is over the studio's limit of {megabytes} MB. The tiltgraph command takes larger files.",
            "스튜디오의 제한({megabytes} MB)보다 큽니다. 더 큰 파일에는 tiltgraph 명령을 쓰세요.";
        SeveralFiles { files: String } =>
            "Those are {files} files. Open one at a time.", "파일이 {files}개입니다. 하나씩 여세요.";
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
