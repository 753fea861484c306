//! The words of a storyboard. A caption has at most 20 words, and points at marks on its board.

use super::{Count, Nth, messages};

messages! {
    enum Storyboard {
        Title { name: String, moves: Count } => "{name}: why it takes {moves}", "{name}: {moves} 기울여야 하는 이유";
        NoWinTitle { name: String } => "{name}: why it cannot be solved", "{name}: 풀 수 없는 이유";
        NeedsBlue { spent: usize } =>
            "Red cannot win without blue as a brake; moves spent on setting that up: {spent}.",
            "파란 구슬이 받쳐 줘야만 성공할 수 있고, 그 준비에 {spent}번을 씁니다.";
        BlueCosts { alone: Count, more: u32 } =>
            "Red alone would need {alone}; blue costs {more} more.",
            "빨간 구슬 혼자라면 {alone}이면 되는데, 파란 구슬 때문에 {more}번이 더 듭니다.";
        BlueSaves { alone: Count, fewer: u32 } =>
            "Red alone would need {alone}; blue as a brake saves {fewer}.",
            "빨간 구슬 혼자라면 {alone} 걸리는데, 파란 구슬이 받쳐 줘서 {fewer}번이 줄어듭니다.";
        BlueIsFree => "Red alone would need as many.", "빨간 구슬 혼자여도 횟수는 같습니다.";
        Over { limit: u32, answer: i64 } =>
            "That is over the limit of {limit}, so the answer is {answer}.",
            "제한({limit}번)을 넘으므로 답은 {answer}입니다.";

        TheWay => "The way", "구멍까지의 길";
        Straight => "Nothing but floor lies between red and the hole.", "빨간 구슬과 구멍 사이에 벽이 없습니다.";
        Bends { moves: Count } =>
            "The way bends at every ring. Even if red could stop anywhere, it would need {moves}.",
            "길이 동그라미마다 꺾입니다. 어디서나 멈출 수 있어도 {moves} 기울여야 합니다.";
        ShortWay => "The short way fails", "지름길로 가면 실패";
        CannotStop => "Red cannot stop", "멈추지 못함";
        RollsPast { alone: Count } =>
            "Red cannot stop on the ring to take the dotted way. Going round, it needs {alone}.",
            "동그라미에서 멈추지 못해 점선 길로 못 갑니다. 빙 돌아서 가면 {alone} 걸립니다.";
        WithoutBlue => "Without blue", "파란 구슬이 없으면";
        NeverWins =>
            "No wall stops red on the ring, so it misses the dotted way. Alone, it never wins.",
            "동그라미에서 막아 줄 벽이 없어 점선 길로 못 갑니다. 혼자서는 성공할 수 없습니다.";
        WinsLater { alone: Count } =>
            "No wall stops red on the ring, so it misses the dotted way. Alone, it needs {alone}.",
            "동그라미에서 막아 줄 벽이 없어 점선 길로 못 갑니다. 혼자라면 {alone} 걸립니다.";
        Blocked { alone: Count } =>
            "Alone, red would win in {alone}, along the dots. But blue holds it back on the ring.",
            "혼자라면 점선을 따라 {alone}이면 됩니다. 하지만 동그라미에서 파란 구슬에 막힙니다.";
        BlockedOrDrops { alone: Count } =>
            "The dotted way takes {alone}, but blue blocks red on the ring. Quick ways round drop blue.",
            "점선 길은 {alone}이면 되지만 동그라미에서 막히고, 가까운 길로 돌아가면 파란 구슬이 빠집니다.";
        DropsBlue { moves: Count, step: Nth } =>
            "This route takes red to the hole in {moves}, but blue falls in at move {step}.",
            "이 길로는 {moves} 만에 구멍에 닿지만, {step} 이동에서 파란 구슬이 빠집니다.";

        AloneWins { moves: Count } => "With no blue, red would reach the hole in {moves}.", "파란 구슬이 없다면 {moves} 만에 구멍에 들어갑니다.";
        RedsWay => "Red's way", "빨간 구슬의 길";
        Reaches { moves: Count } =>
            "If blue were allowed to fall, red would reach the hole in {moves}.",
            "파란 구슬이 빠져도 된다면 {moves} 만에 구멍에 닿습니다.";
        BlueFalls => "Blue falls", "파란 구슬이 빠짐";
        AlwaysFalls { step: Nth } =>
            "But blue falls in at move {step}. Every other route to the hole drops it too.",
            "하지만 {step} 이동에서 파란 구슬이 빠집니다. 어느 길로 가도 마찬가지입니다.";
        InTheWay => "Blue is in the way", "파란 구슬에 막힘";
        HeldBack => "But blue holds red back on the ring.", "하지만 동그라미에서 파란 구슬에 막힙니다.";
        Region => "Red's region", "빨간 구슬의 구역";
        ShutIn => "However the board is tilted, red stays on the shaded cells.", "어떻게 기울여도 빨간 구슬은 색칠한 칸을 벗어나지 못합니다.";
        Hole => "The hole", "구멍";
        Outside => "The hole lies in another region, with walls between.", "구멍은 벽으로 막힌 다른 구역에 있습니다.";
        BehindWall =>
            "The hole lies in another region, beyond the ringed wall.",
            "구멍은 동그라미 친 벽 너머의 다른 구역에 있습니다.";
        Junction => "The junction", "갈림길";
        PassesJunction =>
            "A turn on the ring would lead to the hole. Nothing stops red there, so it rolls past.",
            "동그라미에서 꺾으면 구멍으로 가는데, 막아 주는 것이 없어 지나칩니다.";
        Start => "The start", "시작";
        LeadIn => "Red must come to rest on a shaded cell, to roll into the hole.", "구멍에 들어가려면 색칠한 칸에 한 번은 멈춰야 합니다.";
        Rests => "Where red can rest", "멈출 수 있는 칸";
        Confined =>
            "Red can rest only on the dots. None is on the shaded cells that lead into the hole.",
            "빨간 구슬은 점이 찍힌 칸에서만 멈출 수 있는데, 구멍으로 이어지는 색칠한 칸에는 점이 없습니다.";

        Ahead => "These moves get blue ahead of red, ready to brake.", "파란 구슬을 앞에 세워 받쳐 줄 준비를 합니다.";
        AheadInstead =>
            "Another way needs a stop where there is no wall. So blue is put ahead, as a brake.",
            "다른 길로 가려면 벽이 없는 곳에 멈춰야 합니다. 그래서 파란 구슬을 앞세웁니다.";
        BrakeInstead =>
            "Red takes another way, which needs blue as a brake: it stops against blue on the ring.",
            "다른 길로 갑니다. 그러려면 파란 구슬이 받쳐 줘서 동그라미에 멈춰야 합니다.";
        SlowTrade { first: usize, last: usize } =>
            "Placing blue is slow: moves {first} to {last} only make the marbles trade places.",
            "파란 구슬이 자리를 잡는 데 오래 걸립니다. {first}~{last}번째 이동은 두 구슬의 자리만 맞바꿉니다.";
        Clear => "These moves only get blue out of red's way.", "파란 구슬을 길 밖으로 치웁니다.";
        Safe => "These moves only take blue to where it will not fall.", "파란 구슬을 빠지지 않을 곳으로 옮깁니다.";
        Onward => "Red moves on, as quickly as it would alone.", "빨간 구슬이 혼자일 때와 같은 횟수로 나아갑니다.";
        Trade => "The marbles go round, only to trade places on the rings.", "두 구슬이 한 바퀴 돌아 동그라미에서 자리만 맞바꿉니다.";
        BeforeTrade => "The marbles reach the rings, where they must yet trade places.", "두 구슬이 동그라미에 닿습니다. 이제 자리를 맞바꿔야 합니다.";
        Pass => "The marbles reach the rings, as they must in every solution.", "두 구슬이 동그라미에 닿습니다. 어떤 풀이든 이 배치를 거칩니다.";
        Loops { red: Count, blue: Count } =>
            "Each marble circles its own loop, red in {red} and blue in {blue}, until they line up.",
            "빨간 구슬은 {red}, 파란 구슬은 {blue}마다 제 고리를 돌다가 마침내 박자가 맞습니다.";
        RunToBrake => "Red rolls on, towards the brake.", "빨간 구슬이 받쳐 줄 파란 구슬 쪽으로 굴러갑니다.";
        EndsInBump =>
            "These moves place blue, and the last stops red against it, where red's run starts.",
            "파란 구슬의 자리를 잡고, 마지막에 빨간 구슬이 거기에 부딪혀 멈춥니다.";
        Run => "Red rolls on by its own shortest route.", "빨간 구슬이 혼자일 때의 최단 경로대로 구릅니다.";
        Brake => "Blue is the brake: red stops against it, on the ring.", "파란 구슬이 받쳐 줘서 빨간 구슬이 동그라미에 멈춥니다.";
        SetUpBrake => "Blue is brought round ahead of red, which stops against it on the ring.", "파란 구슬을 앞세우면 빨간 구슬이 부딪혀 동그라미에서 멈춥니다.";
        BrakeAndHome => "Red stops against blue on the ring, and from there runs home.", "동그라미에서 파란 구슬에 부딪혀 멈춘 뒤 구멍에 들어갑니다.";
        Brakes { brakes: usize } =>
            "Blue is placed {brakes} times to brake red, once on each ring.", "파란 구슬이 동그라미마다 한 번씩, 모두 {brakes}번 받쳐 줍니다.";
        AlsoBrakes => "On the way, blue brakes red where ringed.", "그사이 동그라미에서 파란 구슬이 받쳐 줍니다.";
        Home { moves: Count } => "Red runs home in {moves}, as it would alone.", "빨간 구슬이 {moves} 만에 구멍에 들어갑니다.";

        RedTrail => "red's moves", "빨간 구슬의 이동";
        BlueTrail => "blue's moves", "파란 구슬의 이동";
        Ghost => "pale: where a marble starts", "흐린 구슬: 출발 위치";
    }
}
