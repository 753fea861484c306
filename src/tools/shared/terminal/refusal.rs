//! The command's errors, in both languages.

use std::fmt;

use super::style;
use crate::puzzle::Size;
use crate::text::{Say, messages};

messages! {
    enum Refusal {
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
        CannotReadFolder { folder: String } =>
            "cannot read the folder {folder}",
            "폴더를 읽을 수 없습니다: {folder}";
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
        TooSmall { size: String } =>
            "the picture cannot be read at that size; the smallest that holds it is --fit {size}",
            "그 크기로는 그림을 알아볼 수 없습니다. 가능한 가장 작은 크기: --fit {size}";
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
            "--style plain is for DOT only",
            "--style plain은 DOT에만 쓸 수 있습니다";
        Spoiler { option: String } =>
            "{option} gives away the solution, which --no-solution hides; drop one of them",
            "{option} 옵션은 --no-solution이 숨기는 풀이를 드러냅니다. 둘 중 하나를 빼세요";
        MapTooLarge { states: String, most: String } =>
            "the board has {states} states, but the limit of a map is {most}",
            "보드의 상태가 {states}개인데, 지도에는 {most}개까지만 그릴 수 있습니다";
        NotATilt { letter: String } =>
            "{letter} in --tilts is not a tilt; the letters are D, L, R and U",
            "--tilts에 쓸 수 없는 글자입니다: {letter}. D, L, R, U만 쓰세요";
        NotWholeCensus { file: String } =>
            "{file} is not the result of a whole census; `census merge` joins shards",
            "전수 조사 전체의 결과가 아닙니다: {file}. 조각은 `census merge`로 합치세요";
        TooManyToCompare { count: usize, most: usize } =>
            "the input has {count} boards, but --kind depths compares at most {most}",
            "보드가 {count}개인데, --kind depths는 {most}개까지만 비교합니다";
        NoRoom { size: Size } =>
            "a {size} board has no room inside its border for a hole and two marbles",
            "{size} 보드에는 구멍과 구슬 두 개를 놓을 자리가 없습니다";
        SameFile =>
            "the sheet and its key need a file each",
            "문제지와 정답은 서로 다른 파일에 저장해야 합니다";
        Exists { file: String } =>
            "{file} exists with other contents, so nothing was written; remove it or choose \
             another --out-dir",
            "내용이 다른 파일이 이미 있어 아무것도 쓰지 않았습니다: {file}. 지우거나 다른 \
             --out-dir을 지정하세요";
        FixNeedsFile =>
            "--fix rewrites files, so it cannot take standard input; name a file, or add --dry-run",
            "--fix는 파일을 고치므로 표준 입력에는 쓸 수 없습니다. 파일을 지정하거나 --dry-run을 \
             붙이세요";
        NotRewritten { count: usize } =>
            "some files could not be rewritten ({count}); the report says which",
            "파일 {count}개를 고치지 못했습니다. 어느 파일인지는 보고서에 있습니다";
        Changed =>
            "the file changed while it was being checked",
            "검사하는 동안 파일이 바뀌었습니다";
        UnclosedQuote { program: String } =>
            "--program {program} has an unclosed quote",
            "--program의 따옴표가 닫히지 않았습니다: {program}";
        NoProgram =>
            "--program is empty; give it a command",
            "--program이 비어 있습니다. 실행할 명령을 쓰세요";
        ShardHasNoChart =>
            "a shard is JSON, and has no chart; `census merge` draws the chart of the whole",
            "조각은 JSON이어서 차트가 없습니다. 전체 차트는 `census merge`로 그리세요";
        MergeTakesShards =>
            "`census merge` takes only shard files, and no size",
            "`census merge`에는 크기 없이 조각 파일만 지정하세요";
        CensusTooLong { size: Size, hours: String, threads: usize } =>
            "a census of {size} would take about {hours} h here (threads: {threads}); a run of \
             over an hour needs --checkpoint DIR or --shard I/N, and --sample N gives an estimate, \
             for sizes up to 10x10",
            "{size} 전수 조사는 스레드 {threads}개로 약 {hours}시간 걸립니다. 한 시간이 넘는 \
             작업에는 --checkpoint DIR 또는 --shard I/N이 필요합니다. 10x10까지는 --sample N으로 \
             추정할 수 있습니다";
        CensusTooLarge { size: Size, cells: String, boards: String, most: String } =>
            "{size} has {cells} interior cells{boards}, but the limit of an exact census is {most} \
             cells; --sample N gives an estimate, for sizes up to 10x10",
            "{size} 보드는 안쪽이 {cells}칸{boards}인데, 전수 조사는 {most}칸까지만 할 수 \
             있습니다. 10x10까지는 --sample N으로 추정할 수 있습니다";
        CannotSample { size: Size } =>
            "--sample takes sizes up to the limit of 10x10, with room for a hole and two marbles; \
             {size} is not one",
            "--sample은 구멍과 구슬 두 개를 놓을 수 있는 10x10 이하의 크기만 받습니다. 지정한 \
             크기: {size}";
        OtherCheckpoint { file: String, shard: String, size: Size } =>
            "{file} is the checkpoint of another run: shard {shard} of {size}",
            "다른 작업({size}의 조각 {shard})의 체크포인트입니다: {file}";
        CannotUse { file: String } =>
            "cannot use {file}",
            "사용할 수 없습니다: {file}";
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(style::error_lang()))
    }
}
