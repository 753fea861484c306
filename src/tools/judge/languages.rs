//! The languages that the judge builds. To add one, add a row.

use std::path::Path;

#[derive(Debug)]
pub(crate) struct Language {
    extensions: &'static [&'static str],
    /// What the source is called while it is built. Its own name could pass for an option, or
    /// hide a module.
    pub(super) file: &'static str,
    /// Split at spaces, like `run`. `FILE` is the source, `PROGRAM` an executable beside it, and
    /// `CLASS` the Java class that has `main`.
    pub(super) build: &'static str,
    pub(super) run: &'static str,
    /// A source that must build. If it does not, the compiler is at fault.
    pub(super) trivial: &'static str,
}

// Baekjoon defines `ONLINE_JUDGE` and `BOJ`, and students hide their local input behind them.
static LANGUAGES: [Language; 4] = [
    Language {
        extensions: &["c"],
        file: "main.c",
        build: "gcc -O2 -w -std=gnu11 -DONLINE_JUDGE -DBOJ -o PROGRAM FILE -lm",
        run: "PROGRAM",
        trivial: "int main(void) { return 0; }",
    },
    Language {
        extensions: &["cpp", "cc", "cxx", "c++"],
        file: "main.cpp",
        build: "g++ -O2 -w -std=gnu++17 -DONLINE_JUDGE -DBOJ -o PROGRAM FILE",
        run: "PROGRAM",
        trivial: "int main() {}",
    },
    Language {
        extensions: &["java"],
        file: "Main.java",
        build: "javac -encoding UTF-8 -nowarn -d . FILE",
        run: "java -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 -DBOJ=1 -cp . CLASS",
        trivial: "class Main {}",
    },
    Language {
        extensions: &["py"],
        file: "main.py",
        build: if cfg!(windows) {
            "python -m py_compile FILE"
        } else {
            "python3 -m py_compile FILE"
        },
        run: if cfg!(windows) { "python FILE" } else { "python3 FILE" },
        trivial: "",
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }
}
