//! An explanation in sentences: the verdict, the story, and what one wall would change.

use super::{Count, Lang, Say, Spelled, joined, legs, messages, story, walls};
use crate::analysis::Explanation;
use crate::puzzle::{Board, Question, Tilt, Verdict};

messages! {
    enum Sentence {
        Unlimited { moves: Count, route: Spelled } =>
            "Solvable in {moves}: {route}.", "{moves} 만에 풀 수 있습니다: {route}.";
        Within { moves: Count, limit: u32, route: Spelled } =>
            "Solvable in {moves}, within the limit of {limit}: {route}.",
            "{moves} 만에 풀 수 있어 제한({limit}번) 안에 들어옵니다: {route}.";
        At { moves: Count, route: Spelled } =>
            "Solvable in {moves}, exactly the limit: {route}.",
            "딱 {moves} 만에 풀 수 있어 제한에 꼭 맞습니다: {route}.";
        Late { moves: Count, route: Spelled } =>
            "Solvable, but in {moves}: {route}.", "풀 수는 있지만 {moves} 기울여야 합니다: {route}.";
        Over { limit: u32, answer: i64 } =>
            "That is over the limit of {limit}, so the answer is {answer}.",
            "제한({limit}번)을 넘으므로 답은 {answer}입니다.";
        Unsolvable { answer: i64 } =>
            "No sequence of tilts wins, however long, so the answer is {answer}.",
            "아무리 기울여도 성공할 수 없으므로 답은 {answer}입니다.";
    }
}

#[derive(Debug)]
pub(crate) struct Narration {
    pub verdict: String,
    /// The paragraphs: the main point, the legs, and why nothing is shorter.
    pub story: Vec<String>,
    pub wall_changes: Vec<String>,
}

pub(crate) fn explanation(
    board: &Board,
    why: &Explanation,
    question: Question,
    lang: Lang,
) -> Narration {
    let facts = why.story(board, question.limit);
    let point = joined(&story::point(&facts, why.cause().is_none()), lang);
    let legs = legs::paragraphs(board, why, &facts);
    Narration {
        verdict: joined(&verdict(why.relaxed.solution.as_deref(), question), lang),
        story: std::iter::once(point).chain(legs.iter().map(|leg| joined(leg, lang))).collect(),
        wall_changes: walls::sentences(board, why, question.limit)
            .iter()
            .map(|one| one.say(lang))
            .collect(),
    }
}

/// The verdict, with the true shortest solution.
pub(super) fn verdict(solution: Option<&[Tilt]>, question: Question) -> Vec<Sentence> {
    let answer = question.answer(solution).number;
    let Some(tilts) = solution else { return vec![Sentence::Unsolvable { answer }] };
    let (moves, route) = (Count::Moves(tilts.len() as u32), Spelled(tilts.to_vec()));
    match (question.limit.0, question.limit.verdict(Some(tilts.len() as u32))) {
        (None, _) => vec![Sentence::Unlimited { moves, route }],
        (Some(limit), Verdict::OverLimit) => {
            vec![Sentence::Late { moves, route }, Sentence::Over { limit, answer }]
        }
        (Some(_), Verdict::AtLimit) => vec![Sentence::At { moves, route }],
        (Some(limit), _) => vec![Sentence::Within { moves, limit, route }],
    }
}
