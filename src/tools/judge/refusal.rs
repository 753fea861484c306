//! The errors of `judge` and `suite`, in both languages.

use std::fmt;

use crate::text::{Say, messages};
use crate::tools::shared::terminal::style;

messages! {
    enum JudgeRefusal {
        Exists { file: String } =>
            "{file} exists with other contents, so nothing was written; remove it or choose \
             another --out-dir",
            "내용이 다른 파일이 이미 있어 아무것도 쓰지 않았습니다: {file}. 지우거나 다른 \
             --out-dir을 지정하세요";
        UnclosedQuote { program: String } =>
            "--program {program} has an unclosed quote",
            "--program의 따옴표가 닫히지 않았습니다: {program}";
        NoProgram =>
            "--program is empty; give it a command",
            "--program이 비어 있습니다. 실행할 명령을 쓰세요";
    }
}

impl fmt::Display for JudgeRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(style::error_lang()))
    }
}
