//! How a sequence of tilts went.

use itertools::Itertools;

use super::inside::Way;
use super::{Count, Lang, Nth, Say, messages};
use crate::explore::{Bounds, Search, TooManyStates};
use crate::puzzle::{Board, Ending, Limit, Playthrough, Tilt, letters, repeats};

messages! {
    /// A clause, to be set in a sentence.
    enum Played {
        Wins { step: Nth } =>
            "red falls at move {step} and wins", "{step} 이동에서 빨간 구슬이 빠져 성공합니다";
        WinsEarly { step: Nth, unplayed: Count } =>
            "red falls at move {step}, with {unplayed} left over",
            "{step} 이동에서 빨간 구슬이 빠지고 이동 {unplayed}이 남습니다";
        BlueFalls { step: Nth } =>
            "blue falls at move {step}, with red still on the board",
            "{step} 이동에서 파란 구슬만 빠집니다";
        BlueLeads { step: Nth } =>
            "blue falls at move {step}, together with red: blue first, red behind it",
            "{step} 이동에서 파란 구슬이 먼저 빠지고 빨간 구슬이 뒤따라 빠집니다";
        BlueFollows { step: Nth } =>
            "blue falls at move {step}, together with red: it follows red into the hole",
            "{step} 이동에서 빨간 구슬을 뒤따라 파란 구슬도 빠집니다";
        Unfinished { moves: Count } =>
            "red is still on the board after {moves}",
            "{moves} 기울인 뒤에도 빨간 구슬이 보드에 남아 있습니다";
    }
}

impl From<&Playthrough> for Played {
    fn from(play: &Playthrough) -> Self {
        let step = Nth(play.rolls.len());
        match play.ending {
            Ending::Win if play.unplayed == 0 => Self::Wins { step },
            Ending::Win => Self::WinsEarly { step, unplayed: Count::Moves(play.unplayed as u32) },
            Ending::BlueFalls => Self::BlueFalls { step },
            Ending::BothFall { red_first: false } => Self::BlueLeads { step },
            Ending::BothFall { red_first: true } => Self::BlueFollows { step },
            Ending::Unfinished => Self::Unfinished { moves: Count::Moves(step.0 as u32) },
        }
    }
}

messages! {
    enum Remark {
        NothingToReplay =>
            "No sequence of tilts wins on this board.",
            "이 보드는 어떻게 기울여도 성공할 수 없습니다.";
        OverLimit { limit: u32 } =>
            "That is over the limit of {limit}.", "제한({limit}번)을 넘습니다.";
        NotShortest { moves: Count } =>
            "The shortest solution takes {moves}.", "최단 풀이는 {moves} 기울입니다.";
    }
}

/// Tilts played out, and how they end in sentences.
#[derive(Debug)]
pub(crate) struct Replayed {
    pub play: Playthrough,
    pub ending: String,
}

impl Replayed {
    /// Plays `tilts`, or the shortest solution if none are given.
    pub fn new(
        board: &Board,
        tilts: Option<&[Tilt]>,
        limit: Limit,
        max_states: usize,
        lang: Lang,
    ) -> Result<Self, TooManyStates> {
        let solve = || Search::default().solve(board, Bounds::states(max_states));
        let tilts = match tilts {
            Some(tilts) => Some(tilts.to_vec()),
            None => solve()?,
        };
        let play = Playthrough::new(board, tilts.as_deref().unwrap_or_default());
        let shortest = || Some(solve().ok()??.len() as u32);
        let ending = match tilts {
            Some(_) => ending(&play, limit, shortest, lang),
            None => Remark::NothingToReplay.say(lang),
        };
        Ok(Self { play, ending })
    }
}

/// Tells how a play ends. `shortest` is called only if the play wins.
fn ending(
    play: &Playthrough,
    limit: Limit,
    shortest: impl FnOnce() -> Option<u32>,
    lang: Lang,
) -> String {
    let mut sentences = vec![Played::from(play).sentence(lang)];
    if play.is_solution() {
        let moves = play.rolls.len() as u32;
        let over = limit.exceeded_by(moves).map(|limit| Remark::OverLimit { limit });
        let shorter = shortest().filter(|&shortest| shortest < moves);
        let shorter = shorter.map(|moves| Remark::NotShortest { moves: Count::Moves(moves) });
        sentences.extend(over.iter().chain(&shorter).map(|remark| remark.say(lang)));
    }
    sentences.join(" ")
}

impl Played {
    fn sentence(&self, lang: Lang) -> String {
        let mut sentence = self.say(lang) + ".";
        sentence.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        sentence
    }
}

/// A route's letters, with repeats folded, and cut short where they would flood a sentence.
#[derive(Debug, Clone)]
pub(crate) struct Spelled(pub Vec<Tilt>);

impl Spelled {
    /// Spells a route with no repeats folded, so that it can be copied into an answer.
    #[allow(dead_code, reason = "only the command uses it")]
    pub fn unfolded(tilts: &[Tilt]) -> String {
        const MOST_LETTERS: usize = 160;
        match tilts.split_at_checked(MOST_LETTERS) {
            Some((start, [_, ..])) => letters(start) + "…",
            _ => letters(tilts),
        }
    }
}

impl Say for Spelled {
    fn say(&self, _: Lang) -> String {
        const MOST_LETTERS: usize = 120;
        let (tilts, mut parts, mut spelled) = (&self.0, Vec::new(), 0);
        for repeat in repeats(tilts) {
            let round = letters(&tilts[repeat.start..][..repeat.period]);
            parts.extend([
                letters(&tilts[spelled..repeat.start]),
                format!("({round})×{}", repeat.rounds),
            ]);
            spelled = repeat.start + repeat.len();
        }
        parts.push(letters(&tilts[spelled..]));
        let whole = parts.iter().filter(|part| !part.is_empty()).join(" ");
        match whole.char_indices().nth(MOST_LETTERS) {
            // A cut inside a fold's count would make it false, so the count is dropped.
            Some((cut, _)) => {
                whole[..cut].trim_end_matches(|c: char| c.is_ascii_digit() || c == '×').to_owned()
                    + "…"
            }
            None => whole,
        }
    }
}

/// A route that is tried. In Korean it stands before "기울이면", where one tilt has no order.
#[derive(Debug, Clone)]
pub(crate) struct Route(pub Vec<Tilt>);

impl Say for Route {
    fn say(&self, lang: Lang) -> String {
        match (lang, &self.0[..]) {
            (Lang::Ko, &[tilt]) => Way(tilt).say(lang),
            _ => Spelled(self.0.clone()).say(lang) + lang.pick("", " 순서로"),
        }
    }
}
