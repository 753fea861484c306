//! The words of `census`.

use crate::text::{Count, messages};

messages! {
    enum Counted {
        Verdict => "verdict", "판정";
        Moves => "moves", "이동 횟수";
        Share => "share", "비율";
        Interval => "95% interval", "95% 신뢰 구간";
        OverLimitReason => "main reason, over the limit", "제한 초과의 주된 이유";
        UnsolvableCause => "cause, unsolvable", "풀 수 없는 원인";
        Hardest { moves: Count } =>
            "The hardest needs {moves}:", "가장 어려운 보드는 {moves} 기울여야 합니다:";
        HardestDrawn { moves: Count } =>
            "The hardest drawn needs {moves}:",
            "뽑은 보드 중 가장 어려운 것은 {moves} 기울여야 합니다:";
    }
}
