//! Where teachers put their answers, and the other numbers that they write around them.

use rand::prelude::*;

#[derive(Debug, Clone)]
pub struct Exercise {
    /// With its size line.
    pub board: String,
    pub answer: i64,
}

#[derive(Debug, Clone)]
pub enum Block {
    Heading(String),
    Paragraph(String),
    Preformatted(String),
    NumberedList(Vec<String>),
    /// The first row holds the headings.
    Table(Vec<Vec<String>>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    LabelBelow,
    LabelAbove,
    InHeading,
    InOwnBlock,
    InNextBlock,
    Samples,
    InputsThenOutputs,
    Sentences,
    TwoQuestions,
    KeyList,
    KeyTable,
    KeyAcross,
    KeySections,
    Table,
    TwoBoardsARow,
}

/// Numbers that answer nothing.
const ASIDES: [&str; 7] = [
    "Allow 20 minutes.",
    "This is worth 5 points.",
    "See page 12 of the notes.",
    "If 10 moves are not enough, the answer is -1.",
    "Red starts 2 cells from a wall.",
    "배점: 10점",
    "정답률: 28%",
];
const QUESTIONS: [&str; 3] =
    ["How many moves?", "What is the fewest number of tilts?", "최소 몇 번 기울여야 합니까?"];

impl Layout {
    pub const ALL: [Self; 15] = [
        Self::LabelBelow,
        Self::LabelAbove,
        Self::InHeading,
        Self::InOwnBlock,
        Self::InNextBlock,
        Self::Samples,
        Self::InputsThenOutputs,
        Self::Sentences,
        Self::TwoQuestions,
        Self::KeyList,
        Self::KeyTable,
        Self::KeyAcross,
        Self::KeySections,
        Self::Table,
        Self::TwoBoardsARow,
    ];

    pub fn has_table(self) -> bool {
        matches!(self, Self::KeyTable | Self::KeyAcross | Self::Table | Self::TwoBoardsARow)
    }

    pub fn blocks(self, exercises: &[Exercise], random: &mut impl Rng) -> Vec<Block> {
        let words = Words::new(random);
        let mut blocks = vec![Block::Heading("Week 7".into())];
        let numbered = || (1..).zip(exercises);
        match self {
            Self::Table => blocks.push(table(exercises, &words)),
            Self::TwoBoardsARow => blocks.push(one_row(exercises)),
            _ => numbered().for_each(|(number, exercise)| {
                blocks.extend(self.section(number, exercise, &words, random))
            }),
        }
        blocks.extend(self.key(exercises, &words));
        blocks
    }

    fn section(
        self,
        number: usize,
        exercise: &Exercise,
        words: &Words,
        random: &mut impl Rng,
    ) -> Vec<Block> {
        use Block::{Heading, Paragraph, Preformatted};
        let Exercise { board, answer } = exercise;
        let title = format!("{} {number}", words.problem);
        let aside = ASIDES
            .choose(random)
            .filter(|_| random.random_bool(0.4))
            .map(|aside| Paragraph(aside.to_string()));
        let question = Paragraph(QUESTIONS.choose(random).unwrap().to_string());
        let (shown, labelled) =
            (Preformatted(board.clone()), Paragraph(format!("{}: {answer}", words.answer)));
        let body = match self {
            Self::LabelBelow => vec![shown, question, labelled],
            Self::LabelAbove => vec![labelled, shown],
            Self::InHeading => {
                return vec![
                    Heading(format!("{title} ({}: {answer})", words.answer)),
                    question,
                    shown,
                ];
            }
            Self::InOwnBlock => vec![question, Preformatted(format!("{board}{answer}\n"))],
            Self::InNextBlock => vec![shown, Preformatted(format!("{answer}\n"))],
            Self::Samples => {
                let output = Paragraph(format!("{} {number}", words.output));
                return vec![
                    Paragraph(format!("{} {number}", words.input)),
                    shown,
                    output,
                    Preformatted(format!("{answer}\n")),
                ];
            }
            Self::InputsThenOutputs => {
                return vec![Paragraph(format!("{} {number}", words.input)), shown];
            }
            Self::Sentences => vec![shown, Paragraph(words.sentence(*answer))],
            Self::TwoQuestions => {
                let other = Paragraph("How many walls does it have?".into());
                vec![shown, other, Paragraph(format!("{}: 31", words.answer)), question, labelled]
            }
            _ => vec![shown, question],
        };
        [Heading(title)].into_iter().chain(aside).chain(body).collect()
    }

    fn key(self, exercises: &[Exercise], words: &Words) -> Vec<Block> {
        use Block::{Heading, NumberedList, Paragraph, Preformatted, Table};
        let answers = exercises.iter().map(|exercise| exercise.answer.to_string());
        let numbers = (1..=exercises.len()).map(|number| number.to_string());
        let pairs = numbers.clone().zip(answers.clone());
        let with_label = |label: &str, cells: &mut dyn Iterator<Item = String>| {
            [label.into()].into_iter().chain(cells).collect()
        };
        let body = match self {
            Self::KeyList => vec![NumberedList(answers.collect())],
            Self::KeyTable => {
                let headings = vec![words.problem.into(), words.answer.into()];
                vec![Table(
                    [headings]
                        .into_iter()
                        .chain(pairs.map(|(number, answer)| vec![number, answer]))
                        .collect(),
                )]
            }
            Self::KeyAcross => vec![Table(vec![
                with_label(words.problem, &mut numbers.clone()),
                with_label(words.answer, &mut answers.clone()),
            ])],
            Self::KeySections => pairs
                .flat_map(|(number, answer)| {
                    [
                        Heading(format!("{} {number}", words.problem)),
                        Paragraph(format!("{}: {answer}", words.answer)),
                    ]
                })
                .collect(),
            Self::InputsThenOutputs => {
                let output = |(number, answer)| {
                    [
                        Paragraph(format!("{} {number}", words.output)),
                        Preformatted(format!("{answer}\n")),
                    ]
                };
                return pairs.flat_map(output).collect();
            }
            _ => return Vec::new(),
        };
        [Heading(words.key.into())].into_iter().chain(body).collect()
    }
}

fn table(exercises: &[Exercise], words: &Words) -> Block {
    let headings = ["Board", "Points", words.answer].map(String::from).to_vec();
    let row =
        |exercise: &Exercise| vec![exercise.board.clone(), "3".into(), exercise.answer.to_string()];
    Block::Table([headings].into_iter().chain(exercises.iter().map(row)).collect())
}

fn one_row(exercises: &[Exercise]) -> Block {
    let headings =
        |noun: &'static str| (1..=exercises.len()).map(move |number| format!("{noun} {number}"));
    let boards = exercises.iter().map(|exercise| exercise.board.clone());
    let answers = exercises.iter().map(|exercise| exercise.answer.to_string());
    Block::Table(vec![
        headings("Board").chain(headings("Answer")).collect(),
        boards.chain(answers).collect(),
    ])
}

/// One author's choice of words.
struct Words {
    is_korean: bool,
    problem: &'static str,
    answer: &'static str,
    key: &'static str,
    input: &'static str,
    output: &'static str,
}

impl Words {
    fn new(random: &mut impl Rng) -> Self {
        let is_korean = random.random_bool(0.5);
        let mut pick = |english: [&'static str; 2], korean: [&'static str; 2]| {
            *if is_korean { korean } else { english }.choose(random).unwrap()
        };
        Self {
            is_korean,
            problem: pick(["Exercise", "Problem"], ["문제", "연습 문제"]),
            answer: pick(["Answer", "Expected output"], ["정답", "답"]),
            key: pick(["Answer key", "Solutions"], ["정답표", "정답 및 해설"]),
            input: pick(["Input", "Sample Input"], ["예제 입력", "입력"]),
            output: pick(["Output", "Sample Output"], ["예제 출력", "출력"]),
        }
    }

    fn sentence(&self, answer: i64) -> String {
        match (answer, self.is_korean) {
            (-1, false) => "This board cannot be solved in 10 moves.".into(),
            (-1, true) => "이 보드는 10번 안에 풀 수 없습니다.".into(),
            (1, false) => "This board takes 1 move.".into(),
            (_, false) => format!("This board takes {answer} moves."),
            (_, true) => format!("이 보드는 최소 {answer}번 기울여야 합니다."),
        }
    }
}
