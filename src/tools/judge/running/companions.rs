//! The student's other files that a source uses.
//!
//! A folder may hold one student's files or the whole class's, so only what the source names is
//! taken.

use std::fs;
use std::path::{Component, Path, PathBuf};

use itertools::Itertools;

use super::imports::Code;
use super::languages::{Imports, Language};

#[derive(Debug)]
pub(crate) struct Companion {
    /// Its path, relative to the source's folder.
    pub name: PathBuf,
    pub source: Vec<u8>,
    /// Whether it is passed to the compiler, and not just left for it to find.
    pub(super) is_compiled: bool,
    /// Whether it is C or C++ with its own `main`, and so may be a classmate's program.
    pub is_program: bool,
}

/// What the source at `path` uses, and what those files use in turn.
pub(crate) fn of(path: &Path, source: &[u8], language: &Language) -> Vec<Companion> {
    let folder = Folder { path: Path::new(".").join(path).with_file_name("."), language };
    let own_name = PathBuf::from(path.file_name().unwrap_or_default());
    let mut found: Vec<Companion> = Vec::new();
    let mut wanted = folder.used_by(&own_name, source);
    while let Some(name) = wanted.pop() {
        let is_taken = name == own_name
            || name == Path::new(language.file)
            || found.iter().any(|companion| companion.name == name);
        if !is_taken && let Some(source) = folder.read(&name) {
            wanted.extend(folder.used_by(&name, &source));
            let is_program = language.imports == Imports::Headers
                && Code::new(&source, language.imports).has_main();
            found.push(Companion { name, source, is_compiled: false, is_program });
        }
    }
    let sources = found.iter().map(|companion| (&companion.name, companion.source.as_slice()));
    let included = sources
        .chain([(&own_name, source)])
        .flat_map(|(name, source)| Code::new(source, language.imports).includes(name).collect_vec())
        .collect_vec();
    for companion in &mut found {
        companion.is_compiled =
            language.imports != Imports::Modules && !included.contains(&companion.name);
    }
    found.sort_by(|one, other| one.name.cmp(&other.name));
    found
}

struct Folder<'a> {
    path: PathBuf,
    language: &'a Language,
}

impl Folder<'_> {
    /// Reads a file only from inside the folder, so that its copy stays inside the build's folder.
    fn read(&self, name: &Path) -> Option<Vec<u8>> {
        let is_within = name.components().all(|part| matches!(part, Component::Normal(_)));
        let path = self.path.join(name);
        (is_within && path.is_file()).then(|| fs::read(path).ok())?
    }

    /// The files that one file may use.
    fn used_by(&self, name: &Path, source: &[u8]) -> Vec<PathBuf> {
        let code = Code::new(source, self.language.imports);
        match self.language.imports {
            Imports::Modules => code.modules(),
            Imports::Classes => {
                self.parts().map(|(file, _)| file).filter(|file| code.uses_class(file)).collect()
            }
            Imports::Headers => {
                // A header's functions lie in the files that include it, or share its name.
                let is_header = Language::of(name).is_none();
                let parts = self.parts().filter(|(file, part)| {
                    let is_namesake = file.with_extension("") == name.with_extension("");
                    is_header && (is_namesake || part.includes(file).contains(name))
                });
                parts.map(|(file, _)| file).chain(code.includes(name)).collect()
            }
        }
    }

    /// The sources in this language that are no program of their own.
    fn parts(&self) -> impl Iterator<Item = (PathBuf, Code)> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let names = entries.map(|entry| PathBuf::from(entry.file_name())).sorted();
        names
            .filter(|name| Language::of(name).is_some_and(|other| other.file == self.language.file))
            .filter_map(|name| {
                Some((name.clone(), Code::new(&self.read(&name)?, self.language.imports)))
            })
            .filter(|(_, code)| !code.has_main())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first file's companions, with a `*` for each that is compiled.
    fn check(files: &[(&str, &str)], expected: &str) {
        let folder = tempfile::TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let path = folder.path().join(files[0].0);
        let found = of(&path, files[0].1.as_bytes(), Language::of(&path).unwrap());
        let show = |one: &Companion| {
            format!("{}{}", one.name.display(), if one.is_compiled { "*" } else { "" })
        };
        assert_eq!(found.iter().map(show).join(" ").replace('\\', "/"), expected);
    }

    #[test]
    fn a_header_brings_its_functions_and_no_classmates_program() {
        let files = [
            ("a/kim.cpp", "# include \"board.h\"\n#include \"../up.h\"\nint main() {}"),
            ("a/board.h", "#include \"lib/cell.h\""),
            ("a/lib/cell.h", "#include \"size.h\""),
            ("a/lib/size.h", ""),
            ("a/rolling.cpp", "#include \"board.h\""),
            ("a/lee.cpp", "#include \"board.h\"\nint main (void) {}"),
            ("a/unfinished.cpp", ""),
            ("a/board.cpp", ""),
            ("up.h", ""),
        ];
        check(&files, "board.cpp* board.h lib/cell.h lib/size.h rolling.cpp*");
    }

    #[test]
    fn a_source_that_is_included_is_not_compiled_again() {
        let files = [
            ("kim.c", "#include \"roll.c\"\n#include \"roll.h\"\nint main() {}"),
            ("roll.c", "#include \"roll.h\""),
            ("roll.h", ""),
        ];
        check(&files, "roll.c roll.h");
    }

    #[test]
    fn a_class_is_taken_if_it_is_named_and_not_declared() {
        let files = [
            ("Main.java", "class Main { Board board; static class Node {} }"),
            ("Board.java", "class Board { Marble red; }"),
            ("Marble.java", "record Marble() {}"),
            ("Node.java", "class Node {}"),
        ];
        check(&files, "Board.java* Marble.java*");
    }

    #[test]
    fn what_is_only_mentioned_is_no_companion() {
        for (name, source) in [
            ("s1.py", "import sys  # thanks to s2"),
            ("s1.py", "import sys as s2\nfrom os import path as s2\nimport re; s2 = 1"),
            ("s1.py", "'''\nimport s2\n'''\nprint('\\'; import s2', \"#\")"),
            ("s1.c", "/*\n#include \"s2.c\"\n*/ // #include \"s2.c\""),
            ("s1.c", "char *text = R\"(\n#include \"s2.c\"\n)\";"),
            ("s1.java", "class s1 { /* as s2 did */ String by = \"s2\"; } // s2"),
        ] {
            check(&[(name, source), ("s2.py", ""), ("s2.c", ""), ("s2.java", "")], "");
        }
    }

    #[test]
    fn an_import_counts_wherever_it_stands() {
        let python =
            "x = '#'; import a # b\ntry: import sys, \\\n b\nfrom lib import (\n c, # e\n d)";
        let files = ["a.py", "b.py", "lib/c.py", "lib/d.py", "lib/e.py"].map(|name| (name, ""));
        check(&[&[("kim.py", python)], &files[..]].concat(), "a.py b.py lib/c.py lib/d.py");
        let c = "int n = 1'000; char q = '\"';\n#include \"a.h\" // the board";
        let part = "#include \"a.h\"\nint remain() {} // main() calls it";
        check(&[("kim.c", c), ("a.h", ""), ("a.c", part)], "a.c* a.h");
    }

    #[test]
    fn a_module_is_taken_unless_the_library_has_its_name() {
        let files = [
            ("kim.py", "import sys, board as b\r\nfrom queue import Queue\r\nfrom lib import roll"),
            ("board.py", ""),
            ("lib/roll.py", ""),
            ("queue.py", ""),
        ];
        check(&files, "board.py lib/roll.py");
    }
}
