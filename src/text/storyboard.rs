//! The words of a storyboard. A caption is short, and points at marks on its board.

use super::{Count, Nth, messages};

messages! {
    /// Words that only name a part of the picture.
    enum Label {
        Title { name: String, moves: Count } => "{name}: why it takes {moves}", "{name}: {moves} 기울여야 하는 이유";
        NoWinTitle { name: String } => "{name}: why it cannot be solved", "{name}: 풀 수 없는 이유";
        Leg { leg: usize } => "Leg {leg}", "구간 {leg}";
        RedAlone => "Red alone", "빨간 구슬만";
        BlueAlone => "Blue alone", "파란 구슬만";
        Together => "Together", "둘이 함께";
        Lost { moves: usize } => "{moves} lost", "{moves}회 추가";
        MustStay => "must not fall", "빠지면 안 됨";
        InPlace => "already there", "이미 제자리";
        LostKey => "lost: one tilt steers both", "추가: 함께 굴러서 더 드는 횟수";
        RedTrail => "red", "빨간 구슬";
        BlueTrail => "blue", "파란 구슬";
        Ghost => "pale: where a marble starts", "흐린 구슬: 출발 위치";
        Square => "red needs a brake", "브레이크가 필요한 칸";
        Mishap => "goes wrong", "실패하는 곳";
        DottedWay => "way to the hole", "구멍까지의 길";
        Legs { braked: String, last: usize, moves: usize } =>
            "In all, {braked} to stop red against blue + {last} to the hole = {moves}.",
            "파란 구슬에 막혀 멈추기까지 {braked}번 + 구멍까지 {last}번 = {moves}번입니다.";
        OneLeg { red: usize, lost: usize, moves: usize } =>
            "In all, {red} for red's own route + {lost} lost to blue = {moves}.",
            "빨간 구슬의 길 {red}번 + 파란 구슬 때문에 {lost}번 = {moves}번입니다.";
        OnlyLegs { legs: String } => "The legs drawn are {legs}.", "그린 구간: {legs}";
    }
}

messages! {
    enum Storyboard {
        AtStart => "from the start", "처음 배치에서";
        After { step: Nth } => "starts after move {step}", "{step} 이동 뒤부터";

        TheWay => "The way", "구멍까지의 길";
        Straight => "No wall lies between red and the hole.", "빨간 구슬과 구멍 사이에 벽이 없습니다.";
        Bends { moves: Count } =>
            "The dotted way is the straightest. Even if red could stop anywhere, it would need {moves}.",
            "점선 길이 가장 덜 꺾입니다. 어디서나 멈출 수 있어도 {moves} 기울여야 합니다.";
        CannotStop => "Red cannot stop", "멈추지 못함";
        RollsPast { alone: Count } =>
            "No wall stops red in the square, where the dotted way turns off. Alone, it needs {alone}.",
            "점선 길로 꺾어야 할 네모에 막아 줄 벽이 없습니다. 혼자라면 {alone} 기울여야 합니다.";
        NeedsBrake => "Red needs a brake", "브레이크가 필요한 곳";
        NeverWins => "Alone, red never wins.", "혼자서는 성공할 수 없습니다.";
        WinsLater { alone: Count } => "Alone, red needs {alone}.", "혼자라면 {alone} 기울여야 합니다.";
        Stopped =>
            "Blue can stop it in the square, where the dotted way starts.",
            "파란 구슬에 막혀 네모에 멈추면 점선 길로 갈 수 있습니다.";
        StoppedOften =>
            "It stops against blue once in each square, to reach the dotted way.",
            "네모마다 파란 구슬에 막혀 멈춘 뒤에야 점선 길로 갑니다.";
        ShortWay => "The short way fails", "지름길은 실패";
        Reaches { moves: Count } =>
            "If blue were allowed to fall, red would win in {moves}.",
            "파란 구슬이 빠져도 된다면 {moves} 만에 구멍에 닿습니다.";
        AloneWins { moves: Count } =>
            "Alone, red would win in {moves}.", "혼자라면 {moves} 만에 성공합니다.";
        Falls { step: Nth } =>
            "But blue falls in at tilt {step}.", "하지만 {step}로 기울일 때 파란 구슬이 빠집니다.";
        HeldBack { step: Nth } =>
            "But blue holds red back at tilt {step}.", "하지만 {step}로 기울일 때 파란 구슬에 막힙니다.";
        NoBrake =>
            "Blue is then no brake, and red rolls past the square.",
            "그러면 파란 구슬이 다른 곳에 있어 네모를 지나칩니다.";

        EachAlone { leg: usize } => "Leg {leg}: each alone", "구간 {leg}: 따로 구른다면";
        EachNeeds { red: Count, blue: usize } =>
            "Red would come this way in {red}, and blue in {blue}.",
            "빨간 구슬은 {red}, 파란 구슬은 {blue}번 만에 여기까지 옵니다.";
        BlueIsThere { red: Count } =>
            "Red would come this way in {red}, and blue could stay.",
            "빨간 구슬은 {red} 만에 여기까지 오고, 파란 구슬은 그대로 있으면 됩니다.";
        Together { moves: usize } =>
            "But each tilt steers both, so it takes {moves}.", "하지만 둘이 함께 구르므로 {moves}번 기울여야 합니다.";
        RedsTry => "Red's own route fails", "빨간 구슬만 보면 실패";
        RedsTilts => "Suppose we tilt for red alone.", "빨간 구슬만 보고 기울여 봅니다.";

        Move { step: Nth } => "Move {step}", "{step} 이동";
        Moves { from: usize, to: usize } => "Moves {from} to {to}", "{from}~{to}번째 이동";
        Soonest { moves: Count } =>
            "It takes {moves} to get both marbles here, and no play is quicker.",
            "두 구슬이 여기까지 오는 데 {moves}이 들고, 더 빠른 길은 없습니다.";
        MustPass { moves: Count } =>
            "Every solution must pass this position, and it takes {moves} to get here.",
            "어느 풀이든 이 배치를 거쳐야 하는데, 여기까지 {moves}이 듭니다.";
        Traded { moves: Count } =>
            "In these {moves} the marbles trade places: each ends where the other began.",
            "{moves}을 기울여 두 구슬이 자리를 맞바꿉니다.";
        Ready =>
            "After this, red can run home: blue neither falls nor blocks it.",
            "이 뒤로는 곧장 구멍으로 가도 파란 구슬이 빠지거나 막지 않습니다.";
        RunsHome { step: Nth } =>
            "Red rolls as it would alone, and falls in at move {step}.",
            "혼자일 때처럼 굴러 {step} 이동에서 구멍에 들어갑니다.";
        Wins { step: Nth } =>
            "Red falls in at move {step}, and blue stays on the board.",
            "{step} 이동에서 빨간 구슬만 구멍에 들어갑니다.";
        Braked { step: Nth } =>
            "At move {step}, blue stops red in the square.", "{step} 이동에서 파란 구슬에 막혀 네모에 멈춥니다.";
        ThenHome { moves: Count } =>
            "From there it wins in {moves}.", "거기서 {moves} 만에 성공합니다.";

        WithoutBlue => "Without blue", "파란 구슬이 없으면";
        RedsWay => "Red's way", "빨간 구슬의 길";
        BlueFalls => "Blue falls", "파란 구슬이 빠짐";
        AlwaysFalls => "Every other route to the hole drops it too.", "어느 길로 가도 마찬가지입니다.";
        InTheWay => "Blue is in the way", "파란 구슬에 막힘";
        Region => "Red's region", "빨간 구슬의 구역";
        ShutIn => "However the board is tilted, red stays on the shaded cells.", "어떻게 기울여도 빨간 구슬은 색칠한 칸을 벗어나지 못합니다.";
        Hole => "The hole", "구멍";
        Outside => "The hole lies in another region, with walls between.", "구멍은 벽으로 막힌 다른 구역에 있습니다.";
        BehindWall =>
            "The hole lies in another region, beyond the wall in the square.",
            "구멍은 네모 친 벽 너머의 다른 구역에 있습니다.";
        Junction => "The junction", "갈림길";
        PassesJunction =>
            "The way to the hole turns off in the square. Nothing stops red there, so it rolls past.",
            "구멍으로 가는 길은 네모에서 꺾이는데, 막아 주는 것이 없어 지나칩니다.";
        Start => "The start", "시작";
        LeadIn => "Red must come to rest on a shaded cell, to roll into the hole.", "구멍에 들어가려면 색칠한 칸에 한 번은 멈춰야 합니다.";
        Rests => "Where red can rest", "멈출 수 있는 칸";
        Confined =>
            "Red can rest only on the dots. None is on the shaded cells that lead into the hole.",
            "빨간 구슬은 점이 찍힌 칸에서만 멈출 수 있는데, 구멍으로 이어지는 색칠한 칸에는 점이 없습니다.";
    }
}
