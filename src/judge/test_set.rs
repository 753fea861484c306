//! A suite as files: plain pairs, or a Kattis problem package in the legacy format.

use super::statement::Statement;
use super::suite::Purpose;
use super::{Case, Judged, Suite};
use crate::draw::svg::SIGNATURE;
use crate::export::Name;
use crate::puzzle::{Problem, Question};
use crate::terminal::Table;
use crate::text::{Lang, Say};

/// Paths under the output folder, with their contents.
pub(crate) type Files = Vec<(String, String)>;

const RULES: &str = include_str!("test_set/rules.h");
const SOLUTION: &str = include_str!("test_set/solution.cpp");
const INPUT_VALIDATOR: &str = include_str!("test_set/input_validator.cpp");
const OUTPUT_VALIDATOR: &str = include_str!("test_set/output_validator.cpp");

/// The tests' names, which sort in test order.
pub(crate) fn names(suite: &Suite) -> impl Iterator<Item = String> {
    let topic = |purpose: &Purpose| match *purpose {
        Purpose::Sample => "sample".into(),
        Purpose::Extreme(size) => format!("size-{size}"),
        Purpose::Moves { moves, .. } => format!("moves-{moves}"),
        Purpose::Unsolvable(cause) => cause.name().into(),
        Purpose::Long => "long".into(),
        Purpose::Catches(fault) => fault.name(),
    };
    (1..)
        .zip(suite.purposes.iter().map(topic))
        .map(|(number, topic)| format!("{number:02}-{topic}"))
}

pub(crate) fn pair(stem: &str, answer_extension: &str, case: &Case) -> [(String, String); 2] {
    [
        (format!("{stem}.in"), format!("{}\n", case.board)),
        (format!("{stem}.{answer_extension}"), format!("{}\n", case.truth.answer())),
    ]
}

pub(crate) fn plain(suite: &Suite, lang: Lang) -> Files {
    let (mut files, mut index) = (Files::new(), Table::default());
    index.push([Judged::Test.say(lang), Judged::Purpose.say(lang)]);
    for ((name, case), purpose) in names(suite).zip(&suite.cases).zip(&suite.purposes) {
        files.extend(pair(&name, "out", case));
        index.push([name, purpose.say(lang)]);
    }
    // With no extension, because `oj test` refuses a folder that has any but `.in` and `.out`.
    files.push((
        "README".into(),
        format!("{SIGNATURE} (--problem {})\n\n{}", suite.question.problem, index.text()),
    ));
    files
}

pub(crate) fn kattis(suite: &Suite, lang: Lang) -> Files {
    let question = suite.question;
    let with_rules = |source: &str| source.replace("#include \"rules.h\"\n", RULES);
    let defines = format!(
        "#define PROBLEM {}\n#define LIMIT {}u\n\n",
        question.problem,
        question.limit.most()
    );
    let mut files = vec![
        ("problem.yaml".into(), config(question, lang)),
        ("domjudge-problem.ini".into(), "timelimit = 2\n".into()),
        (format!("problem_statement/problem.{}.tex", lang.code()), statement(question, lang)),
        ("input_validators/board.cpp".into(), INPUT_VALIDATOR.into()),
        ("submissions/accepted/bfs.cpp".into(), defines + &with_rules(SOLUTION)),
    ];
    if question.problem == Problem::Route {
        files.push(("output_validators/replay/replay.cpp".into(), with_rules(OUTPUT_VALIDATOR)));
    }
    for ((name, case), purpose) in names(suite).zip(&suite.cases).zip(&suite.purposes) {
        let stem = format!(
            "data/{}/{name}",
            if matches!(purpose, Purpose::Sample) { "sample" } else { "secret" }
        );
        files.extend(pair(&stem, "ans", case));
        files.push((stem + ".desc", purpose.say(lang) + "\n"));
    }
    files
}

fn config(question: Question, lang: Lang) -> String {
    // Made from the question, so that the same package always has the same identity.
    let limit = question.limit.most();
    let uuid = format!("74696c74-6772-8170-a8{:02x}-{limit:012x}", question.problem as u8);
    let validation = if question.problem == Problem::Route { "custom" } else { "default" };
    format!("name: {}\nuuid: {uuid}\nvalidation: {validation}\n", Statement::Title.say(lang))
}

fn statement(question: Question, lang: Lang) -> String {
    let section = |heading: Statement| format!("\\section*{{{}}}", heading.say(lang));
    let limit = question.limit.0.map_or(Statement::NoLimit, |limit| Statement::AtMost { limit });
    let number =
        if question.problem == Problem::Whether { Statement::Whether } else { Statement::Fewest };
    let mut parts = vec![
        format!("\\problemname{{{}}}", Statement::Title.say(lang)),
        format!("{} {}", Statement::Story.say(lang), limit.say(lang)),
        section(Statement::InputHeading),
        Statement::Input.say(lang),
        section(Statement::OutputHeading),
        number.say(lang),
    ];
    parts.extend((question.problem == Problem::Route).then(|| Statement::Route.say(lang)));
    parts.join("\n\n") + "\n"
}
