//! The kinds of known fault. To add one, add an entry: the suite, the audit and the diagnosis
//! follow.

use super::quirks::{
    Blue, FalseWalls, GONE, Landing, Leak, OnLoss, Quirks, RIGHT, Rolled, Walk, packed_key,
};
use crate::puzzle::{State, Tilt};
use crate::tools::judge::drawn::{CROWDED, RECORD};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Words {
    pub en: &'static str,
    pub ko: &'static str,
}

#[derive(Debug)]
pub(crate) struct FaultKind {
    pub name: &'static str,
    pub quirks: Quirks,
    pub variants: &'static [Variant],
    /// A board that, in some orientation, exposes each variant whatever order it tries tilts in.
    pub witness: &'static str,
    pub explanation: Words,
    pub fix: Words,
}

/// The suffix of a fault's name, and the tilts under which it shows.
pub(super) type Variant = (&'static str, &'static [Tilt]);

/// A variant for each direction and axis, since programs often copy the rolling code for each.
const EACH_WAY: &[Variant] = &[
    ("", &Tilt::ALL),
    ("_vertical", &[Tilt::Down, Tilt::Up]),
    ("_horizontal", &[Tilt::Left, Tilt::Right]),
    ("_down", &[Tilt::Down]),
    ("_left", &[Tilt::Left]),
    ("_right", &[Tilt::Right]),
    ("_up", &[Tilt::Up]),
];
const EACH_AXIS: &[Variant] = EACH_WAY.split_at(3).0;
const ONE: &[Variant] = EACH_WAY.split_at(1).0;

const ROLL_LEADER_FIRST: Words = Words {
    en: "Roll the marble that is nearer the low side first, and then the other. Check all four \
         directions.",
    ko: "기울인 쪽에 더 가까운 구슬을 먼저 굴린 뒤 나머지를 굴리세요. 네 방향을 모두 확인하세요.",
};
const VISIT_PAIRS: Words = Words {
    en: "Keep one visited set, keyed on both marbles' cells together.",
    ko: "두 구슬의 위치를 한 쌍으로 묶어 방문 여부를 기록하세요.",
};
const SKIP_ONLY_THAT_TILT: Words = Words {
    en: "When blue falls, drop only that one tilt: `continue`, not `break` or `return`.",
    ko: "파란 구슬이 빠지면 그 이동 하나만 버리세요. `break`나 `return`이 아니라 `continue`입니다.",
};
const SKIP_ONLY_STILL: Words = Words {
    en: "Skip a tilt only if neither marble moves; the visited set does that already.",
    ko: "두 구슬이 모두 그대로일 때만 건너뛰세요. 방문 검사만으로도 충분합니다.",
};
const TEST_BLUE_FIRST: Words = Words {
    en: "Let both marbles finish rolling, with a fallen one out of the way, and test blue before \
         red.",
    ko: "빠진 구슬은 치우고 두 구슬을 끝까지 굴린 뒤, 파란 구슬이 빠졌는지부터 검사하세요.",
};
const ERASE_LETTERS: Words = Words {
    en: "Replace both letters with `.` when reading, or stop only at `#`.",
    ko: "입력을 읽을 때 두 글자를 `.`으로 바꾸거나, `#`에서만 멈추게 하세요.",
};
const NEVER_WRITE: Words = Words {
    en: "Keep the marbles as coordinates, and never write to the grid during the search.",
    ko: "구슬은 좌표로만 다루고, 탐색하는 동안 보드 배열을 고치지 마세요.",
};

pub(crate) static KINDS: &[FaultKind] = &[
    FaultKind {
        name: "limit_too_high",
        quirks: Quirks { most: |most| most.saturating_add(1), ..RIGHT },
        variants: ONE,
        witness: "######/###BR#/##O#.#/#....#/###.##/######",
        explanation: Words {
            en: "The search allows one move past the limit, an eleventh where the limit is 10. It \
                 still expands the states at the limit, and a win from one of them costs one more \
                 move.",
            ko: "제한보다 한 번 더(제한이 10번이면 11번째까지) 기울입니다. 제한만큼 움직인 \
                 상태에서도 탐색을 이어 가는데, 거기서 성공하면 이동이 한 번 더 듭니다.",
        },
        fix: Words {
            en: "Do not expand a state whose depth has reached the limit: test `depth >= 10`, not \
                 `depth > 10`.",
            ko: "깊이가 제한에 이른 상태는 확장하지 마세요. `depth > 10`이 아니라 `depth >= \
                 10`입니다.",
        },
    },
    FaultKind {
        name: "goal_before_limit",
        quirks: Quirks {
            most: |most| most.saturating_add(1),
            walk: Walk::StopsInLastLayer,
            ..RIGHT
        },
        variants: ONE,
        witness: "######/#.#B.#/#...R#/#.O.##/#.####/######",
        explanation: Words {
            en: "A state taken from the queue is tested for the goal before its depth is tested \
                 against the limit. A win one move past the limit then slips through, but only if \
                 it is the first of its depth in the queue.",
            ko: "큐에서 꺼낸 상태의 성공 여부를 제한보다 먼저 검사합니다. 그래서 제한을 한 번 넘긴 \
                 성공이 그 깊이에서 큐의 맨 앞에 올 때만 답으로 새어 나옵니다.",
        },
        fix: Words {
            en: "Test the limit first, and then the goal.",
            ko: "제한을 먼저 검사하고, 그다음에 성공 여부를 검사하세요.",
        },
    },
    FaultKind {
        name: "limit_after_tilts",
        quirks: Quirks {
            most: |most| most.saturating_add(1),
            walk: Walk::TiltsOneAtLimit,
            ..RIGHT
        },
        variants: ONE,
        witness: "######/#.#B.#/#...R#/#.O.##/#.####/######",
        explanation: Words {
            en: "The limit is tested only after a state's four tilts. The first state at the \
                 limit is still tilted, so a win from it slips through.",
            ko: "네 방향을 모두 기울여 본 뒤에야 제한을 검사합니다. 제한에 이른 첫 상태도 기울여 \
                 보게 되어, 거기서 성공하면 답으로 새어 나옵니다.",
        },
        fix: Words {
            en: "Test the limit as soon as a state is taken from the queue.",
            ko: "큐에서 상태를 꺼내자마자 제한부터 검사하세요.",
        },
    },
    FaultKind {
        name: "limit_too_low",
        quirks: Quirks { most: |most| most.saturating_sub(1), ..RIGHT },
        variants: ONE,
        witness: "######/#.OB##/#.#..#/#...R#/######",
        explanation: Words {
            en: "The search gives up one move early, so it misses a win on the last move allowed, \
                 the tenth where the limit is 10.",
            ko: "탐색을 한 번 일찍 멈춥니다. 그래서 허용된 마지막 이동(제한이 10번이면 10번째)에 \
                 성공하는 경우를 놓칩니다.",
        },
        fix: Words {
            en: "The limit itself is allowed. Check whether your count starts from 0 or from 1.",
            ko: "제한과 같은 횟수까지는 허용됩니다. 횟수를 0부터 세는지 1부터 세는지 확인하세요.",
        },
    },
    FaultKind {
        name: "limit_ignored",
        quirks: Quirks { most: |_| u32::MAX, ..RIGHT },
        variants: ONE,
        witness: "######/###BR#/##O#.#/#....#/###.##/######",
        explanation: Words {
            en: "The search has no move limit, so it reports solutions that are too long to count.",
            ko: "이동 횟수 제한이 없어서, 제한을 넘는 풀이도 답으로 냅니다.",
        },
        fix: Words {
            en: "Treat a win past the limit as no win.",
            ko: "제한을 넘겨 성공하는 경우는 실패로 처리하세요.",
        },
    },
    FaultKind {
        name: "limit_of_ten_kept",
        quirks: Quirks { most: |_| 10, ..RIGHT },
        variants: ONE,
        witness: "######/###BR#/##O#.#/#....#/###.##/######",
        explanation: Words {
            en: "The search stops at 10 moves, as for problem 13460, but this problem has another \
                 limit or none.",
            ko: "13460번처럼 10번에서 탐색을 멈추지만, 이 문제는 제한이 다르거나 없습니다.",
        },
        fix: Words {
            en: "Use this problem's limit. With none, the visited set ends the search.",
            ko: "이 문제의 제한을 따르세요. 제한이 없어도 방문 검사 덕분에 탐색은 끝납니다.",
        },
    },
    FaultKind {
        name: "depth_capped",
        quirks: Quirks { most: |most| most.min(100), ..RIGHT },
        variants: ONE,
        witness: RECORD,
        explanation: Words {
            en: "The search gives up at about 100 moves, a depth that looks safe. Some 10x10 \
                 boards need more.",
            ko: "100번쯤이면 충분하다고 보고 탐색을 멈춥니다. 10x10에도 그보다 더 기울여야 \
                 하는 보드가 있습니다.",
        },
        fix: Words {
            en: "Drop the cap. The visited set ends the search.",
            ko: "깊이 제한을 없애세요. 방문 검사 덕분에 탐색은 끝납니다.",
        },
    },
    FaultKind {
        name: "queue_too_small",
        quirks: Quirks { capacity: 200, ..RIGHT },
        variants: ONE,
        witness: CROWDED[1],
        explanation: Words {
            en: "The queue has room for about 200 states, and drops the rest. A 10x10 board can \
                 have over 600 before a win in 10 moves.",
            ko: "큐에 상태가 200개쯤만 들어가고 나머지는 버려집니다. 10x10 보드는 10번 \
                 만에 성공하기 전에도 상태가 600개를 넘을 수 있습니다.",
        },
        fix: Words {
            en: "Use a queue that grows, or make room for every pair of cells: 64 × 64.",
            ko: "크기가 늘어나는 큐를 쓰거나, 두 칸의 모든 쌍(64 × 64)이 들어가게 \
                 잡으세요.",
        },
    },
    FaultKind {
        name: "visited_either",
        quirks: Quirks { is_new: |visit| !visit.red_seen && !visit.blue_seen, ..RIGHT },
        variants: ONE,
        witness: "#####/###.#/#ORB#/#####",
        explanation: Words {
            en: "Red and blue have separate visited grids, and a state is dropped if either marble \
                 has been on its cell. Routes on which one marble waits or returns are lost.",
            ko: "두 구슬의 방문 배열이 따로 있고, 어느 한쪽이라도 왔던 칸이면 그 상태를 버립니다. \
                 한 구슬이 제자리에 있거나 되돌아오는 풀이를 놓칩니다.",
        },
        fix: VISIT_PAIRS,
    },
    FaultKind {
        name: "visited_separately",
        quirks: Quirks { is_new: |visit| !visit.red_seen || !visit.blue_seen, ..RIGHT },
        variants: ONE,
        witness: "######/#.#R##/#.B.O#/######",
        explanation: Words {
            en: "Red and blue have separate visited grids, and a state is dropped if each marble \
                 has been on its cell. They may have been there at different times, so the state \
                 can still be new.",
            ko: "두 구슬의 방문 배열이 따로 있고, 둘 다 왔던 칸이면 그 상태를 버립니다. 서로 다른 \
                 때에 왔을 수 있으므로 새로운 상태까지 버리게 됩니다.",
        },
        fix: VISIT_PAIRS,
    },
    FaultKind {
        name: "visited_red_only",
        quirks: Quirks { is_new: |visit| !visit.red_seen, ..RIGHT },
        variants: ONE,
        witness: "#####/###.#/#ORB#/#####",
        explanation: Words {
            en: "A state counts as visited if red has rested on its cell, wherever blue was. Red \
                 often has to come back to a cell after blue has moved.",
            ko: "파란 구슬의 위치와 상관없이 빨간 구슬이 멈췄던 칸이면 방문한 것으로 봅니다. 파란 \
                 구슬을 옮긴 뒤 같은 칸으로 돌아와야 하는 경우가 많습니다.",
        },
        fix: VISIT_PAIRS,
    },
    FaultKind {
        name: "visited_key_64",
        quirks: Quirks { key: |state| packed_key(state, 10, 64), ..RIGHT },
        variants: ONE,
        witness: "##########/###.B#####/###..#####/###.######/###.######/###.######/##.R######/\
                  ##..###O##/##.......#/##########",
        explanation: Words {
            en: "Both cells are packed into one visited key, as red × 64 + blue, but cell numbers \
                 go past 63. Two states then share a key, and a new one is dropped as seen.",
            ko: "두 칸의 번호를 빨강 × 64 + 파랑으로 합쳐 방문 키로 쓰지만, 칸 번호는 63을 \
                 넘습니다. 그래서 서로 다른 상태의 키가 겹치고, 새 상태를 방문한 것으로 여깁니다.",
        },
        fix: Words {
            en: "Multiply by a number above the highest cell number, such as 100, or keep the \
                 pair itself.",
            ko: "100처럼 가장 큰 칸 번호보다 큰 수를 곱하거나, 두 위치를 쌍 그대로 기록하세요.",
        },
    },
    FaultKind {
        name: "red_path_closed",
        quirks: Quirks { is_new: |visit| !visit.red_crossed, ..RIGHT },
        variants: ONE,
        witness: "#####/###.#/#ORB#/#####",
        explanation: Words {
            en: "Every cell that red has rolled over is closed, as in a maze search. Red may have \
                 to stop on a cell that it only passed before.",
            ko: "미로 탐색처럼 빨간 구슬이 지나간 칸을 모두 방문 처리합니다. 전에 지나치기만 한 \
                 칸에 멈춰야 할 때도 있습니다.",
        },
        fix: VISIT_PAIRS,
    },
    FaultKind {
        name: "red_trail_blocks",
        quirks: Quirks { false_walls: FalseWalls::RedTrail, ..RIGHT },
        variants: ONE,
        witness: "#####/#R..#/#.BO#/#####",
        explanation: Words {
            en: "Red's trail is marked in the grid and then acts as wall, so red stops short of \
                 cells that it has been on.",
            ko: "빨간 구슬이 지나간 칸을 보드에 표시해서 그 칸이 벽처럼 됩니다. 지나갔던 칸 \
                 앞에서 구슬이 멈춥니다.",
        },
        fix: NEVER_WRITE,
    },
    FaultKind {
        name: "depth_first_visited",
        quirks: Quirks { walk: Walk::DepthFirst, ..RIGHT },
        variants: ONE,
        witness: "######/#.OB##/#.#..#/#...R#/######",
        explanation: Words {
            en: "The search is depth first and never enters a state twice. A state first reached \
                 by a long route is then closed to a shorter one.",
            ko: "깊이 우선 탐색을 하면서 같은 상태에 다시 들어가지 않습니다. 먼 길로 먼저 도착한 \
                 상태에는 더 짧은 길로 갈 수 없게 됩니다.",
        },
        fix: Words {
            en: "Search breadth first, or clear a state's mark when the search backs out of it.",
            ko: "너비 우선 탐색을 쓰거나, 되돌아 나올 때 방문 표시를 지우세요.",
        },
    },
    FaultKind {
        name: "loss_ends_search",
        quirks: Quirks { on_loss: OnLoss::GiveUp, ..RIGHT },
        variants: ONE,
        witness: "#####/###.#/#ORB#/#####",
        explanation: Words {
            en: "The whole search ends at the first tilt that drops blue, though other routes may \
                 still win.",
            ko: "파란 구슬이 빠지는 이동을 하나 만나면 탐색 전체를 끝냅니다. 다른 길로는 성공할 수 \
                 있습니다.",
        },
        fix: SKIP_ONLY_THAT_TILT,
    },
    FaultKind {
        name: "loss_skips_tilts",
        quirks: Quirks { on_loss: OnLoss::SkipOtherTilts, ..RIGHT },
        variants: ONE,
        witness: "######/#...B#/#.R#O#/##...#/######",
        explanation: Words {
            en: "When one tilt drops blue, the directions not yet tried from that state are \
                 skipped.",
            ko: "한 방향에서 파란 구슬이 빠지면, 그 상태에서 아직 시도하지 않은 방향을 건너뜁니다.",
        },
        fix: SKIP_ONLY_THAT_TILT,
    },
    FaultKind {
        name: "skips_still_red",
        quirks: Quirks { is_new: |visit| !visit.pair_seen && visit.red_moved, ..RIGHT },
        variants: ONE,
        witness: "#####/###.#/#ORB#/#####",
        explanation: Words {
            en: "A tilt in which red does not move is skipped. Such a tilt can move blue out of \
                 the way, or to where red needs it.",
            ko: "빨간 구슬이 움직이지 않는 이동을 건너뜁니다. 그런 이동으로 파란 구슬을 치우거나 \
                 필요한 자리에 놓을 수 있습니다.",
        },
        fix: SKIP_ONLY_STILL,
    },
    FaultKind {
        name: "skips_still_blue",
        quirks: Quirks { is_new: |visit| !visit.pair_seen && visit.blue_moved, ..RIGHT },
        variants: ONE,
        witness: "#####/###R#/#BO.#/#####",
        explanation: Words {
            en: "A tilt in which blue does not move is skipped, though red may make progress in \
                 it.",
            ko: "파란 구슬이 움직이지 않는 이동을 건너뜁니다. 그동안에도 빨간 구슬은 나아갈 수 \
                 있습니다.",
        },
        fix: SKIP_ONLY_STILL,
    },
    FaultKind {
        name: "wrong_marble_first",
        quirks: Quirks { red_first: |red_leads| !red_leads, ..RIGHT },
        variants: EACH_WAY,
        witness: "#####/#BRO#/#####",
        explanation: Words {
            en: "The marble behind rolls first. It stops against the one ahead, which then rolls \
                 away and leaves it short.",
            ko: "뒤에 있는 구슬을 먼저 굴립니다. 뒤 구슬이 아직 움직이지 않은 앞 구슬에 막혀 \
                 도중에 멈춥니다.",
        },
        fix: ROLL_LEADER_FIRST,
    },
    FaultKind {
        name: "red_always_first",
        quirks: Quirks { red_first: |_| true, ..RIGHT },
        variants: ONE,
        witness: "######/#.B.R#/###O##/######",
        explanation: Words {
            en: "Red always rolls first. When blue is ahead, red stops against it before it has \
                 rolled away.",
            ko: "언제나 빨간 구슬을 먼저 굴립니다. 파란 구슬이 앞에 있으면 아직 움직이지 않은 파란 \
                 구슬에 막힙니다.",
        },
        fix: ROLL_LEADER_FIRST,
    },
    FaultKind {
        name: "blue_always_first",
        quirks: Quirks { red_first: |_| false, ..RIGHT },
        variants: ONE,
        witness: "#####/#BRO#/#####",
        explanation: Words {
            en: "Blue always rolls first. When red is ahead, blue stops against it before it has \
                 rolled away.",
            ko: "언제나 파란 구슬을 먼저 굴립니다. 빨간 구슬이 앞에 있으면 아직 움직이지 않은 빨간 \
                 구슬에 막힙니다.",
        },
        fix: ROLL_LEADER_FIRST,
    },
    FaultKind {
        name: "marbles_swap",
        quirks: Quirks {
            outcome: |landing| match landing.outcome() {
                Rolled::To(State { red, blue }) if landing.met => {
                    Rolled::To(State { red: blue, blue: red })
                }
                other => other,
            },
            ..RIGHT
        },
        variants: EACH_WAY,
        witness: "####/##O#/#RB#/####",
        explanation: Words {
            en: "When both marbles roll to the same cell, the wrong one is stepped back, so the \
                 one behind ends up in front.",
            ko: "두 구슬이 같은 칸에 도착했을 때 엉뚱한 구슬을 한 칸 물립니다. 뒤에 있던 구슬이 \
                 앞으로 가게 됩니다.",
        },
        fix: Words {
            en: "Step back the marble that rolled farther. Check the comparison for all four \
                 directions.",
            ko: "더 멀리 굴러온 구슬을 한 칸 물리세요. 네 방향의 비교식을 모두 확인하세요.",
        },
    },
    FaultKind {
        name: "marbles_overlap",
        quirks: Quirks { blue_stops_red: false, red_stops_blue: false, ..RIGHT },
        variants: EACH_WAY,
        witness: "#####/###O#/#BR.#/#####",
        explanation: Words {
            en: "The marbles roll independently and never stop each other, so they can end on the \
                 same cell.",
            ko: "두 구슬이 서로를 막지 않고 따로 굴러가서, 같은 칸에 겹칠 수 있습니다.",
        },
        fix: Words {
            en: "If both end on one cell that is not the hole, step back the one that rolled \
                 farther.",
            ko: "구멍이 아닌 칸에서 둘이 겹치면, 더 멀리 굴러온 구슬을 한 칸 물리세요.",
        },
    },
    FaultKind {
        name: "red_through_blue",
        quirks: Quirks { red_first: |_| true, blue_stops_red: false, ..RIGHT },
        variants: EACH_AXIS,
        witness: "#####/#R..#/#.BO#/#####",
        explanation: Words {
            en: "Red rolls first and takes no notice of blue, so it passes through blue or \
                 lands on it.",
            ko: "빨간 구슬을 먼저 굴리면서 파란 구슬을 보지 않습니다. 파란 구슬을 통과하거나 그 \
                 위에 겹칩니다.",
        },
        fix: ROLL_LEADER_FIRST,
    },
    FaultKind {
        name: "blue_onto_red",
        quirks: Quirks { red_stops_blue: false, ..RIGHT },
        variants: EACH_WAY,
        witness: "#####/#R..#/#.BO#/#####",
        explanation: Words {
            en: "Blue takes no notice of red. When it is behind, it ends on red's cell.",
            ko: "파란 구슬이 빨간 구슬을 보지 않습니다. 뒤따라갈 때 빨간 구슬과 같은 칸에 \
                 겹칩니다.",
        },
        fix: Words {
            en: "Stop either marble at the other, in all four directions.",
            ko: "네 방향 모두에서 두 구슬이 서로를 막게 하세요.",
        },
    },
    FaultKind {
        name: "blue_takes_reds_cell",
        quirks: Quirks { outcome: blue_takes_reds_cell, ..RIGHT },
        variants: EACH_WAY,
        witness: "######/#.OBR#/######",
        explanation: Words {
            en: "A blue marble that cannot move is given red's cell. The two then seem to \
                 collide, and red is stepped back, even into a wall.",
            ko: "움직이지 못하는 파란 구슬에 빨간 구슬의 좌표를 넣습니다. 둘이 겹친 것으로 보여 \
                 빨간 구슬이 한 칸 물러나고, 벽 속으로 들어가기도 합니다.",
        },
        fix: Words {
            en: "In the code for blue, look for a variable of red's that was copied and not \
                 renamed.",
            ko: "파란 구슬을 굴리는 코드에 복사한 뒤 고치지 않은 빨간 구슬의 변수가 있는지 \
                 찾아보세요.",
        },
    },
    FaultKind {
        name: "blue_leaks",
        quirks: Quirks { leak: Leak::BluePosition, ..RIGHT },
        variants: ONE,
        witness: "#####/#...#/#OBR#/##..#/#####",
        explanation: Words {
            en: "Blue is not put back between the four tilts of a state, so each starts from \
                 where the last one left it.",
            ko: "한 상태에서 네 방향을 시도하는 사이에 파란 구슬을 되돌리지 않습니다. 앞의 이동이 \
                 끝난 자리에서 다음 이동을 시작합니다.",
        },
        fix: Words {
            en: "Copy both marbles' cells inside the loop over directions.",
            ko: "방향 반복문 안에서 두 구슬의 좌표를 새로 복사하세요.",
        },
    },
    FaultKind {
        name: "start_cells_block",
        quirks: Quirks { false_walls: FalseWalls::StartCells, ..RIGHT },
        variants: ONE,
        witness: "######/#BR.O#/######",
        explanation: Words {
            en: "The letters `R` and `B` stay in the grid, and act as walls after the marbles \
                 have left.",
            ko: "보드에 남겨 둔 `R`과 `B` 글자가 구슬이 떠난 뒤에도 벽처럼 막습니다.",
        },
        fix: ERASE_LETTERS,
    },
    FaultKind {
        name: "red_start_blocks",
        quirks: Quirks { false_walls: FalseWalls::RedStart, ..RIGHT },
        variants: ONE,
        witness: "#####/#R.##/#.B##/#..O#/#####",
        explanation: Words {
            en: "The letter `R` stays in the grid, and acts as a wall after red has left.",
            ko: "보드에 남겨 둔 `R` 글자가 빨간 구슬이 떠난 뒤에도 벽처럼 막습니다.",
        },
        fix: ERASE_LETTERS,
    },
    FaultKind {
        name: "hole_unseen",
        quirks: Quirks { most: |_| 0, ..RIGHT },
        variants: ONE,
        witness: "#####/#BOR#/#####",
        explanation: Words {
            en: "No win is ever found, even in one move. Most often the hole is compared with \
                 the digit `0`.",
            ko: "한 번에 성공하는 보드에서도 성공을 찾지 못합니다. 구멍을 숫자 `0`과 비교한 \
                 경우가 가장 흔합니다.",
        },
        fix: Words {
            en: "The hole is the capital letter `O`. If that is right, check that a win reaches \
                 the output.",
            ko: "구멍은 영문 대문자 `O`입니다. 맞게 썼다면 찾은 답이 출력까지 전달되는지 \
                 확인하세요.",
        },
    },
    FaultKind {
        name: "hole_erased",
        quirks: Quirks { leak: Leak::ErasedHole, ..RIGHT },
        variants: ONE,
        witness: "######/###..#/###..#/###O.#/#R#B.#/#....#/#....#/######",
        explanation: Words {
            en: "Several states share one grid, and a falling blue marble overwrites the hole in \
                 it. The states searched next have no hole, so red rolls over it.",
            ko: "여러 상태가 보드 배열 하나를 같이 쓰는데, 파란 구슬이 빠지면서 구멍을 \
                 덮어씁니다. 이어서 탐색하는 상태에는 구멍이 없어 빨간 구슬이 그 위를 지나갑니다.",
        },
        fix: NEVER_WRITE,
    },
    FaultKind {
        name: "hole_overwritten",
        quirks: Quirks { blue: Blue::CoversHole, ..RIGHT },
        variants: ONE,
        witness: "######/#.OBR#/######",
        explanation: Words {
            en: "The marbles are written into the grid, and blue overwrites the hole when it gets \
                 there. Its fall goes unseen, and it later rolls out again.",
            ko: "구슬을 보드 배열에 직접 적다가 파란 구슬이 구멍 칸을 덮어씁니다. 빠진 것을 \
                 알아채지 못하고, 나중에 구슬이 구멍에서 다시 굴러 나옵니다.",
        },
        fix: NEVER_WRITE,
    },
    FaultKind {
        name: "first_win_crashes",
        quirks: Quirks { print: |route| (route.len() > 1).then_some(route), ..RIGHT },
        variants: ONE,
        witness: "#####/#BOR#/#####",
        explanation: Words {
            en: "The program crashes when the very first tilt wins, often by reading an earlier \
                 move or a queue entry that is not there.",
            ko: "첫 이동에 바로 성공하면 프로그램이 비정상 종료합니다. 있지도 않은 이전 이동이나 \
                 큐의 원소를 읽는 경우가 많습니다.",
        },
        fix: Words {
            en: "Put the start in the queue at depth 0, and treat it like any other state.",
            ko: "시작 상태를 깊이 0으로 큐에 넣고 다른 상태와 똑같이 처리하세요.",
        },
    },
    FaultKind {
        name: "red_first_wins",
        quirks: Quirks {
            outcome: |landing| {
                Landing {
                    blue_fell: landing.blue_fell && !(landing.red_fell && landing.red_led),
                    ..landing
                }
                .outcome()
            },
            ..RIGHT
        },
        variants: EACH_WAY,
        witness: "#####/#BRO#/#####",
        explanation: Words {
            en: "Red falling ends the tilt at once, or red stays in the hole and blocks it. Blue \
                 would follow red in, and that loses.",
            ko: "빨간 구슬이 빠지는 순간 이동을 끝내거나, 빠진 빨간 구슬이 구멍을 막습니다. 파란 \
                 구슬이 뒤따라 빠지면 실패입니다.",
        },
        fix: TEST_BLUE_FIRST,
    },
    FaultKind {
        name: "both_falling_wins",
        quirks: Quirks {
            outcome: |landing| if landing.red_fell { Rolled::Win } else { landing.outcome() },
            ..RIGHT
        },
        variants: ONE,
        witness: "#####/#BRO#/#####",
        explanation: Words {
            en: "Red is tested before blue, so a tilt that drops both marbles counts as a win.",
            ko: "빨간 구슬을 먼저 검사해서, 두 구슬이 함께 빠져도 성공으로 칩니다.",
        },
        fix: TEST_BLUE_FIRST,
    },
    FaultKind {
        name: "blue_cannot_fall",
        quirks: Quirks { blue: Blue::RollsOverHole, ..RIGHT },
        variants: ONE,
        witness: "######/#.OBR#/######",
        explanation: Words {
            en: "Only red is checked against the hole. Blue rolls over it, so losing routes count.",
            ko: "구멍 검사를 빨간 구슬에만 합니다. 파란 구슬이 구멍 위를 지나가므로 실패할 풀이도 \
                 답이 됩니다.",
        },
        fix: Words {
            en: "Stop blue at the hole too, and drop that tilt.",
            ko: "파란 구슬도 구멍에서 멈추게 하고, 그 이동은 버리세요.",
        },
    },
    FaultKind {
        name: "blue_fall_forgotten",
        quirks: Quirks { outcome: go_on_without_blue, ..RIGHT },
        variants: ONE,
        witness: "######/#OB..#/####R#/######",
        explanation: Words {
            en: "When blue falls alone, the search goes on with blue gone, and red may win later. \
                 That play was lost when blue fell.",
            ko: "파란 구슬만 빠졌을 때 파란 구슬 없이 탐색을 이어 가서, 나중에 빨간 구슬이 빠지면 \
                 성공으로 칩니다. 파란 구슬이 빠진 순간 이미 실패입니다.",
        },
        fix: Words {
            en: "Drop every tilt in which blue falls, whether or not red falls with it.",
            ko: "빨간 구슬이 함께 빠지든 아니든, 파란 구슬이 빠지는 이동은 모두 버리세요.",
        },
    },
    FaultKind {
        name: "blue_ignored",
        quirks: Quirks { blue: Blue::Absent, blue_stops_red: false, ..RIGHT },
        variants: ONE,
        witness: "#####/#BRO#/#####",
        explanation: Words {
            en: "Red is searched on its own. Blue can stop red, get in its way or fall, and each \
                 changes the answer.",
            ko: "빨간 구슬만 따로 탐색합니다. 파란 구슬은 빨간 구슬을 세우거나 가로막거나 구멍에 \
                 빠져서 답을 바꿉니다.",
        },
        fix: Words {
            en: "Make a state of both marbles' cells, and roll both at every tilt.",
            ko: "두 구슬의 위치를 묶어 하나의 상태로 삼고, 기울일 때마다 둘 다 굴리세요.",
        },
    },
    FaultKind {
        name: "letters_reversed",
        quirks: Quirks { print: |route| Some(route.into_iter().rev().collect()), ..RIGHT },
        variants: ONE,
        witness: "#####/###.#/#ORB#/#####",
        explanation: Words {
            en: "The route is collected from the win back to the start, and printed in that order.",
            ko: "경로를 성공 지점에서 시작 쪽으로 거슬러 모은 뒤 그 순서 그대로 출력합니다.",
        },
        fix: Words {
            en: "Reverse the letters before printing them.",
            ko: "출력하기 전에 방향 문자열을 뒤집으세요.",
        },
    },
    FaultKind {
        name: "letters_mirrored",
        quirks: Quirks { letter: Tilt::opposite, ..RIGHT },
        variants: EACH_AXIS,
        witness: "#####/#BOR#/#####",
        explanation: Words {
            en: "The table of letters does not match the table of steps, so a tilt is printed as \
                 its opposite.",
            ko: "방향 문자 배열과 이동 배열의 순서가 달라서, 기울인 방향의 반대 문자를 출력합니다.",
        },
        fix: Words {
            en: "U lowers the row number, D raises it, L lowers the column number and R raises it.",
            ko: "U는 행 번호를 줄이고 D는 늘립니다. L은 열 번호를 줄이고 R은 늘립니다.",
        },
    },
];

fn blue_takes_reds_cell(landing: Landing) -> Rolled {
    match landing.outcome() {
        Rolled::To(to) if to.blue == landing.from.blue => {
            Rolled::To(State { red: to.red.neighbour(landing.tilt.opposite()), blue: to.red })
        }
        other => other,
    }
}

fn go_on_without_blue(landing: Landing) -> Rolled {
    match landing {
        Landing { blue_fell: true, red_fell: false, to, .. } => {
            Rolled::To(State { blue: GONE, ..to })
        }
        _ => landing.outcome(),
    }
}
