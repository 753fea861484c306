//! The problem's statement for a contest package, in LaTeX.

use crate::text::messages;

messages! {
    enum Statement {
        Title => "Marble Escape", "구슬 탈출";
        Story =>
            "A flat toy holds a red marble and a blue marble on a grid of walls and floor, with \
             one hole. You cannot touch the marbles, but you can tilt the toy down, left, right or \
             up. In a tilt, both marbles roll that way at once until a wall or the other marble \
             stops them. A marble that reaches the hole falls out and no longer blocks the \
             other.\n\nYou win when the red marble falls. You lose when the blue marble falls, \
             even if the red one falls in the same tilt.",
            "벽과 바닥으로 이루어진 격자판에 빨간 구슬과 파란 구슬이 하나씩 있고, 구멍이 하나 뚫려 \
             있다. 구슬에는 손댈 수 없고 판을 아래, 왼쪽, 오른쪽, 위로 기울일 수만 있다. 한 번 \
             기울이면 두 구슬이 함께 그쪽으로 굴러가다가 벽이나 다른 구슬에 닿으면 멈춘다. 구멍에 \
             이른 구슬은 빠져나가 더는 다른 구슬을 막지 않는다.\n\n빨간 구슬이 빠지면 성공이다. \
             파란 구슬이 빠지면 실패이며, 같은 이동에서 빨간 구슬이 함께 빠져도 실패이다.";
        AtMost { limit: u32 } =>
            "The number of tilts may not exceed ${limit}$.",
            "판은 최대 ${limit}$번 기울일 수 있다.";
        NoLimit => "You may tilt as often as you like.", "기울이는 횟수에는 제한이 없다.";
        InputHeading => "Input", "입력";
        Input =>
            "The first line has the numbers of rows and columns, $N$ and $M$ ($3 \\le N, M \\le \
             10$). Each of the next $N$ lines has $M$ characters: \\texttt{{\\#}} for a wall, \
             \\texttt{{.}} for floor, \\texttt{{O}} for the hole, \\texttt{{R}} for the red marble \
             and \\texttt{{B}} for the blue one. The border is all wall, and each of the three \
             letters occurs exactly once.",
            "첫 줄에 행의 수 $N$과 열의 수 $M$이 주어진다($3 \\le N, M \\le 10$). 이어지는 $N$개의 \
             줄에는 문자가 $M$개씩 있다. \\texttt{{\\#}}은 벽, \\texttt{{.}}은 바닥, \
             \\texttt{{O}}는 구멍, \\texttt{{R}}은 빨간 구슬, \\texttt{{B}}는 파란 구슬이다. \
             테두리는 모두 벽이고, 세 글자는 정확히 한 번씩 나온다.";
        OutputHeading => "Output", "출력";
        Fewest =>
            "Print the fewest tilts that win, or $-1$ if you cannot win.",
            "성공하는 데 필요한 최소 횟수를 출력한다. 성공할 수 없으면 $-1$을 출력한다.";
        Whether =>
            "Print $1$ if you can win, and $0$ if you cannot.",
            "성공할 수 있으면 $1$을, 없으면 $0$을 출력한다.";
        Route =>
            "If you can win, print those tilts on a second line, as one word of the letters \
             \\texttt{{D}}, \\texttt{{L}}, \\texttt{{R}} and \\texttt{{U}}. Any shortest solution \
             is accepted.",
            "성공할 수 있으면 둘째 줄에 기울인 방향을 \\texttt{{D}}, \\texttt{{L}}, \\texttt{{R}}, \
             \\texttt{{U}}로 띄어쓰기 없이 출력한다. 최단 풀이가 여럿이면 어느 것이든 좋다.";
    }
}
