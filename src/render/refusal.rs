//! Why an output is not the one that was asked for.

use std::fmt;

use crate::explore::TooManyStates;
use crate::layout::{Colouring, Fit, Room, Selection, View};
use crate::text::{Lang, Say, grouped, messages};

/// Why an output cannot be made as it was asked for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal(pub(crate) Objection);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Objection {
    /// The picture needs this size to be read, which is more than was asked for.
    TooSmall(Fit),
    /// This option gives away what a worksheet hides.
    Spoiler(&'static str),
    MapTooLarge {
        states: usize,
    },
    TooManyStates(TooManyStates),
    NoSuchMove {
        number: usize,
        moves: usize,
    },
}

messages! {
    enum Refused {
        TooSmall { size: String } =>
            "the picture cannot be read at that size; the smallest that holds it is --fit {size}",
            "그 크기로는 그림을 알아볼 수 없습니다. 가능한 가장 작은 크기: --fit {size}";
        TooLargeForAnySize =>
            "the picture cannot be read at any size that --fit takes; leave --fit out",
            "--fit으로 지정할 수 있는 어떤 크기로도 그림을 알아볼 수 없습니다. --fit을 빼세요";
        NoMoves =>
            "the board is unsolvable, so there is no move to show; give some with --tilts",
            "풀 수 없는 보드여서 보여 줄 이동이 없습니다. --tilts로 지정하세요";
        NoSuchMove { number: usize, moves: usize } =>
            "the play has no move {number}, as it ends with move {moves}; --inside takes 1 to {moves} here",
            "{moves}번째 이동에서 끝나므로 {number}번째 이동은 없습니다. --inside에는 1~{moves} 사이의 수를 쓰세요";
        Spoiler { option: String } =>
            "{option} gives away the solution, which --no-solution hides; drop one of them",
            "{option} 옵션은 --no-solution이 숨기는 풀이를 드러냅니다. 둘 중 하나를 빼세요";
        MapTooLarge { states: String, most: String } =>
            "the board has {states} states, but the limit of a map is {most}",
            "보드의 상태가 {states}개인데, 지도에는 {most}개까지만 그릴 수 있습니다";
        TooManyStates { most: usize } =>
            "the board has more than {most} states", "보드의 상태가 {most}개를 넘습니다";
    }
}

impl Refusal {
    /// The smallest size that holds the picture, if the one asked for is too small.
    pub fn smallest_fit(&self) -> Option<Fit> {
        self.grown_to().filter(|size| size.can_be_asked())
    }

    /// The refusal as a sentence, which names options as the command does.
    pub fn message(&self, lang: Lang) -> String {
        match self.0 {
            Objection::TooSmall(size) if size.can_be_asked() => {
                Refused::TooSmall { size: size.to_string() }
            }
            Objection::TooSmall(_) => Refused::TooLargeForAnySize,
            Objection::NoSuchMove { moves: 0, .. } => Refused::NoMoves,
            Objection::NoSuchMove { number, moves } => Refused::NoSuchMove { number, moves },
            Objection::Spoiler(option) => Refused::Spoiler { option: option.into() },
            Objection::MapTooLarge { states } => Refused::MapTooLarge {
                states: grouped(states as u64),
                most: grouped(Room::MAP.whole as u64),
            },
            Objection::TooManyStates(ref error) => {
                Refused::TooManyStates { most: error.max_states }
            }
        }
        .say(lang)
    }

    /// Like [`Self::smallest_fit`], even where that is more than can be asked for.
    pub(crate) fn grown_to(&self) -> Option<Fit> {
        match self.0 {
            Objection::TooSmall(size) => Some(size),
            _ => None,
        }
    }

    pub(crate) fn too_small(smallest: Fit) -> Self {
        Self(Objection::TooSmall(smallest))
    }

    pub(super) fn of_picture(selection: Selection<'_>) -> Option<Self> {
        let option = match (selection.view, selection.colouring) {
            _ if selection.spoilers => return None,
            (View::Shortest, _) => "--view shortest",
            (_, Colouring::MovesToWin) => "--colour to-win",
            _ => return None,
        };
        Some(Self(Objection::Spoiler(option)))
    }

    /// A picture may show a part of a large map, but a format holds all of it or nothing.
    pub(super) fn of_format(selection: Selection<'_>) -> Option<Self> {
        let states = selection.graph.len();
        let is_too_large = selection.view == View::Map && states > Room::MAP.whole;
        Self::of_picture(selection)
            .or(is_too_large.then_some(Self(Objection::MapTooLarge { states })))
    }
}

impl From<TooManyStates> for Refusal {
    fn from(error: TooManyStates) -> Self {
        Self(Objection::TooManyStates(error))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Refusal {}
