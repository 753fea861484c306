//! Which files of a folder are tests, and which hold their answers.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::inputs::Input;

impl Input {
    /// The file that holds this test's answers: `1.out` or `1.ans` for `1.in`, `output1.txt` for
    /// `input1.txt`, or the same name under `output/` for a file under `input/`.
    pub fn answer_file(&self) -> Option<PathBuf> {
        partner(self.path.as_deref()?, &TEST_NAMES)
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

/// The inputs without a board, in folders whose tests have boards. Elsewhere they may be another
/// problem's.
pub(super) fn boardless_among_tests(
    inputs: &[Input],
    has_board: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let folder = |index: usize| inputs[index].path.as_deref().and_then(Path::parent);
    let (with_board, without): (Vec<_>, Vec<_>) =
        (0..inputs.len()).partition(|&index| has_board(index));
    if without.is_empty() {
        return without;
    }
    let mut test_folders = HashSet::new();
    for index in with_board {
        if !test_folders.contains(&folder(index)) && inputs[index].answer_file().is_some() {
            test_folders.insert(folder(index));
        }
    }
    without.into_iter().filter(|&index| test_folders.contains(&folder(index))).collect()
}

/// A word in a test's name, and the word that stands in its place in the answer's. The first that
/// exists counts: beside an `.ans`, an `.out` is what some program printed.
const TEST_NAMES: [(&str, &str); 12] = [
    ("in", "ans"),
    ("in", "out"),
    ("IN", "ANS"),
    ("IN", "OUT"),
    ("input", "expected"),
    ("input", "answer"),
    ("input", "output"),
    ("inputs", "outputs"),
    ("Input", "Output"),
    ("INPUT", "OUTPUT"),
    ("입력", "정답"),
    ("입력", "출력"),
];

fn partner(path: &Path, words: &[(&str, &str)]) -> Option<PathBuf> {
    let (folder, name) = (path.parent()?, path.file_name()?.to_str()?);
    let swap = |name: &str, (word, other): (&str, &str)| {
        let is_whole = |&at: &usize| {
            !name[..at].ends_with(char::is_alphabetic)
                && !name[at + word.len()..].starts_with(char::is_alphabetic)
        };
        let at = name.rmatch_indices(word).map(|(at, _)| at).find(is_whole)?;
        Some([&name[..at], other, &name[at + word.len()..]].concat())
    };
    let names = || words.iter().filter_map(|&pair| swap(name, pair));
    let folders = words
        .iter()
        .filter(|(word, _)| folder.ends_with(word))
        .map(|(_, other)| folder.with_file_name(other));
    let across =
        folders.flat_map(|folder| names().chain([name.into()]).map(move |name| folder.join(name)));
    names().map(|name| folder.join(name)).chain(across).find(|candidate| candidate.is_file())
}
