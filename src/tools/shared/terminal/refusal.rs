//! The errors that belong to no one tool, in both languages.

use std::fmt;

use super::style;
use crate::puzzle::{Cell, Size};
use crate::text::{Say, messages};

messages! {
    enum CommandRefusal {
        NoBoard { place: String } =>
            "no board found in {place}; a board is rows of `#`, `.`, `O`, `R` and `B`, with `#` \
             all round",
            "{place}에서 보드를 찾지 못했습니다. 보드는 `#`, `.`, `O`, `R`, `B`로 쓰고 둘레는 \
             `#`로 막습니다";
        WhichBoard { count: usize } =>
            "the input has {count} boards; choose one with --board K, from 1 to {count}",
            "보드가 {count}개 있습니다. --board K로 1~{count}번 중 하나를 고르세요";
        NoSuchBoard { number: usize, count: usize } =>
            "there is no board {number}; --board takes 1 to {count} here",
            "{number}번 보드는 없습니다. --board에는 1~{count} 사이의 수를 쓰세요";
        TooManyStates { most: usize } =>
            "the board has more than {most} states; --max-states raises that limit",
            "보드의 상태가 {most}개를 넘습니다. 이 제한은 --max-states로 늘릴 수 있습니다";
        CannotRead { file: String } =>
            "cannot read {file}",
            "읽을 수 없습니다: {file}";
        Paste { keys: String } =>
            "reading standard input: paste a board, then press {keys}",
            "표준 입력을 기다립니다. 보드를 붙여 넣은 뒤 다음 키를 누르세요: {keys}";
        TooLarge { mebibytes: usize } =>
            "it is larger than the limit of {mebibytes} MiB for one input",
            "입력 하나의 크기 제한({mebibytes} MiB)을 넘습니다";
        CannotPrint =>
            "cannot write to standard output",
            "표준 출력에 쓸 수 없습니다";
        CannotCreate { folder: String } =>
            "cannot create the folder {folder}",
            "폴더를 만들 수 없습니다: {folder}";
        CannotWrite { file: String } =>
            "cannot write {file}",
            "쓸 수 없습니다: {file}";
        CannotRemove { file: String } =>
            "cannot remove {file}",
            "지울 수 없습니다: {file}";
        NoSuchFolder { folder: String } =>
            "cannot write into {folder}: there is no such folder",
            "없는 폴더에는 쓸 수 없습니다: {folder}";
        CannotWriteInto { folder: String } =>
            "cannot write into {folder}",
            "이 폴더에 쓸 수 없습니다: {folder}";
        IsInput { file: String } =>
            "{file} is an input, so it will not be written over; choose another place for the \
             output",
            "입력 파일은 덮어쓰지 않습니다: {file}. 다른 곳에 저장하세요";
        UnknownExtension { extension: String, formats: String } =>
            "the extension .{extension} names no format of this command; its formats are {formats}",
            "이 명령은 .{extension} 형식을 쓰지 못합니다. 가능한 형식: {formats}";
        WouldGarble =>
            "a picture's bytes would garble the terminal; name a file with -o",
            "그림은 터미널에 출력할 수 없습니다. -o로 파일을 지정하세요";
        NoFont =>
            "no font here has some of the picture's characters; install one, such as Noto Sans \
             CJK, or write SVG",
            "그림의 일부 글자가 이 컴퓨터의 글꼴에 없습니다. Noto Sans CJK 같은 글꼴을 설치하거나 \
             SVG로 저장하세요";
        TransparentGif =>
            "a GIF cannot be transparent; drop --transparent, or write SVG or PNG",
            "GIF는 배경을 투명하게 할 수 없습니다. --transparent를 빼거나 SVG, PNG로 저장하세요";
        PlainIsDot =>
            "--style is for DOT only",
            "--style은 DOT에만 쓸 수 있습니다";
        VersusIsPicture =>
            "--versus is drawn only as SVG or PNG; name such a file with -o, or give --format svg",
            "--versus는 SVG나 PNG로만 그립니다. -o로 그런 파일을 지정하거나 --format svg를 쓰세요";
        NoRival =>
            "--versus takes a second file with a board, or ROW,COLUMN such as 5,4",
            "--versus에는 보드가 든 다른 파일이나 5,4 같은 행,열을 쓰세요";
        RivalIsMany { count: usize } =>
            "--versus takes a file with one board, but this has {count}",
            "--versus에는 보드가 하나인 파일을 써야 하는데, {count}개가 있습니다";
        NotInterior { row: i64, column: i64, rows: usize, columns: usize } =>
            "--versus {row},{column} is not inside the border; rows run from 1 to {rows}, and \
             columns from 1 to {columns}",
            "--versus {row},{column} 칸은 테두리 안쪽이 아닙니다. 행은 1~{rows}, 열은 1~{columns} \
             사이로 쓰세요";
        NotWallOrFloor { cell: Cell } =>
            "{cell} holds a marble or the hole, but --versus flips only a wall or empty floor",
            "{cell}에는 구슬이나 구멍이 있습니다. --versus는 벽이나 빈칸만 바꿀 수 있습니다";
        NotATilt { letter: String } =>
            "{letter} in --tilts is not a tilt; the letters are D, L, R and U",
            "--tilts에 쓸 수 없는 글자입니다: {letter}. D, L, R, U만 쓰세요";
        NotWholeCensus { file: String } =>
            "{file} is not the result of a whole census; `census merge` joins shards",
            "전수 조사 전체의 결과가 아닙니다: {file}. 조각은 `census merge`로 합치세요";
        TooManyGroups { count: usize, most: usize } =>
            "--by would make {count} series here, but a chart holds at most {most}; chart fewer at a time",
            "--by로 나누면 {count}개가 되는데, 차트에는 {most}개까지만 그립니다. 나누어 그리세요";
        NoRoom { size: Size } =>
            "a {size} board has no room inside its border for a hole and two marbles",
            "{size} 보드에는 구멍과 구슬 두 개를 놓을 자리가 없습니다";
        TooManyWalls { size: Size, most: u32 } =>
            "beside the hole and the marbles, a {size} board has room for at most {most} walls",
            "{size} 보드에는 구멍과 구슬을 빼고 벽을 {most}개까지만 놓을 수 있습니다";
        WallsNeedLimit =>
            "--kind walls charts the boards over the limit, so it needs one",
            "--kind walls는 제한을 넘는 보드를 그리므로 제한이 있어야 합니다";
        SameFile { file: String } =>
            "two outputs would both go to {file}; they need a file each",
            "두 출력이 같은 파일에 저장됩니다: {file}. 파일을 따로 지정하세요";
    }
}

impl fmt::Display for CommandRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(style::error_lang()))
    }
}
