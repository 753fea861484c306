//! The languages that the judge builds. To add one, add a row.

use std::path::Path;

#[derive(Debug)]
pub(crate) struct Language {
    extensions: &'static [&'static str],
    /// What the source is called while it is built. Its own name could pass for an option, or
    /// hide a module.
    pub file: &'static str,
    /// The build command, split at spaces like `run`. `FILE` is the sources, `PROGRAM` the output,
    /// `CLASS` the Java class with `main`, and `STACK` and `HEAP` options from the memory limit.
    pub build: &'static str,
    pub run: &'static str,
    /// A source that must build. If it does not, the compiler is at fault.
    pub(super) trivial: &'static str,
    pub(super) imports: Imports,
}

/// How a source names the student's other files.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Imports {
    Headers,
    Classes,
    Modules,
}

/// Contest programs include GCC's `bits/stdc++.h`, which Apple's `g++` does not have.
pub(super) const FALLBACK_HEADER: (&str, &str) =
    ("fallback/bits/stdc++.h", include_str!("stdc++.h"));

// Baekjoon defines `ONLINE_JUDGE` and `BOJ`, and students hide their local input behind them.
static LANGUAGES: [Language; 4] = [
    Language {
        extensions: &["c"],
        file: "main.c",
        // GCC 14 and Clang 16 made errors of what older compilers let pass, such as an undeclared
        // `abs`. `-fpermissive` undoes that for GCC, and the options after it for Clang.
        build: "gcc -O2 -w -std=gnu11 -DONLINE_JUDGE -DBOJ STACK -o PROGRAM FILE -lm \
                -fpermissive -Wno-implicit -Wno-int-conversion -Wno-incompatible-pointer-types \
                -Wno-return-type",
        run: "PROGRAM",
        trivial: "int main(void) { return 0; }",
        imports: Imports::Headers,
    },
    Language {
        extensions: &["cpp", "cc", "cxx", "c++"],
        file: "main.cpp",
        // A compiler looks in `fallback` only for a header that it lacks.
        build: "g++ -O2 -w -std=gnu++17 -idirafter fallback -DONLINE_JUDGE -DBOJ STACK -o PROGRAM FILE",
        run: "PROGRAM",
        trivial: "int main() {}",
        imports: Imports::Headers,
    },
    Language {
        extensions: &["java"],
        file: "Main.java",
        build: "javac -encoding UTF-8 -nowarn -d . FILE",
        run: "java HEAP -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 -DBOJ=1 -cp . CLASS",
        trivial: "class Main {}",
        imports: Imports::Classes,
    },
    Language {
        extensions: &["py"],
        file: "main.py",
        build: if cfg!(windows) {
            "python -m py_compile FILE"
        } else {
            "python3 -m py_compile FILE"
        },
        run: if cfg!(windows) { "python main.py" } else { "python3 main.py" },
        trivial: "",
        imports: Imports::Modules,
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }
}
