//! Which files of a folder are tests, and which hold their answers.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::inputs::Input;
use crate::tools::shared::source;

impl Input {
    /// The file that holds this test's answers: `1.out` or `1.ans` for `1.in`, `output1.txt` for
    /// `input1.txt`, or the same name under `output/` for a file under `input/`.
    pub fn answer_file(&self) -> Option<PathBuf> {
        partner(self.path.as_deref()?, &TEST_NAMES)
    }

    pub fn is_test(&self) -> bool {
        self.extension().eq_ignore_ascii_case("in") || self.answer_file().is_some()
    }

    /// Whether this holds the answers of a test that lies beside it.
    pub fn is_answer_file(&self) -> bool {
        let reversed = TEST_NAMES.map(|(input, answer)| (answer, input));
        self.path.as_deref().and_then(|path| partner(path, &reversed)).is_some()
    }

    /// Whether this is named like an answer file, but its test is missing. `a.out` is a program.
    pub fn is_stray_answer(&self) -> bool {
        let is_named_so = |path: &Path| {
            !path.ends_with("a.out")
                && path.extension().is_some_and(|end| end == "out" || end == "ans")
        };
        self.path.as_deref().is_some_and(is_named_so) && !self.is_answer_file()
    }
}

/// The inputs without a board, in folders where at least half of the tests have one. Elsewhere they
/// may be another problem's.
pub(super) fn boardless_among_tests(
    inputs: &[Input],
    has_board: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let folder = |index: usize| inputs[index].path.as_deref().and_then(Path::parent);
    let (with_board, without): (Vec<_>, Vec<_>) =
        (0..inputs.len()).partition(|&index| has_board(index));
    let mut to_outnumber: HashMap<_, usize> = HashMap::new();
    for &index in &without {
        let rivals = to_outnumber.entry(folder(index)).or_default();
        if inputs[index].is_test() {
            *rivals += 1;
        }
    }
    let mut test_folders = HashSet::new();
    for index in with_board {
        let rivals = to_outnumber.get_mut(&folder(index));
        if let Some(rivals) =
            rivals.filter(|_| !test_folders.contains(&folder(index)) && inputs[index].is_test())
        {
            *rivals = rivals.saturating_sub(1);
            test_folders.extend((*rivals == 0).then(|| folder(index)));
        }
    }
    without.into_iter().filter(|&index| test_folders.contains(&folder(index))).collect()
}

/// A word in a test's name, and the word that stands in its place in the answer's. The first that
/// exists counts: beside an `.ans`, an `.out` is what some program printed.
const TEST_NAMES: [(&str, &str); 16] = [
    ("in", "expected"),
    ("in", "exp"),
    ("in", "ans"),
    ("in", "out"),
    ("IN", "ANS"),
    ("IN", "OUT"),
    ("input", "expected"),
    ("input", "expected_output"),
    ("input", "expected-output"),
    ("input", "answer"),
    ("input", "output"),
    ("inputs", "outputs"),
    ("Input", "Output"),
    ("INPUT", "OUTPUT"),
    ("입력", "정답"),
    ("입력", "출력"),
];

fn partner(path: &Path, words: &[(&str, &str)]) -> Option<PathBuf> {
    let composed = |name: &OsStr| Some(name.to_str()?.nfc().collect::<String>());
    let folder = path.parent()?;
    let name = &composed(path.file_name()?)?;
    let folder_name = folder.file_name().and_then(composed).unwrap_or_default();
    let swap = |name: &str, (word, other): (&str, &str)| {
        let is_whole = |&at: &usize| {
            !name[..at].ends_with(char::is_alphabetic)
                && !name[at + word.len()..].starts_with(char::is_alphabetic)
        };
        let at = name.rmatch_indices(word).map(|(at, _)| at).find(is_whole)?;
        Some([&name[..at], other, &name[at + word.len()..]].concat())
    };
    let names = || words.iter().filter_map(|&pair| swap(name, pair)).flat_map(spellings);
    let others = words
        .iter()
        .filter(|&&(word, _)| folder_name == word)
        .flat_map(|&(_, other)| spellings(other.into()));
    let across = others.map(|other| folder.with_file_name(other)).flat_map(|folder| {
        names().chain(spellings(name.clone())).map(move |name| folder.join(name))
    });
    names()
        .map(|name| folder.join(name))
        .chain(across)
        .find(|candidate| candidate.is_file() && !is_program(candidate))
}

/// A name composed and decomposed, since macOS decomposes Hangul and copies keep that form.
fn spellings(composed: String) -> impl Iterator<Item = String> {
    let decomposed = (!composed.is_ascii()).then(|| composed.nfd().collect());
    std::iter::once(composed).chain(decomposed)
}

/// Whether this `.out` is a binary, as when a compiler's `a.out` lies beside `a.in`.
fn is_program(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_named_so = path.extension().is_some_and(|end| end == "out");
    is_named_so
        && File::open(path).and_then(|file| file.take(64).read_to_end(&mut start)).is_ok()
        && source::is_binary(&start)
}
