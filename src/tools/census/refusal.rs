//! The errors of `census`, in both languages.

use std::fmt;

use crate::puzzle::Size;
use crate::text::{Say, messages};
use crate::tools::shared::terminal::style;

messages! {
    enum CensusRefusal {
        ShardHasNoChart =>
            "a shard is JSON, and has no chart; `census merge` draws the chart of the whole",
            "조각은 JSON이어서 차트가 없습니다. 전체 차트는 `census merge`로 그리세요";
        MergeTakesShards =>
            "`census merge` takes only shard files, and no size",
            "`census merge`에는 크기 없이 조각 파일만 지정하세요";
        TooLong { size: Size, hours: String, threads: usize } =>
            "a census of {size} would take about {hours} h here (threads: {threads}); a run of \
             over an hour needs --checkpoint DIR or --shard I/N, and --sample N gives an estimate, \
             for sizes up to 10x10",
            "{size} 전수 조사는 스레드 {threads}개로 약 {hours}시간 걸립니다. 한 시간이 넘는 \
             작업에는 --checkpoint DIR 또는 --shard I/N이 필요합니다. 10x10까지는 --sample N으로 \
             추정할 수 있습니다";
        TooLarge { size: Size, cells: String, boards: String, most: String } =>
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

impl fmt::Display for CensusRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(style::error_lang()))
    }
}
