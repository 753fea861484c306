//! The words of a worksheet.

use crate::text::{Count, messages};

messages! {
    enum Printed {
        Title => "Marble escape", "구슬 탈출";
        Key { title: String } => "{title}: key", "{title}: 정답";
        Name => "Name", "이름";
        Answer => "Answer", "답";
        Tilts => "Tilts", "기울인 순서";
        Rules =>
            "A tilt rolls both marbles until they stop. Red (R) must fall into the hole (the empty ring), and blue \
             (B) must not.",
            "보드를 기울이면 두 구슬이 멈출 때까지 굴러갑니다. 파란 구슬(B)은 빠뜨리지 말고 빨간 \
             구슬(R)만 구멍(빈 고리)에 넣으세요.";
        Fewest { most: Count } =>
            "Write the fewest moves that do it, or -1 if {most} cannot.",
            "최소 몇 번 기울여야 하는지 쓰세요. {most} 안에 할 수 없으면 -1을 쓰세요.";
        FewestOfAll =>
            "Write the fewest moves that do it, or -1 if none can.",
            "최소 몇 번 기울여야 하는지 쓰세요. 할 수 없으면 -1을 쓰세요.";
        Letters =>
            "Tilts are U (up), D (down), L (left) and R (right).",
            "방향은 U(위), D(아래), L(왼쪽), R(오른쪽)로 쓰세요.";
        Shortest { moves: Count, tilts: String } =>
            "a shortest solution, of {moves}: {tilts}", "최단 풀이({moves}): {tilts}";
        Unsolvable => "no sequence of tilts wins", "어떻게 기울여도 성공할 수 없음";
    }
}
