//! What a source really imports or includes: not what its comments and strings mention.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::languages::Imports;
use crate::tools::shared::source::Source;

/// Modules never taken as companions, so that a classmate's `queue.py` cannot hide the library's.
const STANDARD_MODULES: &str = "array bisect collections copy dataclasses enum functools heapq io \
    itertools math operator os queue random re string sys time typing";

/// How each kind of comment and string opens and closes. A longer opening comes before its prefix.
const PROSE_IN_PYTHON: &[(&str, &str)] =
    &[("#", "\n"), (r#"""""#, r#"""""#), ("'''", "'''"), ("\"", "\""), ("'", "'")];
const PROSE_IN_JAVA: &[(&str, &str)] =
    &[("//", "\n"), ("/*", "*/"), (r#"""""#, r#"""""#), ("\"", "\""), ("'", "'")];
const PROSE_IN_C: &[(&str, &str)] =
    &[("//", "\n"), ("/*", "*/"), ("R\"(", ")\""), ("\"", "\""), ("'", "'")];

/// A source without its comments and strings, except for the file names in `#include "..."`.
#[derive(Debug)]
pub(crate) struct Code(String);

impl Code {
    pub fn new(source: &[u8], imports: Imports) -> Self {
        let kinds = match imports {
            Imports::Modules => PROSE_IN_PYTHON,
            Imports::Classes => PROSE_IN_JAVA,
            Imports::Headers => PROSE_IN_C,
        };
        let text = Source::decode(source).text.replace("\r\n", "\n").replace('\r', "\n");
        let (mut code, mut rest) = (String::new(), text.as_str());
        while let Some(next) = rest.chars().next() {
            let prose = kinds.iter().find(|(opening, _)| rest.starts_with(opening));
            let length = prose.map_or(next.len_utf8(), |&kind| length_of_prose(rest, kind));
            let is_included = || next == '"' && code.trim_end().ends_with("include");
            code += if prose.is_none() || is_included() { &rest[..length] } else { " " };
            rest = &rest[length..];
        }
        Self(code)
    }

    pub fn has_main(&self) -> bool {
        let mut calls = self.0.split('(').rev().skip(1);
        calls.any(|before| before.trim_end().rsplit(is_between_names).next() == Some("main"))
    }

    /// The paths in `#include "..."` lines, resolved from `name`, the file that includes them.
    pub fn includes(&self, name: &Path) -> impl Iterator<Item = PathBuf> {
        self.0.lines().filter_map(move |line| {
            let directive = line.trim_start().strip_prefix('#')?.trim_start();
            let quoted = directive.strip_prefix("include")?.trim_start().strip_prefix('"')?;
            let (file, _) = quoted.split_once('"')?;
            Some(name.with_file_name(file.trim_start_matches("./")))
        })
    }

    pub fn uses_class(&self, file: &Path) -> bool {
        let class = &*file.file_stem().unwrap_or_default().to_string_lossy();
        let words = || self.0.split(is_between_names).filter(|word| !word.is_empty());
        let declares = |(keyword, name): (&str, &str)| {
            ["class", "record", "enum", "interface"].contains(&keyword) && name == class
        };
        words().contains(&class) && !words().tuple_windows().any(declares)
    }

    /// The paths at which imported modules would lie. In `from a import b`, `b` may be one too.
    pub fn modules(&self) -> Vec<PathBuf> {
        let lines = self.0.lines().map(str::trim_end).join("\n");
        let joined = lines.replace("\\\n", " ").replace("(\n", "(").replace(",\n", ",");
        let modules = joined.split(['\n', ';', ':']).flat_map(imported_by);
        let own = modules.filter(|module| !STANDARD_MODULES.split(' ').contains(&module.as_str()));
        own.map(|module| module.split('.').collect::<PathBuf>())
            .flat_map(|module| [module.with_extension("py"), module.join("__init__.py")])
            .collect()
    }
}

/// The length of the comment or string that starts `text`. One that a single character closes ends
/// with its line at the latest, and the line's end is no part of it.
fn length_of_prose(text: &str, (opening, closing): (&str, &str)) -> usize {
    let is_string = opening == closing;
    let mut letters = text.char_indices().skip(opening.len());
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' if is_string => drop(letters.next()),
            '\n' if closing.len() == 1 => return at,
            _ if text[at..].starts_with(closing) => return at + closing.len(),
            _ => {}
        }
    }
    text.len()
}

fn is_between_names(letter: char) -> bool {
    !letter.is_alphanumeric() && letter != '_'
}

/// The modules that one statement of Python may import. What follows an `as` is only a new name.
fn imported_by(statement: &str) -> Vec<String> {
    fn words(part: &str) -> impl Iterator<Item = &str> {
        part.split([' ', '\t', '(', ')']).filter(|word| !word.is_empty())
    }
    let mut parts = statement.split(',');
    let opening = parts.next().map(words).into_iter().flatten().collect_vec();
    let others = parts.filter_map(|part| words(part).next());
    match opening[..] {
        ["import", first, ..] => others.chain([first]).map(String::from).collect(),
        ["from", module, "import", first, ..] => {
            let within = others.chain([first]).map(|name| format!("{module}.{name}"));
            within.chain([module.into()]).collect()
        }
        _ => Vec::new(),
    }
}
