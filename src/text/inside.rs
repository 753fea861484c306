//! The inside of one tilt, in words.

use super::{Count, Lang, Nth, Say, messages};
use crate::analysis::inside::{Inside, Phase};
use crate::puzzle::{Cell, Limit, Marble, Outcome, Tilt};

messages! {
    enum Within {
        Title { name: String, step: Nth, way: Way } =>
            "{name}: inside move {step}, a tilt {way}", "{name}: {step} 이동 ({way} 기울이기)";
        RedAlone => "Red alone", "빨간 구슬만";
        BlueAlone => "Blue alone", "파란 구슬만";
        Overlap => "They overlap", "겹침";
        StepBack => "One steps back", "한 칸 뒤로";
        Together => "Both together", "함께 보면";

        Stays { marble: Marble } =>
            "A wall is next to {marble}, so it stays.", "{marble}은 바로 앞이 벽이어서 그대로 있습니다.";
        Rolls { marble: Marble, other: Marble, cells: Count } =>
            "As if {other} were not there, {marble} rolls {cells} to a wall.",
            "{other}이 없다고 치면 {marble}은 벽까지 {cells} 구릅니다.";
        Falls { marble: Marble, other: Marble, cells: Count } =>
            "As if {other} were not there, {marble} rolls {cells} into the hole.",
            "{other}이 없다고 치면 {marble}은 {cells} 굴러 구멍에 빠집니다.";
        OneCell { red: Count, blue: Count } =>
            "Both end on one cell. Red came {red}, and blue {blue}.",
            "둘이 한 칸에서 겹칩니다. 빨간 구슬은 {red}, 파란 구슬은 {blue} 왔습니다.";
        CameFarther { marble: Marble } =>
            "The one that came farther was behind, so {marble} steps back one cell.",
            "더 멀리 온 구슬이 뒤에 있던 구슬입니다. 그래서 {marble}이 한 칸 물러납니다.";
        Apart =>
            "They end on different cells, so neither steps back.",
            "서로 다른 칸에 멈추므로 어느 쪽도 물러나지 않습니다.";
        Unchanged => "Nothing has moved.", "결국 아무것도 움직이지 않았습니다.";
        Wins => "Red falls and blue does not: a win.", "빨간 구슬만 빠졌으므로 성공입니다.";
        TooLate { limit: u32 } => "But it is past the limit of {limit}.", "하지만 제한({limit}번)을 넘었습니다.";
        BlueFalls => "Blue falls, so the game is lost.", "파란 구슬이 빠졌으므로 실패입니다.";
        Follows { first: Marble, second: Marble } =>
            "A marble in the hole stops nothing, so {second} follows {first} in. The game is lost.",
            "빠진 구슬은 길을 막지 않아 {second}도 {first}을 따라 빠집니다. 실패입니다.";
    }
}

impl Say for Marble {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Red => lang.pick("red", "빨간 구슬"),
            Self::Blue => lang.pick("blue", "파란 구슬"),
        }
        .into()
    }
}

/// A tilt in a word.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Way(pub Tilt);

impl Say for Way {
    fn say(&self, lang: Lang) -> String {
        match self.0 {
            Tilt::Down => lang.pick("down", "아래로"),
            Tilt::Left => lang.pick("to the left", "왼쪽으로"),
            Tilt::Right => lang.pick("to the right", "오른쪽으로"),
            Tilt::Up => lang.pick("up", "위로"),
        }
        .into()
    }
}

impl Inside {
    pub fn title(&self, name: &str, lang: Lang) -> String {
        Within::Title { name: name.into(), step: Nth(self.number), way: Way(self.roll.tilt) }
            .say(lang)
    }

    /// A heading and a caption for each phase.
    pub fn told(&self, hole: Cell, limit: Limit, lang: Lang) -> Vec<(String, String)> {
        let tell = |(number, phase): (usize, Phase)| {
            let sentences = [Some(self.sentence(phase, hole)), self.afterword(phase, limit)];
            let sentences: Vec<String> =
                sentences.iter().flatten().map(|told| told.say(lang)).collect();
            (format!("{number}. {}", heading(phase).say(lang)), sentences.join(" "))
        };
        (1..).zip(self.phases()).map(tell).collect()
    }

    fn sentence(&self, phase: Phase, hole: Cell) -> Within {
        let came = |marble| Count::Cells(self.distance(marble));
        match phase {
            Phase::Alone(marble) if self.distance(marble) == 0 => Within::Stays { marble },
            Phase::Alone(marble) if marble.cell(self.alone) == hole => {
                Within::Falls { marble, other: marble.other(), cells: came(marble) }
            }
            Phase::Alone(marble) => {
                Within::Rolls { marble, other: marble.other(), cells: came(marble) }
            }
            Phase::Overlap => Within::OneCell { red: came(Marble::Red), blue: came(Marble::Blue) },
            Phase::StepsBack(marble) => Within::CameFarther { marble },
            Phase::Apart => Within::Apart,
            Phase::Wins => Within::Wins,
            Phase::BlueFalls => Within::BlueFalls,
            Phase::BothFall { first } => Within::Follows { first, second: first.other() },
        }
    }

    fn afterword(&self, phase: Phase, limit: Limit) -> Option<Within> {
        match phase {
            Phase::StepsBack(_) | Phase::Apart if self.roll.outcome == Outcome::Still => {
                Some(Within::Unchanged)
            }
            Phase::Wins if self.number as u32 > limit.most() => {
                Some(Within::TooLate { limit: limit.most() })
            }
            _ => None,
        }
    }
}

fn heading(phase: Phase) -> Within {
    match phase {
        Phase::Alone(Marble::Red) => Within::RedAlone,
        Phase::Alone(Marble::Blue) => Within::BlueAlone,
        Phase::Overlap => Within::Overlap,
        Phase::StepsBack(_) => Within::StepBack,
        Phase::Apart | Phase::Wins | Phase::BlueFalls | Phase::BothFall { .. } => Within::Together,
    }
}
