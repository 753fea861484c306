//! The sentences of the command that belong to no tool.

use crate::puzzle::Size;
use crate::text::{Count, messages};

messages! {
    enum Terminal {
        NoSuchFile => "there is no such file beside the document", "문서 옆에 그런 파일이 없습니다";
        NotOneBoard { boards: usize } =>
            "it must hold one board, and holds {boards}", "보드가 하나여야 하는데 {boards}개입니다";
        BlankNeedsTable =>
            "--blank makes a table, so it takes the format text, markdown or csv",
            "--blank는 표를 만들므로 text, markdown, csv 형식에만 쓸 수 있습니다";
        MainFiles { graph: String, figures: String, chart: String } =>
            "State graph: {graph}\nFigures: {figures}\nDepth chart: {chart}",
            "상태 그래프: {graph}\n통계: {figures}\n깊이 차트: {chart}";
        Wrote { page: String } => "Open {page} in a browser.", "브라우저에서 열어 보세요: {page}";
        Sketches { file: String, count: usize } =>
            "{file}: passed over drawings that lack a marble or the hole ({count})",
            "{file}: 구슬이나 구멍이 없는 그림 {count}개는 건너뛰었습니다";
        Exempted { file: String, count: usize } =>
            "{file}: passed over boards that are marked `tiltgraph:ignore` ({count})",
            "{file}: `tiltgraph:ignore`가 붙은 보드 {count}개는 건너뛰었습니다";
        PassedOver { count: usize, first: String } =>
            "passed over files that hold or may hold boards ({count}), such as {first}",
            "보드가 있거나 있을 수 있는 파일 {count}개를 건너뛰었습니다. 예: {first}";
        UnreadAmongTests { first: String } =>
            "{first}. A folder of tests is read whole, so move out what is no test",
            "{first}. 테스트 폴더는 빠짐없이 읽으므로 테스트가 아닌 것은 다른 곳으로 옮기세요";
        Foreign { file: String } =>
            "{file} is not tiltgraph's to replace, so nothing was written; move it, or choose \
             another folder",
            "tiltgraph가 덮어써도 되는 파일이 아니어서 아무것도 쓰지 않았습니다: {file}. 이 파일을 \
             옮기거나 다른 폴더를 지정하세요";
        Removed { files: String } =>
            "removed stale files of an earlier run: {files}",
            "이전 실행이 남긴 낡은 파일을 지웠습니다: {files}";
        StrayAnswer { file: String } =>
            "{file} has no test beside it", "짝이 되는 입력 파일이 없습니다: {file}";
        SummaryOnly { most: String } =>
            "With more than {most} boards, only the summary is written; --each adds every board's \
             files.",
            "보드가 {most}개를 넘어 요약만 저장했습니다. 보드마다 파일을 만들려면 --each를 쓰세요.";
        Pooled { files: usize } =>
            "the boards of {files} files are charted as one series; --by file gives each of up to six its own",
            "파일 {files}개의 보드를 하나로 합쳐 그렸습니다. --by file을 쓰면 여섯 개까지 따로 그립니다";
        Rests => "where red can rest", "빨간 구슬이 멈출 수 있는 칸";
        Region => "red's region", "빨간 구슬의 구역";
        TooLargeToPrint { size: Size } =>
            "(The board is {size}, too large to print here; `tiltgraph draw` pictures it.)",
            "(보드가 {size} 크기여서 여기에는 싣지 않습니다. `tiltgraph draw`로 그릴 수 있습니다.)";
        TooLargeForStudio { size: Size, most: u32 } =>
            "the board is {size}, but the studio's limit is {most}x{most}",
            "보드가 {size}입니다. 스튜디오는 {most}x{most}까지만 열 수 있습니다";
        NoStudio { file: String } =>
            "{file} is not tiltgraph's, so the lessons have no studio beside them.",
            "tiltgraph가 만든 파일이 아니어서 스튜디오는 쓰지 않았습니다: {file}";

        Hardest { moves: Count } =>
            "the hardest board found needs {moves}",
            "찾은 보드 중 가장 어려운 것은 {moves} 기울여야 합니다";
        Gears { moves: Count } => "this board needs {moves}", "이 보드는 {moves} 기울여야 합니다";
        GearsAreLonger { moves: Count } =>
            "--family gears makes one of this size that needs {moves}",
            "--family gears로는 같은 크기에서 {moves} 기울여야 하는 보드를 만들 수 있습니다";
        NoGears { size: Size, squarer: Size, narrower: Size } =>
            "no gear board fits {size}; the smallest are {squarer} and {narrower}, either way round",
            "{size}에는 톱니바퀴 보드가 들어가지 않습니다. 가장 작은 크기는 {squarer}, {narrower}이고 \
             가로세로를 바꿔도 됩니다";
        Impossible { size: Size, moves: Count, most: u32 } =>
            "no {size} board needs {moves}; the most is {most}",
            "{moves} 기울여야 하는 {size} 보드는 없습니다. 최대는 {most}번입니다";
        CensusAsBoard { file: String } =>
            "{file} is a census, of which only the hardest board is charted here; alone and with \
             --kind answers it is charted whole",
            "{file}: 전수 조사 결과이지만 여기서는 가장 어려운 보드 하나만 그립니다. 전체를 그리려면 \
             이 파일 하나만 주고 --kind answers를 쓰세요";
        GaveUp { found: usize, asked: Count } =>
            "found {found} of the {asked} asked for; there may be no more, but another --seed, a \
             larger --size or a longer search with --seconds may find some",
            "요청한 {asked} 중 {found}개만 찾았습니다. 더 없을 수도 있지만 --seed를 바꾸거나 \
             --size나 --seconds를 늘려 볼 수 있습니다";

    }
}
