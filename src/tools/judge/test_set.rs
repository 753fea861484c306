//! A suite as files: plain pairs, or a Kattis problem package in the legacy format.

use super::statement::{self, Statement};
use super::suite::Purpose;
use super::{Case, Judged, Suite};
use crate::draw::svg::SIGNATURE;
use crate::export::Name;
use crate::puzzle::{Problem, Question};
use crate::text::{Lang, Say};
use crate::tools::shared::raster;
use crate::tools::shared::terminal::Table;

/// Paths under the output folder, with their contents.
pub(crate) type Files = Vec<(String, Vec<u8>)>;

const FONT_LICENCE: &str = include_str!("../../../LICENSE-FONT");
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
        Purpose::Crowded { states } => format!("states-{states}"),
        Purpose::Real => "real".into(),
        Purpose::Catches(fault) => fault.name(),
    };
    (1..)
        .zip(suite.purposes.iter().map(topic))
        .map(|(number, topic)| format!("{number:02}-{topic}"))
}

pub(crate) fn pair(stem: &str, answer_extension: &str, case: &Case) -> [(String, Vec<u8>); 2] {
    [
        (format!("{stem}.in"), format!("{}\n", case.board).into()),
        (format!("{stem}.{answer_extension}"), format!("{}\n", case.truth.answer()).into()),
    ]
}

pub(crate) fn plain(suite: &Suite, lang: Lang) -> Files {
    let mut files = Files::new();
    let mut index = Table::default();
    index.push([Judged::Test.say(lang), Judged::Purpose.say(lang)]);
    for ((name, case), purpose) in names(suite).zip(&suite.cases).zip(&suite.purposes) {
        files.extend(pair(&name, "out", case));
        index.push([name, purpose.say(lang)]);
    }
    // The name has no extension, because `oj test` refuses any but `.in` and `.out` in a folder.
    files.push((
        "README".into(),
        format!("{SIGNATURE} (--problem {})\n\n{}", suite.question.problem, index.text()).into(),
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
    let cases = suite.cases.iter();
    let purposes = &suite.purposes;
    let samples = cases.zip(purposes).filter(|(_, purpose)| matches!(purpose, Purpose::Sample));
    let samples: Vec<&Case> = samples.map(|(case, _)| case).collect();
    let mut texts = vec![
        ("problem.yaml".into(), config(question, lang)),
        ("domjudge-problem.ini".into(), "timelimit = 2\n".into()),
        (
            format!("problem_statement/problem.{}.tex", lang.code()),
            statement::latex(question, lang),
        ),
        ("problem.html".into(), statement::web_page(question, &samples, lang)),
        ("input_validators/board.cpp".into(), INPUT_VALIDATOR.into()),
        ("submissions/accepted/bfs.cpp".into(), defines + &with_rules(SOLUTION)),
    ];
    if question.problem == Problem::Route {
        texts.push(("output_validators/replay/replay.cpp".into(), with_rules(OUTPUT_VALIDATOR)));
    }
    let mut files: Files = texts.into_iter().map(|(path, text)| (path, text.into())).collect();
    if lang == Lang::Ko {
        files.push(("problem_statement/hangul.ttf".into(), raster::HANGUL_FONT.into()));
        files.push(("problem_statement/hangul-licence.txt".into(), FONT_LICENCE.into()));
    }
    for ((name, case), purpose) in names(suite).zip(&suite.cases).zip(&suite.purposes) {
        let stem = format!(
            "data/{}/{name}",
            if matches!(purpose, Purpose::Sample) { "sample" } else { "secret" }
        );
        files.extend(pair(&stem, "ans", case));
        files.push((stem + ".desc", (purpose.say(lang) + "\n").into()));
    }
    files
}

fn config(question: Question, lang: Lang) -> String {
    // The UUID is made from the question, so that the same package always has the same one.
    let limit = question.limit.most();
    let uuid = format!("74696c74-6772-8170-a8{:02x}-{limit:012x}", question.problem as u8);
    let validation = if question.problem == Problem::Route { "custom" } else { "default" };
    format!("name: {}\nuuid: {uuid}\nvalidation: {validation}\n", Statement::Title.say(lang))
}
