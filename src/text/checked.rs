//! The words of `verify`, and of reading boards.

use super::Count;

messages! {
    enum Checked {
        WrongCount { said: i64, found: Count } =>
            "this number reads as the count of boards, but it is {said} and the file has {found}",
            "이 수는 보드 개수로 읽힙니다. {said}개라고 적혀 있지만 파일에는 {found}가 있습니다";
    }
}
